//! The parsers that read bytes. They hold the tuning, so that the grammar need not.

use core::hint::select_unpredictable;

use nom::error::{Error, ErrorKind};
use nom::{Err, Parser};

use crate::ast::Points;

/// Short for a parser from bytes to a `T`.
pub(super) trait Rule<'a, T>: Parser<&'a [u8], Output = T, Error = Error<&'a [u8]>> {}
impl<'a, T, P: Parser<&'a [u8], Output = T, Error = Error<&'a [u8]>>> Rule<'a, T> for P {}

/// For each byte, what it means as a token, and its length as one: 1, or 0 if it is none.
pub(super) struct Tokens<T>([(Option<T>, u8); 256]);

impl<T: Copy> Tokens<T> {
    pub(super) const fn new(mut tokens: &[(u8, T)]) -> Self {
        let mut table = [(None, 0); 256];
        while let [(byte, meaning), rest @ ..] = tokens {
            table[*byte as usize] = (Some(*meaning), 1);
            tokens = rest;
        }
        Self(table)
    }

    pub(super) fn meaning(&self, byte: u8) -> Option<T> {
        self.0[usize::from(byte)].0
    }
}

/// Any one of `tokens`.
pub(super) fn token<'a, T: Copy>(tokens: &Tokens<T>) -> impl Rule<'a, T> {
    one_byte(|byte| tokens.meaning(byte))
}

/// `opt(token(tokens))`, but with no branch on whether the token is there.
pub(super) fn optional_token<'a, T: Copy>(tokens: &Tokens<T>) -> impl Rule<'a, Option<T>> {
    |input: &'a [u8]| {
        // The end of the input reads as NUL, which is no token.
        let byte = select_unpredictable(input.is_empty(), &b"\0"[..], input)[0];
        // Loading the length is quicker than testing the meaning.
        let (meaning, length) = tokens.0[usize::from(byte)];
        Ok((&input[length.into()..], meaning))
    }
}

/// One ASCII digit.
pub(super) fn digit<'a>() -> impl Rule<'a, Points> {
    one_byte(|byte| match byte {
        b'0'..=b'9' => Points::new(byte - b'0'),
        _ => None,
    })
}

/// nom's `tag`, but with a constant length, which makes it a single comparison.
pub(super) fn literal<'a, const N: usize>(text: &[u8; N]) -> impl Rule<'a, ()> {
    move |input: &'a [u8]| match input.split_first_chunk() {
        Some((start, rest)) if start == text => Ok((rest, ())),
        _ => Err(Err::Error(Error::new(input, ErrorKind::Tag))),
    }
}

/// One byte that has a `meaning`.
fn one_byte<'a, T>(meaning: impl Fn(u8) -> Option<T>) -> impl Rule<'a, T> {
    move |input: &'a [u8]| {
        let read = input.split_first().and_then(|(first, rest)| Some((rest, meaning(*first)?)));
        read.ok_or(Err::Error(Error::new(input, ErrorKind::OneOf)))
    }
}
