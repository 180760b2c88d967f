//! The leaf parsers. They hold the tuning, so that the grammar need not.

use core::hint::select_unpredictable;

use nom::error::{Error, ErrorKind};
use nom::{Err, IResult};

use crate::ast::Points;

pub(super) type Parsed<'a, T> = IResult<&'a [u8], T>;

/// One-byte tokens and their meanings, as a table: an `alt` of them would mispredict.
pub(super) struct Tokens<T> {
    meanings: [Option<T>; 256],
    /// 1 for a token and 0 for any other byte. Loading this is quicker than testing the meaning.
    lengths: [u8; 256],
}

impl<T: Copy> Tokens<T> {
    pub(super) const fn new(mut tokens: &[(u8, T)]) -> Self {
        let mut meanings = [None; 256];
        let mut lengths = [0; 256];
        while let [(byte, meaning), rest @ ..] = tokens {
            meanings[*byte as usize] = Some(*meaning);
            lengths[*byte as usize] = 1;
            tokens = rest;
        }
        Self { meanings, lengths }
    }
}

/// Any one of `tokens`.
#[inline]
pub(super) fn one_of<T: Copy>(tokens: &Tokens<T>) -> impl Fn(&[u8]) -> Parsed<'_, T> {
    |input| byte(input, |byte| tokens.meanings[usize::from(byte)])
}

/// `opt(one_of(tokens))`, but with no branch on whether the token is there.
#[inline]
pub(super) fn opt_one_of<T: Copy>(tokens: &Tokens<T>) -> impl Fn(&[u8]) -> Parsed<'_, Option<T>> {
    |input| {
        // The end of the input reads as NUL, which is no token.
        let byte = usize::from(select_unpredictable(input.is_empty(), &b"\0"[..], input)[0]);
        Ok((&input[tokens.lengths[byte].into()..], tokens.meanings[byte]))
    }
}

/// One ASCII digit.
#[inline]
pub(super) fn digit(input: &[u8]) -> Parsed<'_, Points> {
    byte(input, |byte| match byte {
        b'0'..=b'9' => Points::new(byte - b'0'),
        _ => None,
    })
}

/// nom's `tag`, but with a constant length, which makes it a single comparison.
#[inline]
pub(super) fn literal<const N: usize>(text: &[u8; N]) -> impl Fn(&[u8]) -> Parsed<'_, ()> {
    move |input| match input.split_first_chunk() {
        Some((start, rest)) if start == text => Ok((rest, ())),
        _ => Err(Err::Error(Error::new(input, ErrorKind::Tag))),
    }
}

/// One byte that has a `meaning`.
#[inline]
fn byte<T>(input: &[u8], meaning: impl Fn(u8) -> Option<T>) -> Parsed<'_, T> {
    input
        .split_first()
        .and_then(|(first, rest)| Some((rest, meaning(*first)?)))
        .ok_or(Err::Error(Error::new(input, ErrorKind::OneOf)))
}
