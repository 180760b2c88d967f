//! From where nom stopped to what is wrong.
//!
//! `alt` and `opt` forget what else they would have accepted, so only the offset is taken from
//! nom. The rest is worked out here, at no cost to input that parses.

use super::grammar::{BONUSES, MODIFIERS};
use super::spelling::{Symbol, notation_byte};
use crate::error::{Expected, Fault, LeadingDigits, ParseError};
use crate::text::characters;

/// Explains why the grammar, given the `symbols` of `input`, stopped after `accepted`.
#[cold]
pub(super) fn diagnose(
    input: &[u8],
    symbols: impl Iterator<Item = Symbol> + Clone,
    mut accepted: &[u8],
) -> ParseError {
    // The grammar takes the first `1` of `11` as points, but the fault is the whole number.
    let stop = symbols.clone().nth(accepted.len());
    if stop.as_ref().is_some_and(Symbol::is_digit) {
        while let [before @ .., b'0'..=b'9'] = accepted {
            accepted = before;
        }
    }

    let (throws_parsed, expected) = throws_and_expected(accepted);
    let rest = symbols.skip(accepted.len());
    let end = input.len();
    let (fault, span) = match rest.clone().next() {
        None if accepted.is_empty() => (Fault::Empty, end..end),
        None if expected == [Expected::Bonus] => (Fault::EndsInThrow { throws_parsed }, end..end),
        None => (Fault::EndsAfterThrow { throws_parsed }, end..end),
        Some(found) if found.is_digit() && throws_parsed == 3 => {
            (Fault::TooManyThrows, found.typed.span.start..end)
        }
        Some(found) if found.is_digit() => {
            let run = rest.take_while(Symbol::is_digit);
            let digits = LeadingDigits::new(run.clone().map(|digit| digit.byte));
            let fault = match found.byte {
                b'0' => Fault::LeadingZero(digits),
                _ => Fault::PointsOutOfRange(digits),
            };
            let start = found.typed.span.start;
            (fault, start..run.fold(start, |_, last| last.typed.span.end))
        }
        Some(found) => (unexpected_symbol(&found, accepted), found.typed.span),
    };

    ParseError {
        position: characters(&input[..span.start]).count() + 1,
        is_dartboard_notation: expected.contains(&Expected::Points)
            && starts_with_dartboard_notation(&input[span.start..]),
        fault,
        span,
        expected,
        throws_parsed,
        suggestion: None,
    }
}

fn throws_and_expected(accepted: &[u8]) -> (u8, &'static [Expected]) {
    let throws = accepted.iter().map(|&byte| u8::from(is_bonus(byte))).sum();
    let expected: &[_] = match (accepted.last().copied(), throws) {
        (Some(last), _) if last.is_ascii_digit() => &[Expected::Bonus],
        (Some(last), 3) if is_bonus(last) => &[Expected::Modifier, Expected::End],
        (Some(last), _) if is_bonus(last) => &[Expected::Points, Expected::Modifier],
        (_, 3) => &[Expected::End],
        _ => &[Expected::Points],
    };
    (throws, expected)
}

fn unexpected_symbol(found: &Symbol, accepted: &[u8]) -> Fault {
    let previous = accepted.last().and_then(|&byte| MODIFIERS.meaning(byte));
    match (previous, MODIFIERS.meaning(found.byte), found.typed.value) {
        (Some(_), Some(second), _) => Fault::ExtraModifier(second),
        (.., Some(character)) => Fault::UnexpectedCharacter(character),
        (.., None) => Fault::InvalidUtf8(found.byte),
    }
}

/// Whether the first run of bonuses and digits starts with a bonus and a digit, and ends in a
/// digit. So `T20` and `S1D2T3` count, but not `S2D3T`, which has only lost its first key.
fn starts_with_dartboard_notation(text: &[u8]) -> bool {
    let bytes = characters(text).map_while(|typed| notation_byte(typed.value?));
    let mut run = bytes.take_while(|&byte| is_bonus(byte) || byte.is_ascii_digit());
    run.next().is_some_and(is_bonus)
        && run.next().is_some_and(|second| second.is_ascii_digit())
        && run.last().is_none_or(|last| last.is_ascii_digit())
}

fn is_bonus(byte: u8) -> bool {
    BONUSES.meaning(byte).is_some()
}
