//! The lines above the first row, of which that row chooses one for its headings.
//!
//! Any number may come, so only the last of each shape is kept. No row would choose an earlier one.

use std::rc::Rc;

use super::skipped::counts_from_0;
use crate::input::cells::{Dialect, Style, is_markdown_rule};
use crate::input::layout::{Delimited, Layout};
use crate::input::line_tally::LineTally;
use crate::input::lines::Line;
use crate::input::number::is_number;
use crate::input::padded::{Padded, groups_of_dashes};

const MAX_SHAPES: usize = 100;

#[derive(Default)]
pub struct Candidates {
    /// In the order of their lines. A line is here once for each way in which it can be split.
    kept: Vec<Candidate>,
    /// Markdown, if any of the lines or a rule has shown it.
    style: Style,
}

struct Candidate {
    line: usize,
    text: String,
    shape: Shape,
    layout: Layout,
    below: LineTally,
}

/// All that a row's choice depends on.
#[derive(PartialEq)]
struct Shape {
    /// `None` if spaces split the line.
    dialect: Option<Dialect>,
    /// For each of its cells in that dialect, whether it is a number.
    numbers: Vec<bool>,
    is_ruled: bool,
}

pub struct FirstRow<'a> {
    pub text: &'a str,
    /// `None` if spaces split it.
    pub delimiter: Option<char>,
    /// The lines above a call are code too, whatever commas they have.
    pub is_code: bool,
    /// The total's column, from 1, in a dialect with that delimiter.
    pub column: &'a dyn Fn(Dialect) -> usize,
}

/// The line of headings.
pub struct Chosen {
    pub line: usize,
    pub text: String,
    /// Those between it and the first row.
    pub below: LineTally,
}

impl Candidates {
    pub fn are_full(&self) -> bool {
        self.kept.len() >= MAX_SHAPES
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn add(&mut self, line: &Line, text: &str) {
        self.style = self.style.max(Style::of(text));
        for candidate in &mut self.kept {
            candidate.below.add(line);
        }
        for dialect in Dialect::all_of(text).filter(|dialect| text.contains(dialect.delimiter)) {
            let cells = dialect.texts(text);
            let shape = Shape::of_cells(dialect, &cells, false);
            let table =
                Delimited::new(dialect, filled_from(self.last_split_by(dialect.delimiter), cells));
            self.keep(line.number, text, shape, Layout::Delimited(table));
        }
        if let Some(aligned) = Padded::of(text, 0) {
            self.keep(line.number, text, Shape::of_words(false), Layout::Padded(aligned));
        }
    }

    /// Takes any other line with no game. If that is a rule, it belongs to the last line.
    pub fn underline(&mut self, rule: &str) {
        if is_markdown_rule(rule) {
            self.style = Style::Markdown;
            if let Some(Candidate { line, text, .. }) = self.take_unruled(Some('|')) {
                let table = Delimited::ruled(&text, rule);
                let shape = Shape::of_cells(table.dialect, &table.headings, true);
                self.keep(line, &text, shape, Layout::Delimited(table));
            }
        } else if let groups @ 2.. = groups_of_dashes(rule)
            && let Some(Candidate { line, text, .. }) = self.take_unruled(None)
            && let Some(aligned) = Padded::of(&text, groups)
        {
            self.keep(line, &text, Shape::of_words(true), Layout::Padded(aligned));
        }
    }

    /// The last line that fits the row or has a rule under it. One that does both is surely the
    /// headings, so no later line takes its place.
    pub fn choose(mut self, row: &FirstRow) -> (Layout, Option<Chosen>) {
        let shapes = self.kept.iter().map(|candidate| &candidate.shape).enumerate();
        let chosen = shapes
            .filter(|(_, shape)| shape.delimiter() == row.delimiter)
            .filter(|(_, shape)| shape.fits(row) || shape.is_ruled)
            .max_by_key(|&(index, shape)| (shape.fits(row) && shape.is_ruled, index));
        let Some((index, _)) = chosen else {
            return (self.layout_if_none_fits(row), None);
        };
        let Candidate { line, text, layout, below, .. } = self.kept.swap_remove(index);
        (layout, Some(Chosen { line, text, below }))
    }

    /// A row may lack cells, so the last line with a delimiter still says which it should have.
    fn layout_if_none_fits(&self, row: &FirstRow) -> Layout {
        let alike = row.delimiter.and_then(|delimiter| self.last_split_by(delimiter));
        if row.delimiter == Some('|') {
            // Bars have two dialects, and the row has a say in which it is.
            let dialect = Dialect::of(row.text, '|').with(self.style);
            let headings = alike.map(|table| table.headings.clone()).unwrap_or_default();
            return Layout::Delimited(Delimited::new(dialect, headings));
        }
        let any =
            || self.kept.iter().rev().find_map(|it| it.layout.split_by(it.shape.delimiter()?));
        alike.or_else(any).cloned().map_or(Layout::Bare, Layout::Delimited)
    }

    fn last_split_by(&self, delimiter: char) -> Option<&Delimited> {
        self.kept.iter().rev().find_map(|candidate| candidate.layout.split_by(delimiter))
    }

    fn keep(&mut self, line: usize, text: &str, shape: Shape, layout: Layout) {
        self.kept.retain(|earlier| earlier.shape != shape);
        let (text, below) = (text.into(), LineTally::default());
        self.kept.push(Candidate { line, text, shape, layout, below });
    }

    /// The last line, if `delimiter` splits it and it has no rule yet.
    fn take_unruled(&mut self, delimiter: Option<char>) -> Option<Candidate> {
        let index = self.kept.iter().position(|Candidate { shape, below, .. }| {
            below.count == 0 && shape.delimiter() == delimiter && !shape.is_ruled
        })?;
        Some(self.kept.remove(index))
    }
}

impl Shape {
    fn of_cells(dialect: Dialect, cells: &[Rc<str>], is_ruled: bool) -> Self {
        let are_headings = counts_from_0(cells, 1);
        let numbers = cells.iter().map(|cell| is_number(cell) && !are_headings).collect();
        Self { dialect: Some(dialect), numbers, is_ruled }
    }

    fn of_words(is_ruled: bool) -> Self {
        Self { dialect: None, numbers: Vec::new(), is_ruled }
    }

    fn delimiter(&self) -> Option<char> {
        self.dialect.map(|dialect| dialect.delimiter)
    }

    /// For a row that is split alike.
    fn fits(&self, row: &FirstRow) -> bool {
        let has_cells_of_row = |dialect: Dialect| {
            let total = (row.column)(dialect);
            dialect.cells(row.text).count() == self.numbers.len()
                && !(1..)
                    .zip(&self.numbers)
                    .any(|(column, &is_number)| column == total && is_number)
        };
        !row.is_code && self.dialect.is_none_or(has_cells_of_row)
    }
}

/// pandas writes the name of an index on a line of its own, as `game,,`.
fn filled_from(above: Option<&Delimited>, mut cells: Vec<Rc<str>>) -> Vec<Rc<str>> {
    let above = above.map_or(&[][..], |table| &table.headings);
    for (cell, upper) in cells.iter_mut().zip(above).filter(|(cell, _)| cell.is_empty()) {
        cell.clone_from(upper);
    }
    cells
}
