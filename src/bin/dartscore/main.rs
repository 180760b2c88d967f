//! The `dartscore` command. It uses only the library's public API.
//!
//! | Folder | Job |
//! |---|---|
//! | `commands/` | wires the other four together |
//! | `input/` | from bytes to lines to typed rows |
//! | `solution/` | from a source file to its answers |
//! | `verdict/` | from answers to a verdict; `judge.rs` gives the steps of `test`, `builds.rs` its builds |
//! | `output/` | all printing and escaping, and the exit code |

mod args;
mod commands;
mod help;
mod input;
mod output;
mod solution;
mod verdict;

use std::io;
use std::process::ExitCode;

use crate::args::{Args, Command};
use crate::commands::{check, list, sample, score, test};
use crate::output::console::Console;

fn main() -> ExitCode {
    let mut console = Console::new();
    let written = match Args::read() {
        Ok(args) => run(args, &mut console),
        Err(usage) => console.usage(&usage),
    };
    let code = console.finish(written);
    #[cfg(unix)]
    solution::process::interrupt::die_of_any_interrupt();
    code
}

fn run(args: Args, console: &mut Console) -> io::Result<()> {
    match args.command {
        Some(Command::Test(arguments)) => test::run(&arguments, console),
        Some(Command::List) => list::run(&mut console.out),
        Some(Command::Sample { count }) => sample::run(count, &mut console.out),
        Some(Command::Check(arguments)) => check::run(&arguments, console),
        None if args.games.is_empty() => score::from_files(&args.files, args.scoring, console),
        None => score::from_arguments(&args.games, args.scoring, console),
    }
}
