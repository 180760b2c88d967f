//! What `dartscore check` says.

use std::io::{self, Write};

use dartscore::{Game, evaluate};

use super::console::{Console, Status};
use super::mistakes::{groups, working};
use super::task::Task;
use super::text::{count, escape};
use crate::verdict::game_tally::{GameTally, Missing};
use crate::verdict::row_tally::{Place, RowTally};

/// `games` is there if all were asked for.
pub fn report(
    rows: &RowTally,
    games: Option<&GameTally<String>>,
    unreadable: u64,
    files: &[String],
    task: Task,
    console: &mut Console,
) -> io::Result<()> {
    // The status comes before any output, so that a closed pipe cannot change it.
    let missing = games.and_then(GameTally::missing);
    if rows.wrong > 0 || missing.is_some() {
        console.raise(Status::Bad);
    }

    counts(rows, unreadable, &mut console.out)?;
    if !task.is_verbose() {
        for (place, game, claim) in rows.simplest() {
            wrong_row(place, game, claim, files, console)?;
        }
        // The groups account for every wrong game.
        if games.is_none() && rows.not_kept() > 0 {
            console.note(task.not_shown(rows.not_kept(), "wrong row"))?;
        }
    }

    let out = &mut console.out;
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

/// Its file is named only if there are several `files`.
pub fn wrong_row(
    place: Place,
    game: Game,
    claim: &str,
    files: &[String],
    console: &mut Console,
) -> io::Result<()> {
    // Under `--verbose`, a closed pipe may end the command before the report.
    console.raise(Status::Bad);
    let out = &mut console.out;
    match files {
        [_] => write!(out, "line {}: ", place.line)?,
        _ => write!(out, "{}:{}: ", escape(&files[place.file]), place.line)?,
    }
    writeln!(out, "{}", escape(&mistake(game, claim)))
}

fn mistake(game: Game, claim: &str) -> String {
    format!("{game} is {}, not {claim}", evaluate(game))
}
