//! The lines of a verdict.

use std::io::{self, Write};

use dartscore::{Game, evaluate};

use super::explain::explain;
use super::text::{count, escape};
use crate::verdict::groups::{Counts, Group};
use crate::verdict::tally::Tally;

pub fn counts(right: u64, wrong: u64, unreadable: u64, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{right} right, {wrong} wrong")?;
    if unreadable > 0 {
        write!(out, ", {unreadable} unreadable")?;
    }
    writeln!(out)
}

/// The simplest wrong rows. Their file is named only if there are several `files`.
pub fn rows(tally: &Tally, files: &[String], out: &mut impl Write) -> io::Result<()> {
    for (place, game, claim) in tally.simplest() {
        match files {
            [_] => write!(out, "line {}: ", place.line)?,
            _ => write!(out, "{}:{}: ", escape(&files[place.file]), place.line)?,
        }
        mistake(game, claim, out)?;
    }
    Ok(())
}

/// Each group comes with its simplest game, and the answer to that.
pub fn groups<'a>(
    groups: impl Iterator<Item = (Group, Game, &'a String)>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut other = "";
    for (group, simplest, claim) in groups {
        let Counts { games, wrong } = group.counts;
        match group.shared.words().join(" and ").as_str() {
            "" if wrong == 1 => write!(out, "1 {other}game is wrong: ")?,
            "" => write!(out, "{wrong} {other}games are wrong: ")?,
            name => write!(out, "{wrong} of {games} {other}games with {name} are wrong: ")?,
        }
        mistake(simplest, claim, out)?;
        other = "other ";
    }
    Ok(())
}

pub fn working(game: Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    explain(game, out)
}

pub fn missing(games: u64, simplest: Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "no answer for {}; the simplest is {simplest}", count(games, "game"))
}

fn mistake(game: Game, claim: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{game} is {}, not {}", evaluate(game), escape(claim))
}
