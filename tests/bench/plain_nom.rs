//! The same grammar in stock nom, scored with `pow` and `match`.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{anychar, char, one_of};
use nom::combinator::{all_consuming, opt, value};
use nom::{IResult, Parser};

pub type Throw = (u32, u32, Option<char>);

pub fn score(game: &str) -> Option<i32> {
    let (_, throws) = all_consuming((throw, throw, throw)).parse(game).ok()?;
    total(throws.into())
}

fn throw(input: &str) -> IResult<&str, Throw> {
    let points = alt((value(10, tag("10")), anychar.map_opt(|c| c.to_digit(10))));
    let bonus = alt((value(1, char('S')), value(2, char('D')), value(3, char('T'))));
    (points, bonus, opt(one_of("*#"))).parse(input)
}

pub fn total(throws: [Throw; 3]) -> Option<i32> {
    let (mut total, mut previous) = (0, 0);
    for (points, power, modifier) in throws {
        let base = i32::try_from(points.pow(power)).ok()?;
        (total, previous) = match modifier {
            Some('*') => (total + previous * 2, base * 2),
            Some(_) => (total + previous, -base),
            None => (total + previous, base),
        };
    }
    Some(total + previous)
}
