//! Where the total is in a row, after the game.
//!
//! ```text
//! gap   = (separator | closing quote or bracket | dash | arrow | "=" | ":" | "//" | "#")*
//! total = quoted | word
//! ```
//!
//! A minus that touches the total is its sign. Whatever splits the row's cells also ends the
//! total; any other comma or space before more digits is part of it.

use dartscore::{Game, evaluate};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{not, opt, peek, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, terminated};

use super::further::Total;
use super::marks::{DELIMITERS, HASHES, MINUSES, QUOTES, is_closer, is_separator, is_space};
use super::number::{integer, is_number};
use super::parts::Parts;
use super::row::Doubt;
use super::throw_like::Parsed;

pub fn total_after_game<'a>(parts: &Parts<'a>) -> Result<Total<'a>, Doubt> {
    if parts.after_further_games().any(is_followed_by_number) {
        return Err(Doubt::SecondGame);
    }
    let (cell, gap) = gap(parts.rest).map_err(|_| Doubt::NoTotal)?;
    let splitter = splitter(gap);
    let (remark, text) = total(cell, splitter, parts.game).map_err(|_| Doubt::NoTotal)?;
    if has_empty_cell(gap) {
        return Err(Doubt::EmptyCell);
    }
    if !is_number(text) {
        check_word(text, remark)?;
    }
    if fits_only_if_hash_is_comment(parts, text) {
        return Err(Doubt::DetachedHash);
    }
    let (further, remark) = match splitter {
        Some(delimiter) if DELIMITERS.contains(&delimiter) => {
            let rest_of_cell = remark.split(delimiter).next().unwrap_or_default();
            (numbers_in_cells(remark, delimiter, parts.game), rest_of_cell)
        }
        _ => match number_in_next_word(remark, splitter, parts.game) {
            Some((after, number)) => (vec![Some(number)], after),
            None => (Vec::new(), remark),
        },
    };
    Ok(Total { text, splitter, further, remark })
}

pub fn splitter_after_game(parts: &Parts) -> Option<char> {
    gap(parts.rest).ok().and_then(|(_, gap)| splitter(gap))
}

/// Whether `rest`, which follows a game, starts with a gap and a number.
pub fn is_followed_by_number(rest: &str) -> bool {
    let Ok((cell, _)) = gap(rest) else {
        return false;
    };
    let first_word = without_marks(cell).split(|c: char| !c.is_alphanumeric()).next();
    first_word.is_some_and(is_number)
}

/// What splits the row's cells: a delimiter in the gap, or else a space there.
pub fn splitter(gap: &str) -> Option<char> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| gap.contains(delimiter));
    delimiter.or_else(|| gap.chars().find(|&c| is_space(c)))
}

pub fn has_empty_cell(gap: &str) -> bool {
    DELIMITERS.iter().any(|&delimiter| gap.matches(delimiter).count() > 1)
}

/// A word that is no number is a wrong answer, unless it may be a label or mere punctuation.
pub fn check_word(word: &str, remark: &str) -> Result<(), Doubt> {
    let rest_of_cell = remark.split(DELIMITERS).next().unwrap_or_default();
    let mut later_words = words(word).skip(1).chain(words(rest_of_cell));
    if later_words.any(starts_with_digit) {
        return Err(Doubt::WordThenNumber);
    }
    if !without_marks(word).starts_with(char::is_alphanumeric) {
        return Err(Doubt::NoTotal);
    }
    Ok(())
}

/// For each cell that starts in `remark`, the number that is alone in it, read as a total is.
fn numbers_in_cells(remark: &str, delimiter: char, game: Game) -> Vec<Option<&str>> {
    let mut numbers = Vec::new();
    let mut next = remark.split_once(DELIMITERS);
    while let Some((_, cell)) = next {
        let cell = cell.trim_start_matches(|c: char| c.is_whitespace() && c != delimiter);
        let (after, word) = total(cell, Some(delimiter), game).unwrap_or((cell, ""));
        next = after.split_once(delimiter);
        let rest_of_cell = next.map_or(after, |(rest, _)| rest);
        let is_alone = rest_of_cell.chars().all(|c| is_separator(c) || is_closer(c));
        numbers.push((is_alone && is_number(word)).then_some(word));
    }
    numbers
}

/// Spaces also split a remark into words, so only the first counts, and not if it starts a sum.
/// Returns the rest of the remark too.
fn number_in_next_word(remark: &str, splitter: Option<char>, game: Game) -> Option<(&str, &str)> {
    let (after, word) = total(remark.trim_start_matches(is_separator), splitter, game).ok()?;
    (is_number(word) && operation(after).is_err()).then_some((after, word))
}

/// An operator and the start of its operand. A plus or minus that touches a number is its sign.
fn operation(text: &str) -> Parsed<'_, &str> {
    let spaces = || take_while(is_space);
    let plus_or_minus = (satisfy(|c| c == '+' || MINUSES.contains(&c)), satisfy(is_space));
    let other = (opt(char('\\')), one_of("*×x·/÷^"), opt(char('*')));
    let operator = alt((recognize(plus_or_minus), recognize(other)));
    let operand = satisfy(|c| c.is_numeric() || c == '(' || MINUSES.contains(&c));
    recognize((spaces(), operator, spaces(), operand)).parse(text)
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

fn total(cell: &str, splitter: Option<char>, game: Game) -> Parsed<'_, &str> {
    alt((quoted, |cell| total_over_two_cells(cell, game), |cell| word(cell, splitter))).parse(cell)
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

/// `GAME,1,250` is two cells, unless the total is 1,250.
fn total_over_two_cells(cell: &str, game: Game) -> Parsed<'_, &str> {
    let cells = recognize((take_till(is_separator), char(','), group, take_till(is_separator)))
        .map(|word: &str| word.trim_end_matches(is_closer));
    verify(cells, |word| integer(word) == Some(evaluate(game))).parse(cell)
}

fn group(text: &str) -> Parsed<'_, &str> {
    verify(take_while(char::is_numeric), |digits: &str| digits.chars().count() == 3).parse(text)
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

/// `text` without the marks that may start a total, as in `-inf`, `#N/A` and `"37`.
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
