//! Where the total is in a file whose totals come first. A row is then a total and a game.

use super::cells::Style;
use super::marks::{QUOTES, is_separator, is_space};
use super::number::is_number;
use super::parts::Parts;
use super::row::Doubt;
use super::total::{check_word, delimiter_in, has_empty_cell, leaves_quote_open};

/// Whether a file's first row has a number alone in the cell before its game, and nothing after.
pub fn puts_total_first(parts: &Parts, style: Style) -> bool {
    // With a tab, `1.` is how a numbered list is pasted.
    cell_before_game(parts, style).is_ok_and(|(_, cell)| is_number(cell) && !cell.ends_with('.'))
}

pub fn total_before_game<'a>(parts: &Parts<'a>, style: Style) -> Result<&'a str, Doubt> {
    let (earlier, total) = cell_before_game(parts, style)?;
    if !earlier.is_empty() {
        return Err(Doubt::MoreThanTotalAndGame);
    }
    if leaves_quote_open(total) {
        return Err(Doubt::OpenTotal);
    }
    if !is_number(total) {
        check_word(total, "").map_err(|_| Doubt::NoTotalBefore)?;
    }
    Ok(total)
}

pub fn delimiter_before_game(parts: &Parts) -> Option<char> {
    delimiter_in(split_off_gap(parts.label).1)
}

/// The cells that come earlier still, and that cell, in a row that ends with its game.
fn cell_before_game<'a>(parts: &Parts<'a>, style: Style) -> Result<(&'a str, &'a str), Doubt> {
    let (label, rest) = (style.without_opening(parts.label), style.without_closing(parts.rest));
    // Even an empty cell may be where an answer should have been.
    if !rest.chars().all(is_space) {
        return Err(Doubt::MoreThanTotalAndGame);
    }
    if !parts.fills_its_cell() {
        return Err(Doubt::SharedCell);
    }
    let (cells, gap) = split_off_gap(label);
    match delimiter_in(gap) {
        Some(delimiter) if !has_empty_cell(gap) => Ok(last_cell(cells, delimiter)),
        _ => Err(Doubt::NoTotalBefore),
    }
}

fn split_off_gap(label: &str) -> (&str, &str) {
    label.split_at(label.trim_end_matches(is_separator).len())
}

/// The earlier cells with their delimiters, and the last without its quotes.
fn last_cell(cells: &str, delimiter: char) -> (&str, &str) {
    let quoted = cells.strip_suffix(QUOTES).and_then(|cells| cells.rsplit_once(QUOTES));
    let (earlier, cell) = quoted
        .map(|(before, inside)| (before.trim_end_matches(is_space), inside))
        // In `"37""5"`, the quote before the 5 opens nothing.
        .filter(|(before, _)| before.is_empty() || before.ends_with(delimiter))
        .unwrap_or_else(|| cells.split_at(cells.rfind(delimiter).map_or(0, |at| at + 1)));
    (earlier, cell.trim())
}
