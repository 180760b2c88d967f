//! What went wrong, and how it is worded.

use core::fmt;
use core::ops::Range;

use thiserror::Error;

use crate::ast::{Game, Modifier};
use crate::text::is_visible;

/// The leftmost fault in an input that is no game.
///
/// It prints as one line that is safe for a terminal: its [`position`](Self::position), then its
/// [`message`](Self::message).
///
/// ```
/// use dartscore::{ErrorKind, Expected};
///
/// let error = dartscore::parse("1S2D*20T").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::PointsOutOfRange);
/// assert_eq!(error.span(), 5..7);
/// assert_eq!(error.expected(), [Expected::Points]);
/// assert_eq!(error.throws_parsed(), 2);
/// assert_eq!(
///     error.to_string(),
///     "at position 6: 20 is outside 0 to 10; expected points (0 to 10)",
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("at position {}: {}", self.position(), self.message())]
pub struct ParseError {
    pub(crate) fault: Fault,
    pub(crate) span: Range<usize>,
    pub(crate) position: usize,
    pub(crate) expected: &'static [Expected],
    pub(crate) throws_parsed: u8,
    pub(crate) suggestion: Option<Game>,
    pub(crate) is_dartboard_notation: bool,
}

impl ParseError {
    /// Returns the kind of fault.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        match self.fault {
            Fault::Empty | Fault::EndsInThrow { .. } | Fault::EndsAfterThrow { .. } => {
                ErrorKind::UnexpectedEnd
            }
            Fault::PointsOutOfRange(_) => ErrorKind::PointsOutOfRange,
            Fault::LeadingZero(_) => ErrorKind::LeadingZero,
            Fault::ExtraModifier(_) => ErrorKind::ExtraModifier,
            Fault::TooManyThrows => ErrorKind::TooManyThrows,
            Fault::InvalidUtf8(_) => ErrorKind::InvalidUtf8,
            Fault::UnexpectedCharacter(_) => ErrorKind::UnexpectedCharacter,
        }
    }

    /// Returns the bytes at fault, as each [`ErrorKind`] describes. A span never splits a
    /// character, so it can slice a `str` that was the input.
    #[must_use]
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Returns where the span starts, counted in characters from 1.
    #[must_use]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Returns what is wrong, without the position, for a program that shows the place in its own
    /// way. The wording may change: to tell faults apart, use [`kind`](Self::kind).
    ///
    /// ```
    /// let error = dartscore::parse_lenient("１S 2X 3T").unwrap_err();
    /// assert_eq!(error.span(), 6..7);
    /// assert_eq!(
    ///     format!("column {}: {}", error.position(), error.message()),
    ///     "column 5: unexpected `X`; expected a bonus (S, D or T)",
    /// );
    /// ```
    #[must_use]
    pub fn message(&self) -> impl fmt::Display + use<> {
        Message { fault: self.fault.clone(), expected: self.expected, suggestion: self.suggestion }
    }

    /// Returns the kinds of token that may start at the span, in the order of [`Expected`].
    ///
    /// It does not list each character that could follow. In `1X2D3T` it is a bonus alone, though
    /// a `0` would also make the `1` into `10`.
    ///
    /// ```
    /// let error = dartscore::parse("1X2D3T").unwrap_err();
    /// assert_eq!(error.expected(), [dartscore::Expected::Bonus]);
    /// ```
    #[must_use]
    pub fn expected(&self) -> &'static [Expected] {
        self.expected
    }

    /// Returns how many throws were read, up to their bonus, before the span.
    #[must_use]
    pub fn throws_parsed(&self) -> usize {
        self.throws_parsed.into()
    }

    /// Returns the game that [`parse_lenient`](crate::parse_lenient) reads from the same input,
    /// if there is one.
    ///
    /// ```
    /// let error = dartscore::parse("1s 2d* 3t").unwrap_err();
    /// assert_eq!(error.suggestion(), "1S2D*3T".parse().ok());
    /// assert!(error.to_string().ends_with("write `1S2D*3T`"));
    /// ```
    #[must_use]
    pub fn suggestion(&self) -> Option<Game> {
        self.suggestion
    }
}

