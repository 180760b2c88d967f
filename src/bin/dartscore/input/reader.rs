//! What each line is: a row, something to skip, or a fault.
//!
//! A line with no game is a mistyped game if something in it is throw-like, and blank if it has no
//! letter or digit. Before the first game, it is a heading if it has a letter that no game has.

use dartscore::{Game, ParseError, parse, parse_lenient};
use nom::Offset;

use super::lines::{Line, MAX_LINE_LEN};
use super::marks::{QUOTES, is_separator, is_undecoded};
use super::number::integer;
use super::parts::{Parts, mistyped_game};
use super::row::{Claim, Doubt, Ignored, NoRow, Outcome, Row};
use super::total::{Total, is_followed_by_number};

/// Reads one file's lines.
pub struct Reader {
    strict: bool,
    found_game: bool,
}

impl Reader {
    pub fn new(strict: bool) -> Self {
        Self { strict, found_game: false }
    }

    pub fn found_game(&self) -> bool {
        self.found_game
    }

    /// Reads a game that is the only one on its line, and fills its cell.
    pub fn game(&mut self, line: &Line) -> Outcome<()> {
        match parse(line.bytes) {
            Ok(game) => Ok(self.exact(game, ())),
            Err(error) if self.strict => Err(blank_or_long(line).unwrap_or(mistyped(line, error))),
            Err(_) => self.lenient(line, |_, parts| {
                let has_total = is_followed_by_number(parts.rest);
                match (parts.after_further_games().next(), parts.fills_its_cell(), has_total) {
                    (Some(_), ..) => Err(Doubt::SecondGame),
                    (None, false, true) => Err(Doubt::NumberAfterGame),
                    (None, false, false) => Err(Doubt::SharedCell),
                    (None, true, true) => Ok(((), Some(Ignored::NumberAfterGame))),
                    (None, true, false) => {
                        Ok(((), parts.has_other_cells().then_some(Ignored::OtherCells)))
                    }
                }
            }),
        }
    }

    /// Reads a game and its claimed total.
    pub fn claim(&mut self, line: &Line) -> Outcome<Claim> {
        if self.strict {
            return blank_or_long(line).map_or_else(|| self.exact_claim(line), Err);
        }
        self.lenient(line, |text, parts| {
            let total = Total::of(parts)?;
            Ok((
                claim_within(text, total.text),
                total.ignores_a_number.then_some(Ignored::NumberAfterTotal),
            ))
        })
    }

    fn exact_claim(&mut self, line: &Line) -> Outcome<Claim> {
        let text = line.text();
        let is_plain =
            |total: &str| total.parse().is_ok_and(|number: i128| number.to_string() == total);
        let cells = text.rsplit_once(['\t', ' ']).filter(|(_, total)| is_plain(total));
        let (_, total) = cells.ok_or(NoRow::Unreadable(Doubt::NotExact))?;
        let game = &line.bytes[..line.bytes.len() - total.len() - 1];
        let game = parse(game).map_err(|error| mistyped(line, error))?;
        Ok(self.exact(game, claim_within(&text, total)))
    }

    fn exact<T>(&mut self, game: Game, claim: T) -> Row<T> {
        self.found_game = true;
        Row { game, claim, respelled: None, ignored: None }
    }

    fn lenient<T>(
        &mut self,
        line: &Line,
        read: impl Fn(&str, &Parts) -> Result<(T, Option<Ignored>), Doubt>,
    ) -> Outcome<T> {
        blank_or_long(line).map_or(Ok(()), Err)?;
        let text = line.text();
        // Files that were joined have a byte-order mark at each joint.
        let row = text.trim_start_matches('\u{FEFF}');
        let parts = Parts::of(row).ok_or_else(|| self.no_game(line, row))?;
        self.found_game = true;
        let (claim, ignored) = read(&text, &parts).map_err(NoRow::Unreadable)?;
        Ok(Row { game: parts.game, claim, respelled: respelled(parts.typed), ignored })
    }

    fn no_game(&self, line: &Line, text: &str) -> NoRow {
        let is_letter = |c: char| c.is_alphabetic() || is_undecoded(c);
        if let Some(span) = mistyped_game(text) {
            let (label, typed) = (&text[..span.start], &text[span]);
            // The bytes themselves let the error name one that is not UTF-8.
            let raw =
                line.bytes.strip_prefix(label.as_bytes()).filter(|_| typed.contains(is_undecoded));
            let typed = raw.unwrap_or(typed.as_bytes()).to_vec();
            parse_lenient(&typed)
                .err()
                .map_or(NoRow::Stray, |error| NoRow::Mistyped { typed, error })
        } else if !text.contains(|c| is_letter(c) || c.is_numeric()) {
            NoRow::Blank
        } else if !self.found_game && text.contains(|c| is_letter(c) && !"SDTO".contains(c)) {
            NoRow::Heading
        } else {
            NoRow::Stray
        }
    }
}

fn claim_within(text: &str, claim: &str) -> Claim {
    let start = text.offset(claim);
    Claim { span: start..start + claim.len(), total: integer(claim) }
}

/// A game as it was `typed`, if more than quotes and space set that apart from the notation.
pub fn respelled(typed: &str) -> Option<String> {
    let bare = typed.trim_matches(|c| is_separator(c) || QUOTES.contains(&c));
    parse(bare).is_err().then(|| bare.into())
}

fn blank_or_long(line: &Line) -> Option<NoRow> {
    match line.bytes.len() {
        0 => Some(NoRow::Blank),
        1..=MAX_LINE_LEN => None,
        _ => Some(NoRow::Unreadable(Doubt::TooLong)),
    }
}

fn mistyped(line: &Line, error: ParseError) -> NoRow {
    NoRow::Mistyped { typed: line.bytes.into(), error }
}
