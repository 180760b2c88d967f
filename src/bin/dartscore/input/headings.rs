//! Which of the lines above the first row are the headings.

use std::iter::zip;
use std::ops::Range;
use std::rc::Rc;

use super::cells::{Dialect, Style, dialects_with, game_in, is_markdown_rule};
use super::layout::{Delimited, Layout};
use super::marks::is_letter_or_digit;
use super::named::is_named;
use super::no_game::{is_worded_as_heading, numbered_columns};
use super::number::{is_number, unquoted};
use super::padded::{Padded, Spans, names_index};
use super::skipped::Chosen;

/// What the headings are known by.
pub enum Clue<'a> {
    /// The heading that `--total` gives.
    Name(&'a str),
    /// The dialects that split the first row, the likeliest last, and the total's column in each.
    Cells(&'a [Dialect], &'a dyn Fn(Dialect) -> usize),
    /// The first row is padded with spaces.
    Places(Spans),
    None,
}

#[derive(Default)]
struct Headings {
    /// The index of their line, and of the next if that belongs to them.
    lines: Option<Range<usize>>,
    layout: Layout,
}

pub fn choose(above: &[String], first_row: Option<&str>, clue: &Clue) -> (Layout, Option<Chosen>) {
    let by_clue = || match clue {
        Clue::Name(name) => by_name(above, first_row, name),
        Clue::Cells(dialects, column) => by_cells(above, first_row?, dialects, column),
        Clue::Places(spans) => by_places(above, spans),
        Clue::None => None,
    };
    let ruled = first_row.and_then(|row| by_rule(above, row, clue));
    let Headings { lines, layout } = ruled.or_else(by_clue).unwrap_or_default();
    let is_named = matches!(clue, Clue::Name(_));
    (layout, lines.map(|indices| Chosen { indices, is_named }))
}

fn by_rule(above: &[String], row: &str, clue: &Clue) -> Option<Headings> {
    if !row.contains('|') {
        return None;
    }
    let is_ruled = |pair: &[String]| {
        pair[0].contains('|') && !is_markdown_rule(&pair[0]) && is_markdown_rule(&pair[1])
    };
    // pandas rules the first line of a sheet, even if that is a title.
    let fits_clue = |line: &str| match clue {
        Clue::Name(name) => Dialect::MARKDOWN.texts(line).iter().any(|cell| is_named(cell, name)),
        _ => true,
    };
    let at = above.windows(2).rposition(|pair| is_ruled(pair) && fits_clue(&pair[0]))?;
    let layout = Layout::Delimited(Delimited::ruled(&above[at], &above[at + 1]));
    Some(Headings { lines: Some(at..at + 1), layout })
}

fn by_name(above: &[String], first_row: Option<&str>, name: &str) -> Option<Headings> {
    above.iter().enumerate().rev().find_map(|(at, line)| {
        let dialect = dialects_with(line, Style::Csv, |cell| is_named(cell, name)).pop()?;
        Some(delimited_at(above, at, first_row, dialect))
    })
}

/// A line that may be the headings, and a dialect that splits both it and the first row.
struct Candidate<'a> {
    at: usize,
    line: &'a str,
    dialect: Dialect,
}

impl<'a> Candidate<'a> {
    /// From the last line up.
    fn all(above: &'a [String], dialects_of_row: &[Dialect]) -> Vec<Self> {
        let mut candidates = Vec::new();
        for (at, line) in above.iter().enumerate().rev() {
            for dialect in Dialect::all_that_split(line) {
                if dialects_of_row.iter().any(|it| it.delimiter == dialect.delimiter) {
                    candidates.push(Self { at, line, dialect });
                }
            }
        }
        candidates
    }

    fn is_as_wide_as(&self, row: &str) -> bool {
        self.dialect.cells(self.line).count() >= self.dialect.cells(row).count()
    }

    /// `column` counts from 1.
    fn has_text_in(&self, column: usize) -> bool {
        let cell = self.dialect.cells(self.line).nth(column.saturating_sub(1));
        cell.is_some_and(|cell| cell.contains(is_letter_or_digit) && !is_number(unquoted(cell)))
    }

    fn counts_from_0(&self) -> bool {
        numbered_columns(self.line) > 0
    }

    fn has_words(&self) -> bool {
        is_worded_as_heading(self.line)
    }
}

fn by_cells(
    above: &[String],
    row: &str,
    dialects: &[Dialect],
    total_column: impl Fn(Dialect) -> usize,
) -> Option<Headings> {
    let (wide, narrow): (Vec<_>, Vec<_>) =
        Candidate::all(above, dialects).into_iter().partition(|it| it.is_as_wide_as(row));

    let with_text_above_total = wide.iter().find(|it| it.has_text_in(total_column(it.dialect)));
    let counting_from_0 = || wide.iter().find(|it| it.counts_from_0());
    let with_words = || wide.iter().find(|it| it.has_words());
    if let Some(best) = with_text_above_total.or_else(counting_from_0).or_else(with_words) {
        return Some(delimited_at(above, best.at, Some(row), best.dialect));
    }

    // A note with commas, or a delimiter at its end, makes a row wider than its headings.
    let table = match narrow.iter().find(|it| it.has_words()) {
        Some(Candidate { line, dialect, .. }) => {
            Delimited::new(dialect.with(Style::of(row)), dialect.texts(line))
        }
        None => Delimited::new(*dialects.last()?, Vec::new()),
    };
    Some(Headings { lines: None, layout: Layout::Delimited(table) })
}

/// For a `MultiIndex` of columns, pandas writes the name of the index on the next line, as `game,`
/// below `,total`. It must name the game's column, since `amy,,` is a row that has lost its game.
fn delimited_at(above: &[String], at: usize, row: Option<&str>, dialect: Dialect) -> Headings {
    let upper = dialect.texts(&above[at]);
    let next = above.get(at + 1).filter(|line| is_worded_as_heading(line));
    let lower = next.map(|line| dialect.texts(line)).unwrap_or_default();
    let names_game = zip(&lower, row.into_iter().flat_map(|row| dialect.cells(row)))
        .any(|(heading, cell)| !heading.is_empty() && game_in(cell).is_some());
    let (lines, cells) = match merged(&upper, &lower).filter(|_| names_game) {
        Some(both) => (at..at + 2, both),
        None => (at..at + 1, upper),
    };
    Headings { lines: Some(lines), layout: Layout::Delimited(Delimited::new(dialect, cells)) }
}

/// Two lines as one, if the `lower` only fills cells that the `upper` leaves empty.
fn merged(upper: &[Rc<str>], lower: &[Rc<str>]) -> Option<Vec<Rc<str>>> {
    let columns = || zip(upper, lower);
    let overlaps = columns().any(|(upper, lower)| !upper.is_empty() && !lower.is_empty());
    if overlaps || upper.len() != lower.len() {
        return None;
    }
    Some(columns().map(|(upper, lower)| format!("{upper}{lower}").into()).collect())
}

fn by_places(above: &[String], row: &Spans) -> Option<Headings> {
    let below = |at: usize| above.get(at + 1).map_or("", String::as_str);
    let has_index_names = |at: usize| names_index(&above[at], below(at), row);
    for (at, line) in above.iter().enumerate().rev() {
        let is_index_names = at > 0 && has_index_names(at - 1);
        let spans_lines = line.contains('\n');
        if is_index_names || spans_lines {
            continue;
        }
        if let Some(padded) = Padded::of(line, below(at), row) {
            let lines = if has_index_names(at) { at..at + 2 } else { at..at + 1 };
            return Some(Headings { lines: Some(lines), layout: Layout::Padded(padded) });
        }
    }
    None
}
