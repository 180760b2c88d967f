//! The lines that `check` and `test` both print about wrong games.

use std::io::{self, Write};

use dartscore::Game;

use super::explain::explain;
use super::text::escape;
use crate::verdict::groups::{Counts, Group};

/// Each group comes with a sentence about its simplest game.
pub fn groups(
    groups: impl Iterator<Item = (Group, String)>,
    out: &mut impl Write,
) -> io::Result<()> {
    for (index, (group, example)) in groups.enumerate() {
        let other = if index == 0 { "" } else { "other " };
        let Counts { games, wrong } = group.counts;
        let claim = match group.shared.words()[..] {
            [] if wrong == 1 => format!("1 {other}game is"),
            [] => format!("{wrong} {other}games are"),
            [one] => format!("{wrong} of {games} {other}games with {one} are"),
            [one, another, ..] => {
                format!("{wrong} of {games} {other}games with {one}, and also with {another}, are")
            }
        };
        writeln!(out, "{claim} wrong: {}", escape(&example))?;
    }
    Ok(())
}

pub fn working(game: Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    explain(game, out)
}
