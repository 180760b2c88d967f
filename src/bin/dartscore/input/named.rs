//! The column that `--total` names.

use std::num::NonZeroUsize;
use std::rc::Rc;

use super::cells::{Style, dialects_with, is_drawn_row};
use super::marks::DELIMITERS;
use super::parts::holds_game;
use super::row::Refusal;

#[derive(Clone)]
pub enum Column {
    Number(NonZeroUsize),
    Heading(String),
}

impl Column {
    pub fn index_in(&self, headings: &[Rc<str>]) -> Result<usize, Refusal> {
        let name = match self {
            Self::Number(number) => return Ok(number.get() - 1),
            Self::Heading(name) => name.clone(),
        };
        let mut named = (0..headings.len()).filter(|&at| is_named(&headings[at], &name));
        match (named.next(), named.next()) {
            (Some(index), None) => Ok(index),
            (None, _) => Err(Refusal::NoHeading { name, headings: headings.into() }),
            _ => Err(Refusal::HeadingTwice { name, headings: headings.into() }),
        }
    }
}

pub fn is_named(heading: &str, name: &str) -> bool {
    heading.to_lowercase() == name.to_lowercase()
}

/// Where no line `above` the first `row` has the heading. That with the most words is offered.
pub fn why_missing(name: &str, above: &[String], row: &str) -> Refusal {
    if is_drawn_row(row) {
        return Refusal::Drawn;
    }
    if row.is_empty() && above.iter().any(|line| is_spaced_row(line)) {
        return Refusal::SplitBySpaces;
    }
    let titles = above.iter().rev().filter(|line| !holds_game(line) && !is_spaced_row(row));
    let cut = |line| Some(dialects_with(line, Style::Csv, |it| !it.is_empty()).pop()?.texts(line));
    let words = |cells: &Vec<Rc<str>>| cells.iter().filter(|cell| !cell.is_empty()).count();
    let headings = titles.map(String::as_str).filter_map(cut).max_by_key(words);
    Refusal::NoHeading { name: name.into(), headings: headings.unwrap_or_default() }
}

pub fn is_spaced_row(text: &str) -> bool {
    !text.contains(DELIMITERS) && holds_game(text)
}
