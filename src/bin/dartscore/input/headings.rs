//! Which of the lines above the first row are the headings.

use std::iter::zip;
use std::ops::Range;

use super::cells::{Dialect, Style, dialects_with, is_markdown_rule};
use super::layout::{Delimited, Layout};
use super::marks::is_letter_or_digit;
use super::named::is_named;
use super::no_game::{is_worded_as_heading, numbered_columns};
use super::number::{is_number, unquoted};
use super::padded::{Padded, Spans, names_index};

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
pub struct Headings {
    /// Their line, and the next if that belongs to them.
    pub lines: Option<Range<usize>>,
    pub layout: Layout,
}

pub fn choose(above: &[String], row: &str, clue: &Clue) -> Headings {
    let by_clue = || match clue {
        Clue::Name(name) => by_name(above, name),
        Clue::Cells(dialects, column) => by_cells(above, row, dialects, column),
        Clue::Places(spans) => by_places(above, spans),
        Clue::None => None,
    };
    by_rule(above, row).or_else(by_clue).unwrap_or_default()
}

fn by_rule(above: &[String], row: &str) -> Option<Headings> {
    let has_cells = |line: &str| line.contains('|') && !is_markdown_rule(line);
    let at =
        above.windows(2).rposition(|pair| has_cells(&pair[0]) && is_markdown_rule(&pair[1]))?;
    let layout = Layout::Delimited(Delimited::ruled(&above[at], &above[at + 1]));
    row.contains('|').then_some(Headings { lines: Some(at..at + 1), layout })
}

fn by_name(above: &[String], name: &str) -> Option<Headings> {
    above.iter().enumerate().rev().find_map(|(at, line)| {
        let dialect = dialects_with(line, Style::Csv, |cell| is_named(cell, name)).pop()?;
        Some(delimited_at(above, at, dialect))
    })
}

fn by_cells(
    above: &[String],
    row: &str,
    dialects: &[Dialect],
    column: impl Fn(Dialect) -> usize,
) -> Option<Headings> {
    let splits_row = |line: &Dialect| dialects.iter().any(|it| it.delimiter == line.delimiter);
    let split = above.iter().enumerate().rev().flat_map(|(at, line)| {
        let own = Dialect::all_of(line).filter(|it| line.contains(it.delimiter));
        own.filter(splits_row).map(move |dialect| (at, line, dialect))
    });
    let (wide, narrow): (Vec<_>, Vec<_>) =
        split.partition(|(_, line, it)| it.cells(line).count() >= it.cells(row).count());
    let is_text = |cell: &str| cell.contains(is_letter_or_digit) && !is_number(unquoted(cell));
    let found = (wide.iter())
        .find(|(_, line, it)| {
            it.cells(line).nth(column(*it).saturating_sub(1)).is_some_and(is_text)
        })
        .or_else(|| wide.iter().find(|(_, line, _)| numbered_columns(line) > 0))
        .or_else(|| wide.iter().find(|(_, line, _)| is_worded_as_heading(line)));
    if let Some(&(at, _, dialect)) = found {
        return Some(delimited_at(above, at, dialect));
    }
    // A note with commas, or a delimiter at its end, makes a row wider than its headings.
    let last = narrow.iter().find(|(_, line, _)| is_worded_as_heading(line));
    let cells = last.map(|(_, line, dialect)| dialect.texts(line)).unwrap_or_default();
    let dialect = last.map_or(*dialects.last()?, |(.., dialect)| dialect.with(Style::of(row)));
    Some(Headings { lines: None, layout: Layout::Delimited(Delimited::new(dialect, cells)) })
}

/// pandas writes the name of an index on the next line, as `game,` below `,total`.
fn delimited_at(above: &[String], at: usize, dialect: Dialect) -> Headings {
    let mut cells = dialect.texts(&above[at]);
    let next = above.get(at + 1).filter(|line| is_worded_as_heading(line));
    let next = next.map(|line| dialect.texts(line)).unwrap_or_default();
    let fills_room = next.len() == cells.len()
        && zip(&cells, &next).all(|(upper, lower)| upper.is_empty() || lower.is_empty());
    if fills_room {
        cells = zip(cells, next).map(|(upper, lower)| format!("{upper}{lower}").into()).collect();
    }
    let lines = Some(at..at + 1 + usize::from(fills_room));
    Headings { lines, layout: Layout::Delimited(Delimited::new(dialect, cells)) }
}

fn by_places(above: &[String], row: &Spans) -> Option<Headings> {
    let next = |at: usize| above.get(at + 1).map_or("", AsRef::as_ref);
    let has_index_names = |at: usize| names_index(&above[at], next(at), row);
    (0..above.len()).rev().filter(|&at| at == 0 || !has_index_names(at - 1)).find_map(|at| {
        let layout = Layout::Padded(Padded::of(&above[at], next(at), row)?);
        Some(Headings { lines: Some(at..at + 1 + usize::from(has_index_names(at))), layout })
    })
}
