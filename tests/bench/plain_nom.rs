//! The textbook form of the crate's grammar and evaluator: stock nom, with nothing tuned.
//!
//! A parser is a function from the input to what is left of it and a value.

use dartscore::{Bonus, Game, Modifier, Points, Throw};
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::char;
use nom::combinator::{eof, opt, value};
use nom::{IResult, Parser};

pub fn score(input: &str) -> Option<i32> {
    let (_, game) = game(input).ok()?;
    Some(evaluate(game))
}

/// `game = throw<3>`
fn game(input: &str) -> IResult<&str, Game> {
    (throw, throw, throw, eof)
        .map(|(first, second, third, _)| Game { throws: [first, second, third] })
        .parse(input)
}

/// `throw = points bonus option?`
fn throw(input: &str) -> IResult<&str, Throw> {
    (points, bonus, opt(modifier))
        .map(|(points, bonus, modifier)| Throw { points, bonus, modifier })
        .parse(input)
}

/// `points = "10" | digit`, in that order, or `digit` would take the `1` of `10`.
fn points(input: &str) -> IResult<&str, Points> {
    let digit = take_while_m_n(1, 1, |c: char| c.is_ascii_digit());
    alt((tag("10"), digit)).map_res(str::parse).map_opt(Points::new).parse(input)
}

/// `bonus = "S" | "D" | "T"`
fn bonus(input: &str) -> IResult<&str, Bonus> {
    alt((
        value(Bonus::Single, char('S')),
        value(Bonus::Double, char('D')),
        value(Bonus::Triple, char('T')),
    ))
    .parse(input)
}

/// `option = "*" | "#"`
fn modifier(input: &str) -> IResult<&str, Modifier> {
    alt((value(Modifier::Star, char('*')), value(Modifier::Acha, char('#')))).parse(input)
}

/// The previous throw is kept out of the settled sum, because a star may yet double it.
pub fn evaluate(game: Game) -> i32 {
    let (settled, last) = game.throws.iter().fold((0, 0), |(settled, previous), throw| {
        let base = i32::from(throw.points.get()).pow(throw.bonus as u32);
        match throw.modifier {
            Some(Modifier::Star) => (settled + previous * 2, base * 2),
            Some(Modifier::Acha) => (settled + previous, -base),
            None => (settled + previous, base),
        }
    });
    settled + last
}
