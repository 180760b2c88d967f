//! The search for the first line that has the heading which `--total` names.

use std::rc::Rc;

use crate::input::cells::{Dialect, Style, dialect_of_row, game_in, is_drawn_row, widest_with};
use crate::input::layout::Delimited;
use crate::input::line_tally::LineTally;
use crate::input::lines::Line;
use crate::input::marks::is_letter_or_digit;
use crate::input::named::NamedColumn;
use crate::input::parts::holds_game;
use crate::input::row::{NoRow, Refusal};

#[derive(Default)]
pub struct Search {
    name: String,
    pub titles: LineTally,
    pub rows: LineTally,
    has_had_a_drawn_row: bool,
    /// Of the titles above the first row, the one with the most words, and how many it has. It is
    /// listed if the heading never comes.
    widest: (Vec<Rc<str>>, usize),
}

/// The line of headings.
pub struct Found {
    name: String,
    pub text: String,
    /// Unless a rule follows.
    pub column: NamedColumn,
}

impl Search {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn dialect_of_headings(&self, text: &str) -> Option<Dialect> {
        let is_named = |cell: &str| is_named(cell, &self.name);
        // The rule that would show Markdown is still to come.
        let styles =
            if text.contains('|') { &[Style::Csv, Style::Markdown][..] } else { &[Style::Csv] };
        let (dialect, _) = styles.iter().find_map(|&style| widest_with(text, style, is_named))?;
        dialect_of_row(text, Style::Csv).is_none().then_some(dialect)
    }

    pub fn find_in(&self, text: &str) -> Result<Option<Found>, Refusal> {
        let Some(dialect) = self.dialect_of_headings(text) else {
            return Ok(None);
        };
        let column = column_named(&self.name, &Delimited::new(dialect, dialect.texts(text)))?;
        Ok(Some(Found { name: self.name.clone(), text: text.into(), column }))
    }

    /// Takes a line that lacks the heading. A row is held back too, since it is not at fault if
    /// the heading never comes.
    pub fn read_title(&mut self, line: &Line, text: &str) -> NoRow {
        if !text.contains(is_letter_or_digit) {
            return NoRow::Blank;
        }
        let is_drawn = is_drawn_row(text);
        self.has_had_a_drawn_row |= is_drawn;
        if is_drawn || is_row(text) {
            self.rows.add(line);
            return NoRow::Heading;
        }
        self.titles.add(line);
        if self.rows.count == 0
            && let Some((_, cells)) = widest_with(text, Style::Csv, |_| true)
            && let words = cells.iter().filter(|cell| !cell.is_empty()).count()
            && words > self.widest.1
            && !holds_game(text)
        {
            self.widest = (cells, words);
        }
        NoRow::Heading
    }

    /// For a file that has ended.
    pub fn refusal(&self) -> Refusal {
        if self.has_had_a_drawn_row {
            return Refusal::Drawn;
        }
        Refusal::NoHeading { name: self.name.clone(), headings: self.widest.0.clone() }
    }
}

impl Found {
    /// The column, once a Markdown `rule` has followed the line.
    pub fn column_under(&self, rule: &str) -> Result<NamedColumn, Refusal> {
        if self.column.dialect.delimiter != '|' {
            return Ok(self.column);
        }
        column_named(&self.name, &Delimited::ruled(&self.text, rule))
    }
}

fn column_named(name: &str, table: &Delimited) -> Result<NamedColumn, Refusal> {
    let headings = table.headings.clone();
    let named: Vec<_> = (0..headings.len()).filter(|&at| is_named(&headings[at], name)).collect();
    match named[..] {
        [index] => Ok(NamedColumn::by_heading(index, table)),
        [] => Err(Refusal::NoHeading { name: name.into(), headings }),
        _ => Err(Refusal::HeadingTwice { name: name.into(), headings }),
    }
}

fn is_named(heading: &str, name: &str) -> bool {
    heading.to_lowercase() == name.to_lowercase()
}

/// Whether `text` has a game in a cell of its own, in any dialect that the table may have.
fn is_row(text: &str) -> bool {
    Dialect::all_of(text).chain([Dialect::MARKDOWN]).any(|dialect| {
        dialect.cells(text).any(|cell| game_in(cell).is_some() || dialect.hides_game(cell))
    })
}
