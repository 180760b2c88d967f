//! From text to a tree, strictly or leniently, through one grammar.

mod diagnose;
mod grammar;
mod leaf;
mod spelling;

use core::str::FromStr;

use nom::{Finish, Offset, Parser};

use self::diagnose::diagnose;
use self::spelling::{Respelled, verbatim};
use crate::ast::Game;
use crate::error::ParseError;

/// Parses a game that follows [the grammar](crate#the-notation) exactly.
///
/// ```
/// use dartscore::{Bonus, Modifier};
///
/// let [_, second, _] = dartscore::parse("1S2D*3T")?.throws;
/// assert_eq!(second.points.get(), 2);
/// assert_eq!(second.bonus, Bonus::Double);
/// assert_eq!(second.modifier, Some(Modifier::Star));
/// # Ok::<(), dartscore::ParseError>(())
/// ```
///
/// # Errors
///
/// Returns the leftmost fault in anything else. Even a final newline is one.
#[inline(always)]
pub fn parse(input: impl AsRef<[u8]>) -> Result<Game, ParseError> {
    let input = input.as_ref();
    run_grammar(input).map_err(|accepted| strict_error(input, accepted))
}

/// Parses a game as people type it.
///
/// Beyond what [`parse`] reads, it accepts these and nothing else:
///
/// - lower case, and the full-width form of each digit, bonus and modifier;
/// - `ㄴ` for `S`, `ㅇ` for `D`, and `ㅅ` or `ㅆ` for `T`, as a keyboard in Korean mode types them;
/// - white space, `,`, `;` and `|` around and between tokens, but not inside `10`;
/// - Markdown's `\*` and `\#`;
/// - one matching pair of `"`, `'`, `` ` `` or curly quotes around the game.
///
/// ```
/// let game = dartscore::parse_lenient("1s, 2d*, 3t\n")?;
/// assert_eq!(game.to_string(), "1S2D*3T");
///
/// // On a real board `T10` is three times 10, so it is not taken for `10T`.
/// assert!(dartscore::parse_lenient("T10 D5 S1").is_err());
/// # Ok::<(), dartscore::ParseError>(())
/// ```
///
/// # Errors
///
/// Returns the leftmost fault that is not one of those spellings, with its span in the bytes of
/// `input`. Inside quotes, the end is at the closing quote.
#[inline]
pub fn parse_lenient(input: impl AsRef<[u8]>) -> Result<Game, ParseError> {
    let input = input.as_ref();
    run_grammar(input).or_else(|_| parse_respelled(input))
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        parse(input)
    }
}

/// The error is the part of `input` that it accepted.
#[inline(always)]
fn run_grammar(input: &[u8]) -> Result<Game, &[u8]> {
    // `finish` panics only on `Incomplete`, which none of the leaves returns.
    match grammar::game().parse_complete(input).finish() {
        Ok((_, game)) => Ok(game),
        Err(error) => Err(&input[..input.offset(error.input)]),
    }
}

#[cold]
fn strict_error(input: &[u8], accepted: &[u8]) -> ParseError {
    ParseError {
        suggestion: run_grammar(Respelled::new(input).bytes()).ok(),
        ..diagnose(input, verbatim(input), accepted)
    }
}

fn parse_respelled(input: &[u8]) -> Result<Game, ParseError> {
    let respelled = Respelled::new(input);
    run_grammar(respelled.bytes())
        .map_err(|accepted| diagnose(respelled.input, respelled.symbols(), accepted))
}
