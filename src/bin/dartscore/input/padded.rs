//! Headings above rows that spaces split. An empty cell leaves no mark in such a row, so only the
//! headings can show it.

use std::ops::Range;

use nom::Offset;

use super::marks::{is_letter_or_digit, is_space};
use super::number::is_number;
use super::parts::Parts;
use super::remark::is_for_remarks;

pub struct Padded {
    pub columns: usize,
    /// How many of the headings are for remarks.
    remarks: usize,
    /// Where each of the others stands, in characters.
    for_answers: Vec<Range<usize>>,
}

impl Padded {
    /// The headings of `line`, if it has words that lie apart, and none of them is a number.
    pub fn of(line: &str, groups_of_dashes: usize) -> Option<Self> {
        let line = line.replace(is_space, " ");
        let headings: Vec<_> = apart(&line).collect();
        let starts_with_number = |heading: &&str| heading.split(' ').next().is_some_and(is_number);
        if headings.len() < 2 || headings.iter().any(starts_with_number) {
            return None;
        }
        let for_answers = headings.iter().filter(|heading| !is_for_remarks(heading));
        let for_answers: Vec<_> = for_answers.map(|heading| span_in(&line, heading)).collect();
        let remarks = headings.len() - for_answers.len();
        Some(Self { columns: headings.len().max(groups_of_dashes), remarks, for_answers })
    }

    pub fn fewest_words(&self) -> usize {
        self.columns - self.remarks
    }

    /// Whether a column has nothing in `row`, which ends with its `total` and `remark`.
    pub fn has_empty_cell(&self, row: &str, parts: &Parts, total: &str, remark: &str) -> bool {
        if self.fewest_words() <= 2 {
            return false;
        }
        // The words of one game or one sum must not make up for an answer.
        let cells = |text: &str| apart(&text.replace(is_space, " ")).count();
        let words = parts.label.split_whitespace().count() + cells(parts.typed) + 1 + cells(remark);
        let spans = [parts.label, parts.typed, total, remark].map(|it| span_in(row, it.trim()));
        words < self.fewest_words() || self.has_nothing_under_a_heading(spans)
    }

    /// A label of two words, or an index with no heading, makes up for an answer in the count.
    /// But if the game and the total each line up with a heading, their places tell.
    fn has_nothing_under_a_heading(&self, [label, game, total, remark]: [Range<usize>; 4]) -> bool {
        let lines_up = |heading: &Range<usize>, cell: &Range<usize>| {
            heading.start == cell.start || heading.end == cell.end
        };
        let has_nothing = |heading: &Range<usize>| {
            let overlaps =
                |cell: &Range<usize>| heading.start.max(cell.start) < heading.end.min(cell.end);
            !(overlaps(&game) || overlaps(&total) || overlaps(&remark))
        };
        let mut headings = self.for_answers.iter();
        let above_game = headings.find(|heading| lines_up(heading, &game));
        // Those that are left stand to the right of the game's.
        above_game.is_some_and(|heading| label.end <= heading.start)
            && headings.clone().any(|heading| lines_up(heading, &total))
            && headings.any(has_nothing)
    }
}

/// None, unless `line` has nothing else.
pub fn groups_of_dashes(line: &str) -> usize {
    let is_rule = line.chars().all(|c| c == '-' || is_space(c));
    if is_rule { line.split_whitespace().count() } else { 0 }
}

/// The pieces of `text` that are two spaces or more apart, and have a letter or digit.
fn apart(text: &str) -> impl Iterator<Item = &str> {
    text.split("  ").map(str::trim).filter(|piece| piece.contains(is_letter_or_digit))
}

/// In characters. `part` is a slice of `line`.
fn span_in(line: &str, part: &str) -> Range<usize> {
    let start = line[..line.offset(part)].chars().count();
    start..start + part.chars().count()
}
