//! The grammar: one nom parser for each rule.
//!
//! `game` and `throw` call their parts in turn. A tuple would pass each function through nom's
//! blanket `Parser` impl, which is not always inlined.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{eof, value};

use super::leaf::{Parsed, Tokens, digit, literal, one_of, opt_one_of};
use crate::ast::{Bonus, Game, Modifier, Points, Throw};

/// `game = throw throw throw`
#[inline(always)]
pub(super) fn game(input: &[u8]) -> Parsed<'_, Game> {
    let (input, first) = throw(input)?;
    let (input, second) = throw(input)?;
    let (input, third) = throw(input)?;
    let throws = [first, second, third];
    value(Game { throws }, eof).parse(input)
}

/// `throw = points bonus modifier?`
#[inline(always)]
fn throw(input: &[u8]) -> Parsed<'_, Throw> {
    let (input, points) = points(input)?;
    let (input, bonus) = bonus(input)?;
    let (input, modifier) = opt_modifier(input)?;
    Ok((input, Throw { points, bonus, modifier }))
}

/// `points = "10" | digit`
#[inline(always)]
fn points(input: &[u8]) -> Parsed<'_, Points> {
    alt((value(Points::TEN, literal(b"10")), digit)).parse(input)
}

/// `bonus = "S" | "D" | "T"`
#[inline(always)]
pub(super) fn bonus(input: &[u8]) -> Parsed<'_, Bonus> {
    const BONUS: Tokens<Bonus> =
        Tokens::new(&[(b'S', Bonus::Single), (b'D', Bonus::Double), (b'T', Bonus::Triple)]);
    one_of(&BONUS)(input)
}

/// `modifier? = ("*" | "#")?`
#[inline(always)]
pub(super) fn opt_modifier(input: &[u8]) -> Parsed<'_, Option<Modifier>> {
    const MODIFIER: Tokens<Modifier> =
        Tokens::new(&[(b'*', Modifier::Star), (b'#', Modifier::Acha)]);
    opt_one_of(&MODIFIER)(input)
}
