//! A row as cells, by the rules of CSV or of a Markdown table.
//!
//! Cells are slices of the row, quotes and all, since a stray quote shows only in what was written.

use std::iter;
use std::rc::Rc;

use dartscore::{Game, parse_lenient};

use super::marks::{DELIMITERS, has_odd_quotes};
use super::number::unquoted;

/// What tables are drawn with, as by Node's `console.table` and by polars.
const DRAWN_BARS: [char; 4] = ['│', '┃', '┆', '║'];

/// How a table's rows are split.
#[derive(Clone, Copy, PartialEq)]
pub struct Dialect {
    pub delimiter: char,
    pub style: Style,
}

/// Of those that a table's lines show, the last in this order stands.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    #[default]
    Csv,
    /// It has no quoting, and its `\|` is no delimiter. An outer bar or a `>` makes no cell.
    Markdown,
}

impl Style {
    pub fn of(line: &str) -> Self {
        let is_in_bars = has_opening_bar(line) && line.trim_end().ends_with('|');
        if is_in_bars { Self::Markdown } else { Self::Csv }
    }

    /// Without what stands before the first cell.
    pub fn without_opening(self, row: &str) -> &str {
        if self == Self::Csv {
            return row;
        }
        let row = without_quote_marks(row);
        row.strip_prefix('|').unwrap_or(row)
    }

    /// Without what stands after the last cell.
    pub fn without_closing(self, row: &str) -> &str {
        if self == Self::Csv {
            return row;
        }
        row.trim_end().strip_suffix('|').filter(|cells| !cells.ends_with('\\')).unwrap_or(row)
    }
}

/// As `---|---` is.
pub fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.trim().chars().all(|c| "|-:> ".contains(c))
}

pub fn has_opening_bar(line: &str) -> bool {
    without_quote_marks(line).starts_with('|')
}

fn without_quote_marks(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
}

impl Dialect {
    pub const MARKDOWN: Self = Self { delimiter: '|', style: Style::Markdown };

    pub fn of(line: &str, delimiter: char) -> Self {
        Self { delimiter, style: Style::Csv }.with(Style::of(line))
    }

    /// Each that `line` may be in.
    pub fn all_of(line: &str) -> impl DoubleEndedIterator<Item = Self> {
        let delimiters = if Style::of(line) == Style::Csv { &DELIMITERS } else { &['|'][..] };
        delimiters.iter().map(|&delimiter| Self::of(line, delimiter))
    }

    /// Those of them whose delimiter `line` has.
    pub fn all_that_split(line: &str) -> impl DoubleEndedIterator<Item = Self> {
        Self::all_of(line).filter(|dialect| line.contains(dialect.delimiter))
    }

    /// For a line whose dialect is not known, one in which it ends inside quotes.
    pub fn left_open_by(line: &str) -> Option<Self> {
        // By commas, `a;"b,";c` would be open.
        if !has_odd_quotes(line) {
            return None;
        }
        Self::all_of(line).find(|dialect| dialect.ends_open(line))
    }

    /// This dialect, in a table where another line has shown `style`.
    pub fn with(self, style: Style) -> Self {
        if self.delimiter == '|' { Self { style: self.style.max(style), ..self } } else { self }
    }

    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        self.cells_within(self.style.without_closing(self.style.without_opening(row)))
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
    pub fn texts(self, row: &str) -> Vec<Rc<str>> {
        let (escaped, plain) = if self.style == Style::Csv { ("\"\"", "\"") } else { ("\\|", "|") };
        self.cells(row).map(|cell| unquoted(cell).replace(escaped, plain).into()).collect()
    }

    /// Whether `row` ends inside the quotes of a cell.
    pub fn ends_open(self, row: &str) -> bool {
        self.style == Style::Csv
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
#[inline]
fn after_quotes(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches([' ']);
    // `""` closes the quotes and at once opens them again.
    while let Some(inside) = rest.strip_prefix('"') {
        (_, rest) = inside.split_once('"')?;
    }
    Some(rest)
}

/// The dialects in which `text` has several cells, and one of them is a game. The widest is last.
pub fn dialects_of_row(text: &str, style: Style) -> Vec<Dialect> {
    dialects_with(text, style, |cell| game_in(cell).is_some())
}

/// The same, for any `wanted` cell.
pub fn dialects_with(text: &str, style: Style, wanted: impl Fn(&str) -> bool) -> Vec<Dialect> {
    let sets_apart = |cells: Vec<Rc<str>>| cells.len() > 1 && cells.iter().any(|cell| wanted(cell));
    let mut dialects: Vec<_> = Dialect::all_that_split(text)
        .map(|dialect| dialect.with(style))
        .filter(|dialect| sets_apart(dialect.texts(text)))
        .collect();
    dialects.sort_by_key(|dialect| dialect.cells(text).count());
    dialects
}

pub fn is_drawn_row(text: &str) -> bool {
    !text.is_ascii()
        && text.contains(DRAWN_BARS)
        && text.split(DRAWN_BARS).any(|cell| game_in(cell).is_some())
}

/// A game has three letters and some digits. That spares most other cells a parse error, which is
/// slow to make.
pub fn game_in(cell: &str) -> Option<Game> {
    let cell = unquoted(cell);
    let may_be_game =
        cell.matches(char::is_alphabetic).count() == 3 && cell.contains(char::is_numeric);
    if may_be_game { parse_lenient(cell).ok() } else { None }
}
