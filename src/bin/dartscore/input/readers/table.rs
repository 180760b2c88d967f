//! The reader for `check --total`. A row is a CSV record, and its total is in the named column.

use super::reader::{Reader, check_is_text};
use crate::input::headings::{Above, Clue, Column, Delimited, Layout, choose, why_missing};
use crate::input::lines::{Line, MAX_ROW_LEN, without_bom};
use crate::input::row::{
    Claim, Dialect, Doubt, NoRow, Parts, Refusal, Row, Style, Until, dialects_of_row, game_in,
    has_opening_bar, is_drawn_row, respelled, unquoted,
};

pub struct TableReader {
    column: Column,
    /// The column's index and the headings, once they are known.
    table: Option<(usize, Delimited)>,
    open_row: Option<OpenRow>,
}

/// A row whose last line so far has ended inside quotes.
#[derive(Clone, Copy)]
struct OpenRow {
    line: usize,
    dialect: Dialect,
}

impl Reader for TableReader {
    type Claim = Claim;
    const MAX_LEN: usize = MAX_ROW_LEN;

    fn read(&mut self, line: &Line, above: &mut Above) -> Result<Row<Claim>, NoRow> {
        if self.open_row.is_none() {
            check_is_text(line, above)?;
        }
        if line.bytes.len() > MAX_ROW_LEN {
            return Err(Refusal::TooLong.into());
        }
        // Only the last line is split, as splitting all of the row each time would be quadratic.
        if self.open_row.is_some_and(|row| row.dialect.ends_open(&format!("\"{}", line.last()))) {
            return Err(NoRow::Unfinished);
        }
        let whole = line.text();
        let open = self.open_dialect(without_bom(&whole), above.style());
        self.open_row = open.map(|dialect| OpenRow { line: line.number, dialect });
        if self.open_row.is_some() {
            return Err(NoRow::Unfinished);
        }
        self.row_of(line, &whole, above)
    }

    fn finish(&mut self, above: &mut Above) -> Result<(), Refusal> {
        match self.open_row {
            Some(OpenRow { line, .. }) => Err(Refusal::OpenQuote { line }),
            None if self.table.is_none() => self.find_column(Until::EndOfFile, None, above),
            None => Ok(()),
        }
    }
}

impl TableReader {
    pub fn new(column: Column) -> Self {
        Self { column, table: None, open_row: None }
    }

    /// The dialect in which `text` ends inside quotes, if it does.
    fn open_dialect(&self, text: &str, style: Style) -> Option<Dialect> {
        if !text.contains('"') {
            return None;
        }
        let known = self.table.as_ref().map(|(_, table)| table.dialect);
        match known.or_else(|| dialects_of_row(text, style).pop()) {
            Some(dialect) => dialect.ends_open(text).then_some(dialect),
            None => Dialect::left_open_by(text),
        }
    }

    fn row_of(&mut self, line: &Line, whole: &str, above: &mut Above) -> Result<Row<Claim>, NoRow> {
        let text = without_bom(whole);
        let Some((index, table)) = &self.table else {
            self.look_for_column(line, text, above)?;
            // From the start, as the table's own dialect may leave a quote open.
            return self.read(line, above);
        };
        if table.dialect.has_stray_quote(text) {
            return Err(Doubt::StrayQuote.into());
        }
        let cells: Vec<_> = table.dialect.cells(text).collect();
        let mut games = cells.iter().filter_map(|&cell| Some((cell, game_in(cell)?)));
        let (typed, game) = games.next().ok_or_else(|| above.read(line, text))?;
        // The limit may have settled the headings before any row.
        above.reach_row(text);
        if games.next().is_some() {
            return Err(Doubt::SecondGame.into());
        }
        let width = table.headings.len();
        if cells.len() > width && matches!(self.column, Column::Heading(_)) {
            return Err(Doubt::MoreCellsThanHeadings { cells: cells.len(), headings: width }.into());
        }
        if cells.len() < width && table.is_barless && has_opening_bar(text) {
            return Err(Doubt::OpeningBar.into());
        }
        let cell = cells.get(*index);
        if cell == Some(&typed) {
            return Err(Doubt::GameInColumn(index + 1).into());
        }
        let total = cell.map(|cell| unquoted(cell)).filter(|cell| !cell.is_empty());
        let claim = Claim::within(whole, total.ok_or(Doubt::NoTotalInColumn(index + 1))?);
        Ok(Row { game, claim, respelled: respelled(typed), ignored: None })
    }

    /// Fails on each line that comes before the column is known. Above a named heading, a title may
    /// mention a game.
    fn look_for_column(&mut self, line: &Line, text: &str, above: &mut Above) -> Result<(), NoRow> {
        let (until, first_row) = match self.column {
            Column::Heading(_) if has_game_in_cell(text) => (Until::FirstRow, Some(text)),
            Column::Heading(_) => match above.hold(line, text) {
                Some(held_or_blank) => return Err(held_or_blank),
                None => (Until::Limit { line: line.number }, None),
            },
            Column::Number(_) if !dialects_of_row(text, above.style()).is_empty() => {
                (Until::FirstRow, Some(text))
            }
            // Its headings have swallowed a row.
            Column::Number(_) if text.contains('\n') && Parts::of(text).is_some() => {
                return Err(Doubt::StrayQuote.into());
            }
            Column::Number(_) => return Err(above.read(line, text)),
        };
        Ok(self.find_column(until, first_row, above)?)
    }

    fn find_column(
        &mut self,
        until: Until,
        first_row: Option<&str>,
        above: &mut Above,
    ) -> Result<(), Refusal> {
        let dialects = first_row.map(|row| dialects_of_row(row, above.style())).unwrap_or_default();
        let choose_by = |clue: &Clue| choose(above.texts(), first_row, clue);
        let (layout, chosen) = match &self.column {
            Column::Heading(name) => choose_by(&Clue::Name(name)),
            Column::Number(number) => choose_by(&Clue::Cells(&dialects, &|_| number.get())),
        };
        self.table = match (layout, &self.column) {
            (Layout::Delimited(table), column) => {
                Some((column.index_in(&table.headings, until)?, table))
            }
            (_, Column::Heading(name)) => {
                return Err(why_missing(name, above.texts(), first_row, until));
            }
            (_, Column::Number(_)) => None,
        };
        above.settle(until, first_row, chosen);
        Ok(())
    }
}

/// In any dialect that the table may have.
fn has_game_in_cell(text: &str) -> bool {
    is_drawn_row(text)
        || Dialect::all_of(text).chain([Dialect::MARKDOWN]).any(|dialect| {
            dialect.cells(text).any(|cell| game_in(cell).is_some() || dialect.hides_game(cell))
        })
}
