//! The cells beyond a row's total. In a table of game, expected and actual, either number may be
//! the claim, so they must agree.

use super::lines::Line;
use super::number::integer;
use super::row::Doubt;

pub struct Total<'a> {
    /// A number, or else a word that is a wrong answer.
    pub text: &'a str,
    /// What splits the row's cells.
    pub splitter: Option<char>,
    /// For each further cell, from the total outwards, the number that is alone in it.
    pub further: Vec<Option<&'a str>>,
    /// What follows the total, and is in no further cell.
    pub remark: &'a str,
}

impl Total<'_> {
    /// The further cells that repeat the total. None may hold another number.
    fn repeated_in(&self) -> Result<Vec<usize>, Doubt> {
        if let Some(&other) = self.further.iter().flatten().find(|other| !self.equals(other)) {
            return Err(Doubt::TwoNumbers { total: self.text.into(), other: other.into() });
        }
        Ok((0..self.further.len()).filter(|&cell| self.further[cell].is_some()).collect())
    }

    fn equals(&self, number: &str) -> bool {
        self.text == number
            || integer(number).is_some_and(|value| integer(self.text) == Some(value))
    }
}

/// Rows that are split alike must repeat their totals in the same cells.
#[derive(Default)]
pub struct Repeats {
    /// For each splitter, the first of the rows that repeat the most.
    models: Vec<Model>,
}

struct Model {
    splitter: Option<char>,
    cells: Vec<usize>,
    line_number: usize,
    text: String,
}

impl Repeats {
    /// A row that repeats more than those above it gets the one error for them all.
    pub fn check(&mut self, total: &Total, line: &Line) -> Result<(), Doubt> {
        let (splitter, cells) = (total.splitter, total.repeated_in()?);
        let this_row =
            |cells| Model { splitter, cells, line_number: line.number, text: line.text().into() };
        let Some(model) = self.models.iter_mut().find(|model| model.splitter == splitter) else {
            self.models.push(this_row(cells));
            return Ok(());
        };
        if cells == model.cells {
            return Ok(());
        }
        let doubt = Doubt::NotRepeated { line_number: model.line_number, text: model.text.clone() };
        if cells.len() > model.cells.len() {
            *model = this_row(cells);
        }
        Err(doubt)
    }
}
