//! How a table is split, and where the column is that the user names.
//!
//! The line that has the column's heading shows both. Where the column is named by its number,
//! the first row does.

use std::num::NonZeroUsize;

use crate::input::cells::{Dialect, Style, game_in};
use crate::input::marks::is_letter_or_digit;
use crate::input::row::{NoRow, Refusal};

#[derive(Clone)]
pub enum Column {
    Number(NonZeroUsize),
    Heading(String),
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub dialect: Dialect,
    pub index: usize,
    /// How many headings there are, if one of them names the column.
    pub headings: Option<usize>,
}

impl Layout {
    /// The layout of `text`, if it is a row.
    pub fn of_row(text: &str, style: Style, column: NonZeroUsize) -> Option<Self> {
        let dialect = dialect_of_row(text, style)?;
        Some(Self { dialect, index: column.get() - 1, headings: None })
    }

    /// The layout of `text`, if it is a line of headings that has `name`.
    pub fn of_headings(text: &str, name: &str) -> Result<Option<Self>, Refusal> {
        // The rule that would show Markdown is still to come.
        let style = if text.contains("\\|") { Style::Markdown } else { Style::Csv };
        let is_named = |cell: &str| cell.to_lowercase() == name.to_lowercase();
        let found = widest_with(text, style, is_named);
        let Some((dialect, headings)) = found.filter(|_| dialect_of_row(text, style).is_none())
        else {
            return Ok(None);
        };
        let named: Vec<_> = (0..headings.len()).filter(|&at| is_named(&headings[at])).collect();
        let [index] = named[..] else {
            return Err(Refusal::HeadingTwice { name: name.into(), headings });
        };
        Ok(Some(Self { dialect, index, headings: Some(headings.len()) }))
    }
}

/// The lines that come while the column's heading is still to be found.
#[derive(Default)]
pub struct Titles {
    /// Of those above the first game, the one with the most words. It is listed if the heading
    /// never comes.
    pub widest: Vec<String>,
    have_had_a_game: bool,
}

impl Titles {
    pub fn read(&mut self, text: &str) -> NoRow {
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
        if !text.contains(is_letter_or_digit) {
            return NoRow::Blank;
        }
        self.have_had_a_game = self.have_had_a_game || dialect_of_row(text, Style::Csv).is_some();
        if !self.have_had_a_game
            && let Some((_, cells)) = widest_with(text, Style::Csv, |_| true)
            && filled(&cells) > filled(&self.widest)
        {
            self.widest = cells;
        }
        NoRow::Heading
    }
}

/// The dialect of `text`, if it has a game in a cell of its own.
fn dialect_of_row(text: &str, style: Style) -> Option<Dialect> {
    widest_with(text, style, |cell| game_in(cell).is_some()).map(|(dialect, _)| dialect)
}

/// Of the ways to split `text` that set apart a `wanted` cell, the one with the most cells.
fn widest_with(
    text: &str,
    style: Style,
    wanted: impl Fn(&str) -> bool,
) -> Option<(Dialect, Vec<String>)> {
    Dialect::all_of(text)
        .filter(|dialect| text.contains(dialect.delimiter))
        .map(|dialect| dialect.with(style))
        .map(|dialect| (dialect, dialect.texts(text)))
        .filter(|(_, cells)| cells.len() > 1 && cells.iter().any(|cell| wanted(cell)))
        .max_by_key(|(_, cells)| cells.len())
}
