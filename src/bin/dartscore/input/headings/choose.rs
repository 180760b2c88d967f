//! Which of the lines above the first row are the headings.

use std::ops::Range;

use super::candidate::Candidate;
use super::known::is_for_games;
use super::layout::{Delimited, Layout};
use super::named::is_named;
use super::padded::{Padded, Spans, names_index};
use super::skipped::{Chosen, KnownBy, are_identical};
use crate::input::row::{Dialect, Parts, Style, dialects_with, is_markdown_rule, unquoted};

/// What the headings are known by.
pub enum Clue<'a> {
    /// The heading that `--total` gives.
    Name(&'a str),
    /// The dialects that split the first row, the likeliest last, and the total's column in each.
    Cells(&'a [Dialect], &'a dyn Fn(Dialect) -> usize),
    /// The first row is padded with spaces.
    Places(Spans),
    /// Single spaces split the first row, and its game starts in the word of that index.
    Words(usize),
    None,
}

impl Clue<'_> {
    /// For a first row that no delimiter splits.
    pub fn of_spaced_row(row: &str, parts: &Parts) -> Self {
        if let Some(spans) = Spans::if_padded(row, parts) {
            Self::Places(spans)
        } else if row.trim().contains(char::is_whitespace) {
            Self::Words(parts.label.trim_start().matches(char::is_whitespace).count())
        } else {
            Self::None
        }
    }
}

/// A line that fits as the headings.
struct Fit {
    /// Its index, and that of the next if that belongs to it.
    indices: Range<usize>,
    layout: Layout,
    /// Whether its heading for the game is a known one.
    names_game: bool,
}

impl Fit {
    fn delimited(indices: Range<usize>, table: Delimited, first_row: Option<&str>) -> Self {
        let names_game = first_row.is_some_and(|row| table.names_game_of(row));
        Self { indices, layout: Layout::Delimited(table), names_game }
    }

    fn of(candidate: &Candidate, above: &[String], first_row: Option<&str>) -> Self {
        let (indices, table) = candidate.with_next_line(above, first_row);
        Self::delimited(indices, table, first_row)
    }
}

pub fn choose(above: &[String], first_row: Option<&str>, clue: &Clue) -> (Layout, Option<Chosen>) {
    let by_clue = || match clue {
        Clue::Name(name) => by_name(above, first_row, name),
        Clue::Cells(dialects, column) => by_cells(above, first_row?, dialects, column),
        Clue::Places(spans) => by_places(above, spans),
        Clue::Words(game) => by_words(above, first_row?, *game),
        Clue::None => None,
    };
    let ruled = first_row.and_then(|row| by_rule(above, row, clue));
    if let Some(Fit { indices, layout, names_game }) = ruled.or_else(by_clue) {
        let known_by = match clue {
            Clue::Name(_) => KnownBy::Name,
            _ if names_game => KnownBy::GameHeading,
            _ => KnownBy::Shape,
        };
        return (layout, Some(Chosen { indices, known_by }));
    }
    let table = match (clue, first_row) {
        (Clue::Cells(dialects, _), Some(row)) => under_titles(above, row, dialects),
        _ => None,
    };
    (table.map_or(Layout::Bare, Layout::Delimited), None)
}

/// The last that names the game, or else the first.
///
/// Two lines that fit are a title and the headings, or the headings and a row such as
/// `Ahn,absent,absent`. To take the earlier may cost an error, but the later may cost a false pass.
fn likeliest(above: &[String], fits: impl Iterator<Item = Fit>) -> Option<Fit> {
    let line = |fit: &Fit| &above[fit.indices.start];
    fits.reduce(|best, later| {
        // Of identical lines, it is the last that the next line may join.
        let is_copy = !best.names_game && are_identical(line(&best), line(&later));
        if later.names_game || is_copy { later } else { best }
    })
}

