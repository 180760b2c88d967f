//! The notes on what `check` took for a file's totals.

use std::io;

use super::console::Console;
use super::text::quoted;
use crate::input::{JudgedColumn, Side};

pub fn note(file: &str, column: &JudgedColumn, console: &mut Console) -> io::Result<()> {
    let JudgedColumn { line, number, heading, side, can_be_named } = column;
    let side = match side {
        Side::Before => "before",
        Side::After => "after",
    };
    let heading = heading.as_deref().map(|text| format!(" ({})", quoted(text))).unwrap_or_default();
    let advice = if *can_be_named { "; --total names the column to check" } else { "" };
    console.note(format_args!(
        "in {file}, totals were read from the cell {side} the game, which is column \
         {number}{heading} on line {line}{advice}"
    ))
}

pub fn note_on_spaces(file: &str, console: &mut Console) -> io::Result<()> {
    console.note(format_args!(
        "in {file}, spaces split more columns than two, and totals were read from the word after \
         the game; to name the column to check, save it as CSV and use --total"
    ))
}
