//! Which lines are skipped: the headings, the titles above them, and their repeats.

use std::collections::HashSet;
use std::ops::Range;

use super::marks::{DELIMITERS, is_space};
use super::no_game::{is_worded_as_heading, numbered_columns};

#[derive(Default)]
pub struct Skipped {
    /// The held lines from the first copy of the headings through the last. All above are titles,
    /// so with no headings it is empty, and starts where the titles end.
    headings: Range<usize>,
    /// What a later line may say again, as it does after `cat`.
    repeatable: HashSet<String>,
}

impl Skipped {
    /// With no headings, all down to the last line that has words, or that numbers the columns.
    pub fn titles(above: &[String], row: &str) -> Self {
        // Below another line, `,0` is a row that has lost its game.
        let is_title = |(at, text): (usize, &String)| {
            let fewest_columns = if at == 0 { 1 } else { 2 };
            is_worded_as_heading(text) || numbered_columns(text) >= fewest_columns
        };
        let titles = above.iter().enumerate().rposition(is_title).map_or(0, |last| last + 1);
        // An error message that stands in place of the first row must not excuse later ones.
        let repeatable = above[..titles].iter().rev().skip_while(|it| !is_split_alike(it, row));
        Self::new(titles..titles, repeatable)
    }

    pub fn down_to(chosen: Range<usize>, above: &[String]) -> Self {
        let headings = with_copies(&chosen, above);
        let titles = &above[..headings.start];
        Self::new(headings, titles.iter().chain(&above[chosen]))
    }

    /// Above a named heading anything is a title, even a mistyped game, so none may repeat.
    pub fn down_to_named(chosen: Range<usize>, above: &[String]) -> Self {
        Self::new(with_copies(&chosen, above), above[chosen].iter())
    }

    fn new<'a>(headings: Range<usize>, repeatable: impl Iterator<Item = &'a String>) -> Self {
        Self { headings, repeatable: repeatable.map(|line| bare(line)).collect() }
    }

    /// The index of their first line.
    pub fn headings(&self) -> Option<usize> {
        (!self.headings.is_empty()).then_some(self.headings.start)
    }

    /// For the held line of that index.
    pub fn covers(&self, at: usize, text: &str) -> bool {
        at < self.headings.start || (self.headings.contains(&at) && self.is_repeated_by(text))
    }

    pub fn is_repeated_by(&self, text: &str) -> bool {
        self.repeatable.contains(&bare(text))
    }
}

/// Of identical lines the first counts, or a file with no good row would pass as titles.
fn with_copies(chosen: &Range<usize>, above: &[String]) -> Range<usize> {
    let line = bare(&above[chosen.start]);
    let is_copy = |text: &String| bare_characters(text).eq(line.chars());
    let first = above.iter().position(is_copy).unwrap_or(chosen.start);
    let last = above.iter().rposition(is_copy).unwrap_or(chosen.start);
    first..chosen.end.max(last + 1)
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
