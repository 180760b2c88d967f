//! What is said on standard error before the verdict.

use std::io;

use indicatif::ProgressBar;

use super::failure;
use crate::output::console::Console;
use crate::output::text::first_lines;
use crate::solution::ask::Solution;
use crate::solution::ask::answer::Answer;
use crate::verdict::judge::Event;

/// Says what bears on the verdict of a `solution`. Each note starts with `prefix`.
pub fn notes(solution: &Solution, prefix: &str, console: &mut Console) -> io::Result<()> {
    let loading = &solution.loading;
    if let [first, others @ ..] = &loading.failures[..] {
        let lines = match others {
            [] if loading.skipped_the_rest => "that line and those below it",
            [] => "that line",
            _ => "these lines",
        };
        console.note(format_args!(
            "{prefix}top-level code failed, so the answers are without {lines}: {first}"
        ))?;
        console.details(first_lines(&others.join("\n")))?;
    }
    if let Some(exit) = &loading.exit {
        console.note(format_args!(
            "{prefix}top-level code exited, so the answers are without any lines below: {exit}"
        ))?;
    }
    if let Some(names) = solution.program.source.other_tries() {
        console.note(format_args!("{prefix}only `solution` is judged, not {names}"))?;
    }
    if let Some(class) = &loading.chosen_class {
        console.note(format_args!(
            "{prefix}several classes have a `solution`, and that of `{class}` is judged"
        ))?;
    }
    let mut missing_checks = solution.program.missing_checks.clone();
    missing_checks.extend(loading.missing_checks.iter().map(String::as_str));
    if !missing_checks.is_empty() {
        let checks = missing_checks.join(", ");
        console.note(format_args!(
            "{prefix}with this compiler, the program has no checks for {checks}"
        ))?;
    }
    Ok(())
}

/// A bar, which shows on a terminal only and clears itself when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        Self(ProgressBar::hidden())
    }

    pub fn advance(&mut self, event: &Event) {
        match *event {
            Event::Began { games } => {
                self.0.finish_and_clear();
                self.0 = ProgressBar::new(games as u64);
            }
            Event::Answered => self.0.inc(1),
            Event::FirstFailure(_) => {}
        }
    }

    /// Also gives the first failure at once.
    pub fn narrate(&mut self, event: &Event, console: &mut Console) {
        self.advance(event);
        if let Event::FirstFailure(call) = event {
            // A verdict does not count a stop as wrong.
            let note = match call.answer {
                Answer::Stopped(_) => format!("already {}", failure(call)),
                _ => format!("already wrong: {}", failure(call)),
            };
            // A note fails only if standard output does, and the verdict will meet that again.
            let _ = self.0.suspend(|| console.note(note));
        }
    }
}
