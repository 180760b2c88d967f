//! The reader for `check --total`. A row is a CSV record, and its total is in the named column.

use super::cells::{Dialect, game_in};
use super::headings::Headings;
use super::headings::named::{Column, Layout, Titles};
use super::lines::{Line, MAX_ROW_LEN, without_bom};
use super::marks::has_odd_quotes;
use super::number::unquoted;
use super::parts::Parts;
use super::reader::{Reader, check_is_text};
use super::row::{Claim, Doubt, NoRow, Refusal, Row, respelled};

pub struct TableReader {
    column: Column,
    layout: Option<Layout>,
    titles: Titles,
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
            check_is_text(line, &self.headings)?;
        }
        if line.bytes.len() > MAX_ROW_LEN {
            return Err(Refusal::TooLong { line: line.number }.into());
        }
        if let Some(open_row) = self.open_row.take() {
            self.read_later_line(open_row, &line.last())?;
        }
        let whole = line.text();
        let text = without_bom(&whole);
        let shown = self.layout_shown_by(text)?;
        if let Some(dialect) = open_dialect(text, shown.or(self.layout)) {
            self.open_row = Some(OpenRow { line: line.number, dialect });
            return Err(NoRow::Unfinished);
        }

        // A later line that has the heading replaces an earlier one, which was a title.
        self.layout = shown.or(self.layout);
        match (&self.column, self.layout) {
            (_, Some(layout)) if layout.dialect.has_stray_quote(text) => {
                Err(Doubt::StrayQuote.into())
            }
            (Column::Heading(_), None) => Err(self.titles.read(text)),
            (Column::Heading(_), Some(_)) if shown.is_some() => Err(self.headings.add(text)),
            (Column::Number(_), None) => Err(self.why_no_row(line, text)),
            (_, Some(layout)) => self.read_row(line, &whole, layout),
        }
    }

    fn finish(&self) -> Result<(), Refusal> {
        if let (Column::Heading(name), None) = (&self.column, self.layout)
            // If there are none to list, the headings may lie inside an open quote.
            && (self.open_row.is_none() || !self.titles.widest.is_empty())
        {
            let headings = self.titles.widest.clone();
            return Err(Refusal::NoHeading { name: name.clone(), headings });
        }
        self.open_row.map_or(Ok(()), |OpenRow { line, .. }| Err(Refusal::OpenQuote { line }))
    }
}

impl TableReader {
    pub fn new(column: Column) -> Self {
        let (titles, headings) = (Titles::default(), Headings::default());
        Self { column, layout: None, titles, headings, open_row: None }
    }

    /// Passes if the row's `last` line ends it. Splitting all of it each time would be quadratic.
    fn read_later_line(&mut self, open_row: OpenRow, last: &str) -> Result<(), NoRow> {
        // A title may leave a quote open, and still be no part of the headings.
        if let (Column::Heading(name), None) = (&self.column, self.layout)
            && let Some(layout) = Layout::of_headings(last, name)?
            && !layout.dialect.cells(last).any(has_odd_quotes)
        {
            self.layout = Some(layout);
            return Err(self.headings.add(last));
        }
        if open_row.dialect.ends_open(&format!("\"{last}")) {
            self.open_row = Some(open_row);
            return Err(NoRow::Unfinished);
        }
        Ok(())
    }

    fn layout_shown_by(&self, text: &str) -> Result<Option<Layout>, Refusal> {
        match &self.column {
            _ if self.headings.are_over() => Ok(None),
            Column::Heading(name) => Layout::of_headings(text, name),
            Column::Number(number) => Ok(Layout::of_row(text, self.headings.style(), *number)),
        }
    }

    fn read_row(&mut self, line: &Line, whole: &str, layout: Layout) -> Result<Row<Claim>, NoRow> {
        let text = without_bom(whole);
        let cells: Vec<_> = layout.dialect.cells(text).collect();
        let mut games = cells.iter().filter_map(|&cell| Some((cell, game_in(cell)?)));
        let (typed, game) = games.next().ok_or_else(|| self.why_no_row(line, text))?;
        self.headings.end_at(line);

        if games.next().is_some() {
            return Err(Doubt::SecondGame.into());
        }
        // A heading may then be above another cell than its own.
        if let Some(headings) = layout.headings.filter(|&headings| cells.len() > headings) {
            return Err(Doubt::MoreCellsThanHeadings { cells: cells.len(), headings }.into());
        }
        if cells.get(layout.index) == Some(&typed) {
            return Err(Doubt::GameInColumn(layout.index + 1).into());
        }
        let total =
            cells.get(layout.index).map(|cell| unquoted(cell)).filter(|cell| !cell.is_empty());
        let claim = Claim::within(whole, total.ok_or(Doubt::NoTotalInColumn(layout.index + 1))?);
        Ok(Row { game, claim, respelled: respelled(typed), ignored: None })
    }

    /// For a line where no cell is a game.
    fn why_no_row(&mut self, line: &Line, text: &str) -> NoRow {
        if Parts::of(text).is_some() {
            let is_inside_headings = self.layout.is_none() && text.contains('\n');
            return if is_inside_headings { Doubt::StrayQuote } else { Doubt::GameIsNoCell }.into();
        }
        let why = match self.column {
            Column::Heading(_) => self.headings.read_whatever_its_words(line, text),
            Column::Number(_) => self.headings.read(line, text),
        };
        // Markdown may show only in the `---|---` below its headings.
        if let Some(layout) = &mut self.layout {
            layout.dialect = layout.dialect.with(self.headings.style());
        }
        why
    }
}

/// The dialect in which `text` ends inside quotes, if it does.
fn open_dialect(text: &str, layout: Option<Layout>) -> Option<Dialect> {
    match layout {
        Some(Layout { dialect, .. }) => dialect.ends_open(text).then_some(dialect),
        // By commas, `a;"b,";c` would be open.
        None => Dialect::all_of(text).find(|it| has_odd_quotes(text) && it.ends_open(text)),
    }
}
