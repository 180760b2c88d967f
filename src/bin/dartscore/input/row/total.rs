//! Where the total is in a row, after the game.
//!
//! ```text
//! gap   = (separator | closing quote or bracket | dash | arrow | "=" | ":" | "//" | "#")*
//! total = quoted | word
//! ```
//!
//! A minus that touches the total is its sign. One that stands apart from it is a dash, or is in
//! doubt if another mark comes before it. Whatever splits the row's cells also ends the total; any
//! other comma or space before more digits is part of it.

use dartscore::evaluate;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, satisfy};
use nom::combinator::{not, peek, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, terminated};

use super::marks::{
    DELIMITERS, HASHES, MINUSES, QUOTES, has_odd_quotes, is_closer, is_separator, is_space,
};
use super::number::{integer, is_number};
use super::parts::Parts;
use super::row::Doubt;
use super::throw_like::Parsed;

/// The total, which is a number or else a word that is a wrong answer, and all that follows it.
pub fn total_after_game<'a>(parts: &Parts<'a>) -> Result<(&'a str, &'a str), Doubt> {
    let (cell, gap) = gap(parts.rest).map_err(|_| Doubt::NoTotal)?;
    if has_empty_cell(gap) {
        return Err(Doubt::EmptyCell);
    }
    let splitter = delimiter_in(gap).or_else(|| gap.chars().find(|&c| is_space(c)));
    let (rest, total) = match quoted(cell) {
        Ok(quoted) => quoted,
        Err(_) if leaves_quote_open(cell) => return Err(Doubt::OpenTotal),
        Err(_) => word(cell, splitter).map_err(|_| Doubt::NoTotal)?,
    };
    if !is_number(total) {
        check_word(total, rest)?;
    }
    if may_end_in_sign(gap) && is_unsigned_number(total) {
        return Err(Doubt::DetachedMinus);
    }
    if fits_only_if_hash_is_comment(parts, total) {
        return Err(Doubt::DetachedHash);
    }
    Ok((total, rest))
}

pub fn delimiter_after_game(parts: &Parts) -> Option<char> {
    gap(parts.rest).ok().and_then(|(_, gap)| delimiter_in(gap))
}

/// Whether `rest`, which follows a game, starts with a gap and a number.
pub fn is_followed_by_number(rest: &str) -> bool {
    let Ok((cell, _)) = gap(rest) else {
        return false;
    };
    let first_word = without_marks(cell).split(|c: char| !c.is_alphanumeric()).next();
    first_word.is_some_and(is_number)
}

pub fn delimiter_in(gap: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| gap.contains(delimiter))
}

pub fn has_empty_cell(gap: &str) -> bool {
    // On a gap's few bytes, an array is found much sooner than a `char`.
    DELIMITERS.iter().any(|&delimiter| gap.matches([delimiter]).count() > 1)
}

pub fn leaves_quote_open(cell: &str) -> bool {
    cell.starts_with(QUOTES) && (has_odd_quotes(cell) || cell.matches(QUOTES).count() == 1)
}

/// A word that is no number is a wrong answer, unless it may be a label or mere punctuation.
pub fn check_word(word: &str, rest: &str) -> Result<(), Doubt> {
    let rest_of_cell = rest.split(DELIMITERS).next().unwrap_or_default();
    let mut later_words = words(word).skip(1).chain(words(rest_of_cell));
    if later_words.any(starts_with_digit) {
        return Err(Doubt::WordThenNumber);
    }
    if !without_marks(word).starts_with(char::is_alphanumeric) {
        return Err(Doubt::NoTotal);
    }
    Ok(())
}

fn gap(text: &str) -> Parsed<'_, &str> {
    let is_arrow = |c| matches!(c, '←'..='⇿' | '➔'..='➿' | '⟰'..='⟿');
    let mark = satisfy(|c| {
        is_separator(c)
            || is_arrow(c)
            || matches!(c, '=' | ':' | '＝' | '：' | '—' | ')' | ']' | '}')
    });
    let dash =
        (satisfy(|c| MINUSES.contains(&c)), not(satisfy(|c| c.is_alphanumeric() || c == '.')));
    let hash = (char('#'), not(satisfy(char::is_alphabetic)));
    let piece =
        alt((tag("->"), tag("=>"), tag("//"), recognize(mark), recognize(dash), recognize(hash)));
    // Further on, a quote opens the total.
    recognize((take_while(is_closer), many0_count(piece))).parse(text)
}

fn quoted(cell: &str) -> Parsed<'_, &str> {
    let quote = || satisfy(|c| QUOTES.contains(&c));
    // In `"37""5"` and `"1’000"`, the second quote closes nothing.
    let closing = terminated(quote(), not(alt((quote(), satisfy(char::is_numeric)))));
    delimited(quote(), take_till(|c| QUOTES.contains(&c)), closing)
        .map(|inside: &str| inside.trim_start().trim_end_matches(is_separator))
        .parse(cell)
}

fn word(cell: &str, splitter: Option<char>) -> Parsed<'_, &str> {
    let comma = terminated(char(','), peek(satisfy(char::is_numeric)));
    let space = terminated(satisfy(is_space), peek(group));
    let joint = verify(alt((comma, space)), |&joint| Some(joint) != splitter);
    recognize((take_till(is_separator), many0_count((joint, take_till(is_separator)))))
        .map(|word: &str| word.trim_end_matches(is_closer))
        .parse(cell)
}

fn group(text: &str) -> Parsed<'_, &str> {
    verify(take_while(char::is_numeric), |digits: &str| digits.chars().count() == 3).parse(text)
}

/// In `GAME - 4` the minus is what sets the total apart. In `GAME = - 4` another mark does that.
fn may_end_in_sign(gap: &str) -> bool {
    let Some(before_minus) = gap.trim_end().strip_suffix(MINUSES) else {
        return false;
    };
    // `--` and `:-` are one mark each.
    let before_dash = before_minus.trim_end_matches(MINUSES).trim_end_matches([':', '：']);
    before_dash.contains(|c| !is_space(c) && !is_closer(c))
}

fn is_unsigned_number(word: &str) -> bool {
    is_number(word) && !word.starts_with('+') && !word.starts_with(MINUSES)
}

/// `1S2D3T # 32` is right if its `#` starts a comment, and wrong if that is a modifier.
fn fits_only_if_hash_is_comment(parts: &Parts, total: &str) -> bool {
    let before_hash = parts.typed.strip_suffix(HASHES);
    if !before_hash.is_some_and(|before| before.ends_with(is_separator)) {
        return false;
    }
    let mut without_hash = parts.game;
    without_hash.throws[2].modifier = None;
    let fits = |game| integer(total) == Some(evaluate(game));
    fits(without_hash) && !fits(parts.game)
}

/// `text` without the marks that may start a total, as in `-inf`, `#N/A` and `"37"`.
fn without_marks(text: &str) -> &str {
    text.trim_start_matches(|c| {
        matches!(c, '+' | '#') || MINUSES.contains(&c) || QUOTES.contains(&c)
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn starts_with_digit(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}
