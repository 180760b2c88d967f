//! The lines with no game that are skipped: titles and headings above a file's first row, and
//! later lines that repeat them.

use std::rc::Rc;

use crate::input::cells::Dialect;
use crate::input::line_tally::LineTally;
use crate::input::lines::Line;
use crate::input::marks::{DELIMITERS, has_odd_quotes, is_space};
use crate::input::no_game::{is_worded_as_heading, why_no_game};
use crate::input::row::NoRow;

const MAX_RECENT: usize = 10;

#[derive(Default)]
pub struct Skipped {
    pub lines: LineTally,
    has_had_a_row: bool,
    /// The last few, which a later line may repeat.
    recent: Vec<Recent>,
}

struct Recent {
    line: usize,
    text: String,
    bare: String,
}

impl Skipped {
    pub fn has_had_a_row(&self) -> bool {
        self.has_had_a_row
    }

    /// Takes a line that has no game, and its `text`.
    pub fn read(&mut self, line: &Line, text: &str) -> NoRow {
        if self.may_be_heading(text) {
            self.add(line, text);
            return NoRow::Heading;
        }
        self.read_whatever_its_words(line, text)
    }

    /// The same, but the line is skipped only if it numbers the columns, or is a repeat.
    pub fn read_whatever_its_words(&mut self, line: &Line, text: &str) -> NoRow {
        if !self.has_had_a_row && self.numbers_columns(text) {
            self.add(line, text);
            return NoRow::Heading;
        }
        if self.recent.iter().any(|recent| recent.bare.chars().eq(bare(text))) {
            self.lines.add(line);
            return NoRow::Heading;
        }
        why_no_game(line, text)
    }

    pub fn may_be_heading(&self, text: &str) -> bool {
        !self.has_had_a_row && (is_worded_as_heading(text) || self.numbers_columns(text))
    }

    /// Returns `text`, behind the earlier lines of a quoted heading that it ends.
    pub fn add(&mut self, line: &Line, text: &str) -> String {
        self.lines.add(line);
        let opening = self.recent.iter().rposition(|recent| has_odd_quotes(&recent.text));
        let start = opening.filter(|_| has_odd_quotes(text)).unwrap_or(self.recent.len());
        let earlier: String = self.recent.drain(start..).map(|it| it.text + "\n").collect();
        let whole = earlier + text;
        self.remember(line.number, &whole);
        whole
    }

    /// Takes a row. Only the first has an effect.
    pub fn end_at(&mut self, row: &Line) {
        if !self.has_had_a_row {
            self.end_at_first(&row.text());
        }
    }

    #[cold]
    fn end_at_first(&mut self, row: &str) {
        self.has_had_a_row = true;
        // An error message that stands in place of the first row must not excuse later ones.
        let headings = self.recent.iter().rposition(|it| is_split_alike(&it.text, row));
        self.recent.truncate(headings.map_or(0, |index| index + 1));
    }

    /// The same, where the first row has chosen the `headings` on `line`.
    pub fn end_with(&mut self, line: usize, headings: &str, lines_below: &LineTally) {
        self.has_had_a_row = true;
        self.lines.take_back(lines_below);
        self.recent.retain(|recent| recent.line < line);
        self.remember(line, headings);
    }

    fn remember(&mut self, line: usize, text: &str) {
        if self.recent.len() == MAX_RECENT {
            self.recent.remove(0);
        }
        self.recent.push(Recent { line, text: text.into(), bare: bare(text).collect() });
    }

    fn numbers_columns(&self, text: &str) -> bool {
        // Below other headings, `,0` is a row that has lost its game.
        let fewest = if self.recent.is_empty() { 1 } else { 2 };
        Dialect::all_of(text).any(|dialect| counts_from_0(&dialect.texts(text), fewest))
    }
}

/// As pandas heads columns that have no names.
pub fn counts_from_0(cells: &[Rc<str>], fewest_numbers: usize) -> bool {
    let numbers: Vec<_> = cells.iter().skip_while(|cell| cell.is_empty()).collect();
    let counts = numbers.iter().zip(0..).all(|(cell, number)| cell.parse() == Ok(number));
    counts && cells.len() > 1 && numbers.len() >= fewest_numbers
}

fn is_split_alike(line: &str, row: &str) -> bool {
    if row.contains(DELIMITERS) {
        DELIMITERS.iter().any(|&delimiter| line.contains(delimiter) && row.contains(delimiter))
    } else {
        line.split_whitespace().count() == row.split_whitespace().count()
    }
}

/// Without the padding and quoting in which two files may differ.
fn bare(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_space(c) && c != '"').flat_map(char::to_lowercase)
}
