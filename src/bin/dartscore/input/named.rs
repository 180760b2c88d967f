//! The column that `--total` names.

use std::num::NonZeroUsize;

use super::cells::{Dialect, has_opening_bar};
use super::layout::{Delimited, Layout};
use super::row::Doubt;

#[derive(Clone)]
pub enum Column {
    Number(NonZeroUsize),
    Heading(String),
}

#[derive(Clone, Copy)]
pub struct NamedColumn {
    pub dialect: Dialect,
    pub index: usize,
    headings: usize,
    is_named_by_heading: bool,
    is_barless: bool,
}

impl NamedColumn {
    pub fn by_heading(index: usize, table: &Delimited) -> Self {
        let Delimited { dialect, is_barless, .. } = *table;
        Self {
            dialect,
            index,
            headings: table.headings.len(),
            is_named_by_heading: true,
            is_barless,
        }
    }

    /// The headings' dialect goes before that which the first row shows.
    pub fn by_number(number: NonZeroUsize, shown: Dialect, layout: &Layout) -> Self {
        let headless = Delimited::new(shown, Vec::new());
        let table = layout.split_by(shown.delimiter).unwrap_or(&headless);
        Self { is_named_by_heading: false, ..Self::by_heading(number.get() - 1, table) }
    }

    /// Fails if the column may be at another of the row's `cells` than the index says.
    pub fn check_place(&self, row: &str, cells: usize) -> Result<(), Doubt> {
        if self.is_named_by_heading && cells > self.headings {
            return Err(Doubt::MoreCellsThanHeadings { cells, headings: self.headings });
        }
        if self.is_barless && cells < self.headings && has_opening_bar(row) {
            return Err(Doubt::OpeningBar);
        }
        Ok(())
    }
}
