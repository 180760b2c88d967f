//! Users' text in a form that is safe to print, and counted nouns.

/// Spells out whatever a terminal would hide or obey, as the library's reports do.
pub fn escape(text: &str) -> String {
    let spell = |c| if is_visible(c) { c.to_string() } else { format!("<U+{:04X}>", u32::from(c)) };
    text.chars().map(spell).collect()
}

fn is_visible(c: char) -> bool {
    // `escape_debug` passes these fillers, and escapes quotes and the backslash.
    let is_blank = matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}');
    matches!(c, ' '..='~') || (c.escape_debug().len() == 1 && !is_blank)
}

/// The start of `text`, if it is too long to quote whole.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 100;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((cut, _)) => [&text[..cut], "..."].concat(),
        None => text.into(),
    }
}

/// An excerpt of `text` in backticks.
pub fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

/// The start of what a program printed. A tab becomes one space, which is how `javac` counts it
/// when it places a caret.
pub fn first_lines(text: &str) -> Vec<String> {
    const MAX_LINES: usize = 20;
    let mut lines: Vec<_> =
        text.lines().take(MAX_LINES).map(|line| line.replace('\t', " ")).collect();
    if text.lines().count() > MAX_LINES {
        lines.push("...".into());
    }
    lines
}

/// "1 line" or "2 lines".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_character_is_escaped_as_a_report_escapes_it() {
        let text: String = ('\0'..=char::MAX).collect();
        let report = dartscore::parse("").unwrap_err().report("").file(&text).to_string();
        assert!(report.lines().nth(1) == Some(&format!("--> {}", escape(&text))));
    }

    #[test]
    fn an_excerpt_counts_characters() {
        let whole = "한".repeat(100);
        assert_eq!(excerpt(&whole), whole);
        assert_eq!(excerpt(&format!("{whole}글")), whole + "...");
    }

    #[test]
    fn dots_stand_for_the_lines_after_the_twentieth() {
        let whole = "a\n".repeat(20);
        assert_eq!(first_lines(&whole), ["a"; 20]);
        assert_eq!(first_lines(&format!("{whole}b"))[19..], ["a", "..."]);
    }
}
