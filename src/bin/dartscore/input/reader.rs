//! What each line is: a row, something to skip, or a fault.

use dartscore::{Game, ParseError, parse};

use super::further::{Repeats, Total};
use super::judged::{Judged, Seen};
use super::lines::{Line, MAX_LINE_LEN, without_bom};
use super::marks::{QUOTES, is_separator};
use super::no_game::why_no_game;
use super::parts::Parts;
use super::row::{Claim, Doubt, Ignored, NoRow, Refusal, Row};
use super::table::{Column, Table, TableLine};
use super::total::{is_followed_by_number, total_after_game};
use super::total_first::{puts_total_first, total_before_game};

/// Reads one file's lines.
#[derive(Default)]
pub struct Reader {
    strict: bool,
    /// Where there is one, it reads the claims in place of the row grammar.
    table: Option<Table>,
    found_game: bool,
    layout: Layout,
    repeats: Repeats,
    judged: Judged,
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

    pub fn of_table(column: Column) -> Self {
        Self { table: Some(Table::new(column)), ..Self::default() }
    }

    pub fn found_game(&self) -> bool {
        self.table.as_ref().map_or(self.found_game, Table::has_rows)
    }

    pub fn judged(&self) -> &Judged {
        &self.judged
    }

    /// For the end of the file.
    pub fn finish(&self) -> Result<(), Refusal> {
        self.table.as_ref().map_or(Ok(()), Table::check_heading_was_found)
    }

    /// Reads a game that is the only one on its line, and fills its cell.
    pub fn game(&mut self, line: &Line) -> Result<Row<()>, NoRow> {
        self.check_bytes(line)?;
        match parse(line.bytes) {
            Ok(game) => Ok(self.exact_row(game, ())),
            Err(error) if self.strict => Err(mistyped(line, error)),
            Err(_) => self.lenient_game(line),
        }
    }

    /// Reads a game and its claimed total.
    pub fn claim(&mut self, line: &Line) -> Result<Row<Claim>, NoRow> {
        self.check_bytes(line)?;
        if let Some(table) = &mut self.table {
            return table_claim(table, line);
        }
        if self.layout != Layout::Exact {
            return self.lenient_claim(line);
        }
        // An exact row reads the same either way, and much sooner this way.
        match self.exact_claim(line) {
            Err(_) if !self.strict => self.lenient_claim(line),
            exact => exact,
        }
    }

    fn check_bytes(&self, line: &Line) -> Result<(), NoRow> {
        if !self.found_game()
            && let Some((before_nul, _)) = line.text().split_once('\0')
            && Parts::of(without_bom(before_nul)).is_none()
        {
            return Err(Refusal::NotText.into());
        }
        match line.bytes.len() {
            0 => Err(NoRow::Blank),
            1..=MAX_LINE_LEN => Ok(()),
            _ => Err(Doubt::TooLong.into()),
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
        let totals_come_first = self.layout == Layout::TotalFirst;
        let total =
            if totals_come_first { total_before_game(&parts) } else { total_after_game(&parts) };
        self.judged.add_row(&Seen {
            line: line.number,
            text: without_bom(&text),
            parts: &parts,
            total: total.as_ref().ok(),
            totals_come_first,
        });
        let total = total?;
        self.repeats.check(&total, line)?;
        let claim = Claim::within(&text, total.text);
        Ok(Row { game: parts.game, claim, respelled: respelled(parts.typed), ignored: None })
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
        self.repeats
            .check(&Total { text: total, splitter, further: Vec::new(), remark: "" }, line)?;
        Ok(self.exact_row(game, Claim::within(&text, total)))
    }

    fn exact_row<T>(&mut self, game: Game, claim: T) -> Row<T> {
        self.found_game = true;
        Row { game, claim, respelled: None, ignored: None }
    }

    fn find_game<'a>(&mut self, line: &Line, text: &'a str) -> Result<Parts<'a>, NoRow> {
        let text = without_bom(text);
        let Some(parts) = Parts::of(text) else {
            let why = why_no_game(line, text, !self.found_game);
            if matches!(why, NoRow::Heading) {
                self.judged.add_heading(text);
            }
            return Err(why);
        };
        self.found_game = true;
        Ok(parts)
    }
}

/// Titles, blank lines and mistyped games are what they are outside a table.
fn table_claim(table: &mut Table, line: &Line) -> Result<Row<Claim>, NoRow> {
    let may_be_title = match table.read(line)? {
        TableLine::Row(row) => return Ok(row),
        TableLine::NoGame { may_be_title } => may_be_title,
    };
    let text = line.text();
    let text = without_bom(&text);
    match Parts::of(text) {
        Some(_) => Err(Doubt::GameIsNoCell.into()),
        None => Err(why_no_game(line, text, may_be_title)),
    }
}

/// A game as it was `typed`, if more than quotes and space set that apart from the notation.
pub fn respelled(typed: &str) -> Option<String> {
    let bare = typed.trim_matches(|c| is_separator(c) || QUOTES.contains(&c));
    parse(bare).is_err().then(|| bare.into())
}

/// With no plus sign and no leading zero.
fn is_plain_integer(text: &str) -> bool {
    text.parse().is_ok_and(|number: i128| number.to_string() == text)
}

fn mistyped(line: &Line, error: ParseError) -> NoRow {
    NoRow::Mistyped { typed: line.bytes.into(), error }
}
