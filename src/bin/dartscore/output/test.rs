//! What `dartscore test` says.

use std::io::{self, Write};
use std::path::Path;

use dartscore::evaluate;
use indicatif::ProgressBar;

use super::console::{Console, Status};
use super::mistakes::{groups, working};
use super::text::{escape, excerpt};
use crate::solution::answer::{Answer, FreshCall};
use crate::solution::error::Error;
use crate::verdict::judge::{Event, SAMPLE, Verdict};
use crate::verdict::simplicity::Simplicity;

const MAX_LINES: usize = 20;

const OTHER_WAYS: [&str; 4] = [
    "For a program that prints each game that it reads with its total:",
    "  dartscore list | ./my_solution | dartscore check --all",
    "For a few games with their totals, to try in any way:",
    "  dartscore sample | dartscore --pairs",
];

/// A bar, which shows on a terminal only and clears itself when it is dropped.
#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    top_level_failure: Option<String>,
}

impl Progress {
    pub fn show(&mut self, event: Event) {
        match event {
            Event::TopLevelFailed(failure) => self.top_level_failure = Some(failure),
            Event::Began { games } => self.bar = Some(ProgressBar::new(games as u64)),
            Event::Answered => self.bar.iter().for_each(|bar| bar.inc(1)),
        }
    }

    /// Returns the failure of top-level code, if there was one.
    pub fn finish(self) -> Option<String> {
        self.top_level_failure
    }
}

pub fn report(
    verdict: &Verdict,
    top_level_failure: Option<&str>,
    console: &mut Console,
) -> io::Result<()> {
    if !matches!(verdict, Verdict::Right(_)) {
        console.raise(Status::Bad);
    }
    findings(verdict, &mut console.out)?;
    if let Some(failure) = top_level_failure {
        console.note(format_args!("top-level code failed, and the run went on: {failure}"))?;
    }
    Ok(())
}

fn findings(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let (Verdict::Right(findings) | Verdict::Wrong(findings) | Verdict::KeepsState(findings)) =
        verdict;
    writeln!(out, "{} right, {} wrong", findings.right, findings.wrong)?;
    if let Verdict::KeepsState(_) = verdict {
        writeln!(
            out,
            "the solution keeps state between calls, or reads an unset variable, so these counts\n\
             are of a sample of {SAMPLE} games, each in a fresh process; clear the state at the\n\
             start of each call, and all games can be checked"
        )?;
    }
    if let Some(call) = &findings.stop {
        writeln!(out, "{}", mistake(call))?;
    }
    groups(findings.groups.iter().map(|(group, call)| (*group, mistake(call))), out)?;

    let wrong = findings.groups.iter().map(|(_, call)| call);
    let simplest = wrong.min_by_key(|call| Simplicity::of(call.game));
    let Some(simplest) = simplest.or(findings.stop.as_ref()) else {
        return Ok(());
    };
    working(simplest.game, out)?;
    if !simplest.printed.is_empty() {
        writeln!(out, "\non that game, the solution printed:")?;
    }
    for line in first_lines(&simplest.printed) {
        writeln!(out, "  {}", escape(&excerpt(&line)))?;
    }
    Ok(())
}

fn mistake(FreshCall { game, answer, .. }: &FreshCall) -> String {
    match answer {
        Answer::Number(text) | Answer::OtherValue(text) | Answer::Exception(text) => {
            format!("{game} is {}, not {text}", evaluate(*game))
        }
        Answer::Stopped(stop) => format!("stopped at {game}: the solution {stop}"),
    }
}

pub fn error(file: &Path, error: &Error, console: &mut Console) -> io::Result<()> {
    if let Error::Interrupted = error {
        return console.error(Status::Interrupted, error);
    }
    console.error(Status::Trouble, format_args!("cannot run {}: {error}", file.display()))?;
    match error {
        Error::UnknownLanguage => console.details(OTHER_WAYS),
        Error::Compile(messages) => console.details(first_lines(messages)),
        _ => Ok(()),
    }
}

/// A tab becomes one space, which is how `javac` counts it when it places a caret.
fn first_lines(text: &str) -> impl Iterator<Item = String> {
    let cut = text.lines().nth(MAX_LINES).map(|_| "...");
    text.lines().take(MAX_LINES).chain(cut).map(|line| line.replace('\t', " "))
}
