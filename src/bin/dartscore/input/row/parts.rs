//! Where the game is in a row.
//!
//! ```text
//! row = label? game (gap total remark?)?
//! ```
//!
//! The label is all that is not throw-like, so the game starts at the first thing that is, and is
//! the longest stretch from there that `parse_lenient` reads. It starts the line, or follows a
//! separator, a quote, an opening bracket, `:` or `=`. No letter, digit or modifier touches its
//! end, and no further throw follows it.
//!
//! Where that finds no game, and a game fills one cell, the earlier cells are the label unless one
//! of them is two throws or more. So an id such as `T1` and a class such as `3D` are labels.
//!
//! Such a cell may also complete a broken game beside it, and `cuts.rs` refuses what looks so.

use std::ops::Range;

use dartscore::{Game, parse_lenient};
use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{all_consuming, consumed, not, opt, recognize, verify};
use nom::sequence::preceded;
use nom::{Offset, Parser};

use super::cuts::is_cut_unevenly;
use super::marks::{
    DELIMITERS, QUOTES, is_bonus, is_key_or_undecoded, is_modifier, is_separator, is_space,
    may_precede_game,
};
use super::throw_like::{
    Parsed, count_if_throws_alone, digits_and_letter, label, starts_with_two_throws,
    throw_like_words,
};

/// A line, cut around its game.
pub struct Parts<'a> {
    pub label: &'a str,
    pub game: Game,
    /// The game as it was typed, with its quotes.
    pub typed: &'a str,
    pub rest: &'a str,
}

impl<'a> Parts<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        Self::even_if_cut(line).filter(|parts| !is_cut_unevenly(parts.typed))
    }

    /// Two searches at most, as one from every cell would take quadratic time.
    pub fn even_if_cut(line: &'a str) -> Option<Self> {
        Self::search(line, 0).or_else(|| {
            let cell = line.split(DELIMITERS).find(|cell| is_meant_as_game(cell, line))?;
            let parts = Self::search(line, line.offset(cell))?;
            (parts.fills_its_cell() && !parts.spans_cells()).then_some(parts)
        })
    }

    /// All before `start` belongs to the label.
    fn search(line: &'a str, start: usize) -> Option<Self> {
        let label =
            verify(label, |label: &str| label.is_empty() || label.ends_with(may_precede_game));
        let (rest, (typed, game)) = preceded(label, consumed(game)).parse(&line[start..]).ok()?;
        let label = &line[..line.offset(typed)];
        let parts = Self { label, game, typed, rest };
        if parts.has_further_throw() {
            return None;
        }
        Some(parts.with_quotes(line).unwrap_or(parts))
    }

    /// Whether nothing shares the game's cell but a list mark such as `-`, `7.` or `7)`.
    pub fn fills_its_cell(&self) -> bool {
        let before = self.label.rsplit(DELIMITERS).next().unwrap_or_default();
        let after = self.rest.split(DELIMITERS).next().unwrap_or_default();
        let mut nothing_else = all_consuming(opt((list_mark, take_while1(is_space))));
        nothing_else.parse(before.trim_start()).is_ok() && after.trim().is_empty()
    }

    /// Whether the delimiter before the game also splits the game, outside quotes.
    fn spans_cells(&self) -> bool {
        let delimiter = self.label.chars().rfind(|c| DELIMITERS.contains(c));
        !self.typed.starts_with(QUOTES) && delimiter.is_some_and(|c| self.typed.contains(c))
    }

    /// Whether the line's other cells hold anything.
    pub fn has_other_cells(&self) -> bool {
        let (cells, _) = self.label.rsplit_once(DELIMITERS).unwrap_or_default();
        [cells, self.rest].iter().any(|cells| cells.contains(char::is_alphanumeric))
    }

    /// Whether the game stands in brackets that open before it, as in a call.
    pub fn is_in_code(&self) -> bool {
        let opened = self.label.matches(['(', '[', '{']).count();
        opened > self.label.matches([')', ']', '}']).count() && !self.fills_its_cell()
    }

    /// `4S` is a further throw. `4,S` is one only if the game is split so too, since it may be a
    /// total and a remark.
    fn has_further_throw(&self) -> bool {
        let next = self.rest.trim_start_matches(is_separator);
        let Ok((_, (between, letter))) = digits_and_letter(next) else {
            return false;
        };
        if !is_bonus(letter) {
            return false;
        }
        between.is_empty()
            || digits_and_letter(self.typed).is_ok_and(|(_, (in_game, _))| in_game == between)
    }

    /// The same game with the pair of quotes around it, if there is one.
    fn with_quotes(&self, line: &'a str) -> Option<Self> {
        let label = self.label.trim_end_matches(is_separator).strip_suffix(QUOTES)?;
        let rest = self.rest.trim_start_matches(is_separator).strip_prefix(QUOTES)?;
        // After an odd number of quotes, the one before the game closes something else.
        if label.matches(QUOTES).count() % 2 == 1 {
            return None;
        }
        let typed = &line[label.len()..line.len() - rest.len()];
        let game = parse_lenient(typed).ok()?;
        Some(Self { label, game, typed, rest })
    }
}

