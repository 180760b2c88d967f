//! Where a row's game and total lie among its cells, if a delimiter splits it.

use std::rc::Rc;

use nom::Offset;

use crate::input::headings::{Delimited, Layout};
use crate::input::row::{
    Dialect, Parts, Style, delimiter_after_game, delimiter_before_game, game_in,
};

/// The side of the game that the total is on.
#[derive(Clone, Copy, Default)]
pub enum Side {
    Before,
    #[default]
    After,
}

impl Side {
    /// What splits the row between its game and its total, unless spaces do.
    pub fn delimiter(self, parts: &Parts) -> Option<char> {
        match self {
            Self::Before => delimiter_before_game(parts),
            Self::After => delimiter_after_game(parts),
        }
    }
}

pub struct Place<'a> {
    pub dialect: Dialect,
    /// `None` if the row has no headings.
    table: Option<&'a Delimited>,
    cells: Vec<&'a str>,
    cells_before_game: usize,
    /// How many cells there are up to the later of the game and the total.
    through_both: usize,
    /// The total's column, from 1.
    pub column: usize,
    side: Side,
}

/// The column that was taken for a file's totals, in the first row that leaves room for doubt.
pub struct JudgedColumn {
    pub line: usize,
    pub number: usize,
    pub heading: Option<Rc<str>>,
    pub side: Side,
    /// Whether `--total` could read that row.
    pub can_be_named: bool,
}

impl<'a> Place<'a> {
    pub fn of(text: &'a str, parts: &Parts, side: Side, layout: &'a Layout) -> Option<Self> {
        let delimiter = side.delimiter(parts)?;
        let table = layout.split_by(delimiter);
        let dialect = table.map_or_else(|| Dialect::of(text, delimiter), |table| table.dialect);
        // The line above `same(f("1S2D3T"), 32)` is code, whatever commas it has.
        let table = table.filter(|_| dialect.style == Style::Markdown || parts.fills_its_cell());
        Some(Self { table, ..Self::in_dialect(text, parts, side, dialect) })
    }

    /// With no headings.
    pub fn in_dialect(text: &'a str, parts: &Parts, side: Side, dialect: Dialect) -> Self {
        let cells: Vec<_> = dialect.cells(text).collect();

        // A game may lie over several cells, as `1S,2D,3T` does.
        let game = parts.label.len()..parts.label.len() + parts.typed.len();
        let cells_before_game =
            cells.partition_point(|cell| text.offset(cell) + cell.len() <= game.start);
        let through_game = cells.partition_point(|cell| text.offset(cell) < game.end);
        let (column, through_both) = match side {
            Side::Before => (cells_before_game, through_game),
            Side::After => (through_game + 1, through_game + 1),
        };
        Self { dialect, table: None, cells, cells_before_game, through_both, column, side }
    }

    /// That of the total. Behind a label, fewer headings than cells may stand above any of them.
    pub fn heading(&self) -> Option<&'a Rc<str>> {
        let is_in_line = self.cells_before_game == 0 || self.headings().len() >= self.cells.len();
        self.headings().get(self.column.checked_sub(1)?).filter(|_| is_in_line)
    }

    /// Those to the right of both the game and the total.
    pub fn further_headings(&self) -> &'a [Rc<str>] {
        self.headings().get(self.through_both..).unwrap_or_default()
    }

    /// Those of them that may stand above an answer, each with its index among them.
    pub fn further_headings_for_answers(&self) -> impl Iterator<Item = (usize, &Rc<str>)> {
        self.table.into_iter().flat_map(|table| table.for_answers_from(self.through_both))
    }

    /// The heading of cells that lie beyond the last, as those of a note with commas do. Behind a
    /// label there is none, since R writes no heading for that, and so shifts all the others.
    pub fn heading_beyond_last(&self) -> Option<&'a str> {
        self.further_headings().last().filter(|_| self.cells_before_game == 0).map(AsRef::as_ref)
    }

    /// There is room for doubt if cells stand before the game, or if the row is unreadable for
    /// what `--total` may mend.
    pub fn judged_column(&self, line: usize, is_readable: bool) -> Option<JudgedColumn> {
        let games = || self.cells.iter().filter_map(|cell| game_in(cell)).count();
        let goes_on = || {
            self.cells.len().max(self.headings().len()) > self.column
                || self.cells.last().is_some_and(|cell| self.dialect.ends_open(cell))
        };
        let leaves_doubt =
            self.cells_before_game > 0 || (!is_readable && goes_on() && games() == 1);
        if !leaves_doubt {
            return None;
        }
        let heading = self.heading().filter(|heading| !heading.is_empty()).cloned();
        let can_be_named = games() == 1;
        Some(JudgedColumn { line, number: self.column, heading, side: self.side, can_be_named })
    }

    fn headings(&self) -> &'a [Rc<str>] {
        self.table.map_or(&[], |table| &table.headings)
    }
}
