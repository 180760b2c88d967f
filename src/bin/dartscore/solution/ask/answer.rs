//! What a call of the solution came to.

use std::mem;

use dartscore::{Game, evaluate};

use crate::input::number::integer;
use crate::solution::process::stop::Stop;

/// Each text is as the solution's language shows it.
#[derive(Clone)]
pub enum Answer {
    Number(String),
    OtherValue(String),
    Exception(String),
    Stopped(Stop),
}

impl Answer {
    pub fn is_right_for(&self, game: Game) -> bool {
        matches!(self, Self::Number(number) if integer(number) == Some(evaluate(game)))
    }

    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Stopped(Stop::Hang(_)))
    }

    /// Only numbers are compared exactly. Other text may hold an address, which differs in each
    /// process, and the same endless loop may run out of time in one and of memory in another.
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => integer(one) == integer(other),
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }
}

/// What happened to a game that had a process to itself.
#[derive(Clone)]
pub struct FreshCall {
    pub game: Game,
    pub answer: Answer,
    pub printed: String,
}

impl FreshCall {
    pub fn is_right(&self) -> bool {
        self.answer.is_right_for(self.game)
    }
}
