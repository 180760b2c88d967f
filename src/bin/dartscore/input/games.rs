//! The reader for scoring. A game must be the only one on its line, and fill its cell.

use dartscore::parse;

use super::headings::skipped::Skipped;
use super::lines::{Line, without_bom};
use super::parts::{Parts, holds_game};
use super::reader::{Reader, check_is_text, check_length};
use super::row::{Doubt, Ignored, NoRow, Row, respelled};
use super::total::is_followed_by_number;

pub struct GameReader {
    strict: bool,
    skipped: Skipped,
}

impl Reader for GameReader {
    type Claim = ();

    fn read(&mut self, line: &Line) -> Result<Row<()>, NoRow> {
        check_is_text(line, &self.skipped)?;
        check_length(line)?;
        match parse(line.bytes) {
            Ok(game) => {
                self.skipped.end_at(line);
                Ok(Row { game, claim: (), respelled: None, ignored: None })
            }
            Err(error) if self.strict => Err(NoRow::Mistyped { typed: line.bytes.into(), error }),
            Err(_) => self.read_leniently(line),
        }
    }

    fn skipped(&self) -> &Skipped {
        &self.skipped
    }
}

impl GameReader {
    pub fn new(strict: bool) -> Self {
        Self { strict, skipped: Skipped::default() }
    }

    fn read_leniently(&mut self, line: &Line) -> Result<Row<()>, NoRow> {
        let whole = line.text();
        let text = without_bom(&whole);
        let parts = Parts::of(text).ok_or_else(|| self.skipped.read(line, text))?;
        self.skipped.end_at(line);
        if holds_game(parts.rest) {
            return Err(Doubt::SecondGame.into());
        }
        let ignored = match (parts.fills_its_cell(), is_followed_by_number(parts.rest)) {
            (false, true) => return Err(Doubt::NumberAfterGame.into()),
            (false, false) => return Err(Doubt::SharedCell.into()),
            (true, true) => Some(Ignored::NumberAfterGame),
            (true, false) => parts.has_other_cells().then_some(Ignored::OtherCells),
        };
        Ok(Row { game: parts.game, claim: (), respelled: respelled(parts.typed), ignored })
    }
}
