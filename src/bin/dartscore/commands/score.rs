//! `dartscore [GAME]...`: a total for each game.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dartscore::{Game, parse, parse_lenient};

use super::files;
use crate::args::{Scoring, similar_command};
use crate::input::{GameReader, respelled};
use crate::output::console::Console;
use crate::output::explain::explain;
use crate::output::log::Log;
use crate::output::score;
use crate::output::task::Task;

pub fn from_arguments(
    games: &[OsString],
    scoring: Scoring,
    console: &mut Console,
) -> io::Result<()> {
    let mut log = Log::new(Task::Score);
    for argument in games {
        let bytes = argument.as_encoded_bytes();
        let path = Path::new(argument);
        let parsed = if scoring.strict { parse(bytes) } else { parse_lenient(bytes) };
        match parsed {
            Ok(game) => {
                log.respelled(respelled(&argument.to_string_lossy()).as_deref(), game);
                print(game, scoring, &mut console.out)?;
            }
            Err(_) if path.exists() && !path.is_dir() => log.file_for_game(path, console)?,
            Err(error) => match similar_command(argument) {
                Some(command) => log.mistyped_command(error.report(bytes), &command, console)?,
                None => log.bad_game(error.report(bytes), console)?,
            },
        }
    }
    log.summarize(console)
}

pub fn from_files(files: &[PathBuf], scoring: Scoring, console: &mut Console) -> io::Result<()> {
    let reader = || GameReader { strict: scoring.strict };
    files::read_rows(files, reader, Task::Score, console, |_, _, row, console| {
        print(row.game, scoring, &mut console.out)
    })?;
    Ok(())
}

fn print(game: Game, scoring: Scoring, out: &mut impl Write) -> io::Result<()> {
    match scoring {
        Scoring { explain: true, .. } => explain(game, out),
        Scoring { pairs: true, .. } => score::pair(game, out),
        _ => score::total(game, out),
    }
}
