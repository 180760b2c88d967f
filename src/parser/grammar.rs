//! The grammar: one nom parser for each rule.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{all_consuming, opt, value};

use super::token::{Parsed, digit, literal, token};
use crate::ast::{Bonus, Game, Modifier, Points, Throw};

/// `game = throw throw throw`
pub(super) fn game(input: &[u8]) -> Parsed<'_, Game> {
    all_consuming((throw, throw, throw))
        .map(|(a, b, c)| Game { throws: [a, b, c] })
        .parse(input)
}

/// `throw = points bonus modifier?`
fn throw(input: &[u8]) -> Parsed<'_, Throw> {
    (points, bonus, opt(modifier))
        .map(|(points, bonus, modifier)| Throw {
            points,
            bonus,
            modifier,
        })
        .parse(input)
}

/// `points = "10" | digit`
fn points(input: &[u8]) -> Parsed<'_, Points> {
    alt((value(Points::TEN, literal(b"10")), digit)).parse(input)
}

/// `bonus = "S" | "D" | "T"`
pub(super) fn bonus(input: &[u8]) -> Parsed<'_, Bonus> {
    token(&[
        (b'S', Bonus::Single),
        (b'D', Bonus::Double),
        (b'T', Bonus::Triple),
    ])
    .parse(input)
}

/// `modifier = "*" | "#"`
pub(super) fn modifier(input: &[u8]) -> Parsed<'_, Modifier> {
    token(&[(b'*', Modifier::Star), (b'#', Modifier::Acha)]).parse(input)
}
