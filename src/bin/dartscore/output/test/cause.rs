//! What may lie behind a failure. Each form of the report takes it from here.

use std::fmt;

use crate::solution::ask::answer::Answer;
use crate::solution::error::UNREPEATED_HANG;
use crate::solution::plain_build::PlainBuild;
use crate::verdict::{Contradiction, Verdict};

/// Why one game got two answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    BusyMachine,
    State,
    /// In a plain build. No state showed with the checks, and an unset value can do the same.
    Unknown,
}

impl Cause {
    pub fn of(contradiction: &Contradiction, failed_plainly: Option<PlainBuild>) -> Self {
        match failed_plainly {
            _ if contradiction.has_hang() => Self::BusyMachine,
            None => Self::State,
            Some(_) => Self::Unknown,
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BusyMachine => UNREPEATED_HANG,
            Self::State => "keeps state between calls, or is random",
            Self::Unknown => "the same game got two answers",
        })
    }
}

/// "This call", so that it fits a global buffer too.
pub const UNSET: &str = "a variable, member or array element that is read before this call sets it";

/// For the `answers` that a plain build failed with. It is only the usual cause, as a raw pointer
/// or a random number can do the same. A hang, a crash or an exception has other causes, such as a
/// huge local array or a dangling iterator.
pub fn usual_cause(answers: &[&Answer]) -> Option<String> {
    answers.iter().all(|answer| answer.is_value()).then(|| format!("the usual cause is {UNSET}"))
}

/// The same, for a build that was judged up to its first failure.
pub fn usual_cause_of(verdict: &Verdict) -> Option<String> {
    match verdict {
        Verdict::Right => None,
        Verdict::Wrong(findings) => usual_cause(&[&findings.example()?.answer]),
        Verdict::Contradicted(Contradiction { fresh, in_long_run }, _) => {
            usual_cause(&[&fresh.answer, in_long_run])
        }
    }
}
