//! The leaf parsers.

use nom::bytes::complete::tag;
use nom::combinator::map_opt;
use nom::number::complete::u8 as byte;
use nom::{IResult, Parser};

use crate::ast::Points;

pub(super) type Parsed<'a, T> = IResult<&'a [u8], T>;

pub(super) fn literal(text: &'static [u8]) -> impl FnMut(&[u8]) -> Parsed<'_, &[u8]> {
    move |input| tag(text).parse(input)
}

pub(super) fn digit(input: &[u8]) -> Parsed<'_, Points> {
    map_opt(byte, |b: u8| {
        b.is_ascii_digit().then(|| Points::new(b - b'0'))?
    })
    .parse(input)
}

pub(super) fn token<T: Copy>(table: &[(u8, T)]) -> impl FnMut(&[u8]) -> Parsed<'_, T> {
    move |input| {
        map_opt(byte, |b| {
            table.iter().find(|entry| entry.0 == b).map(|entry| entry.1)
        })
        .parse(input)
    }
}
