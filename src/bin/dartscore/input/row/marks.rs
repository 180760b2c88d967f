//! The kinds of character that rows are made of.

/// What splits cells. Unlike spaces, two of a kind have an empty cell between them.
pub const DELIMITERS: [char; 4] = [',', '\t', ';', '|'];
pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
pub const MINUSES: [char; 5] = ['-', '−', '–', '‑', '－'];
pub const HASHES: [char; 2] = ['#', '＃'];

/// White space that splits neither cells nor lines.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\t' | '\n')
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

pub fn is_closer(c: char) -> bool {
    matches!(c, ')' | ']' | '}') || QUOTES.contains(&c)
}

pub fn may_precede_game(c: char) -> bool {
    matches!(c, '(' | '[' | '{' | ':' | '=') || is_separator(c) || QUOTES.contains(&c)
}

pub fn is_modifier(c: char) -> bool {
    matches!(c, '*' | '＊') || HASHES.contains(&c)
}

/// Each spelling that `parse_lenient` reads. The library does not export them.
pub fn is_bonus(c: char) -> bool {
    "SDTsdtＳＤＴｓｄｔㄴㅇㅅㅆ".contains(c)
}

/// A letter that one key types, unlike the syllable in `1차`.
pub fn is_key(c: char) -> bool {
    matches!(c, 'A'..='Z' | 'a'..='z' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | 'ㄱ'..='ㅣ')
}

/// What text in a legacy encoding, or in UTF-16 with no byte-order mark, is full of.
pub fn is_undecoded(c: char) -> bool {
    matches!(c, char::REPLACEMENT_CHARACTER | '\0')
}

pub fn is_key_or_undecoded(c: char) -> bool {
    is_key(c) || is_undecoded(c)
}

/// What is undecoded may be either.
pub fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() || is_undecoded(c)
}

pub fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

#[cfg(test)]
mod tests {
    use dartscore::parse_lenient;

    use super::*;

    #[test]
    fn bonuses_and_modifiers_are_spelled_as_in_the_library() {
        for c in '\0'..=char::MAX {
            assert_eq!(is_bonus(c), parse_lenient(format!("1S1S1{c}")).is_ok(), "{c:?}");
            let game = parse_lenient(format!("1S1S1S{c}"));
            let modifier = game.ok().and_then(|game| game.throws[2].modifier);
            assert_eq!(is_modifier(c), modifier.is_some(), "{c:?}");
        }
    }
}
