//! The reader for `check` with no `--total`. It takes the total from beside the game.

use dartscore::parse;

use super::cells::{Style, is_drawn_row};
use super::headings::skipped::Skipped;
use super::headings::{FirstRow, Headings, Misplaced};
use super::layout::Layout;
use super::lines::{Line, without_bom};
use super::parts::Parts;
use super::place::{JudgedColumn, Place, Side};
use super::reader::{Reader, check_is_text, check_length};
use super::remark::check_remark;
use super::row::{Claim, Doubt, NoRow, Row, respelled};
use super::total::total_after_game;
use super::total_first::{puts_total_first, total_before_game};

pub struct ClaimReader {
    strict: bool,
    /// An exact `GAME TOTAL` reads the same in the row grammar, but far more slowly. After one row
    /// that is not exact, the rest seldom are.
    tries_fast_path: bool,
    /// The file's first row fixes it.
    side: Side,
    headings: Headings,
    judged_column: Option<JudgedColumn>,
    has_had_a_third_column: bool,
}

impl Reader for ClaimReader {
    type Claim = Claim;

    fn read(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        check_is_text(line, self.skipped())?;
        check_length(line)?;
        if self.strict {
            return read_exactly(line).inspect(|_| self.headings.end_at(line));
        }
        if self.tries_fast_path
            && let exact @ Ok(_) = read_exactly(line)
        {
            return exact;
        }
        self.read_leniently(line)
    }

    fn skipped(&self) -> &Skipped {
        self.headings.skipped()
    }

    fn misplaced(&self) -> Option<&Misplaced> {
        self.headings.misplaced()
    }

    fn judged_column(&self) -> Option<&JudgedColumn> {
        self.judged_column.as_ref()
    }

    fn has_spaced_columns(&self) -> bool {
        self.has_had_a_third_column
            || matches!(self.headings.layout(), Layout::Padded(padded) if padded.columns > 2)
    }
}

impl ClaimReader {
    pub fn new(strict: bool) -> Self {
        Self {
            strict,
            tries_fast_path: false,
            side: Side::After,
            headings: Headings::new(None),
            judged_column: None,
            has_had_a_third_column: false,
        }
    }

    fn read_leniently(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        let whole = line.text();
        let text = without_bom(&whole);
        if is_drawn_row(text) {
            return Err(Doubt::Drawn.into());
        }
        let parts = Parts::of(text).ok_or_else(|| self.headings.read(line, text))?;
        self.tries_fast_path = false;
        if !self.skipped().has_had_a_row() {
            self.read_first_row(line, text, &parts);
        }

        let layout = self.headings.layout();
        let place = Place::of(text, &parts, self.side, layout);
        let found = lone_total(&parts, self.side, place.as_ref());
        if let (None, Some(place)) = (&self.judged_column, &place) {
            self.judged_column = place.judged_column(line.number, found.is_ok());
        }
        if let (None, Err(Doubt::NoRemark)) = (&place, &found) {
            // One further word, with nothing else of a table, may be a mere `ok`.
            self.has_had_a_third_column |= self.skipped().lines.count > 0 || text.contains("  ");
        }
        let (total, remark) = found?;
        if let (None, Layout::Padded(padded)) = (&place, layout)
            && padded.has_empty_cell(text, &parts, total, remark)
        {
            return Err(Doubt::EmptyColumn(padded.columns).into());
        }
        let claim = Claim::within(&whole, total);
        Ok(Row { game: parts.game, claim, respelled: respelled(parts.typed), ignored: None })
    }

    /// It fixes the side, and chooses the headings.
    fn read_first_row(&mut self, line: &Line, text: &str, parts: &Parts) {
        let is_total_first =
            puts_total_first(parts, self.headings.style_so_far().max(Style::of(text)));
        let side = if is_total_first { Side::Before } else { Side::After };
        let column = &|dialect| Place::in_dialect(text, parts, side, dialect).column;
        let row = FirstRow {
            text,
            delimiter: side.delimiter(parts),
            is_code: parts.is_in_code(),
            column,
        };
        self.headings.choose_by(line, &row);
        self.side = side;
        self.tries_fast_path = !is_total_first && self.headings.layout().is_content_with_pairs();
    }
}

/// The row's total and its remark, if nothing to the total's right may be a second answer.
fn lone_total<'a>(
    parts: &Parts<'a>,
    side: Side,
    place: Option<&Place>,
) -> Result<(&'a str, &'a str), Doubt> {
    let style = place.map_or(Style::Csv, |place| place.dialect.style);
    let (total, rest) = match side {
        Side::After => total_after_game(parts)?,
        Side::Before => (total_before_game(parts, style)?, ""),
    };
    check_remark(rest, place)?;
    Ok((total, rest))
}

fn read_exactly(line: &Line) -> Result<Row<Claim>, NoRow> {
    let text = line.text();
    let (_, total) = text.rsplit_once(['\t', ' ']).ok_or(Doubt::NotExact)?;
    if !is_plain_integer(total) {
        return Err(Doubt::NotExact.into());
    }
    // From the bytes, so that an error can name one that is not UTF-8.
    let game = &line.bytes[..line.bytes.len() - total.len() - 1];
    let game = parse(game).map_err(|error| NoRow::Mistyped { typed: line.bytes.into(), error })?;
    Ok(Row { game, claim: Claim::within(&text, total), respelled: None, ignored: None })
}

/// With no plus sign and no leading zero.
fn is_plain_integer(text: &str) -> bool {
    text.parse().is_ok_and(|number: i128| number.to_string() == text)
}
