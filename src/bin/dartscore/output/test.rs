//! What `dartscore test` says.

use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::console::{Console, Status};
use super::mistakes::{counts, groups, working};
use super::text::{escape, excerpt};
use crate::solution::FreshCall;
use crate::solution::error::Error;
use crate::solution::run::Outcome;
use crate::verdict::judge::{SAMPLE, Verdict};
use crate::verdict::simplicity::Simplicity;

const MAX_LINES: usize = 20;

const OTHER_WAYS: [&str; 4] = [
    "For a program that prints each game that it reads with its total:",
    "  dartscore list | ./my_solution | dartscore check --all",
    "For a few games with their totals, to try in any way:",
    "  dartscore sample | dartscore --pairs",
];

/// Each call advances a bar, which shows on a terminal only and clears itself when it is dropped.
pub fn progress(games: usize) -> impl Fn() {
    let bar = ProgressBar::new(games as u64);
    move || bar.inc(1)
}

pub fn verdict(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    counts(verdict.right, verdict.wrong, 0, out)?;
    if verdict.keeps_state {
        writeln!(
            out,
            "the solution keeps state between calls, or reads an unset variable, so these counts\n\
             are of a sample of {SAMPLE} games, each in a fresh process; clear the state at the\n\
             start of each call, and all games can be checked"
        )?;
    }
    if let Some(FreshCall { game, outcome: Outcome::Stopped(stop), .. }) = verdict.stop {
        writeln!(out, "stopped at {game}: the solution {stop}")?;
    }
    groups(verdict.groups.iter().map(|(group, alone)| (*group, alone.game, &alone.answer)), out)?;

    let wrong = verdict.groups.iter().map(|(_, alone)| alone);
    let simplest = wrong.min_by_key(|alone| Simplicity::of(alone.game)).or(verdict.stop.as_ref());
    let Some(simplest) = simplest else { return Ok(()) };
    working(simplest.game, out)?;
    if !simplest.printed.is_empty() {
        writeln!(out, "\non that game, the solution printed:")?;
    }
    first_lines(&simplest.printed)
        .try_for_each(|line| writeln!(out, "  {}", escape(&excerpt(&line))))
}

pub fn top_level(failure: &str, console: &mut Console) -> io::Result<()> {
    console.note(format_args!("top-level code failed, and the run went on: {failure}"))
}

pub fn error(file: &Path, error: &Error, console: &mut Console) -> io::Result<()> {
    if let Error::Interrupted = error {
        return console.error(Status::Interrupted, error);
    }
    console.error(Status::Trouble, format_args!("cannot run {}: {error}", file.display()))?;
    match error {
        Error::UnknownLanguage => OTHER_WAYS.iter().try_for_each(|line| console.detail(line)),
        Error::Compile(messages) => first_lines(messages).try_for_each(|line| console.detail(line)),
        _ => Ok(()),
    }
}

/// A tab becomes one space, which is how `javac` counts it when it places a caret.
fn first_lines(text: &str) -> impl Iterator<Item = String> {
    let cut = text.lines().nth(MAX_LINES).map(|_| "...");
    text.lines().take(MAX_LINES).chain(cut).map(|line| line.replace('\t', " "))
}
