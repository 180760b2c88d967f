//! Where the total is in a row of a file whose totals come first: alone in the cell before the game.

use dartscore::evaluate;

use super::further::Total;
use super::marks::{DELIMITERS, QUOTES, is_separator, is_space};
use super::number::{integer, is_number};
use super::parts::Parts;
use super::row::Doubt;
use super::total::{check_word, has_empty_cell, splitter};

/// Whether a file's first row has a number alone in the cell before its game, and nothing after.
pub fn puts_total_first(parts: &Parts) -> bool {
    // With a tab, `1.` is how a numbered list is pasted.
    let is_total = |total: Total| is_number(total.text) && !total.text.ends_with('.');
    total_before_game(parts).is_ok_and(is_total)
}

pub fn total_before_game<'a>(parts: &Parts<'a>) -> Result<Total<'a>, Doubt> {
    // Even an empty cell may be where an answer should have been.
    if !game_ends_row(parts) {
        return Err(Doubt::MoreAfterGame);
    }
    if !parts.fills_its_cell() {
        return Err(Doubt::SharedCell);
    }
    let cells = parts.label.trim_end_matches(is_separator);
    let gap = &parts.label[cells.len()..];
    let delimiter = match splitter(gap) {
        Some(splitter) if DELIMITERS.contains(&splitter) && !has_empty_cell(gap) => splitter,
        _ => return Err(Doubt::NoTotalBefore),
    };

    let split_last = |cells| {
        last_two_cells_as_total(cells, evaluate(parts.game))
            .filter(|_| delimiter == ',')
            .unwrap_or_else(|| last_cell(cells, delimiter))
    };
    let (mut earlier, text) = split_last(cells);
    if !is_number(text) {
        check_word(text, "").map_err(|_| Doubt::NoTotalBefore)?;
    }
    let mut further = Vec::new();
    while !earlier.is_empty() {
        let (before, cell) = split_last(earlier);
        further.push(is_number(cell).then_some(cell));
        earlier = before;
    }
    Ok(Total { text, splitter: Some(delimiter), further, remark: "" })
}

/// A Markdown row opens with a bar, and its closing bar starts no cell.
fn game_ends_row(parts: &Parts) -> bool {
    let before_first_bar = parts.label.split_once('|').map(|(before, _)| before);
    let is_markdown = before_first_bar.is_some_and(|text| !text.contains(char::is_alphanumeric));
    let rest = parts.rest.trim_matches(is_space);
    rest.is_empty() || (is_markdown && rest.trim() == "|")
}

/// The earlier cells, and the last without its quotes.
fn last_cell(cells: &str, delimiter: char) -> (&str, &str) {
    if let Some((earlier, inside)) = quoted_last_cell(cells, delimiter) {
        return (earlier, inside.trim());
    }
    let (earlier, cell) = cells.rsplit_once(delimiter).unwrap_or(("", cells));
    (earlier, cell.trim())
}

fn quoted_last_cell(cells: &str, delimiter: char) -> Option<(&str, &str)> {
    let (before, inside) = cells.strip_suffix(QUOTES)?.rsplit_once(QUOTES)?;
    // In `"37""5"`, the quote before the 5 opens nothing.
    match before.trim_end_matches(is_space) {
        "" => Some(("", inside)),
        before => Some((before.strip_suffix(delimiter)?, inside)),
    }
}

/// `1,250,GAME` has two cells before the game, unless the `total` is 1,250.
fn last_two_cells_as_total(cells: &str, total: i32) -> Option<(&str, &str)> {
    let (before_group, group) = cells.rsplit_once(',')?;
    let start = before_group.rfind(',').map_or(0, |comma| comma + 1);
    let both = cells[start..].trim();
    // The size rules out a decimal comma, as in `37,000`.
    let fits = group.len() == 3 && total.abs() >= 1000 && integer(both) == Some(total);
    fits.then(|| (cells[..start].trim_end_matches(','), both))
}
