//! What `dartscore check` says.

use std::io::{self, Write};

use dartscore::{Game, evaluate};

use super::console::{Console, Status};
use super::mistakes::{groups, working};
use super::text::{count, escape};
use crate::verdict::game_tally::{GameTally, Missing};
use crate::verdict::row_tally::RowTally;

/// `games` is there if all were asked for.
pub fn report(
    rows: &RowTally,
    games: Option<&GameTally<String>>,
    unreadable: u64,
    files: &[String],
    console: &mut Console,
) -> io::Result<()> {
    // The status comes before any output, so that a closed pipe cannot change it.
    let missing = games.and_then(GameTally::missing);
    if rows.wrong > 0 || missing.is_some() {
        console.raise(Status::Bad);
    }

    let out = &mut console.out;
    counts(rows, unreadable, out)?;
    simplest_rows(rows, files, out)?;
    if let Some((_, simplest, _)) = rows.simplest().next() {
        if let Some(games) = games {
            writeln!(out)?;
            let examples = games.groups().into_iter();
            groups(examples.map(|(group, game, claim)| (group, mistake(game, claim))), out)?;
        }
        working(simplest, out)?;
    }
    if let Some(Missing { games, simplest }) = missing {
        writeln!(out, "no answer for {}; the simplest is {simplest}", count(games, "game"))?;
    }
    Ok(())
}

fn counts(rows: &RowTally, unreadable: u64, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{} right, {} wrong", rows.right, rows.wrong)?;
    if unreadable > 0 {
        write!(out, ", {unreadable} unreadable")?;
    }
    writeln!(out)
}

/// A row's file is named only if there are several `files`.
fn simplest_rows(rows: &RowTally, files: &[String], out: &mut impl Write) -> io::Result<()> {
    for (place, game, claim) in rows.simplest() {
        match files {
            [_] => write!(out, "line {}: ", place.line)?,
            _ => write!(out, "{}:{}: ", escape(&files[place.file]), place.line)?,
        }
        writeln!(out, "{}", escape(&mistake(game, claim)))?;
    }
    Ok(())
}

fn mistake(game: Game, claim: &str) -> String {
    format!("{game} is {}, not {claim}", evaluate(game))
}
