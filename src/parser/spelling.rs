//! From the characters that were typed to the bytes that the grammar reads.

use core::ops::Range;

use crate::ast::Game;
use crate::text::{Character, characters};

const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// A character of the input, and the byte that stands for it in the grammar.
#[derive(Clone)]
pub(super) struct Symbol {
    pub(super) typed: Character,
    pub(super) byte: u8,
}

impl Symbol {
    pub(super) fn is_digit(&self) -> bool {
        self.byte.is_ascii_digit()
    }
}

/// The strict reading: each character stands for its own first byte.
pub(super) fn verbatim(input: &[u8]) -> impl Iterator<Item = Symbol> + Clone {
    characters(input).map(|typed| Symbol { byte: input[typed.span.start], typed })
}

/// The lenient reading. What it does not know stays as typed, for the grammar to refuse.
pub(super) struct Respelled<'a> {
    /// The input, up to any closing quote.
    pub(super) input: &'a [u8],
    /// The offset after any opening quote.
    start: usize,
    /// One byte more than any game is enough for the grammar to refuse a longer input.
    buffer: [u8; Game::MAX_LEN + 1],
    len: usize,
}

impl<'a> Respelled<'a> {
    pub(super) fn new(input: &'a [u8]) -> Self {
        let Range { start, end } = unquoted(input);
        let input = &input[..end];
        let mut buffer = [0; Game::MAX_LEN + 1];
        let mut len = 0;
        for (slot, symbol) in buffer.iter_mut().zip(respell(input, start)) {
            *slot = symbol.byte;
            len += 1;
        }
        Self { input, start, buffer, len }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[..self.len]
    }

    /// Where each of the bytes came from. It runs on past the buffer, as a long number may.
    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        respell(self.input, self.start)
    }
}

fn respell(input: &[u8], start: usize) -> impl Iterator<Item = Symbol> + Clone {
    let mut gap = None;
    let mut after_digit = false;
    verbatim(input).filter_map(move |mut symbol| {
        let offset = symbol.typed.span.start;
        if offset < start || matches!(input[offset..], [b'\\', b'*' | b'#', ..]) {
            return None;
        }
        if is_separator(&symbol.typed) {
            gap.get_or_insert(symbol);
            return None;
        }
        if let Some(byte) = symbol.typed.value.and_then(notation_byte) {
            symbol.byte = byte;
        }
        let between_digits = after_digit && symbol.is_digit();
        after_digit = symbol.is_digit();
        match gap.take() {
            // Closing this gap would turn `1 0` into `10`, so the grammar gets it to refuse.
            Some(gap) if between_digits => Some(gap),
            _ => Some(symbol),
        }
    })
}

/// The part of `input` inside a pair of quotes, or all of it if no pair surrounds it.
fn unquoted(input: &[u8]) -> Range<usize> {
    let mut marks = characters(input).filter(|typed| !is_separator(typed));
    let inside = marks.next().and_then(|open| {
        let (_, closing) = QUOTES.iter().find(|pair| Some(pair.0) == open.value)?;
        let close = marks.last().filter(|last| last.value == Some(*closing))?;
        Some(open.span.end..close.span.start)
    });
    inside.unwrap_or(0..input.len())
}

/// The Hangul letters are those on the S, D and T keys.
pub(super) fn notation_byte(typed: char) -> Option<u8> {
    match typed {
        '0'..='9' => u8::try_from(typed).ok(),
        '０'..='９' => u8::try_from(u32::from(typed) - u32::from('０') + u32::from('0')).ok(),
        'S' | 's' | 'Ｓ' | 'ｓ' | 'ㄴ' => Some(b'S'),
        'D' | 'd' | 'Ｄ' | 'ｄ' | 'ㅇ' => Some(b'D'),
        'T' | 't' | 'Ｔ' | 'ｔ' | 'ㅅ' | 'ㅆ' => Some(b'T'),
        '*' | '＊' => Some(b'*'),
        '#' | '＃' => Some(b'#'),
        _ => None,
    }
}

fn is_separator(typed: &Character) -> bool {
    typed.value.is_some_and(|c| c.is_whitespace() || matches!(c, ',' | ';' | '|'))
}
