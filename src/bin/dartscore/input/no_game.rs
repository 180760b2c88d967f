//! What a line with no game is.
//!
//! It is a mistyped game if something in it is throw-like, and blank if it has no letter or digit.
//! Where a heading may stand, it is one if it has a letter that no game has.

use dartscore::parse_lenient;

use super::lines::Line;
use super::marks::{is_letter_or_digit, is_undecoded};
use super::parts::mistyped_game;
use super::row::NoRow;

/// The bonuses, and the `O` that is typed for a zero. A line with no other letter is no heading.
const LETTERS_OF_GAMES: [char; 4] = ['S', 'D', 'T', 'O'];

pub fn is_worded_as_heading(text: &str) -> bool {
    let is_other_letter =
        |c: char| is_letter_or_digit(c) && !c.is_numeric() && !LETTERS_OF_GAMES.contains(&c);
    text.contains(is_other_letter) && mistyped_game(text).is_none()
}

/// For a line that is no heading.
pub fn why_no_game(line: &Line, text: &str) -> NoRow {
    match mistyped_game(text) {
        Some(span) => diagnose(line, &text[..span.start], &text[span]),
        None if text.contains(is_letter_or_digit) => NoRow::Stray,
        None => NoRow::Blank,
    }
}

/// What is wrong with the game that was `typed` after `label`.
fn diagnose(line: &Line, label: &str, typed: &str) -> NoRow {
    let typed = match line.bytes.strip_prefix(label.as_bytes()) {
        // The bytes themselves let the error name one that is not UTF-8.
        Some(bytes) if typed.contains(is_undecoded) => bytes,
        _ => typed.as_bytes(),
    };
    match parse_lenient(typed) {
        Ok(_) => NoRow::Stray,
        Err(error) => NoRow::Mistyped { typed: typed.into(), error },
    }
}
