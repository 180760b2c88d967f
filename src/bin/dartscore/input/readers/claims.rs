//! The reader for `check` with no `--total`. It takes the total from beside the game.

use dartscore::parse;

use super::place::{JudgedColumn, Place, Side};
use super::reader::{Reader, check_is_text, check_length};
use super::remark::check_remark;
use crate::input::headings::{Above, Clue, Layout, choose};
use crate::input::lines::{Line, without_bom};
use crate::input::row::{
    Claim, Dialect, Doubt, NoRow, Parts, Row, Style, Until, is_drawn_row, is_separator,
    puts_total_first, respelled, total_after_game, total_before_game,
};

#[derive(Default)]
pub struct ClaimReader {
    strict: bool,
    /// An exact `GAME TOTAL` reads the same in the row grammar, but far more slowly. After one row
    /// that is not exact, the rest seldom are.
    tries_fast_path: bool,
    /// The file's first row fixes it.
    side: Side,
    layout: Layout,
    judged_column: Option<JudgedColumn>,
    has_had_a_third_column: bool,
}

impl Reader for ClaimReader {
    type Claim = Claim;

    fn read(&mut self, line: &Line, above: &mut Above) -> Result<Row<Claim>, NoRow> {
        check_is_text(line, above)?;
        check_length(line)?;
        let whole = line.text();
        if self.strict {
            return read_exactly(line, &whole).inspect(|_| above.reach_row(&whole));
        }
        if self.tries_fast_path
            && let exact @ Ok(_) = read_exactly(line, &whole)
        {
            return exact;
        }
        self.read_leniently(line, &whole, above)
    }

    fn judged_column(&self) -> Option<&JudgedColumn> {
        self.judged_column.as_ref()
    }

    fn has_spaced_columns(&self) -> bool {
        self.has_had_a_third_column
            || matches!(&self.layout, Layout::Padded(padded) if padded.columns > 2)
    }
}

impl ClaimReader {
    pub fn new(strict: bool) -> Self {
        Self { strict, ..Self::default() }
    }

    fn read_leniently(
        &mut self,
        line: &Line,
        whole: &str,
        above: &mut Above,
    ) -> Result<Row<Claim>, NoRow> {
        let text = without_bom(whole);
        if is_drawn_row(text) {
            return Err(Doubt::Drawn.into());
        }
        let parts = Parts::of(text).ok_or_else(|| above.read(line, text))?;
        self.tries_fast_path = false;
        if !above.has_reached_a_row() {
            self.read_first_row(text, &parts, above);
        }
        let place = Place::of(text, &parts, self.side, &self.layout);
        let found = lone_total(&parts, self.side, place.as_ref());
        if self.judged_column.is_none()
            && let Some(place) = &place
        {
            self.judged_column = place.judged_column(line.number, found.is_ok());
        }
        if place.is_none() && matches!(found, Err(Doubt::NoRemark)) {
            // One further word, with nothing else of a table, may be a mere `ok`.
            self.has_had_a_third_column |= above.has_held_a_line() || text.contains("  ");
        }
        let (total, remark) = found?;
        if place.is_none()
            && let Layout::Padded(padded) = &self.layout
            && padded.has_empty_cell(text, &parts, total, remark)
        {
            return Err(Doubt::EmptyColumn(padded.columns).into());
        }
        let claim = Claim::within(whole, total);
        Ok(Row { game: parts.game, claim, respelled: respelled(parts.typed), ignored: None })
    }

    /// It fixes the side, and chooses the headings.
    fn read_first_row(&mut self, text: &str, parts: &Parts, above: &mut Above) {
        let style = above.style().max(Style::of(text));
        let is_total_first = puts_total_first(parts, style);
        self.side = if is_total_first { Side::Before } else { Side::After };
        let column = &|dialect| Place::in_dialect(text, parts, self.side, dialect).column;
        let dialect = self.side.delimiter(parts).map(|it| Dialect::of(text, it).with(style));
        let clue = match dialect {
            // The lines above a call are code too, whatever commas they have.
            _ if parts.is_in_code() && Style::of(text) == Style::Csv => Clue::None,
            Some(_) => Clue::Cells(dialect.as_slice(), column),
            None => Clue::of_spaced_row(text, parts),
        };
        let (layout, chosen) = choose(above.texts(), Some(text), &clue);
        self.tries_fast_path = !is_total_first && layout.is_content_with_pairs();
        self.layout = layout;
        above.settle(Until::FirstRow, Some(text), chosen);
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

fn read_exactly(line: &Line, text: &str) -> Result<Row<Claim>, NoRow> {
    let (_, total) = text.rsplit_once(['\t', ' ']).ok_or(Doubt::NotExact)?;
    if !is_plain_integer(total) {
        return Err(Doubt::NotExact.into());
    }
    // From the bytes, so that an error can name one that is not UTF-8.
    let typed = &line.bytes[..line.bytes.len() - total.len() - 1];
    match parse(typed) {
        Ok(game) => {
            Ok(Row { game, claim: Claim::within(text, total), respelled: None, ignored: None })
        }
        // The fault is in what follows the game.
        Err(_) if starts_with_exact_game(text) => Err(Doubt::NotExact.into()),
        // Without the total, which a help to write the game anew would seem to drop.
        Err(error) => Err(NoRow::Mistyped { typed: typed.into(), error }),
    }
}

fn starts_with_exact_game(text: &str) -> bool {
    text.split(is_separator).next().is_some_and(|field| parse(field).is_ok())
}

/// With no plus sign and no leading zero.
fn is_plain_integer(text: &str) -> bool {
    text.parse::<i128>().is_ok()
        && (text == "0" || !text.trim_start_matches('-').starts_with(['+', '0']))
}
