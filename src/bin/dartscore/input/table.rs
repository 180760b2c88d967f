//! The reader for `check --total`. A row is a CSV record, and its total is in the named column.

use super::cells::{Dialect, game_in, is_drawn_row};
use super::headings::skipped::Skipped;
use super::headings::{Headings, Misplaced};
use super::lines::{Line, MAX_ROW_LEN, without_bom};
use super::marks::has_odd_quotes;
use super::named::{Column, NamedColumn};
use super::number::unquoted;
use super::parts::Parts;
use super::reader::{Reader, check_is_text};
use super::row::{Claim, Doubt, NoRow, Refusal, Row, respelled};

pub struct TableReader {
    headings: Headings,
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

    fn read(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        if self.open_row.is_none() {
            check_is_text(line, self.skipped())?;
        }
        if line.bytes.len() > MAX_ROW_LEN {
            return Err(Refusal::TooLong { line: line.number }.into());
        }
        if let Some(open_row) = self.open_row.take() {
            self.read_later_line(open_row, line)?;
        }
        let whole = line.text();
        let text = without_bom(&whole);
        if let Some(dialect) = open_dialect(text, &self.headings) {
            self.open_row = Some(OpenRow { line: line.number, dialect });
            return Err(NoRow::Unfinished);
        }
        if self.headings.layout().named().is_none() {
            self.headings.look_for_column(line, text)?;
        }
        match self.headings.layout().named() {
            Some(column) => self.read_row(line, &whole, column),
            // Its headings have swallowed a row.
            None if text.contains('\n') && Parts::of(text).is_some() => {
                Err(Doubt::StrayQuote.into())
            }
            None => Err(self.why_no_row(line, text)),
        }
    }

    fn finish(&self) -> Result<(), Refusal> {
        let open_quote = self.open_row.map(|OpenRow { line, .. }| Refusal::OpenQuote { line });
        let refusal = match self.headings.why_not_found() {
            // If there are none to list, the headings may lie inside an open quote.
            Some(Refusal::NoHeading { headings, .. })
                if headings.is_empty() && open_quote.is_some() =>
            {
                open_quote
            }
            not_found => not_found.or(open_quote),
        };
        refusal.map_or(Ok(()), Err)
    }

    fn skipped(&self) -> &Skipped {
        self.headings.skipped()
    }

    fn misplaced(&self) -> Option<&Misplaced> {
        self.headings.misplaced()
    }
}

impl TableReader {
    pub fn new(column: Column) -> Self {
        Self { headings: Headings::new(Some(column)), open_row: None }
    }

    /// Passes if the row's last line ends it. Splitting all of it each time would be quadratic.
    fn read_later_line(&mut self, open_row: OpenRow, lines: &Line) -> Result<(), NoRow> {
        let last = lines.last();
        self.headings.look_inside_quote(lines, &last)?;
        if open_row.dialect.ends_open(&format!("\"{last}")) {
            self.open_row = Some(open_row);
            return Err(NoRow::Unfinished);
        }
        Ok(())
    }

    fn read_row(
        &mut self,
        line: &Line,
        whole: &str,
        column: NamedColumn,
    ) -> Result<Row<Claim>, NoRow> {
        let text = without_bom(whole);
        if column.dialect.has_stray_quote(text) {
            return Err(Doubt::StrayQuote.into());
        }
        let cells: Vec<_> = column.dialect.cells(text).collect();
        let mut games = cells.iter().filter_map(|&cell| Some((cell, game_in(cell)?)));
        let (typed, game) = games.next().ok_or_else(|| self.why_no_row(line, text))?;
        self.headings.end_at(line);

        if games.next().is_some() {
            return Err(Doubt::SecondGame.into());
        }
        column.check_place(text, cells.len())?;
        let cell = cells.get(column.index);
        if cell == Some(&typed) {
            return Err(Doubt::GameInColumn(column.index + 1).into());
        }
        let total = cell.map(|cell| unquoted(cell)).filter(|cell| !cell.is_empty());
        let claim = Claim::within(whole, total.ok_or(Doubt::NoTotalInColumn(column.index + 1))?);
        Ok(Row { game, claim, respelled: respelled(typed), ignored: None })
    }

    /// For a line where no cell is a game.
    fn why_no_row(&mut self, line: &Line, text: &str) -> NoRow {
        if is_drawn_row(text) {
            Doubt::Drawn.into()
        } else if Parts::of(text).is_some() {
            Doubt::GameIsNoCell.into()
        } else {
            self.headings.read(line, text)
        }
    }
}

/// The dialect in which `text` ends inside quotes, if it does.
fn open_dialect(text: &str, headings: &Headings) -> Option<Dialect> {
    // Above the headings, finding the dialect takes a split of the line.
    if !text.contains('"') {
        return None;
    }
    match headings.dialect_for(text) {
        Some(dialect) => dialect.ends_open(text).then_some(dialect),
        // By commas, `a;"b,";c` would be open.
        None => Dialect::all_of(text).find(|it| has_odd_quotes(text) && it.ends_open(text)),
    }
}
