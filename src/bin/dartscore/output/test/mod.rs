//! What `dartscore test` says.

pub mod cannot_run;
pub mod notes;
pub mod progress;
pub mod report;
pub mod summary;
#[cfg(test)]
mod tests;

use dartscore::evaluate;

use super::console::Status;
use crate::solution::ask::answer::{Answer, FreshCall};
use crate::verdict::Verdict;

fn status(verdict: &Verdict) -> Status {
    match verdict {
        Verdict::Right => Status::Good,
        Verdict::Wrong(_) | Verdict::Contradicted(..) => Status::Bad,
    }
}

fn mistake(FreshCall { game, answer, .. }: &FreshCall) -> String {
    format!("{game} is {}, but the solution {answer}", evaluate(*game))
}

/// A wrong answer as [`mistake`] gives it, or else the end of the run.
fn failure(call: &FreshCall) -> String {
    match &call.answer {
        Answer::Stopped(stop) => format!("stopped at {}: the solution {stop}", call.game),
        _ => mistake(call),
    }
}
