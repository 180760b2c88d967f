//! The note on what `check` took for a file's totals.

use std::io;

use super::console::Console;
use super::text::quoted;
use crate::input::judged::{Judged, JudgedColumn, Remark};

pub fn notes(file: &str, judged: &Judged, console: &mut Console) -> io::Result<()> {
    if let Some(JudgedColumn { line, number, heading, is_before_game }) = &judged.column {
        let side = if *is_before_game { "before" } else { "after" };
        let heading = heading.as_deref().map(|text| format!(" ({})", quoted(text)));
        console.note(format_args!(
            "in {file}, totals were read from the cell {side} the game, which is column \
             {number}{} on line {line}; --total names another",
            heading.unwrap_or_default()
        ))?;
    }
    if let Some(Remark { line, text }) = &judged.remark {
        let text = quoted(text);
        console.note(format_args!(
            "in {file}, remarks after the total were not checked, such as {text} on line {line}"
        ))?;
    }
    Ok(())
}
