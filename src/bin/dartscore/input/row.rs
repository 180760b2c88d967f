//! Finds the game and the claimed total in a row of a table.

use dartscore::parse_lenient;

use crate::input::claim::starts_with_group;

/// What ends a cell. Unlike spaces, two of a kind have an empty cell between them.
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A game has at most nine tokens, and its two quotes may stand apart as well.
const MAX_GAME_WORDS: usize = 11;

pub struct Row<'a> {
    /// The game or, if there is none, the text that stands in its place.
    pub game: &'a str,
    /// The cell after the game, which may be empty.
    pub claim: &'a str,
}

impl<'a> Row<'a> {
    pub fn split(row: &'a str) -> Self {
        let row = skip_row_number(row.trim_start_matches(is_separator));
        // A game may have separators inside it, so only the parser can tell where it ends.
        // None ends in a digit, which spares the usual row a failed parse.
        let end = word_ends(row)
            .take(MAX_GAME_WORDS)
            .filter(|&end| !row[..end].ends_with(char::is_numeric))
            .filter(|&end| parse_lenient(&row[..end]).is_ok())
            .last();
        let (game, rest) = row.split_at(end.unwrap_or_else(|| end_of_bad_game(row)));
        let claim = first_cell(rest);
        Self { game, claim }
    }
}

/// `text` without the separators and quotes around it.
pub fn trim_frame(text: &str) -> &str {
    text.trim_matches(|c| is_separator(c) || QUOTES.contains(&c))
}

/// Skips a first word such as `7`, `7.` or `#7`, unless it may be the points of `7 S`, or a game
/// with no bonuses, as in `123 6`.
fn skip_row_number(row: &str) -> &str {
    let (word, rest) = split_word(row);
    let rest = rest.trim_start_matches(is_separator);
    let is_number = has_digit(word) && !has_letter(word);
    let game_follows = has_digit(split_word(trim_frame(rest)).0) && has_letter(rest);
    if is_number && game_follows { rest } else { row }
}

/// Takes the first word and any that look like further throws, so that no total gets the blame.
fn end_of_bad_game(row: &str) -> usize {
    let words = row.split(is_separator).filter(|word| !word.is_empty());
    let more_throws = words.skip(1).take_while(|word| has_digit(word) && has_letter(word));
    word_ends(row).nth(more_throws.count()).unwrap_or(0)
}

/// The first cell of `rest`, which starts with the separators that follow the game.
fn first_cell(rest: &str) -> &str {
    let (gap, cell) = rest.split_at(rest.find(|c| !is_separator(c)).unwrap_or(rest.len()));
    if DELIMITERS.iter().any(|&c| gap.matches(c).count() > 1) {
        return "";
    }
    let opened = cell.strip_prefix(QUOTES);
    if let Some((quoted, _)) = opened.and_then(|inside| inside.split_once(QUOTES)) {
        return quoted.trim();
    }

    let end = cell.match_indices(is_separator).find_map(|(at, separator)| {
        let next = &cell[at + separator.len()..];
        (!continues_number(gap, separator, next)).then_some(at)
    });
    &cell[..end.unwrap_or(cell.len())]
}

/// Whether `next` is more of the total, as in `37,5` and `1 000`, which must not pass as 37 and 1.
/// `gap` shows what splits this row's cells.
fn continues_number(gap: &str, separator: &str, next: &str) -> bool {
    match separator {
        "," if gap.contains(',') => {
            let cell = next.split(',').next().unwrap_or_default().trim_end();
            has_digit(cell) && cell.chars().all(char::is_numeric)
        }
        "," => next.starts_with(char::is_numeric),
        _ if separator.contains(DELIMITERS) => false,
        // A space groups thousands only if something else splits the cells.
        _ => !gap.replace(separator, "").is_empty() && starts_with_group(next),
    }
}

fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    let stops = text.match_indices(is_separator).map(|(stop, _)| stop);
    stops.chain([text.len()]).filter(|&stop| text[..stop].ends_with(|c| !is_separator(c)))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_separator).unwrap_or(text.len()))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
