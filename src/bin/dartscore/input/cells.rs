//! A row as cells, by the rules of CSV or of a Markdown table.
//!
//! Cells are slices of the row, quotes and all, since a stray quote shows only in what was written.

use std::iter;

use dartscore::{Game, parse_lenient};

use super::marks::DELIMITERS;
use super::number::unquoted;

/// How a table's rows are split.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub delimiter: char,
    style: Style,
}

/// Of those that a table's lines show, the last in this order stands.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    #[default]
    Csv,
    /// It has no quoting, and its `\|` is no delimiter.
    Markdown,
    /// The outer bars make no cells.
    MarkdownInBars,
}

impl Style {
    pub fn of(line: &str) -> Self {
        let line = line.trim();
        let is_rule = || line.contains('-') && line.chars().all(|c| "|-:> ".contains(c));
        if line.starts_with('|') && line.ends_with('|') {
            Self::MarkdownInBars
        } else if line.contains('|') && is_rule() {
            Self::Markdown
        } else {
            Self::Csv
        }
    }
}

impl Dialect {
    pub fn of(line: &str, delimiter: char) -> Self {
        Self { delimiter, style: Style::Csv }.with(Style::of(line))
    }

    /// Each that `line` may be in.
    pub fn all_of(line: &str) -> impl Iterator<Item = Self> {
        let delimiters = if Style::of(line) == Style::Csv { &DELIMITERS } else { &['|'][..] };
        delimiters.iter().map(|&delimiter| Self::of(line, delimiter))
    }

    /// The same, in a table where another line has shown `style`.
    pub fn with(self, style: Style) -> Self {
        if self.delimiter == '|' { Self { style: self.style.max(style), ..self } } else { self }
    }

    pub fn cells(self, mut row: &str) -> impl Iterator<Item = &str> {
        if self.style == Style::MarkdownInBars {
            row = row.trim();
            row = row.strip_prefix('|').unwrap_or(row);
            row = row.strip_suffix('|').unwrap_or(row);
        }
        self.cells_within(row)
    }

    /// For part of a row, where a first bar is no outer one.
    pub fn cells_within(self, text: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(text);
        iter::from_fn(move || {
            let text = rest?;
            let end = self.first_delimiter(text);
            rest = end.map(|end| &text[end + 1..]);
            Some(&text[..end.unwrap_or(text.len())])
        })
    }

    /// What each cell of `row` says.
    pub fn texts(self, row: &str) -> Vec<String> {
        let (escaped, plain) = if self.style == Style::Csv { ("\"\"", "\"") } else { ("\\|", "|") };
        self.cells(row).map(|cell| unquoted(cell).replace(escaped, plain)).collect()
    }

    /// Whether `row` ends inside the quotes of a cell.
    pub fn ends_open(self, row: &str) -> bool {
        self.style == Style::Csv
            && row.contains('"')
            && self.cells(row).last().is_some_and(|cell| after_quotes(cell).is_none())
    }

    /// Whether a quoted cell of `row` runs on into what was meant as another row: it hides a game,
    /// or a quote that starts a later cell closes it.
    pub fn has_stray_quote(self, row: &str) -> bool {
        let closes_early = |cell| after_quotes(cell).is_some_and(|rest| !rest.trim().is_empty());
        let runs_on = |cell| self.hides_game(cell) || closes_early(cell);
        row.contains('\n') && self.cells(row).filter(|cell| cell.contains('\n')).any(runs_on)
    }

    /// Whether `cell` spans lines, and one of them has a game in what would be a cell. A game that
    /// kept its newline is not hidden.
    pub fn hides_game(self, cell: &str) -> bool {
        let pieces = cell.split(['\n', self.delimiter]);
        let mut pieces = pieces.map(|piece| piece.trim().trim_matches('"'));
        cell.contains('\n')
            && pieces.any(|piece| game_in(piece).is_some() && unquoted(piece) != unquoted(cell))
    }

    fn first_delimiter(self, text: &str) -> Option<usize> {
        if self.style != Style::Csv {
            let mut bars = text.match_indices('|').map(|(at, _)| at);
            return bars.find(|&at| !text[..at].ends_with('\\'));
        }
        let rest = after_quotes(text)?;
        // On a cell's few bytes, an array is found much sooner than a `char`.
        Some(text.len() - rest.len() + rest.find([self.delimiter])?)
    }
}

/// What follows the quoted part that may start `text`, if that is closed.
fn after_quotes(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches([' ']);
    // `""` closes the quotes and at once opens them again.
    while let Some(inside) = rest.strip_prefix('"') {
        (_, rest) = inside.split_once('"')?;
    }
    Some(rest)
}

/// A game has three letters and some digits. That spares most other cells a parse error, which is
/// slow to make.
pub fn game_in(cell: &str) -> Option<Game> {
    let cell = unquoted(cell);
    let may_be_game =
        cell.matches(char::is_alphabetic).count() == 3 && cell.contains(char::is_numeric);
    if may_be_game { parse_lenient(cell).ok() } else { None }
}
