//! The reader for `check` with no `--total`. It takes the total from beside the game.

use dartscore::parse;

use super::cells::{Style, is_drawn_row};
use super::headings::layout::Layout;
use super::headings::skipped::Skipped;
use super::headings::{FirstRow, Headings, Misplaced};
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
            || matches!(self.headings.layout(), Layout::Aligned(aligned) if aligned.columns > 2)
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
        let total = match Place::of(text, &parts, self.side, layout) {
            Some(place) => {
                let total = total_in_cells(&parts, self.side, &place);
                if self.judged_column.is_none() {
                    self.judged_column = place.judged_column(line.number, total.is_ok());
                }
                total
            }
            None => self.total_in_words(text, &parts),
        };
        let claim = Claim::within(&whole, total?);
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

    /// The total of a row that spaces split, if nothing shows that an answer is elsewhere.
    fn total_in_words<'a>(&mut self, text: &str, parts: &Parts<'a>) -> Result<&'a str, Doubt> {
        let (total, rest) = total_and_rest(parts, self.side, Style::Csv)?;
        if let Err(doubt) = check_remark(rest, None) {
            // One further word, with nothing else of a table, may be a mere `ok`.
            self.has_had_a_third_column |= self.skipped().lines.count > 0 || text.contains("  ");
            return Err(doubt);
        }
        match self.headings.layout() {
            Layout::Aligned(aligned) if aligned.has_empty_cell(text, parts, total, rest) => {
                Err(Doubt::EmptyColumn(aligned.columns))
            }
            _ => Ok(total),
        }
    }
}

/// The total of a row that a delimiter splits, if nothing to its right may be a second answer.
fn total_in_cells<'a>(parts: &Parts<'a>, side: Side, place: &Place) -> Result<&'a str, Doubt> {
    let (total, rest) = total_and_rest(parts, side, place.dialect.style)?;
    check_remark(rest, Some(place))?;
    Ok(total)
}

fn total_and_rest<'a>(
    parts: &Parts<'a>,
    side: Side,
    style: Style,
) -> Result<(&'a str, &'a str), Doubt> {
    match side {
        Side::After => total_after_game(parts),
        Side::Before => Ok((total_before_game(parts, style)?, "")),
    }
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
