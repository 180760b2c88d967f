//! Each prefix of a game, alone and with one more byte, against an automaton.

use std::ops::Range;

use dartscore::{ErrorKind, Expected, parse};

/// The kind, span, expected tokens and throws parsed of a refusal.
type Refusal = (ErrorKind, Range<usize>, &'static [Expected], usize);

#[derive(Clone, Copy)]
struct State {
    throws: usize,
    last: Last,
}

#[derive(Clone, Copy)]
enum Last {
    Nothing,
    Number { value: u8, start: usize, expected_at_start: &'static [Expected] },
    Bonus,
    Modifier,
}

impl State {
    fn expected(self) -> &'static [Expected] {
        match (self.last, self.throws) {
            (Last::Number { .. }, _) => &[Expected::Bonus],
            (Last::Bonus, 3) => &[Expected::Modifier, Expected::End],
            (Last::Bonus, _) => &[Expected::Points, Expected::Modifier],
            (Last::Modifier, 3) => &[Expected::End],
            (Last::Modifier | Last::Nothing, _) => &[Expected::Points],
        }
    }

    /// Reads `byte`, the last of the input, at offset `at`.
    fn step(self, byte: u8, at: usize) -> Result<Self, Refusal> {
        let refuse = |kind| Err((kind, at..at + 1, self.expected(), self.throws));
        let go = |last| Ok(Self { last, ..self });
        match (self.last, byte) {
            (Last::Number { value, start, expected_at_start }, b'0'..=b'9') => {
                let kind = match (value, byte) {
                    (1, b'0') => {
                        return go(Last::Number { value: 10, start, expected_at_start });
                    }
                    (0, _) => ErrorKind::LeadingZero,
                    _ => ErrorKind::PointsOutOfRange,
                };
                Err((kind, start..at + 1, expected_at_start, self.throws))
            }
            (_, b'0'..=b'9') if self.throws == 3 => refuse(ErrorKind::TooManyThrows),
            (_, b'0'..=b'9') => go(Last::Number {
                value: byte - b'0',
                start: at,
                expected_at_start: self.expected(),
            }),
            (Last::Number { .. }, b'S' | b'D' | b'T') => {
                Ok(Self { throws: self.throws + 1, last: Last::Bonus })
            }
            (Last::Bonus, b'*' | b'#') => go(Last::Modifier),
            (Last::Modifier, b'*' | b'#') => refuse(ErrorKind::ExtraModifier),
            (_, 0x80..) => refuse(ErrorKind::InvalidUtf8),
            _ => refuse(ErrorKind::UnexpectedCharacter),
        }
    }
}

fn refusal(input: &[u8]) -> Option<Refusal> {
    let error = parse(input).err()?;
    Some((error.kind(), error.span(), error.expected(), error.throws_parsed()))
}

/// Checks `prefix` and all that extend it, and counts them. `probes` picks the wrong bytes to try.
fn sweep(prefix: &mut Vec<u8>, state: State, probes: fn(u8) -> bool) -> usize {
    let end = prefix.len();
    let unfinished = (ErrorKind::UnexpectedEnd, end..end, state.expected(), state.throws);
    let alone = (state.throws < 3).then_some(unfinished);
    assert_eq!(refusal(prefix), alone, "{}", prefix.escape_ascii());

    let mut count = 1;
    for byte in 0..=u8::MAX {
        prefix.push(byte);
        match state.step(byte, end) {
            Ok(next) => count += sweep(prefix, next, probes),
            Err(want) if probes(byte) => {
                assert_eq!(refusal(prefix), Some(want), "{}", prefix.escape_ascii());
            }
            Err(_) => {}
        }
        prefix.pop();
    }
    count
}

fn sweep_with(probes: fn(u8) -> bool) -> usize {
    let start = State { throws: 0, last: Last::Nothing };
    sweep(&mut Vec::new(), start, probes)
}

#[test]
fn each_prefix_with_a_digit_of_each_class() {
    assert_eq!(sweep_with(|byte| b"017".contains(&byte)), 1_089_111);
}

#[test]
fn each_prefix_with_a_byte_of_each_other_class() {
    assert_eq!(sweep_with(|byte| b"D*X\xE2".contains(&byte)), 1_089_111);
}

#[test]
#[ignore = "takes minutes; CI runs it"]
fn each_prefix_with_every_byte() {
    assert_eq!(sweep_with(|_| true), 1_089_111);
}
