//! What `dartscore test` says.

pub mod cannot_run;
mod cause;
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

fn status(verdict: &Verdict) -> Status {
    if verdict.is_right() { Status::Good } else { Status::Bad }
}

fn failed_build(build: PlainBuild) -> String {
    format!("the file was right with the checks, but failed when {build}")
}

fn mistake(call: &FreshCall) -> String {
    let FreshCall { game, answer, .. } = call;
    format!("{game} is {}, but{} the solution {answer}", evaluate(*game), occasion(call))
}

/// A wrong answer as [`mistake`] gives it, or else the end of the run.
fn failure(call: &FreshCall) -> String {
    match &call.answer {
        Answer::Stopped(stop) => {
            format!("stopped at {}{}: the solution {stop}", call.game, occasion(call))
        }
        _ => mistake(call),
    }
}

/// The words for a second call, behind a space. Any other call needs none.
fn occasion(call: &FreshCall) -> String {
    match call.after {
        None => String::new(),
        Some(before) if call.answer.is_value() => format!(" right after a call with {before}"),
        Some(before) => format!(" right after a call with {before} (or in that call)"),
    }
}