fn by_rule(above: &[String], row: &str, clue: &Clue) -> Option<Fit> {
    if !row.contains('|') {
        return None;
    }
    let is_ruled = |pair: &[String]| {
        pair[0].contains('|') && !is_markdown_rule(&pair[0]) && is_markdown_rule(&pair[1])
    };
    let mut ruled = above.windows(2).enumerate().filter(|(_, pair)| is_ruled(pair));
    let fit = |(at, pair): (usize, &[String])| {
        Fit::delimited(at..at + 1, Delimited::ruled(&pair[0], &pair[1]), Some(row))
    };
    let Clue::Name(name) = clue else {
        return likeliest(above, ruled.map(fit));
    };
    // pandas rules the first line of a sheet, even if that is a title.
    let has_name = |line| Dialect::MARKDOWN.texts(line).iter().any(|cell| is_named(cell, name));
    ruled.rfind(|(_, pair)| has_name(&pair[0])).map(fit)
}

/// The last line counts, as no row has the name, and titles such as `got,12` do.
fn by_name(above: &[String], first_row: Option<&str>, name: &str) -> Option<Fit> {
    above.iter().enumerate().rev().find_map(|(at, line)| {
        let dialect = dialects_with(line, Style::Csv, |cell| is_named(cell, name)).pop()?;
        Some(Fit::of(&Candidate { at, line, dialect }, above, first_row))
    })
}

fn by_cells(
    above: &[String],
    row: &str,
    dialects: &[Dialect],
    total_column: impl Fn(Dialect) -> usize,
) -> Option<Fit> {
    let mut wide = Candidate::all(above, dialects);
    wide.retain(|it| it.is_as_wide_as(row));
    let fit = |candidate| Fit::of(candidate, above, Some(row));

    let fitting =
        wide.iter().filter(|it| it.has_text_from(total_column(it.dialect)) || it.counts_from_0());
    likeliest(above, fitting.map(fit)).or_else(|| wide.iter().rfind(|it| it.has_words()).map(fit))
}

/// A note with commas, or a delimiter at its end, makes a row wider than its headings. They then
/// count as a title, but still name the columns.
fn under_titles(above: &[String], row: &str, dialects: &[Dialect]) -> Option<Delimited> {
    Some(match Candidate::all(above, dialects).into_iter().rfind(Candidate::has_words) {
        Some(Candidate { line, dialect, .. }) => {
            Delimited::new(dialect.with(Style::of(row)), dialect.texts(line))
        }
        None => Delimited::new(*dialects.last()?, Vec::new()),
    })
}

fn by_places(above: &[String], row: &Spans) -> Option<Fit> {
    let fit = |(at, line): (usize, &String)| {
        let next = above.get(at + 1).map_or("", String::as_str);
        let layout = Layout::Padded(Padded::of(line, next, row)?);
        let (indices, names_game) = if names_index(line, next, row) {
            (at..at + 2, row.is_game_named_in(line) || row.is_index_named_in(next))
        } else {
            (at..at + 1, row.is_game_named_in(line))
        };
        Some(Fit { indices, layout, names_game })
    };
    let single_lines = above.iter().enumerate().filter(|(_, line)| !line.contains('\n'));
    let mut fits: Vec<_> = single_lines.filter_map(fit).collect();
    // The names of an index are no headings of their own.
    fits.dedup_by(|later, earlier| earlier.indices.contains(&later.indices.start));
    likeliest(above, fits.into_iter())
}

/// Any sentence has the shape of such a row, so only a line that names the game fits.
fn by_words(above: &[String], row: &str, game: usize) -> Option<Fit> {
    let fits = |line: &String| {
        line.split_whitespace().count() == row.split_whitespace().count()
            && line.split_whitespace().nth(game).map(unquoted).is_some_and(is_for_games)
    };
    let at = above.iter().rposition(fits)?;
    Some(Fit { indices: at..at + 1, layout: Layout::Bare, names_game: true })
}
