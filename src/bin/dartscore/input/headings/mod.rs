//! The titles and headings above a file's first game.

pub mod named;

use std::collections::BTreeMap;

use crate::input::cells::{Dialect, Style};
use crate::input::lines::Line;
use crate::input::marks::{DELIMITERS, has_odd_quotes, is_space};
use crate::input::no_game::{is_worded_as_heading, why_no_game};
use crate::input::row::NoRow;

const MAX_LINES_KEPT: usize = 10;

#[derive(Default)]
pub struct Headings {
    are_over: bool,
    /// Markdown's rows need not show that they are, as its headings or its `---|---` do.
    style: Style,
    /// The last few, which a later line may repeat.
    lines: Vec<String>,
    /// For each delimiter, what stands above each column.
    columns: BTreeMap<char, Vec<String>>,
}

impl Headings {
    pub fn are_over(&self) -> bool {
        self.are_over
    }

    /// Takes a line that has a game. The first ends the headings.
    pub fn end_at(&mut self, row: &Line) {
        if self.are_over {
            return;
        }
        self.are_over = true;
        // An error message that stands in place of the first row must not excuse later ones.
        let headings = self.lines.iter().rposition(|line| is_split_alike(line, &row.text()));
        self.lines.truncate(headings.map_or(0, |index| index + 1));
    }

    /// Takes a line that has no game, and its `text`.
    pub fn read(&mut self, line: &Line, text: &str) -> NoRow {
        if !self.are_over && is_worded_as_heading(text) {
            return self.add(text);
        }
        self.read_whatever_its_words(line, text)
    }

    /// The same, but the line is a heading only if it numbers the columns, or repeats the headings.
    pub fn read_whatever_its_words(&mut self, line: &Line, text: &str) -> NoRow {
        if !self.are_over && self.numbers_columns(text) {
            return self.add(text);
        }
        if self.lines.iter().any(|line| bare(line).eq(bare(text))) {
            return NoRow::Heading;
        }
        if !self.are_over {
            self.style = self.style.max(Style::of(text));
        }
        why_no_game(line, text)
    }

    pub fn add(&mut self, text: &str) -> NoRow {
        // A quoted heading may span lines.
        let opening = self.lines.iter().rposition(|line| has_odd_quotes(line));
        let start = opening.filter(|_| has_odd_quotes(text)).unwrap_or(self.lines.len());
        let text = self.lines.drain(start..).map(|line| line + "\n").collect::<String>() + text;

        self.style = self.style.max(Style::of(&text));
        for dialect in Dialect::all_of(&text).filter(|dialect| text.contains(dialect.delimiter)) {
            let upper = self.columns.entry(dialect.delimiter).or_default();
            let mut lower = dialect.texts(&text);
            // pandas writes the name of an index on a line of its own, as `game,,`.
            for (lower, upper) in lower.iter_mut().zip(&*upper).filter(|(it, _)| it.is_empty()) {
                lower.clone_from(upper);
            }
            *upper = lower;
        }
        if self.lines.len() == MAX_LINES_KEPT {
            self.lines.remove(0);
        }
        self.lines.push(text);
        NoRow::Heading
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn split_by(&self, delimiter: char) -> &[String] {
        self.columns.get(&delimiter).map_or(&[], Vec::as_slice)
    }

    /// As pandas heads columns that have no names.
    fn numbers_columns(&self, text: &str) -> bool {
        // Below other headings, `,0` is a row that has lost its game.
        let fewest = if self.lines.is_empty() { 1 } else { 2 };
        Dialect::all_of(text).any(|dialect| {
            let cells = dialect.texts(text);
            let numbers: Vec<_> = cells.iter().skip_while(|cell| cell.is_empty()).collect();
            let counts = numbers.iter().zip(0..).all(|(cell, number)| cell.parse() == Ok(number));
            counts && cells.len() > 1 && numbers.len() >= fewest
        })
    }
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
