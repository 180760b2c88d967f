//! The headings that are known by their words.

/// In lower case, and with no space or underscore.
const HEADINGS_FOR_GAMES: [&str; 9] =
    ["game", "games", "darts", "dartresult", "throws", "input", "게임", "입력", "문제"];
const HEADINGS_FOR_REMARKS: [&str; 9] =
    ["note", "remark", "comment", "memo", "description", "explanation", "설명", "비고", "메모"];

pub fn is_for_games(heading: &str) -> bool {
    let bare = heading.replace(|c: char| c.is_whitespace() || c == '_', "");
    HEADINGS_FOR_GAMES.iter().any(|known| known.eq_ignore_ascii_case(&bare))
}

pub fn is_for_remarks(heading: &str) -> bool {
    let singular = heading.strip_suffix(['s', 'S']).unwrap_or(heading);
    HEADINGS_FOR_REMARKS.iter().any(|known| known.eq_ignore_ascii_case(singular))
}