pub fn is_list_mark(text: &str) -> bool {
    all_consuming(list_mark).parse(text).is_ok()
}

fn list_mark(text: &str) -> Parsed<'_, &str> {
    alt((recognize(one_of("-*+•")), recognize((digit1, one_of(".)"))))).parse(text)
}

pub fn holds_game(text: &str) -> bool {
    throw_like_words(text).any(|(from, _)| game(from).is_ok())
}

/// The stretch from the first throw-like word to the last, in a line that has no game. Labels are
/// left out if a later cell is clearly meant as the game.
pub fn mistyped_game(line: &str) -> Option<Range<usize>> {
    let stretch_from = |start: usize| {
        let (_, after) = throw_like_words(&line[start..]).last()?;
        let (_, label) = label(&line[start..]).ok()?;
        let before_word = label.trim_end_matches(|c| !may_precede_game(c));
        Some(start + before_word.len()..line.len() - after.len())
    };
    line.split(DELIMITERS)
        .find(|cell| is_meant_as_game(cell, line) || starts_with_two_throws(cell))
        .filter(|cell| starts_with_two_throws(cell))
        .and_then(|cell| stretch_from(line.offset(cell)))
        .or_else(|| stretch_from(0))
}

/// Whether `piece`, which delimiters set apart in `line`, is throws alone and no label. One throw
/// is a label if it is a whole cell, as the `1s` of `7;1s, 2d, 3t` and of `7,"1s, 2d, 3t"` is not.
fn is_meant_as_game(piece: &str, line: &str) -> bool {
    let is_whole_cell = || {
        let start = line.offset(piece);
        let (before, after) = (line[..start].chars().next_back(), &line[start + piece.len()..]);
        before.is_none_or(|delimiter| after.starts_with(delimiter))
            && piece.matches(QUOTES).count().is_multiple_of(2)
    };
    count_if_throws_alone(piece).is_some_and(|throws| throws >= 2 || !is_whole_cell())
}

/// A game has three bonuses, so `parse_lenient` needs to be asked about one stretch only.
fn game(text: &str) -> Parsed<'_, Game> {
    let to_bonus = || (take_till(is_key_or_undecoded), satisfy(is_bonus));
    let untouched = || not(satisfy(|c| c.is_alphanumeric() || is_modifier(c)));
    // The `#` of `1S2D3T #N/A` is touched, and belongs to the next word.
    let modifier = (take_while(is_separator), opt(char('\\')), satisfy(is_modifier), untouched());
    recognize((to_bonus(), to_bonus(), to_bonus(), opt(modifier), untouched()))
        .map_res(parse_lenient)
        .parse(text)
}
