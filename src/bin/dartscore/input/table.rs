//! A table, whose totals are in the column that the user names.
//!
//! The line that has the column's heading fixes how cells are split. Where the column is named by
//! its number, the first row does.

use std::num::NonZeroUsize;

use dartscore::{Game, parse, parse_lenient};

use super::cells::{Dialect, Split, Splitter};
use super::lines::{Line, without_bom};
use super::row::{Claim, Doubt, NoRow, Refusal, Row};

#[derive(Clone)]
pub enum Column {
    Number(NonZeroUsize),
    Heading(String),
}

pub enum TableLine {
    Row(Row<Claim>),
    NoGame { may_be_title: bool },
}

/// Reads one file's lines.
pub struct Table {
    column: Column,
    splitter: Splitter,
    layout: Option<Layout>,
    has_rows: bool,
    /// The widest line above the rows, to list if none has the column's heading.
    widest: Vec<String>,
}

#[derive(Clone, Copy)]
struct Layout {
    dialect: Dialect,
    index: usize,
    /// How many headings there are, if one of them names the column.
    headings: Option<usize>,
}

impl Table {
    pub fn new(column: Column) -> Self {
        let splitter = Splitter::default();
        Self { column, splitter, layout: None, has_rows: false, widest: Vec::new() }
    }

    pub fn has_rows(&self) -> bool {
        self.has_rows
    }

    pub fn read(&mut self, line: &Line) -> Result<TableLine, NoRow> {
        let whole = line.text();
        let text = without_bom(&whole);
        if !self.has_rows {
            self.look_for_layout(text)?;
        }
        let Some(layout) = self.layout else {
            return Ok(TableLine::NoGame { may_be_title: true });
        };
        let Split { cells, has_open_quote } = self.splitter.split(text, layout.dialect);
        if has_open_quote {
            return Err(Doubt::OpenQuote.into());
        }
        let total = cells.get(layout.index).filter(|cell| !cell.is_empty());
        let mut games = cells.iter().filter_map(|&cell| Some((cell, game_in(cell)?)));
        let Some((typed, game)) = games.next() else {
            return Ok(TableLine::NoGame { may_be_title: !self.has_rows && total.is_none() });
        };

        if games.next().is_some() {
            return Err(Doubt::SecondGame.into());
        }
        // A heading may then be above another cell than its own.
        if let Some(headings) = layout.headings.filter(|&headings| cells.len() > headings) {
            return Err(Doubt::MoreCellsThanHeadings { cells: cells.len(), headings }.into());
        }
        let total = total.ok_or(Doubt::NoTotalInColumn(layout.index + 1))?;
        let respelled = parse(typed).is_err().then(|| typed.into());
        let claim = Claim::within(&whole, total);
        Ok(TableLine::Row(Row { game, claim, respelled, ignored: None }))
    }

    /// Fails if the column has a heading, and no line so far has had it.
    pub fn check_heading_was_found(&self) -> Result<(), Refusal> {
        match (&self.column, self.layout) {
            (Column::Heading(name), None) => {
                Err(Refusal::NoHeading { name: name.clone(), headings: self.widest.clone() })
            }
            _ => Ok(()),
        }
    }

    fn look_for_layout(&mut self, text: &str) -> Result<(), NoRow> {
        let row = self.splitter.widest_with(text, |cell| game_in(cell).is_some());
        match (&self.column, &row) {
            (Column::Number(number), &Some((dialect, _))) => {
                self.layout = Some(Layout { dialect, index: number.get() - 1, headings: None });
            }
            (Column::Number(_), None) => {}
            (Column::Heading(_), Some(_)) => self.check_heading_was_found()?,
            (Column::Heading(name), None) => self.look_for_heading(&name.clone(), text)?,
        }
        self.has_rows = row.is_some();
        Ok(())
    }

    /// A later line that has the heading replaces an earlier one, which was a title.
    fn look_for_heading(&mut self, name: &str, text: &str) -> Result<(), NoRow> {
        let owned = |cells: Vec<&str>| cells.into_iter().map(String::from).collect();
        let is_named = |cell: &str| cell.to_lowercase() == name.to_lowercase();
        let Some((dialect, cells)) = self.splitter.widest_with(text, is_named) else {
            if let Some((_, cells)) = self.splitter.widest_with(text, |_| true)
                && cells.len() > self.widest.len()
            {
                self.widest = owned(cells);
            }
            return Ok(());
        };
        let named: Vec<_> = (0..cells.len()).filter(|&index| is_named(cells[index])).collect();
        let [index] = named[..] else {
            return Err(Refusal::HeadingTwice { name: name.into(), headings: owned(cells) }.into());
        };
        self.layout = Some(Layout { dialect, index, headings: Some(cells.len()) });
        Err(NoRow::Heading)
    }
}

/// A game has three letters and some digits. That spares most other cells a parse error, which is
/// slow to make.
fn game_in(cell: &str) -> Option<Game> {
    let may_be_game =
        cell.matches(char::is_alphabetic).count() == 3 && cell.contains(char::is_numeric);
    if may_be_game { parse_lenient(cell).ok() } else { None }
}
