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
use crate::solution::plain_build::PlainBuild;
use crate::verdict::Verdict;

/// In a plain build. No state showed with the checks, and an unset value may be what a call left.
const TWO_ANSWERS: &str = "the same game got two answers";

fn status(verdict: &Verdict) -> Status {
    if verdict.is_right() { Status::Good } else { Status::Bad }
}

/// The cause is only the usual one, as a raw pointer or a random number can do the same.
fn plain_failure(build: PlainBuild) -> [String; 2] {
    [
        format!("the file was right with the checks, but failed when {build}"),
        "the usual cause is a variable, member or array element that is read before it is set"
            .into(),
    ]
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
