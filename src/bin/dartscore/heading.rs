//! Tells a title, a header or a table rule from a mistyped game.

/// Whether `line`, which is no game, is safe to skip. In doubt it is not, so that it is reported.
pub fn is_heading(line: &str) -> bool {
    let neighbours = || line.chars().zip(line.chars().skip(1));
    let has_word = neighbours().any(|pair| is_prose(pair.0) && is_prose(pair.1));
    let has_notation = line.contains(|c: char| c.is_numeric() || is_bonus(c));
    // One is allowed, for titles such as `1st round` and `3D darts`.
    let throws = neighbours().filter(|&pair| is_like_a_throw(pair)).count();
    !has_notation || has_word && throws < 2
}

/// `1X`, or `T1` in the order of a real dartboard.
fn is_like_a_throw((first, second): (char, char)) -> bool {
    first.is_numeric() && is_key(second) || is_bonus(first) && second.is_numeric()
}

/// A letter that one key types, unlike the syllable in `1차`.
fn is_key(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || matches!(c, 'ㄱ'..='ㅣ')
}

fn is_prose(c: char) -> bool {
    c.is_alphabetic() && !is_bonus(c)
}

fn is_bonus(c: char) -> bool {
    matches!(c, 'S' | 'D' | 'T')
}
