//! How far a run has come, on standard error.

use indicatif::ProgressBar;

use super::failure;
use crate::output::console::Console;
use crate::solution::ask::answer::Answer;
use crate::verdict::judge::Event;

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