/// The kind of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input stops early, as in `1S2D`. The span is empty, at the end.
    ///
    /// The input is valid so far: more text at the span can make it a game. So while a game is
    /// still being typed, this kind means "go on", and is no mistake.
    ///
    /// ```
    /// use dartscore::{ErrorKind, parse};
    ///
    /// assert_eq!(parse("1S2D*1").unwrap_err().kind(), ErrorKind::UnexpectedEnd);
    /// assert_eq!(parse("1S2D*11").unwrap_err().kind(), ErrorKind::PointsOutOfRange);
    /// ```
    UnexpectedEnd,
    /// A number is over 10, as in `11S2D3T`. The span is all its digits.
    PointsOutOfRange,
    /// Two or more digits start with 0, as in `01S2D3T`. The span is all of them.
    LeadingZero,
    /// A modifier follows a modifier, as in `1S**2D3T`. The span is the second one.
    ExtraModifier,
    /// A digit follows the third throw, as in `1S2D3T4S`. The span runs from there to the end.
    TooManyThrows,
    /// Some bytes are no character. The span is the invalid sequence.
    InvalidUtf8,
    /// Any other fault, as in `1X2D3T`. The span is that one character.
    UnexpectedCharacter,
}

/// A kind of token that the grammar allows where a [`ParseError`] starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Expected {
    /// A number from 0 to 10.
    Points,
    /// `S`, `D` or `T`.
    Bonus,
    /// `*` or `#`.
    Modifier,
    /// The end of the input.
    End,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Points => "points (0 to 10)",
            Self::Bonus => "a bonus (S, D or T)",
            Self::Modifier => "a modifier (* or #)",
            Self::End => "the end of the game",
        })
    }
}

/// What was found. It is kept apart from [`ErrorKind`] so that its contents are free to change.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Fault {
    #[error("the game is empty")]
    Empty,
    #[error("the game ends in the middle of its {} throw", match throws_parsed {
        0 => "first",
        1 => "second",
        _ => "third",
    })]
    EndsInThrow { throws_parsed: u8 },
    #[error("the game ends after {} of three throws", match throws_parsed {
        1 => "one",
        _ => "two",
    })]
    EndsAfterThrow { throws_parsed: u8 },
    #[error("{0} is outside 0 to 10")]
    PointsOutOfRange(LeadingDigits),
    #[error("{0} has a leading zero")]
    LeadingZero(LeadingDigits),
    #[error("unexpected second modifier `{0}`")]
    ExtraModifier(Modifier),
    #[error("unexpected digit after the third throw")]
    TooManyThrows,
    #[error("invalid UTF-8 (byte {0:#04X})")]
    InvalidUtf8(u8),
    #[error("unexpected {}", CharacterName(*.0))]
    UnexpectedCharacter(char),
}

/// The start of a run of ASCII digits, which may be too long to keep or to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LeadingDigits {
    /// Padded with NUL.
    first: [u8; 8],
    has_more: bool,
}

impl LeadingDigits {
    pub(crate) fn new(mut run: impl Iterator<Item = u8>) -> Self {
        Self {
            first: core::array::from_fn(|_| run.next().unwrap_or(0)),
            has_more: run.next().is_some(),
        }
    }
}

impl fmt::Display for LeadingDigits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digit in self.first.into_iter().take_while(u8::is_ascii_digit) {
            write!(f, "{}", char::from(digit))?;
        }
        f.write_str(if self.has_more { "..." } else { "" })
    }
}

struct CharacterName(char);

impl fmt::Display for CharacterName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ' ' => f.write_str("space"),
            c if is_visible(c) => write!(f, "`{c}`"),
            c => write!(f, "character U+{:04X}", u32::from(c)),
        }
    }
}

pub(crate) struct Alternatives(pub(crate) &'static [Expected]);

impl fmt::Display for Alternatives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for expected in self.0 {
            write!(f, "{separator}{expected}")?;
            separator = " or ";
        }
        Ok(())
    }
}

struct Message {
    fault: Fault,
    expected: &'static [Expected],
    suggestion: Option<Game>,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, expected, suggestion } = self;
        write!(f, "{fault}; expected {}", Alternatives(expected))?;
        if let Some(game) = suggestion {
            write!(f, "; write `{game}`")?;
        }
        Ok(())
    }
}
