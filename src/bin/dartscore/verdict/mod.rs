//! From answers to a verdict: the judge, the builds and games that it tries, and what it counts.

mod answer_tally;
pub mod builds;
pub mod game_tally;
pub mod groups;
pub mod judge;
mod properties;
pub mod row_tally;
pub mod sample;
pub mod simplicity;
#[cfg(test)]
mod tests;

use self::groups::Group;
use self::simplicity::Simplicity;
use crate::solution::ask::answer::{Answer, FreshCall};

pub enum Verdict {
    Right,
    Wrong(Findings),
    /// The solution keeps state or is random, or else a hang did not repeat and it has another
    /// fault. The findings are of fresh processes alone.
    Contradicted(Contradiction, Findings),
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right)
    }
}

/// One game with two answers.
pub struct Contradiction {
    pub fresh: FreshCall,
    pub in_long_run: Answer,
}

impl Contradiction {
    /// Whether a busy machine may be the cause, and not the solution.
    pub fn has_hang(&self) -> bool {
        self.fresh.answer.is_hang() || self.in_long_run.is_hang()
    }
}

pub struct Findings {
    pub right: usize,
    pub wrong: usize,
    /// Each with its simplest game.
    pub groups: Vec<(Group, FreshCall)>,
    /// The game that ended the run.
    pub stop: Option<FreshCall>,
    /// The failures of games that the run did not reach, but for those in `groups`.
    pub missed: Vec<FreshCall>,
}

impl Findings {
    /// The simplest wrong game, or else the one that ended the run.
    pub fn example(&self) -> Option<&FreshCall> {
        let wrong = self.groups.iter().map(|(_, call)| call);
        wrong.min_by_key(|call| Simplicity::of(call.game)).or(self.stop.as_ref())
    }
}
