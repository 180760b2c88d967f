//! A line that may be the headings of a table that a delimiter splits.

use std::iter::zip;
use std::ops::Range;

use super::layout::Delimited;
use crate::input::row::{
    Dialect, game_in, is_letter_or_digit, is_number, is_worded_as_heading, numbered_columns,
    unquoted,
};

pub struct Candidate<'a> {
    /// Its index among the lines above the first row.
    pub at: usize,
    pub line: &'a str,
    pub dialect: Dialect,
}

impl<'a> Candidate<'a> {
    /// Each line in each dialect that splits both it and the first row, the commonest last.
    pub fn all(above: &'a [String], dialects_of_row: &[Dialect]) -> Vec<Self> {
        let mut candidates = Vec::new();
        for (at, line) in above.iter().enumerate() {
            for dialect in Dialect::all_that_split(line).rev() {
                if dialects_of_row.iter().any(|it| it.delimiter == dialect.delimiter) {
                    candidates.push(Self { at, line, dialect });
                }
            }
        }
        candidates
    }

    pub fn is_as_wide_as(&self, row: &str) -> bool {
        self.dialect.cells(self.line).count() >= self.dialect.cells(row).count()
    }

    /// Whether the first filled cell from `column` on, counting from 1, is text. It may lie further
    /// on where the delimiter is doubled, as in `|| game || got ||`.
    pub fn has_text_from(&self, column: usize) -> bool {
        let mut cells = self.dialect.cells(self.line).skip(column.saturating_sub(1)).map(unquoted);
        let cell = cells.find(|cell| !cell.is_empty());
        cell.is_some_and(|cell| cell.contains(is_letter_or_digit) && !is_number(cell))
    }

    pub fn counts_from_0(&self) -> bool {
        numbered_columns(self.line) > 0
    }

    pub fn has_words(&self) -> bool {
        is_worded_as_heading(self.line)
    }

    /// The headings and the indices of their lines.
    pub fn with_next_line(
        &self,
        above: &[String],
        first_row: Option<&str>,
    ) -> (Range<usize>, Delimited) {
        let Self { at, line, dialect } = *self;
        let upper = dialect.texts(line);
        match above.get(at + 1).zip(first_row) {
            Some((next, row)) if self.is_joined_by(next, row) => {
                let columns = zip(upper, dialect.texts(next));
                let both = columns.map(|(upper, lower)| format!("{upper}{lower}").into());
                (at..at + 2, Delimited::new(dialect, both.collect()))
            }
            _ => (at..at + 1, Delimited::new(dialect, upper)),
        }
    }

    /// For a `MultiIndex` of columns, pandas writes the name of the index on the `next` line, as
    /// `game,` below `,total`. It must stand above the game, since `amy,,` is a row that has lost
    /// its game.
    fn is_joined_by(&self, next: &str, row: &str) -> bool {
        let filled = |line| self.dialect.cells(line).map(|cell| !unquoted(cell).is_empty());
        let overlaps = zip(filled(self.line), filled(next)).any(|(upper, lower)| upper && lower);
        if overlaps || filled(self.line).count() != filled(next).count() {
            return false;
        }
        let is_above_game = zip(filled(next), self.dialect.cells(row))
            .any(|(is_filled, cell)| is_filled && game_in(cell).is_some());
        is_above_game && is_worded_as_heading(next)
    }
}
