//! What a line with no game is.
//!
//! It is a mistyped game if something in it is throw-like, and blank if it has no letter or digit.
//! It has words if it has a letter that no game has.

use std::ops::Range;

use dartscore::parse_lenient;

use super::cells::{Dialect, is_drawn_row};
use super::cuts::is_cut_unevenly;
use super::marks::{DELIMITERS, is_letter_or_digit, is_separator, is_undecoded};
use super::number::{is_number, unquoted};
use super::parts::{Parts, mistyped_game};
use super::row::{Doubt, NoRow};
use crate::input::lines::Line;

/// The bonuses, and the `O` that is typed for a zero. A line with no other letter is no heading.
const LETTERS_OF_GAMES: [char; 4] = ['S', 'D', 'T', 'O'];

pub fn is_worded_as_heading(text: &str) -> bool {
    let is_other_letter =
        |c: char| is_letter_or_digit(c) && !c.is_numeric() && !LETTERS_OF_GAMES.contains(&c);
    text.contains(is_other_letter) && mistyped_game(text).is_none()
}

/// How many cells `text` has if they count from 0, as pandas' `,0,1` and `  0   1` do, or else 0.
pub fn numbered_columns(text: &str) -> usize {
    let delimited = Dialect::all_that_split(text).map(|dialect| count_from_0(dialect.cells(text)));
    let padded = text.contains("  ").then(|| count_from_0(text.split_whitespace()));
    delimited.chain(padded).max().unwrap_or(0)
}

fn count_from_0<'a>(cells: impl Iterator<Item = &'a str>) -> usize {
    let mut count = 0;
    for cell in cells.map(unquoted).skip_while(|cell| cell.is_empty()) {
        if cell.parse() != Ok(count) {
            return 0;
        }
        count += 1;
    }
    count
}

/// For a line that is no heading, and where no cell is a game.
pub fn why_no_row(line: &Line, text: &str) -> NoRow {
    let Some(span) = mistyped_game(text) else {
        return if text.contains(is_letter_or_digit) { NoRow::Stray } else { NoRow::Blank };
    };
    if is_drawn_row(text) {
        return Doubt::Drawn.into();
    }
    match Parts::even_if_cut(text) {
        Some(parts) if is_cut_unevenly(parts.typed) => Doubt::UnevenCut.into(),
        Some(_) => Doubt::GameIsNoCell.into(),
        None => {
            let span = after_index(text, span.clone()).unwrap_or(span);
            diagnose(line, &text[..span.start], &text[span])
        }
    }
}

/// The game's cell, if the `stretch` is that cell behind a cell with a number that cannot be
/// points. `20301,S2D*3T` is such a stretch, since `20301,S` is throw-like.
fn after_index(text: &str, stretch: Range<usize>) -> Option<Range<usize>> {
    let (number, rest) = text[stretch.clone()].split_once(DELIMITERS)?;
    let before_number = text[..stretch.start].rsplit(DELIMITERS).next()?;
    let fills_its_cell = before_number.trim().is_empty() && is_number(number.trim());
    let may_be_points = parse_lenient(format!("{number}S0S0S")).is_ok();
    let cell = rest.trim_start_matches(is_separator);
    let is_index = fills_its_cell && !may_be_points && !cell.contains(DELIMITERS);
    is_index.then(|| stretch.end - cell.len()..stretch.end)
}

/// What is wrong with the game that was `typed` after `label`.
fn diagnose(line: &Line, label: &str, typed: &str) -> NoRow {
    let typed = match line.bytes.strip_prefix(label.as_bytes()) {
        // The bytes themselves let the error name one that is not UTF-8.
        Some(bytes) if typed.contains(is_undecoded) => bytes,
        _ => typed.as_bytes(),
    };
    match parse_lenient(typed) {
        // Behind a label such as `3A`, a game must fill its cell.
        Ok(_) => Doubt::SharedCell.into(),
        Err(error) => NoRow::Mistyped { typed: typed.into(), error },
    }
}
