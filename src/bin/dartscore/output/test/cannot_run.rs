//! Why a file gets no verdict, and what to do about it.

use std::io;
use std::path::Path;

use crate::output::console::{Console, Status};
use crate::output::text::first_lines;
use crate::solution::error::Error;

const OTHER_WAYS: [&str; 4] = [
    "For a program that prints each game that it reads with its total:",
    "  dartscore list | ./my_solution | dartscore check --all",
    "For a few games with their totals, to try in any way:",
    "  dartscore sample | dartscore --pairs",
];

pub fn report(file: &Path, error: &Error, console: &mut Console) -> io::Result<()> {
    if let Error::Interrupted = error {
        return console.error(Status::Interrupted, error);
    }
    let outcome = if has_run(error) { "no verdict on" } else { "cannot run" };
    console.error(Status::Trouble, format_args!("{outcome} {}: {error}", file.display()))?;
    details(error, console)
}

/// Whether the solution was called, and what it did proves nothing.
pub(super) fn has_run(error: &Error) -> bool {
    matches!(
        error,
        Error::HalfLoaded { .. } | Error::UnrepeatedHang(_) | Error::InPlainBuild { .. }
    )
}

fn details(error: &Error, console: &mut Console) -> io::Result<()> {
    match error {
        Error::UnknownLanguage { .. } => console.details(OTHER_WAYS),
        Error::Compile { messages }
        | Error::Build { messages }
        | Error::CompilerStopped { messages, .. } => console.details(first_lines(messages)),
        Error::StoppedLoading { printed, .. } => console.details(first_lines(printed)),
        Error::NotUtf8(error) | Error::InPlainBuild { error, .. } => details(error, console),
        Error::Script { error, wrapper } => {
            details(error, console)?;
            console.details([
                "The function must be named `solution`, and take the game as a string.",
                "If the file is a script, put its code between these two lines, so that it",
                "uses `dartResult` and returns what it would print:",
            ])?;
            console.details(wrapper.map(|line| format!("  {line}")))
        }
        _ => Ok(()),
    }
}
