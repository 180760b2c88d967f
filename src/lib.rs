//! Parses and scores the notation of "Dart Game" (다트 게임), a problem from Kakao's 2018 blind
//! recruitment test.
//!
//! ```
//! assert_eq!(dartscore::score("1S2D*3T"), Ok(37));
//! ```
//!
//! [`score`] is [`parse`], which builds a [`Game`], then [`evaluate`]. [`parse_lenient`] also reads
//! games as people type them, and [`breakdown`] gives each throw's share. No input panics: what is
//! no game gets a [`ParseError`].
//!
//! # The notation
//!
//! ```text
//! game   = throw<3>
//! throw  = ("10" | digit) bonus option?
//! bonus  = "S" | "D" | "T"
//! option = "*" | "#"
//! ```
//!
//! - `S`, `D` and `T` raise the points to the power 1, 2 and 3.
//! - `*` (star) doubles its own throw and the one before it, if there is one.
//! - `#` (acha) negates its own throw.
//! - Effects stack: before a star, a starred throw counts ×4 and an acha throw ×-2.
//! - The total is the sum of the throws: `1S2D*3T` is 1×2 + 4×2 + 27.
//!
//! # Features
//!
//! With none, which is the default, the crate is `no_std` and needs no allocator.
//!
//! - `report` adds `ParseError::report`, which draws a caret under the fault. It allocates.
//! - `cli` builds the `dartscore` command.

#![no_std]
#![expect(clippy::inline_always, reason = "a plain hint leaves slow calls that copy the tree")]

#[cfg(feature = "report")]
extern crate alloc;

mod ast;
mod display;
mod error;
mod eval;
mod parser;
#[cfg(feature = "report")]
mod report;
mod text;

pub use crate::ast::{Bonus, Game, Modifier, Points, Throw};
pub use crate::error::{ErrorKind, Expected, ParseError};
pub use crate::eval::{ThrowScore, breakdown, evaluate};
pub use crate::parser::{parse, parse_lenient};
#[cfg(feature = "report")]
pub use crate::report::Report;

/// Parses a game and returns its total.
///
/// ```
/// assert_eq!(dartscore::score("1D2S#10S"), Ok(9));
/// assert!(dartscore::score("1D2S#").is_err());
/// ```
///
/// # Errors
///
/// Fails exactly as [`parse`] does.
#[inline]
pub fn score(input: impl AsRef<[u8]>) -> Result<i32, ParseError> {
    parse(input).map(evaluate)
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
