//! What the row grammar took for a file's totals, where a row held more that it could have taken.

use nom::Offset;

use super::cells::{Dialect, Splitter};
use super::further::Total;
use super::marks::{DELIMITERS, is_separator};
use super::parts::Parts;
use super::total::splitter_after_game;

/// The column of the first row that has its total first, or has further cells.
pub struct JudgedColumn {
    pub line: usize,
    pub number: usize,
    pub heading: Option<String>,
    pub is_before_game: bool,
}

/// The first remark that has a digit, and is no cell.
pub struct Remark {
    pub line: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Judged {
    pub column: Option<JudgedColumn>,
    pub remark: Option<Remark>,
    last_headings: String,
    splitter: Splitter,
}

/// A line that has a game, whether or not it is readable.
pub struct Seen<'a> {
    pub line: usize,
    pub text: &'a str,
    pub parts: &'a Parts<'a>,
    pub total: Option<&'a Total<'a>>,
    pub totals_come_first: bool,
}

impl Judged {
    pub fn add_heading(&mut self, text: &str) {
        if text.contains(DELIMITERS) {
            self.last_headings = text.into();
        }
    }

    pub fn add_row(&mut self, row: &Seen) {
        if self.column.is_none() {
            self.column = self.column_of(row);
        }
        if self.remark.is_none() {
            self.remark = remark_of(row);
        }
    }

    fn column_of(&mut self, row: &Seen) -> Option<JudgedColumn> {
        let Seen { text, parts, .. } = *row;
        let delimiter = match row.total {
            Some(total) => total.splitter?,
            None if row.totals_come_first => return None,
            None => splitter_after_game(parts)?,
        };
        // Most files are of this kind, and need not be split.
        if !row.totals_come_first && text.matches(delimiter).count() == 1 {
            return None;
        }
        let dialect = |line| Dialect::all_of(line).find(|it| it.delimiter() == delimiter);
        let cells = self.splitter.split(text, dialect(text)?).cells;

        // A game or a total may lie over several cells, as `1S,2D,3T` and `1,000` do.
        let end = |part: &str| text.offset(part) + part.len();
        let before_game = cells.iter().filter(|cell| end(cell) <= parts.label.len()).count();
        let through_game = cells.iter().filter(|cell| text.offset(cell) < end(parts.typed)).count();
        let total_end = row.total.map_or(0, |total| end(total.text));
        let goes_on = cells.iter().skip(through_game + 1).any(|cell| text.offset(cell) > total_end);
        if before_game == 0 && !goes_on {
            return None;
        }

        let number = if row.totals_come_first { before_game } else { through_game + 1 };
        let headings = dialect(&self.last_headings)
            .map(|dialect| self.splitter.split(&self.last_headings, dialect).cells);
        // Fewer headings than cells may stand above any of them.
        let heading = headings
            .filter(|headings| headings.len() >= cells.len())
            .and_then(|headings| headings.get(number - 1).map(|&heading| heading.to_owned()))
            .filter(|heading| !heading.is_empty());
        Some(JudgedColumn {
            line: row.line,
            number,
            heading,
            is_before_game: row.totals_come_first,
        })
    }
}

fn remark_of(row: &Seen) -> Option<Remark> {
    let text = row.total?.remark.trim_matches(is_separator);
    text.contains(char::is_numeric).then(|| Remark { line: row.line, text: text.into() })
}
