//! Headings above rows that spaces split. An empty cell leaves no mark in such a row, so only the
//! headings can show it.

use std::ops::Range;

use nom::Offset;

use super::known::{is_for_games, is_for_remarks};
use crate::input::row::{
    Parts, is_letter_or_digit, is_number, is_space, is_worded_as_heading, numbered_columns,
    total_after_game,
};

/// Where the first row has its cells, in characters.
pub struct Spans {
    label: Range<usize>,
    game: Range<usize>,
    total: Range<usize>,
    cells_before_game: usize,
}

impl Spans {
    pub fn if_padded(row: &str, parts: &Parts) -> Option<Self> {
        let is_padded = row.replace(is_space, " ").contains("  ") || row.ends_with(is_space);
        let total = total_after_game(parts).map_or(parts.rest, |(total, _)| total);
        let [label, game, total] = [parts.label, parts.typed, total].map(|it| span_in(row, it));
        let cells_before_game = apart(&parts.label.replace(is_space, " ")).count();
        is_padded.then_some(Self { label, game, total, cells_before_game })
    }

    /// Whether `line` has a known heading above the game. Columns need not line up, so that may be
    /// by its place or by its count.
    pub fn is_game_named_in(&self, line: &str) -> bool {
        let cut = cut_if_aligned_right(&line.replace(is_space, " "), self);
        let room_of_game = self.label.end..self.game.end;
        let headings = cut.lines().flat_map(apart).enumerate();
        headings.filter(|(_, heading)| is_for_games(heading)).any(|(at, heading)| {
            at == self.cells_before_game || room_of_game.contains(&span_in(&cut, heading).start)
        })
    }

    /// The same for the `names` of an index, each of which starts where its cell does.
    pub fn is_index_named_in(&self, names: &str) -> bool {
        is_for_games(&names.chars().skip(self.game.start).collect::<String>())
    }
}

pub struct Padded {
    pub columns: usize,
    /// One for each column that is not for remarks.
    pub fewest_words: usize,
    /// Where each heading of those stands, in characters.
    for_answers: Vec<Range<usize>>,
}

impl Padded {
    /// The headings of `line`, if it has several and none is a number. `next` may be a rule.
    pub fn of(line: &str, next: &str, row: &Spans) -> Option<Self> {
        let line = line.replace(is_space, " ");
        let cut = cut_if_aligned_right(&line, row);
        let headings: Vec<_> = cut.lines().flat_map(apart).collect();
        let starts_with_number = |heading: &&str| heading.split(' ').next().is_some_and(is_number);
        if headings.iter().any(starts_with_number) && numbered_columns(&line) < 2 {
            return None;
        }

        let mut for_answers: Vec<_> = headings
            .iter()
            .filter(|heading| !is_for_remarks(heading))
            .map(|heading| span_in(&cut, heading))
            .collect();
        let remarks = headings.len() - for_answers.len();
        let ends_at = |cell: &Range<usize>| for_answers.iter().any(|it| it.end == cell.end);
        // A game that is the index has no heading on this line, and is a column all the same.
        let is_game_index = ends_at(&row.total) && row.game.end <= for_answers[0].start;
        // pandas puts one space before the heading of text, so only its indent may be wider.
        let is_flush = is_game_index || (ends_at(&row.game) && ends_at(&row.total));
        let is_padded = apart(&line).count() > 1 || (line.starts_with("  ") && is_flush);
        if !is_padded {
            return None;
        }

        if is_game_index {
            for_answers.insert(0, row.game.clone());
        }
        let columns = groups_of_dashes(next).max(for_answers.len() + remarks);
        Some(Self { columns, fewest_words: columns - remarks, for_answers })
    }

    /// Whether a column has nothing in `row`, which ends with its `total` and `remark`.
    pub fn has_empty_cell(&self, row: &str, parts: &Parts, total: &str, remark: &str) -> bool {
        if self.fewest_words <= 2 {
            return false;
        }
        // The words of one game or one sum must not make up for an answer.
        let cells = |text: &str| apart(&text.replace(is_space, " ")).count();
        let words = parts.label.split_whitespace().count() + cells(parts.typed) + 1 + cells(remark);
        let spans = [parts.label, parts.typed, total, remark].map(|it| span_in(row, it));
        words < self.fewest_words || self.has_nothing_under_a_heading(spans)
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

/// Whether `next` fits where pandas prints the names of an index: in the indent of `line`, and
/// before the game unless that is the index.
pub fn names_index(line: &str, next: &str, row: &Spans) -> bool {
    let indent = line.chars().take_while(|&c| is_space(c)).count();
    let is_centred_title = indent >= row.total.end;
    let is_game_index = row.game.end <= indent;
    let end = next.trim_end().chars().count();
    let has_room = end <= indent && (end < row.game.start || is_game_index);
    has_room && is_worded_as_heading(next) && !is_centred_title
}

/// A heading that is aligned right ends where its cell does, so a space there becomes a line break.
fn cut_if_aligned_right(line: &str, Spans { label, game, total, .. }: &Spans) -> String {
    let starts_above_game = apart(line).any(|heading| span_in(line, heading).start == game.start);
    let is_aligned_right = line.starts_with(' ') || !starts_above_game;
    if !is_aligned_right {
        return line.into();
    }
    let ends = [label.end, game.end, total.end];
    let cut = |(at, c)| if c == ' ' && ends.contains(&at) { '\n' } else { c };
    line.chars().enumerate().map(cut).collect()
}

/// None, unless `line` has nothing else. `- - - -` is only a dotted line.
fn groups_of_dashes(line: &str) -> usize {
    let is_rule = line.contains("--") && line.chars().all(|c| c == '-' || is_space(c));
    if is_rule { line.split_whitespace().count() } else { 0 }
}

/// The pieces of `text` that are two spaces or more apart, and have a letter or digit.
fn apart(text: &str) -> impl Iterator<Item = &str> {
    text.split("  ").map(str::trim).filter(|piece| piece.contains(is_letter_or_digit))
}

/// In characters, and without the space around it. `part` is a slice of `line`.
fn span_in(line: &str, part: &str) -> Range<usize> {
    let start = line[..line.offset(part.trim())].chars().count();
    start..start + part.trim().chars().count()
}
