//! What a call of the solution came to.

use std::{fmt, mem};

use dartscore::{Game, evaluate};

use crate::input::{integer, is_number};
use crate::solution::process::stop::Stop;

/// Each text is as the solution's language shows it.
#[derive(Clone, Debug)]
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

    /// Whether the call returned.
    pub fn is_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::OtherValue(_))
    }

    /// `NaN` is none.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(number) if is_number(number))
    }

    /// Python's `UnboundLocalError` is not of this kind: a function's own variables are its own.
    pub fn lacks_a_name(&self) -> bool {
        let Self::Exception(text) = self else {
            return false;
        };
        matches!(text.split([' ', ':']).next(), Some("NameError" | "ReferenceError"))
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

/// Words that follow "the solution".
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(text) | Self::OtherValue(text) => write!(f, "gave {text}"),
            Self::Exception(text) => write!(f, "raised {text}"),
            Self::Stopped(stop) => stop.fmt(f),
        }
    }
}

/// What happened to a game in a process that was started for it.
#[derive(Clone)]
pub struct FreshCall {
    pub game: Game,
    /// The game of a call right before this one. A stop or an exception may then be of either call.
    pub after: Option<&'static str>,
    pub answer: Answer,
    pub printed: String,
}

impl FreshCall {
    pub fn is_right(&self) -> bool {
        self.answer.is_right_for(self.game)
    }
}
