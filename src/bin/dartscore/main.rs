//! The `dartscore` command. It uses only the library's public API.

mod args;
mod commands;
mod input;
mod output;
mod verdict;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::args::{Args, Command};
use crate::commands::{check, list, score};
use crate::input::lines::Lines;
use crate::output::console::{Console, Fatal};

fn main() -> ExitCode {
    let mut console = Console::new();
    let result = run(&mut console);
    console.finish(result)
}

fn run(console: &mut Console) -> Result<(), Fatal> {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => return Err(Fatal::Usage(error)),
        Err(help_or_version) => return Ok(write!(console.out, "{help_or_version}")?),
    };
    match args.command {
        Some(Command::List) => Ok(list::run(&mut console.out)?),
        Some(Command::Check { file, all }) => check::run(open(file.as_deref())?, all, console),
        None if args.games.is_empty() => {
            score::lines(open(args.file.as_deref())?, args.scoring, console)
        }
        None => Ok(score::arguments(&args.games, args.scoring, console)?),
    }
}

fn open(file: Option<&Path>) -> Result<Lines, Fatal> {
    match file {
        Some(path) if path != Path::new("-") => Lines::file(path),
        // Waiting in silence for the keyboard would look like a hang.
        None if io::stdin().is_terminal() => Err(Fatal::Usage(Args::command().error(
            ErrorKind::MissingRequiredArgument,
            "nothing to read; give a game such as '1S2D*3T', a file, or piped input",
        ))),
        _ => Ok(Lines::stdin()),
    }
}
