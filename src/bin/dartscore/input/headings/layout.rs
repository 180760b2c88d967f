//! What is decided for a file, and what its rows are held to.

use std::rc::Rc;

use super::known::{is_for_games, is_for_remarks};
use super::padded::Padded;
use crate::input::row::{Dialect, game_in, has_opening_bar, is_list_mark};

#[derive(Default)]
pub enum Layout {
    /// Nothing above the rows says what they should hold.
    #[default]
    Bare,
    Delimited(Delimited),
    Padded(Padded),
}

impl Layout {
    pub fn split_by(&self, delimiter: char) -> Option<&Delimited> {
        match self {
            Self::Delimited(table) if table.dialect.delimiter == delimiter => Some(table),
            _ => None,
        }
    }

    /// Whether a game, one tab or space, and a total are always a whole row.
    pub fn is_content_with_pairs(&self) -> bool {
        match self {
            Self::Padded(padded) => padded.fewest_words <= 2,
            _ => self.split_by('\t').is_none_or(|table| {
                table.headings.len() <= 2 && !table.headings.iter().any(|it| is_for_remarks(it))
            }),
        }
    }
}

pub struct Delimited {
    pub dialect: Dialect,
    /// Empty if there are none. They are shared, so that no line takes the time to copy one.
    pub headings: Vec<Rc<str>>,
    /// Markdown whose headings and rule have no bar in front.
    pub is_barless: bool,
    /// The indices of those that may stand above an answer, so that no row looks at the rest.
    for_answers: Vec<usize>,
}

impl Delimited {
    pub fn new(dialect: Dialect, headings: Vec<Rc<str>>) -> Self {
        let is_for_answers =
            |&at: &usize| !(headings[at].is_empty() || is_for_remarks(&headings[at]));
        let for_answers = (0..headings.len()).filter(is_for_answers).collect();
        Self { dialect, headings, is_barless: false, for_answers }
    }

    /// Markdown's headings, with the `rule` below them.
    pub fn ruled(text: &str, rule: &str) -> Self {
        let mut headings = Dialect::MARKDOWN.texts(text);
        let columns = Dialect::MARKDOWN.cells(rule).count();
        // In `- | game |` above `|---|`, the table opens a list item.
        let has_extra_start =
            has_opening_bar(rule) && !has_opening_bar(text) && headings.len() == columns + 1;
        if has_extra_start && is_list_mark(&headings[0]) {
            headings.remove(0);
        }
        // In ` | game` above `---|---`, the bar ends an empty heading.
        let starts_empty =
            has_opening_bar(text) && !has_opening_bar(rule) && headings.len() + 1 == columns;
        if starts_empty {
            headings.insert(0, "".into());
        }
        let is_barless = starts_empty || !(has_opening_bar(text) || has_opening_bar(rule));
        Self { is_barless, ..Self::new(Dialect::MARKDOWN, headings) }
    }

    /// Whether a known heading stands above the game, or anywhere if that is no cell of `row`.
    pub fn names_game_of(&self, row: &str) -> bool {
        match self.dialect.cells(row).position(|cell| game_in(cell).is_some()) {
            Some(column) => self.headings.get(column).is_some_and(|heading| is_for_games(heading)),
            None => self.headings.iter().any(|heading| is_for_games(heading)),
        }
    }

    /// The headings from `start` on that may stand above an answer, each with its distance.
    pub fn for_answers_from(&self, start: usize) -> impl Iterator<Item = (usize, &Rc<str>)> {
        let further = &self.for_answers[self.for_answers.partition_point(|&at| at < start)..];
        further.iter().map(move |&at| (at - start, &self.headings[at]))
    }
}
