//! The lines above a file's first row. They are held until that row shows which are the headings.

use std::collections::HashSet;
use std::iter::zip;
use std::mem;

use super::cells::{Dialect, Style, is_markdown_rule};
use super::headings::{Clue, Headings, choose};
use super::layout::Layout;
use super::lines::Line;
use super::marks::{DELIMITERS, has_odd_quotes, is_letter_or_digit, is_space};
use super::no_game::{is_worded_as_heading, numbered_columns, why_no_row};
use super::row::{NoRow, Refusal};

pub const MAX_LINES_ABOVE: usize = 1000;

#[derive(Default)]
pub struct Above {
    /// Of lines that a quoted cell spans, the last has the text of all.
    pub texts: Vec<String>,
    numbers: Vec<usize>,
    /// The index of a text that has left a quote open.
    opening: Option<usize>,
    /// Markdown, if a line has outer bars or is a rule.
    pub style: Style,
    /// How many of the texts are skipped, once the first row has come or the file has ended.
    skipped: Option<usize>,
    /// The number of the headings' line.
    pub headings: Option<usize>,
    /// What a later line may say again, as it does after `cat`.
    repeatable: HashSet<String>,
}

impl Above {
    pub fn has_ended(&self) -> bool {
        self.skipped.is_some()
    }

    /// Takes a line that is no row, wherever it stands, and its `text`.
    pub fn read(&mut self, line: &Line, text: &str) -> NoRow {
        match why_no_row(line, text) {
            NoRow::Blank | NoRow::Stray if !self.has_ended() => self.hold(line, text),
            NoRow::Blank => NoRow::Blank,
            _ if self.repeatable.contains(&bare(text)) => NoRow::Heading,
            why => why,
        }
    }

    pub fn hold(&mut self, line: &Line, text: &str) -> NoRow {
        if text.trim().is_empty() {
            return NoRow::Blank;
        }
        if self.texts.len() == MAX_LINES_ABOVE {
            return Refusal::TooManyAbove.into();
        }
        if is_markdown_rule(text) || Style::of(text) == Style::Markdown {
            self.style = Style::Markdown;
        }
        self.texts.push(text.into());
        self.numbers.push(line.number);
        match self.opening {
            Some(first) if has_odd_quotes(text) => {
                join_into_last(&mut self.texts[first..]);
                self.opening = None;
            }
            None if Dialect::left_open_by(text).is_some() => {
                self.opening = Some(self.texts.len() - 1);
            }
            _ => {}
        }
        NoRow::Held
    }

    /// Skips the texts down to the headings of the first `row`, and returns what they say.
    pub fn end(&mut self, row: &str, clue: &Clue) -> Layout {
        let Headings { lines, layout } = choose(&self.texts, row, clue);
        let Some(lines) = lines else {
            self.end_without_headings(row);
            return layout;
        };
        // Above a named heading anything is a title, even a mistyped game, so none may repeat.
        let first = if matches!(clue, Clue::Name(_)) { lines.start } else { 0 };
        self.repeatable = self.texts[first..lines.end].iter().map(|text| bare(text)).collect();
        self.headings = Some(self.numbers[lines.start]);
        self.skipped = Some(lines.end);
        layout
    }

    /// Skips the texts down to the last that has words, or that numbers the columns.
    pub fn end_without_headings(&mut self, row: &str) {
        if self.has_ended() {
            return;
        }
        // Below another line, `,0` is a row that has lost its game.
        let is_title = |(at, text): (usize, &String)| {
            is_worded_as_heading(text) || numbered_columns(text) > usize::from(at > 0)
        };
        let skipped = self.texts.iter().enumerate().rposition(is_title).map_or(0, |last| last + 1);
        // An error message that stands in place of the first row must not excuse later ones.
        let titles = self.texts[..skipped].iter().rev().skip_while(|it| !is_split_alike(it, row));
        self.repeatable = titles.map(|title| bare(title)).collect();
        self.skipped = Some(skipped);
    }

    /// What became of each line. There are none before the end.
    pub fn outcomes(&self) -> impl Iterator<Item = (Line<'_>, NoRow)> {
        zip(&self.numbers, &self.texts).enumerate().filter_map(|(at, (&number, text))| {
            let line = Line { number, bytes: text.as_bytes() };
            let is_skipped = at < self.skipped? && text.contains(is_letter_or_digit);
            let why = if is_skipped { NoRow::Heading } else { why_no_row(&line, text) };
            Some((line, why))
        })
    }
}

/// For the lines that a quoted cell spans. The others stay, empty, and so count toward the limit.
fn join_into_last(spanned: &mut [String]) {
    let lines: Vec<_> = spanned.iter_mut().map(mem::take).collect();
    if let Some(last) = spanned.last_mut() {
        *last = lines.join("\n");
    }
}

fn is_split_alike(line: &str, row: &str) -> bool {
    if row.contains(DELIMITERS) {
        DELIMITERS.iter().any(|&delimiter| line.contains(delimiter) && row.contains(delimiter))
    } else {
        line.split_whitespace().count() == row.split_whitespace().count()
    }
}

/// Without the padding and quoting in which two files may differ.
fn bare(line: &str) -> String {
    line.chars().filter(|&c| !is_space(c) && c != '"').flat_map(char::to_lowercase).collect()
}
