//! What each line is: a row, something to skip, or a fault.

use dartscore::{Game, ParseError, parse};
use nom::Offset;

use super::further::{Repeats, Total};
use super::lines::{Line, MAX_LINE_LEN};
use super::marks::{QUOTES, is_separator};
use super::no_game::why_no_game;
use super::number::integer;
use super::parts::Parts;
use super::row::{Claim, Doubt, Ignored, NoRow, Row};
use super::total::{is_followed_by_number, total_after_game};
use super::total_first::{has_right_total_before_game, puts_total_first, total_before_game};

/// Reads one file's lines.
#[derive(Default)]
pub struct Reader {
    strict: bool,
    found_game: bool,
    layout: Layout,
    repeats: Repeats,
    totals_passed_over: u64,
}

/// What a file's rows of a game and a total have shown so far.
#[derive(Default, PartialEq)]
enum Layout {
    /// Each was exactly `GAME TOTAL`. After one that is not, the rest seldom are.
    #[default]
    Exact,
    TotalAfterGame,
    TotalFirst,
}

impl Reader {
    pub fn new(strict: bool) -> Self {
        Self { strict, ..Self::default() }
    }

    pub fn found_game(&self) -> bool {
        self.found_game
    }

    pub fn totals_come_first(&self) -> bool {
        self.layout == Layout::TotalFirst
    }

    /// How many rows have failed although the cell before the game holds the right total.
    pub fn totals_passed_over(&self) -> u64 {
        self.totals_passed_over
    }

    /// Reads a game that is the only one on its line, and fills its cell.
    pub fn game(&mut self, line: &Line) -> Result<Row<()>, NoRow> {
        check_length(line)?;
        match parse(line.bytes) {
            Ok(game) => Ok(self.exact_row(game, ())),
            Err(error) if self.strict => Err(mistyped(line, error)),
            Err(_) => self.lenient_game(line),
        }
    }

    /// Reads a game and its claimed total.
    pub fn claim(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        check_length(line)?;
        if self.layout != Layout::Exact {
            return self.lenient_claim(line);
        }
        // An exact row reads the same either way, and much sooner this way.
        match self.exact_claim(line) {
            Err(_) if !self.strict => self.lenient_claim(line),
            exact => exact,
        }
    }

    fn lenient_game(&mut self, line: &Line) -> Result<Row<()>, NoRow> {
        let text = line.text();
        let parts = self.find_game(line, &text)?;
        if parts.after_further_games().next().is_some() {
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

    pub(super) fn lenient_claim(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        let text = line.text();
        let is_first_row = !self.found_game;
        let parts = self.find_game(line, &text)?;
        if self.layout == Layout::Exact {
            let is_total_first = is_first_row && puts_total_first(&parts);
            self.layout = if is_total_first { Layout::TotalFirst } else { Layout::TotalAfterGame };
        }
        let total = if self.totals_come_first() {
            total_before_game(&parts)
        } else {
            total_after_game(&parts)
        };
        let took_cell_before_game = self.totals_come_first() && total.is_ok();
        let row = total.and_then(|total| {
            self.repeats.check(&total, line)?;
            let claim = claim_within(&text, total.text);
            Ok(Row { game: parts.game, claim, respelled: respelled(parts.typed), ignored: None })
        });
        let is_right = row.as_ref().is_ok_and(Row::is_right);
        if !is_right && !took_cell_before_game && has_right_total_before_game(&parts) {
            self.totals_passed_over += 1;
        }
        Ok(row?)
    }

    fn exact_claim(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        let text = line.text();
        let (typed, total) = text.rsplit_once(['\t', ' ']).ok_or(Doubt::NotExact)?;
        if !is_plain_integer(total) {
            return Err(Doubt::NotExact.into());
        }
        // From the bytes, so that an error can name one that is not UTF-8.
        let game = &line.bytes[..line.bytes.len() - total.len() - 1];
        let game = parse(game).map_err(|error| mistyped(line, error))?;
        let splitter = text[typed.len()..].chars().next();
        self.repeats.check(&Total { text: total, splitter, further: Vec::new() }, line)?;
        Ok(self.exact_row(game, claim_within(&text, total)))
    }

    fn exact_row<T>(&mut self, game: Game, claim: T) -> Row<T> {
        self.found_game = true;
        Row { game, claim, respelled: None, ignored: None }
    }

    fn find_game<'a>(&mut self, line: &Line, text: &'a str) -> Result<Parts<'a>, NoRow> {
        // Files that were joined have a byte-order mark at each joint.
        let text = text.trim_start_matches('\u{FEFF}');
        let parts = Parts::of(text).ok_or_else(|| why_no_game(line, text, !self.found_game))?;
        self.found_game = true;
        Ok(parts)
    }
}

/// A game as it was `typed`, if more than quotes and space set that apart from the notation.
pub fn respelled(typed: &str) -> Option<String> {
    let bare = typed.trim_matches(|c| is_separator(c) || QUOTES.contains(&c));
    parse(bare).is_err().then(|| bare.into())
}

fn check_length(line: &Line) -> Result<(), NoRow> {
    match line.bytes.len() {
        0 => Err(NoRow::Blank),
        1..=MAX_LINE_LEN => Ok(()),
        _ => Err(Doubt::TooLong.into()),
    }
}

/// With no plus sign and no leading zero.
fn is_plain_integer(text: &str) -> bool {
    text.parse().is_ok_and(|number: i128| number.to_string() == text)
}

fn claim_within(text: &str, claim: &str) -> Claim {
    let start = text.offset(claim);
    Claim { span: start..start + claim.len(), total: integer(claim) }
}

fn mistyped(line: &Line, error: ParseError) -> NoRow {
    NoRow::Mistyped { typed: line.bytes.into(), error }
}
