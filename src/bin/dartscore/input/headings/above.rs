//! The lines above a file's first row. They are held until that row shows which are the headings.

use std::mem;

use super::held::{Held, Settled};
use super::skipped::{Chosen, Skipped};
use crate::input::lines::Line;
use crate::input::row::{NoRow, Style, Until, is_markdown_rule, why_no_row};

#[derive(Default)]
pub struct Above {
    state: State,
    style: Style,
    has_held_a_line: bool,
    skipped: Skipped,
    to_hand_over: Option<Settled>,
}

enum State {
    Holding(Held),
    /// No more lines are held, and no row has come.
    PastLimit,
    InRows,
}

impl Default for State {
    fn default() -> Self {
        Self::Holding(Held::default())
    }
}

impl Above {
    /// Those of the lines that are still held.
    pub fn texts(&self) -> &[String] {
        match &self.state {
            State::Holding(held) => held.texts(),
            State::PastLimit | State::InRows => &[],
        }
    }

    /// Markdown, if a held line had outer bars or was a rule.
    pub fn style(&self) -> Style {
        self.style
    }

    pub fn has_held_a_line(&self) -> bool {
        self.has_held_a_line
    }

    pub fn has_reached_a_row(&self) -> bool {
        matches!(self.state, State::InRows)
    }

    /// Takes a line that is no row, wherever it stands, and its `text`.
    pub fn read(&mut self, line: &Line, text: &str) -> NoRow {
        let why = why_no_row(line, text);
        if matches!((&self.state, &why), (State::Holding(_), NoRow::Blank | NoRow::Stray)) {
            if let Some(held_or_blank) = self.hold(line, text) {
                return held_or_blank;
            }
            self.settle_with_no_row(Until::Limit { line: line.number });
        }
        match why {
            NoRow::Blank => NoRow::Blank,
            _ if self.skipped.is_repeated_by(text) => NoRow::Heading,
            why => why,
        }
    }

    /// `None` if there is no room for the line. An empty one needs none.
    pub fn hold(&mut self, line: &Line, text: &str) -> Option<NoRow> {
        match &mut self.state {
            _ if text.trim().is_empty() => return Some(NoRow::Blank),
            State::Holding(held) if held.has_room() => held.push(line.number, text),
            _ => return None,
        }
        self.has_held_a_line = true;
        if is_markdown_rule(text) || Style::of(text) == Style::Markdown {
            self.style = Style::Markdown;
        }
        Some(NoRow::Held)
    }

    /// Takes any row. If lines are still held, they are settled with no headings.
    pub fn reach_row(&mut self, row: &str) {
        if !self.has_reached_a_row() {
            self.settle(Until::FirstRow, Some(row), None);
        }
    }

    /// Moves on, and hands over any lines that are still held. Only those can have been `chosen`.
    pub fn settle(&mut self, until: Until, first_row: Option<&str>, chosen: Option<Chosen>) {
        let next = match until {
            Until::FirstRow => State::InRows,
            // No line follows the end, so that needs no state of its own.
            Until::Limit { .. } | Until::EndOfFile => State::PastLimit,
        };
        if let State::Holding(held) = mem::replace(&mut self.state, next) {
            self.skipped = Skipped::of(held.texts(), first_row, chosen);
            self.to_hand_over = Some(held.settle(until, &self.skipped));
        }
    }

    pub fn settle_with_no_row(&mut self, until: Until) {
        self.settle(until, None, None);
    }

    /// It is `Some` just once for each file.
    pub fn take_settled(&mut self) -> Option<Settled> {
        self.to_hand_over.take()
    }
}
