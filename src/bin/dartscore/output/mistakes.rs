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
        match group.shared.words().join(" and ").as_str() {
            "" if wrong == 1 => write!(out, "1 {other}game is wrong: ")?,
            "" => write!(out, "{wrong} {other}games are wrong: ")?,
            shared => write!(out, "{wrong} of {games} {other}games with {shared} are wrong: ")?,
        }
        writeln!(out, "{}", escape(&example))?;
    }
    Ok(())
}

pub fn working(game: Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    explain(game, out)
}
