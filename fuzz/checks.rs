//! What the targets assert in common.

use dartscore::ParseError;

/// Asserts that the span can slice `input`, that the position is where it starts, and that the
/// message is one safe line.
pub fn assert_sound(error: &ParseError, input: &[u8]) {
    assert!(input.get(error.span()).is_some(), "span outside the input");
    if let Ok(text) = str::from_utf8(input) {
        assert!(text.get(error.span()).is_some(), "span inside a character");
    }
    let before = String::from_utf8_lossy(&input[..error.span().start]);
    assert_eq!(error.position(), before.chars().count() + 1);
    assert_safe(&error.to_string());
}

/// Asserts that `line` holds no control, bidirectional or zero-width character.
pub fn assert_safe(line: &str) {
    let hidden = |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    assert!(!line.contains(|c: char| c.is_control() || hidden(c)), "{line:?}");
}
