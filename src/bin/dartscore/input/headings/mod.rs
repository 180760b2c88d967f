//! Decides, once for a file, which line is its headings, how its rows are split, and which column
//! `--total` names. All below the headings is a row.
//!
//! - Under `--total HEADING`, `search.rs` looks for the first line that has it.
//! - Otherwise the first row chooses among the lines above it, which `candidates.rs` keeps.
//!
//! Either way the result is a [`Layout`]. Scoring needs none, and uses `skipped.rs` alone.

mod candidates;
mod search;
pub mod skipped;

use std::mem;
use std::num::NonZeroUsize;

pub use self::candidates::FirstRow;
use self::candidates::{Candidates, Chosen};
use self::search::{Found, Search};
use self::skipped::Skipped;
use super::cells::{Dialect, Style, dialect_of_row, is_markdown_rule};
use super::layout::Layout;
use super::line_tally::LineTally;
use super::lines::Line;
use super::marks::{has_odd_quotes, is_letter_or_digit};
use super::named::{Column, NamedColumn};
use super::row::{Doubt, NoRow, Refusal};

pub struct Headings {
    state: State,
    skipped: Skipped,
    misplaced: Option<Misplaced>,
}

enum State {
    /// The number is that of `--total`.
    AwaitingRow(Candidates, Option<NonZeroUsize>),
    AwaitingName(Search),
    /// Markdown may show only in the `---|---` below its headings.
    AwaitingRule(Found),
    Decided(Layout),
}

/// Lines that could pass for titles until the headings were known. They are unreadable.
pub struct Misplaced {
    pub position: Position,
    /// The number of the headings' line.
    pub headings: usize,
    pub lines: LineTally,
}

pub enum Position {
    /// They have a game in a cell of its own.
    Above,
    /// They have no game, and stand above the first row.
    Below,
}

impl Headings {
    pub fn new(column: Option<Column>) -> Self {
        let state = match column {
            None => State::AwaitingRow(Candidates::default(), None),
            Some(Column::Number(number)) => State::AwaitingRow(Candidates::default(), Some(number)),
            Some(Column::Heading(name)) => State::AwaitingName(Search::new(name)),
        };
        Self { state, skipped: Skipped::default(), misplaced: None }
    }

    pub fn layout(&self) -> &Layout {
        if let State::Decided(layout) = &self.state { layout } else { &Layout::Bare }
    }

    pub fn skipped(&self) -> &Skipped {
        &self.skipped
    }

    pub fn misplaced(&self) -> Option<&Misplaced> {
        self.misplaced.as_ref().filter(|misplaced| misplaced.lines.count > 0)
    }

    /// What the lines above suggest for a first row that bars split.
    pub fn style_so_far(&self) -> Style {
        if let State::AwaitingRow(above, _) = &self.state { above.style() } else { Style::Csv }
    }

    /// Takes a line that has no game, and its `text`.
    pub fn read(&mut self, line: &Line, text: &str) -> NoRow {
        if let State::AwaitingRow(candidates, _) = &mut self.state {
            if self.skipped.may_be_heading(text) {
                if candidates.are_full() {
                    return NoRow::Stray;
                }
                candidates.add(line, &self.skipped.add(line, text));
                return NoRow::Heading;
            }
            candidates.underline(text);
        }
        self.skipped.read_whatever_its_words(line, text)
    }

    /// Takes the first row, which chooses the headings.
    pub fn choose_by(&mut self, line: &Line, row: &FirstRow) {
        let State::AwaitingRow(candidates, _) = &mut self.state else {
            return;
        };
        let (layout, chosen) = mem::take(candidates).choose(row);
        self.state = State::Decided(layout);
        match chosen {
            Some(Chosen { line, text, below }) => {
                self.skipped.end_with(line, &text, &below);
                self.misplaced =
                    Some(Misplaced { position: Position::Below, headings: line, lines: below });
            }
            None => self.skipped.end_at(line),
        }
    }

    /// Takes a row, where the headings do not depend on it.
    pub fn end_at(&mut self, row: &Line) {
        self.skipped.end_at(row);
    }
}

/// For `--total`.
impl Headings {
    /// That of the table, or until that is decided, the one that `text` would decide.
    pub fn dialect_for(&self, text: &str) -> Option<Dialect> {
        match &self.state {
            State::AwaitingRow(candidates, _) => dialect_of_row(text, candidates.style()),
            State::AwaitingName(search) => search.dialect_of_headings(text),
            State::AwaitingRule(found) => Some(found.column.dialect),
            State::Decided(layout) => layout.named().map(|column| column.dialect),
        }
    }

    /// Takes each line until the column is known. Fails on those down to a named heading.
    pub fn look_for_column(&mut self, line: &Line, text: &str) -> Result<(), NoRow> {
        let column = match &mut self.state {
            State::AwaitingName(search) => {
                let found = search.find_in(text)?.ok_or_else(|| search.read_title(line, text))?;
                let search = mem::take(search);
                return Err(self.end_search(search, line, found));
            }
            State::AwaitingRule(found) if is_markdown_rule(text) => found.column_under(text)?,
            State::AwaitingRule(found) if text.contains(is_letter_or_digit) => found.column,
            State::AwaitingRow(candidates, Some(number)) => {
                let Some(dialect) = dialect_of_row(text, candidates.style()) else {
                    return Ok(());
                };
                let (delimiter, number) = (Some(dialect.delimiter), *number);
                let row = FirstRow { text, delimiter, is_code: false, column: &|_| number.get() };
                self.choose_by(line, &row);
                NamedColumn::by_number(number, dialect, self.layout())
            }
            _ => return Ok(()),
        };
        self.state = State::Decided(Layout::Named(column));
        Ok(())
    }

    /// Takes lines whose first has left a quote open. A title may do that, and still be no part of
    /// the headings, so this fails if they are the `last` line.
    pub fn look_inside_quote(&mut self, lines: &Line, last: &str) -> Result<(), NoRow> {
        if let State::AwaitingName(search) = &mut self.state
            && let Some(found) = search.find_in(last)?
            && !found.column.dialect.cells(last).any(has_odd_quotes)
        {
            search.read_title(lines, &lines.text());
            let number = lines.number + lines.text().matches('\n').count();
            let search = mem::take(search);
            return Err(self.end_search(search, &Line { number, bytes: last.as_bytes() }, found));
        }
        Ok(())
    }

    /// At the end of the file, why it has no such heading as was named.
    pub fn why_not_found(&self) -> Option<Refusal> {
        if let State::AwaitingName(search) = &self.state { Some(search.refusal()) } else { None }
    }

    fn end_search(&mut self, search: Search, line: &Line, found: Found) -> NoRow {
        self.skipped.lines = search.titles;
        self.misplaced = Some(Misplaced {
            position: Position::Above,
            headings: line.number,
            lines: search.rows,
        });
        let why = if found.column.dialect.has_stray_quote(&found.text) {
            Doubt::StrayQuote.into()
        } else {
            self.skipped.add(line, &found.text);
            NoRow::Heading
        };
        self.state = State::AwaitingRule(found);
        why
    }
}
