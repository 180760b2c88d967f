//! Tells a title, a header or a table rule from a mistyped game.

/// Whether `line`, which is no game, is safe to skip. In doubt it is not, so that it is reported.
pub fn is_heading(line: &str) -> bool {
    // One is allowed, for titles such as `1st round`.
    let throws = neighbours(line).filter(|&pair| is_like_a_throw(pair)).count();
    let has_notation = line.contains(|c: char| c.is_numeric() || is_bonus(c));
    !has_notation || (has_word(line) && throws < 2 && !starts_like_a_game(line))
}

/// `123 None` and `1X None` are rows. `1. Examples` and `2018 examples` are titles.
fn starts_like_a_game(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    let first = words.find(|word| !word.is_empty()).unwrap_or_default();
    first.starts_with(char::is_numeric) && matches!(first.len(), 2 | 3) && !has_word(first)
}

/// Two letters in a row, neither of them a bonus.
fn has_word(text: &str) -> bool {
    let is_prose = |c: char| c.is_alphabetic() && !is_bonus(c);
    neighbours(text).any(|(first, second)| is_prose(first) && is_prose(second))
}

/// `1X`, or `T1` in the order of a real dartboard.
fn is_like_a_throw((first, second): (char, char)) -> bool {
    (first.is_numeric() && is_key(second)) || (is_bonus(first) && second.is_numeric())
}

/// A letter that one key types, unlike the syllable in `1차`.
fn is_key(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || matches!(c, 'ㄱ'..='ㅣ')
}

fn neighbours(text: &str) -> impl Iterator<Item = (char, char)> {
    text.chars().zip(text.chars().skip(1))
}

fn is_bonus(c: char) -> bool {
    matches!(c, 'S' | 'D' | 'T')
}
