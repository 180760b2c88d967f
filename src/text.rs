//! The caller's bytes as characters, and which of them are safe to print.

use core::iter;
use core::ops::Range;

/// One character, or one sequence of bytes that is no character.
#[derive(Clone)]
pub(crate) struct Character {
    pub(crate) span: Range<usize>,
    /// `None` for invalid UTF-8.
    pub(crate) value: Option<char>,
}

pub(crate) fn characters(input: &[u8]) -> impl Iterator<Item = Character> + Clone {
    let mut start = 0;
    iter::from_fn(move || {
        let (len, value) = decode_first(&input[start..])?;
        let span = start..start + len;
        start = span.end;
        Some(Character { span, value })
    })
}

#[inline]
fn decode_first(bytes: &[u8]) -> Option<(usize, Option<char>)> {
    if let [byte @ ..0x80, ..] = *bytes {
        return Some((1, Some(byte.into())));
    }
    // No character is longer than four bytes, and `utf8_chunks` would validate all it is given.
    let chunk = bytes.get(..4).unwrap_or(bytes).utf8_chunks().next()?;
    let value = chunk.valid().chars().next();
    Some((value.map_or(chunk.invalid().len(), char::len_utf8), value))
}

/// Whether a terminal shows `c` as itself, rather than hiding it or obeying it.
pub(crate) fn is_visible(c: char) -> bool {
    match c {
        ' '..='~' => true,
        // The Hangul fillers and the empty Braille cell are blank, yet count as printable.
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' => false,
        // `Debug` escapes control, format, spacing, combining and unassigned characters.
        _ => c.escape_debug().len() == 1,
    }
}
