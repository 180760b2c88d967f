//! The cells beyond a row's total. In a table of game, expected and actual, either number may be
//! the claim, so they must agree.

use super::number::integer;
use super::row::Doubt;

pub struct Total<'a> {
    /// A number, or else a word that is a wrong answer.
    pub text: &'a str,
    /// What splits the row's cells.
    pub splitter: Option<char>,
    /// For each further cell, from the total outwards, the number that is alone in it.
    pub further: Vec<Option<&'a str>>,
}

/// The further cells in which a file's first row repeats its total.
#[derive(Default)]
pub struct Repeats {
    cells: Vec<usize>,
    /// A row that is split in another way is not of the same table.
    splitter: Option<char>,
}

impl Total<'_> {
    pub fn repeats(&self) -> Repeats {
        let cells = (0..self.further.len()).filter(|&cell| self.is_repeated_in(cell)).collect();
        Repeats { cells, splitter: self.splitter }
    }

    /// No further number may differ, and the `repeats` must all be there.
    pub fn check_further_cells(&self, repeats: &Repeats) -> Result<(), Doubt> {
        if let Some(&other) = self.further.iter().flatten().find(|other| !self.equals(other)) {
            return Err(Doubt::TwoNumbers { total: self.text.into(), other: other.into() });
        }
        let is_repeated = repeats.cells.iter().all(|&cell| self.is_repeated_in(cell));
        if self.splitter == repeats.splitter && !is_repeated {
            return Err(Doubt::NotRepeated);
        }
        Ok(())
    }

    fn is_repeated_in(&self, cell: usize) -> bool {
        matches!(self.further.get(cell), Some(Some(number)) if self.equals(number))
    }

    fn equals(&self, number: &str) -> bool {
        self.text == number
            || integer(number).is_some_and(|value| integer(self.text) == Some(value))
    }
}
