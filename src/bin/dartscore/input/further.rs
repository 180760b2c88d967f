//! The cells beyond a row's total. In a table of game, expected and actual, either number may be
//! the claim, so they must agree.

use super::number::integer;
use super::row::Doubt;

pub struct Total<'a> {
    /// A number, or else a word that is a wrong answer.
    pub text: &'a str,
    /// For each further cell, from the total outwards, the number that is alone in it.
    pub further: Vec<Option<&'a str>>,
}

impl Total<'_> {
    /// The further cells that repeat it.
    pub fn repeats(&self) -> Vec<usize> {
        (0..self.further.len()).filter(|&cell| self.is_repeated_in(cell)).collect()
    }

    /// No further number may differ, and the `repeats` of the file's first row must all be there.
    pub fn check_further_cells(&self, repeats: &[usize]) -> Result<(), Doubt> {
        if let Some(&other) = self.further.iter().flatten().find(|other| !self.equals(other)) {
            return Err(Doubt::TwoNumbers { total: self.text.into(), other: other.into() });
        }
        if !repeats.iter().all(|&cell| self.is_repeated_in(cell)) {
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
