//! The reader for `check` with no `--total`. It takes the total from beside the game.

use dartscore::parse;

use super::headings::Headings;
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
}

impl Reader for ClaimReader {
    type Claim = Claim;

    fn read(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        check_is_text(line, &self.headings)?;
        check_length(line)?;
        if self.tries_fast_path {
            let exact = read_exactly(line).inspect(|_| self.headings.end_at(line));
            if exact.is_ok() || self.strict {
                return exact;
            }
        }
        self.read_leniently(line)
    }

    fn judged_column(&self) -> Option<&JudgedColumn> {
        self.judged_column.as_ref()
    }
}

impl ClaimReader {
    pub fn new(strict: bool) -> Self {
        let headings = Headings::default();
        Self { strict, tries_fast_path: true, side: Side::After, headings, judged_column: None }
    }

    pub(super) fn read_leniently(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        let whole = line.text();
        let text = without_bom(&whole);
        let Some(parts) = Parts::of(text) else {
            let why = self.headings.read(line, text);
            // The fast path would not see that a row lacks a cell under a third heading.
            self.tries_fast_path &= self.headings.split_by('\t').len() <= 2;
            return Err(why);
        };
        if !self.headings.are_over() && puts_total_first(&parts) {
            self.side = Side::Before;
        }
        self.headings.end_at(line);
        self.tries_fast_path = false;

        let place = Place::of(text, &parts, self.side, &self.headings);
        let total = lone_total(&parts, self.side, place.as_ref());
        if let (None, Some(place)) = (&self.judged_column, &place) {
            self.judged_column = place.judged_column(line.number, total.is_ok());
        }
        let claim = Claim::within(&whole, total?);
        Ok(Row { game: parts.game, claim, respelled: respelled(parts.typed), ignored: None })
    }
}

/// The row's total, if nothing to its right may be a second answer.
fn lone_total<'a>(parts: &Parts<'a>, side: Side, place: Option<&Place>) -> Result<&'a str, Doubt> {
    let (total, rest) = match side {
        Side::After => total_after_game(parts)?,
        Side::Before => (total_before_game(parts)?, ""),
    };
    check_remark(rest, place)?;
    Ok(total)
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
