//! The lines that are held above a file's first row, and what becomes of each.

use std::iter::zip;
use std::mem;

use super::skipped::{Chosen, KnownBy, Skipped};
use crate::input::lines::Line;
use crate::input::row::{Dialect, NoRow, Until, has_odd_quotes, is_letter_or_digit, why_no_row};

/// It bounds what is held, not what is read.
pub const MAX_LINES_ABOVE: usize = 1000;

#[derive(Default)]
pub struct Held {
    /// Of lines that a quoted cell spans, the last has the text of all.
    texts: Vec<String>,
    numbers: Vec<usize>,
    /// The index of a text that has left a quote open.
    opening: Option<usize>,
}

pub struct Settled {
    pub until: Until,
    pub heading_line: Option<HeadingLine>,
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Copy)]
pub struct HeadingLine {
    pub number: usize,
    pub known_by: KnownBy,
}

pub struct Outcome {
    pub number: usize,
    pub text: String,
    pub why: NoRow,
}

impl Outcome {
    pub fn is_stray(&self) -> bool {
        matches!(self.why, NoRow::Stray)
    }
}

impl Held {
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    pub fn has_room(&self) -> bool {
        self.texts.len() < MAX_LINES_ABOVE
    }

    pub fn push(&mut self, number: usize, text: &str) {
        self.texts.push(text.into());
        self.numbers.push(number);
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
    }

    pub fn settle(self, until: Until, skipped: &Skipped) -> Settled {
        let heading_line = skipped.copies().map(|Chosen { indices, known_by }| HeadingLine {
            number: self.numbers[indices.start],
            known_by: *known_by,
        });
        let outcomes = zip(self.numbers, self.texts).enumerate().map(|(at, (number, text))| {
            let why = if skipped.covers(at, &text) && text.contains(is_letter_or_digit) {
                NoRow::Heading
            } else {
                why_no_row(&Line { number, bytes: text.as_bytes() }, &text)
            };
            Outcome { number, text, why }
        });
        Settled { until, heading_line, outcomes: outcomes.collect() }
    }
}

/// For the lines that a quoted cell spans. The others stay, empty, and so count toward the limit.
fn join_into_last(spanned: &mut [String]) {
    let lines: Vec<_> = spanned.iter_mut().map(mem::take).collect();
    if let Some(last) = spanned.last_mut() {
        *last = lines.join("\n");
    }
}
