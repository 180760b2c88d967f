//! A remark is no total. It alone may follow one, as it shows that it is no second answer.
//!
//! The rule lists what is harmless, so a gap in it refuses a row. A gap in a list of what is
//! dangerous would pass one.

use std::iter;
use std::rc::Rc;

use super::place::Place;
use crate::input::headings::is_for_remarks;
use crate::input::row::{DELIMITERS, Doubt, MINUSES, is_closer, is_letter_or_digit, is_separator};

/// `rest` is all that follows the total. A row that spaces split has no `place`.
pub fn check_remark(rest: &str, place: Option<&Place>) -> Result<(), Doubt> {
    if let Some(heading) = place.and_then(Place::heading).filter(|it| is_for_remarks(it)) {
        return Err(Doubt::RemarkForTotal(Rc::clone(heading)));
    }
    // `rest` starts inside the total's own cell.
    let (cells, headings): (Vec<_>, _) = match place {
        Some(place) => (place.dialect.cells_within(rest).collect(), place.further_headings()),
        None => (rest.split(DELIMITERS).collect(), &[][..]),
    };
    for (distance, heading) in place.into_iter().flat_map(Place::further_headings_for_answers) {
        if !cells.get(1 + distance).is_some_and(|cell| is_sum(cell) || is_comment(cell)) {
            return Err(Doubt::FurtherHeading(Rc::clone(heading)));
        }
    }
    let headings = iter::once("").chain(headings.iter().map(AsRef::as_ref));
    let beyond = place.and_then(Place::heading_beyond_last).unwrap_or_default();
    let filled: Vec<_> = iter::zip(headings.chain(iter::repeat(beyond)), cells)
        .filter(|(_, cell)| cell.contains(is_letter_or_digit))
        .collect();
    let is_remark = filled.iter().all(|(heading, _)| is_for_remarks(heading))
        || matches!(filled[..], [(_, cell)] if is_sum(cell))
        || is_comment(rest);
    if is_remark { Ok(()) } else { Err(Doubt::NoRemark) }
}

/// The working of a total, as in the problem's own table of examples.
fn is_sum(cell: &str) -> bool {
    let (_, sum) = split_off_marks(cell);
    let is_term = |text| split_off_marks(text).1.starts_with(char::is_numeric);
    // The plus of `3.6e+01` adds nothing.
    let pluses = sum.match_indices('+').filter(|&(at, _)| !sum[..at].ends_with(['e', 'E']));
    let between_numbers = sum.trim_end_matches(|c: char| !c.is_numeric()).split(char::is_numeric);
    pluses.count() >= 2
        && sum.split('+').all(is_term)
        && between_numbers.filter(|text| text.contains(char::is_whitespace)).all(has_operator)
}

/// Brackets, quotes and a sign join no two numbers, so `36 (2+8+26)` and `36 -4+8+32` are no sums.
fn has_operator(between_numbers: &str) -> bool {
    let joins_nothing = |c| is_separator(c) || is_closer(c) || "([{$.".contains(c);
    !between_numbers.trim_end_matches(MINUSES).chars().all(joins_nothing)
}

fn is_comment(text: &str) -> bool {
    let (marks, _) = split_off_marks(text);
    marks.contains("# ") || marks.contains("//")
}

/// The marks that start `text`, and the rest.
fn split_off_marks(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_letter_or_digit).unwrap_or(text.len()))
}
