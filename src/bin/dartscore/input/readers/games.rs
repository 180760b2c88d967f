//! The reader for scoring. A game must be the only one on its line, and fill its cell.

use dartscore::parse;

use super::reader::{Reader, check_is_text, check_length};
use crate::input::headings::Above;
use crate::input::lines::{Line, without_bom};
use crate::input::row::{
    Doubt, Ignored, NoRow, Parts, Row, holds_game, is_followed_by_number, respelled,
};

pub struct GameReader {
    pub strict: bool,
}

impl Reader for GameReader {
    type Claim = ();

    fn read(&mut self, line: &Line, above: &mut Above) -> Result<Row<()>, NoRow> {
        let exact = parse(line.bytes);
        // Even an exact first row takes the long way, which settles the lines above it.
        if let Ok(game) = exact
            && above.has_reached_a_row()
        {
            return Ok(Row { game, claim: (), respelled: None, ignored: None });
        }
        check_is_text(line, above)?;
        check_length(line)?;
        match exact {
            Err(error) if self.strict => Err(NoRow::Mistyped { typed: line.bytes.into(), error }),
            _ => read_leniently(line, above),
        }
    }
}

fn read_leniently(line: &Line, above: &mut Above) -> Result<Row<()>, NoRow> {
    let whole = line.text();
    let text = without_bom(&whole);
    let parts = Parts::of(text).ok_or_else(|| above.read(line, text))?;
    above.reach_row(text);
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
