//! The column that `--total` names.

use std::num::NonZeroUsize;
use std::rc::Rc;

use crate::input::row::{
    DELIMITERS, Refusal, Style, Until, dialects_with, holds_game, is_drawn_row,
};

#[derive(Clone)]
pub enum Column {
    Number(NonZeroUsize),
    Heading(String),
}

impl Column {
    pub fn index_in(&self, headings: &[Rc<str>], until: Until) -> Result<usize, Refusal> {
        let name = match self {
            Self::Number(number) => return Ok(number.get() - 1),
            Self::Heading(name) => name.clone(),
        };
        let mut named = (0..headings.len()).filter(|&at| is_named(&headings[at], &name));
        match (named.next(), named.next()) {
            (Some(index), None) => Ok(index),
            (None, _) => Err(Refusal::NoHeading { name, headings: headings.into(), until }),
            _ => Err(Refusal::HeadingTwice { name, headings: headings.into() }),
        }
    }
}

pub fn is_named(heading: &str, name: &str) -> bool {
    heading.to_lowercase() == name.to_lowercase()
}

/// Where no line `above` the first row has the heading.
pub fn why_missing(name: &str, above: &[String], first_row: Option<&str>, until: Until) -> Refusal {
    let headings = match first_row {
        Some(row) if is_drawn_row(row) => return Refusal::Drawn,
        Some(row) if is_spaced_row(row) => Vec::new(),
        None if above.iter().any(|line| is_spaced_row(line)) => {
            return Refusal::SplitBySpaces { until };
        }
        _ => likeliest_headings(above),
    };
    Refusal::NoHeading { name: name.into(), headings, until }
}

/// The cells of the first title that fills the most.
fn likeliest_headings(above: &[String]) -> Vec<Rc<str>> {
    let cells_of = |title: &String| {
        let widest = dialects_with(title, Style::Csv, |cell| !cell.is_empty()).pop()?;
        Some(widest.texts(title))
    };
    let filled = |cells: &Vec<Rc<str>>| cells.iter().filter(|cell| !cell.is_empty()).count();
    let titles = above.iter().filter(|line| !holds_game(line));
    // Of equals, `max_by_key` takes the last.
    titles.rev().filter_map(cells_of).max_by_key(filled).unwrap_or_default()
}

fn is_spaced_row(text: &str) -> bool {
    !text.contains(DELIMITERS) && holds_game(text)
}
