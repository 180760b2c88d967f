//! The grammar, one nom expression for each rule:
//!
//! ```text
//! throw = ("10" | digit) bonus option?
//! game  = throw<3>
//! ```
//!
//! A tuple of parsers runs them in order, `alt` takes the first that matches, and `map` builds the
//! tree. The leaves, which each read one token, are in `leaf.rs`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::eof;

use super::leaf::{Rule, Tokens, digit, literal, optional_token, token};
use crate::ast::{Bonus, Game, Modifier, Points, Throw};

// A table reads any of its tokens with one load. An `alt` of `char`s would try each in turn, and
// the processor cannot predict which of those branches a game will take.
pub(super) const BONUSES: Tokens<Bonus> =
    Tokens::new(&[(b'S', Bonus::Single), (b'D', Bonus::Double), (b'T', Bonus::Triple)]);
pub(super) const MODIFIERS: Tokens<Modifier> =
    Tokens::new(&[(b'*', Modifier::Star), (b'#', Modifier::Acha)]);

/// `game = throw<3>`
pub(super) fn game<'a>() -> impl Rule<'a, Game> {
    // A nom parser leaves what it does not need, so without `eof` a fourth throw would pass.
    ((throw(), throw(), throw()), eof).map(|(throws, _)| Game { throws: throws.into() })
}

/// `throw = points bonus option?`. The tree calls an option a [`Modifier`].
fn throw<'a>() -> impl Rule<'a, Throw> {
    (points(), token(&BONUSES), optional_token(&MODIFIERS)).map(|(points, bonus, modifier)| Throw {
        points,
        bonus,
        modifier,
    })
}

/// `points = "10" | digit`
fn points<'a>() -> impl Rule<'a, Points> {
    // `alt` never returns to a choice that matched. Tried first, `digit` would take the `1` of
    // `10S`, and the throw would fail at the `0`.
    alt((literal(b"10").map(|()| Points::TEN), digit()))
}
