//! A line as cells, with CSV's quoting.

use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::number::unquoted;

/// How a table's lines are split.
#[derive(Clone, Copy)]
pub struct Dialect {
    delimiter: u8,
    /// Its outer bars make no cells.
    is_markdown: bool,
}

impl Dialect {
    /// One for each delimiter that is in `line`.
    pub fn all_of(line: &str) -> impl Iterator<Item = Self> {
        let has_outer_bars = line.trim().starts_with('|') && line.trim().ends_with('|');
        let delimiters = b"\t;,|".iter().filter(|delimiter| line.as_bytes().contains(delimiter));
        delimiters.map(move |&delimiter| Self {
            delimiter,
            is_markdown: delimiter == b'|' && has_outer_bars,
        })
    }

    pub fn delimiter(self) -> char {
        self.delimiter.into()
    }
}

pub struct Split<'a> {
    /// Slices of the line, without their quotes.
    pub cells: Vec<&'a str>,
    /// The last cell goes on in the next line, or lacks a quote.
    pub has_open_quote: bool,
}

#[derive(Default)]
pub struct Splitter {
    /// One for each delimiter, since each is slow to build.
    readers: BTreeMap<u8, Reader>,
    /// Where a reader copies each cell. Only the cell's end is wanted.
    scratch: Vec<u8>,
}

impl Splitter {
    pub fn split<'a>(&mut self, line: &'a str, dialect: Dialect) -> Split<'a> {
        let build = || ReaderBuilder::new().delimiter(dialect.delimiter).build();
        let reader = self.readers.entry(dialect.delimiter).or_insert_with(build);
        reader.reset();
        self.scratch.resize(line.len() + 1, 0);

        let mut cells = Vec::new();
        let mut rest = if dialect.is_markdown { without_outer_bars(line) } else { line };
        loop {
            // After a space, a quote would not open a cell.
            rest = rest.trim_start_matches(' ');
            let (result, length, _) = reader.read_field(rest.as_bytes(), &mut self.scratch);
            if result != (ReadFieldResult::Field { record_end: false }) {
                cells.push(unquoted(rest));
                // Only within quotes does a line end fail to end the cell.
                let has_open_quote = result == ReadFieldResult::InputEmpty
                    && reader.read_field(b"\n", &mut self.scratch).0 == ReadFieldResult::InputEmpty;
                return Split { cells, has_open_quote };
            }
            cells.push(unquoted(&rest[..length - 1]));
            rest = &rest[length..];
        }
    }

    /// Of the ways to split `line` that set apart a `wanted` cell, the one with the most cells.
    pub fn widest_with<'a>(
        &mut self,
        line: &'a str,
        wanted: impl Fn(&str) -> bool,
    ) -> Option<(Dialect, Vec<&'a str>)> {
        Dialect::all_of(line)
            .map(|dialect| (dialect, self.split(line, dialect).cells))
            .filter(|(_, cells)| cells.len() > 1 && cells.iter().any(|cell| wanted(cell)))
            .max_by_key(|(_, cells)| cells.len())
    }
}

fn without_outer_bars(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}
