//! The lines above a file's first row. They are held until that row shows which are the headings.

use std::iter::zip;
use std::mem;

use super::cells::{Dialect, Style, is_markdown_rule};
use super::lines::Line;
use super::marks::{has_odd_quotes, is_letter_or_digit};
use super::no_game::why_no_row;
use super::row::{NoRow, Until};
use super::skipped::Skipped;

/// It bounds what is held, not what is read.
pub const MAX_LINES_ABOVE: usize = 1000;

#[derive(Default)]
pub struct Above {
    /// Of lines that a quoted cell spans, the last has the text of all.
    texts: Vec<String>,
    numbers: Vec<usize>,
    /// The index of a text that has left a quote open.
    opening: Option<usize>,
    style: Style,
    /// `None` while lines are held.
    reached: Option<Until>,
    skipped: Skipped,
    to_hand_over: Option<Settled>,
}

/// What became of the held lines.
pub struct Settled {
    pub until: Until,
    /// The number of the headings' line.
    pub headings: Option<usize>,
    pub outcomes: Vec<Outcome>,
}

pub struct Outcome {
    pub number: usize,
    pub text: String,
    pub why: NoRow,
}

impl Above {
    /// There are none once they are settled.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// Markdown, if a held line had outer bars or was a rule.
    pub fn style(&self) -> Style {
        self.style
    }

    pub fn has_held_a_line(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn has_reached_a_row(&self) -> bool {
        matches!(self.reached, Some(Until::FirstRow))
    }

    /// Takes a line that is no row, wherever it stands, and its `text`.
    pub fn read(&mut self, line: &Line, text: &str) -> NoRow {
        let why = why_no_row(line, text);
        if self.reached.is_none() && matches!(why, NoRow::Blank | NoRow::Stray) {
            if self.has_room_for(text) {
                return self.hold(line, text);
            }
            self.settle_with_no_row(Until::Limit { line: line.number });
        }
        match why {
            NoRow::Blank => NoRow::Blank,
            _ if self.skipped.is_repeated_by(text) => NoRow::Heading,
            why => why,
        }
    }

    pub fn has_room_for(&self, text: &str) -> bool {
        self.texts.len() < MAX_LINES_ABOVE || text.trim().is_empty()
    }

    pub fn hold(&mut self, line: &Line, text: &str) -> NoRow {
        if text.trim().is_empty() {
            return NoRow::Blank;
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

    /// Ends the holding. A later call, as for a first row past the limit, only records `until`.
    pub fn settle(&mut self, until: Until, skipped: Skipped) {
        let was_settled = self.reached.replace(until).is_some();
        if was_settled {
            return;
        }
        let headings = skipped.headings().map(|at| self.numbers[at]);
        let held = zip(&self.numbers, mem::take(&mut self.texts));
        let outcomes = held.enumerate().map(|(at, (&number, text))| {
            let why = if skipped.covers(at, &text) && text.contains(is_letter_or_digit) {
                NoRow::Heading
            } else {
                why_no_row(&Line { number, bytes: text.as_bytes() }, &text)
            };
            Outcome { number, text, why }
        });
        self.to_hand_over = Some(Settled { until, headings, outcomes: outcomes.collect() });
        self.skipped = skipped;
    }

    /// Takes any row. If lines are still held, they are settled with no headings.
    pub fn reach_row(&mut self, row: &str) {
        if !self.has_reached_a_row() {
            self.settle(Until::FirstRow, Skipped::titles(&self.texts, row));
        }
    }

    pub fn settle_with_no_row(&mut self, until: Until) {
        self.settle(until, Skipped::titles(&self.texts, ""));
    }

    /// It is `Some` just once for each file.
    pub fn take_settled(&mut self) -> Option<Settled> {
        self.to_hand_over.take()
    }
}

/// For the lines that a quoted cell spans. The others stay, empty, and so count toward the limit.
fn join_into_last(spanned: &mut [String]) {
    let lines: Vec<_> = spanned.iter_mut().map(mem::take).collect();
    if let Some(last) = spanned.last_mut() {
        *last = lines.join("\n");
    }
}
