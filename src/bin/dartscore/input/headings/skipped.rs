//! Which lines are skipped: the headings, the titles above them, and their repeats.

use std::collections::HashSet;
use std::ops::Range;

use crate::input::row::{DELIMITERS, is_space, is_worded_as_heading, numbered_columns};

/// The held lines that were taken for the headings.
pub struct Chosen {
    /// The index of their line, and of the next if that belongs to them.
    pub indices: Range<usize>,
    pub known_by: KnownBy,
}

/// What shows that a line is the headings.
#[derive(Clone, Copy, PartialEq)]
pub enum KnownBy {
    /// It has the heading that `--total` gives.
    Name,
    /// It has a known heading for the game.
    GameHeading,
    /// It only fits, as a title may.
    Shape,
}

#[derive(Default)]
pub struct Skipped {
    /// How many of the held lines, from the top, are titles.
    titles: usize,
    /// The headings, from their first copy through their last.
    copies: Option<Chosen>,
    /// What a later line may say again, as it does after `cat`.
    repeatable: HashSet<String>,
}

impl Skipped {
    pub fn of(above: &[String], first_row: Option<&str>, chosen: Option<Chosen>) -> Self {
        match chosen {
            Some(chosen) => Self::down_to(chosen, above),
            None => Self::with_no_headings(above, first_row),
        }
    }

    fn down_to(Chosen { indices, known_by }: Chosen, above: &[String]) -> Self {
        let copies = Chosen { indices: with_copies(&indices, above), known_by };
        let titles = copies.indices.start;
        // Above a named heading anything is a title, even a mistyped game, so none may repeat.
        let repeatable_titles = if known_by == KnownBy::Name { &[] } else { &above[..titles] };
        let repeatable = repeatable_titles.iter().chain(&above[indices]).map(|line| bare(line));
        Self { titles, copies: Some(copies), repeatable: repeatable.collect() }
    }

    /// All down to the last line that has words, or that numbers the columns.
    fn with_no_headings(above: &[String], first_row: Option<&str>) -> Self {
        // Below another line, `,0` is a row that has lost its game.
        let is_title = |(at, text): (usize, &String)| {
            let fewest_columns = if at == 0 { 1 } else { 2 };
            is_worded_as_heading(text) || numbered_columns(text) >= fewest_columns
        };
        let titles = above.iter().enumerate().rposition(is_title).map_or(0, |last| last + 1);
        // An error message that stands in place of the first row must not excuse later ones.
        let is_like_row = |line: &str| first_row.is_some_and(|row| is_split_alike(line, row));
        let repeatable = above[..titles].iter().rev().skip_while(|line| !is_like_row(line));
        Self { titles, copies: None, repeatable: repeatable.map(|line| bare(line)).collect() }
    }

    pub fn copies(&self) -> Option<&Chosen> {
        self.copies.as_ref()
    }

    /// For the held line of that index.
    pub fn covers(&self, at: usize, text: &str) -> bool {
        let is_among_copies = self.copies().is_some_and(|copies| copies.indices.contains(&at));
        at < self.titles || (is_among_copies && self.is_repeated_by(text))
    }

    pub fn is_repeated_by(&self, text: &str) -> bool {
        self.repeatable.contains(&bare(text))
    }
}

/// Of identical lines the first counts, or a file with no good row would pass as titles.
fn with_copies(chosen: &Range<usize>, above: &[String]) -> Range<usize> {
    let is_copy = |line: &String| are_identical(line, &above[chosen.start]);
    let first = above.iter().position(is_copy).unwrap_or(chosen.start);
    let last = above.iter().rposition(is_copy).unwrap_or(chosen.start);
    first..chosen.end.max(last + 1)
}

pub fn are_identical(one: &str, other: &str) -> bool {
    bare_characters(one).eq(bare_characters(other))
}

fn is_split_alike(line: &str, row: &str) -> bool {
    if row.contains(DELIMITERS) {
        DELIMITERS.iter().any(|&delimiter| line.contains(delimiter) && row.contains(delimiter))
    } else {
        line.split_whitespace().count() == row.split_whitespace().count()
    }
}

fn bare(line: &str) -> String {
    bare_characters(line).collect()
}

/// Without the padding, quoting and case in which two files may differ.
fn bare_characters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_space(c) && c != '"').flat_map(char::to_lowercase)
}
