//! What the three readers have in common.

use super::place::JudgedColumn;
use crate::input::headings::Above;
use crate::input::lines::{Line, MAX_LINE_LEN, without_bom};
use crate::input::row::{Doubt, NoRow, Parts, Refusal, Row, Until};

/// Reads one file's lines, in order. It holds those above the first row in the file's [`Above`].
pub trait Reader {
    /// What a row holds besides its game.
    type Claim;
    /// The most bytes that are kept of a line.
    const MAX_LEN: usize = MAX_LINE_LEN;

    fn read(&mut self, line: &Line, above: &mut Above) -> Result<Row<Self::Claim>, NoRow>;

    /// For the end of the file.
    fn finish(&mut self, above: &mut Above) -> Result<(), Refusal> {
        above.settle_with_no_row(Until::EndOfFile);
        Ok(())
    }

    fn judged_column(&self) -> Option<&JudgedColumn> {
        None
    }

    /// Whether spaces split the file into more columns than two.
    fn has_spaced_columns(&self) -> bool {
        false
    }
}

/// Ends a file that has a NUL before its first game, as a spreadsheet's own format has.
pub fn check_is_text(line: &Line, above: &Above) -> Result<(), Refusal> {
    if !above.has_reached_a_row()
        && let Some((before_nul, _)) = line.text().split_once('\0')
        && Parts::even_if_cut(without_bom(before_nul)).is_none()
    {
        return Err(Refusal::NotText);
    }
    Ok(())
}

pub fn check_length(line: &Line) -> Result<(), NoRow> {
    match line.bytes.len() {
        0 => Err(NoRow::Blank),
        1..=MAX_LINE_LEN => Ok(()),
        _ => Err(Doubt::TooLong.into()),
    }
}
