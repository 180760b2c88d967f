//! What a line with no game is.
//!
//! It is a mistyped game if something in it is throw-like, and blank if it has no letter or digit.
//! Where a heading may stand, it is one if it has a letter that no game has.

use dartscore::parse_lenient;

use super::lines::Line;
use super::marks::is_undecoded;
use super::parts::mistyped_game;
use super::row::NoRow;

/// The bonuses, and the `O` that is typed for a zero. A line with no other letter is no heading.
const LETTERS_OF_GAMES: [char; 4] = ['S', 'D', 'T', 'O'];

pub fn why_no_game(line: &Line, text: &str, may_be_heading: bool) -> NoRow {
    if let Some(span) = mistyped_game(text) {
        return diagnose(line, &text[..span.start], &text[span]);
    }
    let is_letter = |c: char| c.is_alphabetic() || is_undecoded(c);
    let has_letter_or_digit = text.contains(|c| is_letter(c) || c.is_numeric());
    let has_other_letter = text.contains(|c| is_letter(c) && !LETTERS_OF_GAMES.contains(&c));
    if !has_letter_or_digit {
        NoRow::Blank
    } else if has_other_letter && may_be_heading {
        NoRow::Heading
    } else {
        NoRow::Stray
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
