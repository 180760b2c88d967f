//! What may be a throw, however mistyped:
//!
//! - a digit before a lone letter, as in `1X`, `1ㄴ`, `1 X` and `1,S`, but not `1st`, `1차` or `1,A`;
//! - a lone `S`, `D` or `T` before a digit, as in `T20`;
//! - letters between digits, as in `1xx2`, but not in a number such as `1e2`.
//!
//! Nothing in a date such as `2026-03-01T10:22:33Z` is.

use std::iter;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1, take_while, take_while_m_n, take_while1};
use nom::character::complete::{one_of, satisfy};
use nom::combinator::{not, opt, recognize, value, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::marks::{
    QUOTES, is_bonus, is_closer, is_key, is_key_or_undecoded, is_modifier, is_separator, is_space,
    may_precede_game,
};

pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// All that comes before the first thing that is throw-like.
pub fn label(text: &str) -> Parsed<'_, &str> {
    // Whole runs, so that a letter that starts one has no letter before it.
    let run = alt((digits, take_while1(is_key), take_till1(|c: char| c.is_numeric() || is_key(c))));
    recognize(many0_count(alt((date, preceded(not(throw_like), run))))).parse(text)
}

/// For each throw-like word, the text from its first throw on, and the text after the word.
pub fn throw_like_words(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    let ends_word = |c| may_precede_game(c) || is_closer(c);
    iter::from_fn(move || {
        let (from, _) = label(text).ok()?;
        (text, _) = (throw_like, take_till(ends_word)).parse(from).ok()?;
        Some((from, text))
    })
}

/// Digits before a lone letter. Returns what parts them, and the letter.
pub fn digits_and_letter(text: &str) -> Parsed<'_, (&str, char)> {
    preceded(digits, lone_letter).parse(text)
}

/// `None` unless `cell` is throws alone, right or mistyped, as `4S`, `1S2X3T` and `1S2D3` are.
pub fn count_if_throws_alone(cell: &str) -> Option<usize> {
    let (rest, count) = throws(cell).ok()?;
    rest.is_empty().then_some(count)
}

pub fn starts_with_two_throws(cell: &str) -> bool {
    throws(cell).is_ok_and(|(_, count)| count >= 2)
}

/// Counts the throws that start `cell`. The last may lack its letter, and is then not counted.
fn throws(cell: &str) -> Parsed<'_, usize> {
    let marks =
        || take_while(|c| is_space(c) || is_modifier(c) || c == '\\' || QUOTES.contains(&c));
    let points = || (take_while_m_n(1, 3, char::is_numeric), marks());
    delimited(marks(), many1_count((points(), satisfy(is_key), marks())), opt(points())).parse(cell)
}

fn throw_like(text: &str) -> Parsed<'_, ()> {
    let digit = || satisfy(char::is_numeric);
    let exponent = (satisfy(|c| matches!(c, 'e' | 'E')), opt(one_of("+-")), digit());
    let lone_letter =
        verify(lone_letter, |&(between, letter)| between.chars().all(is_space) || is_bonus(letter));
    let letters_and_digit = (take_while1(is_key_or_undecoded), digit());
    let after_digits = alt((value((), lone_letter), value((), letters_and_digit)));
    let dartboard = (satisfy(|c| matches!(c, 'S' | 'D' | 'T')), digit());
    alt((preceded((digits, not(exponent)), after_digits), value((), dartboard))).parse(text)
}

fn date(text: &str) -> Parsed<'_, &str> {
    let number = |length| take_while_m_n(length, length, |c: char| c.is_ascii_digit());
    let part = || (opt(one_of("-/.:")), number(2));
    let time = (one_of("T "), number(2), many1_count(part()), opt(digits));
    recognize((number(4), part(), part(), opt(time), not(satisfy(is_bonus)))).parse(text)
}

fn lone_letter(text: &str) -> Parsed<'_, (&str, char)> {
    terminated((take_while(is_separator), satisfy(is_key)), not(satisfy(is_key))).parse(text)
}

fn digits(text: &str) -> Parsed<'_, &str> {
    take_while1(char::is_numeric).parse(text)
}
