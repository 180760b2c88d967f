//! What an error holds, and what it says.

use std::ops::Range;

use dartscore::ErrorKind::{
    self, ExtraModifier, InvalidUtf8, LeadingZero, PointsOutOfRange, TooManyThrows,
    UnexpectedCharacter, UnexpectedEnd,
};
use dartscore::Expected::{self, Bonus, End, Modifier, Points};
use dartscore::{parse, parse_lenient, score};

type Case<T> = (T, ErrorKind, Range<usize>, &'static [Expected], usize);

#[track_caller]
fn assert_refused((input, kind, span, expected, throws): Case<impl AsRef<[u8]>>) {
    let error = parse(&input).unwrap_err();
    assert_eq!(
        (error.kind(), error.span(), error.expected(), error.throws_parsed()),
        (kind, span, expected, throws),
        "{error}",
    );
    assert_eq!(score(&input), Err(error));
}

fn message(input: impl AsRef<[u8]>) -> String {
    parse(input).unwrap_err().to_string()
}

#[test]
fn each_fault_has_its_kind_span_expected_and_throws() {
    #[rustfmt::skip]
    let cases: &[Case<&str>] = &[
        ("", UnexpectedEnd, 0..0, &[Points], 0),
        ("1", UnexpectedEnd, 1..1, &[Bonus], 0),
        ("1S2D", UnexpectedEnd, 4..4, &[Points, Modifier], 2),
        ("1S2D*", UnexpectedEnd, 5..5, &[Points], 2),
        ("11S2D3T", PointsOutOfRange, 0..2, &[Points], 0),
        ("1S100D3T", PointsOutOfRange, 2..5, &[Points, Modifier], 1),
        ("1S2D*20T", PointsOutOfRange, 5..7, &[Points], 2),
        ("01S2D3T", LeadingZero, 0..2, &[Points], 0),
        ("1S**2D3T", ExtraModifier, 3..4, &[Points], 1),
        ("1D2S3T*#", ExtraModifier, 7..8, &[End], 3),
        ("1S2D3T4S", TooManyThrows, 6..8, &[Modifier, End], 3),
        ("1R2D3D#", UnexpectedCharacter, 1..2, &[Bonus], 0),
        ("1*2D3T", UnexpectedCharacter, 1..2, &[Bonus], 0),
        ("1SS2D3T", UnexpectedCharacter, 2..3, &[Points, Modifier], 1),
        ("T1D2S3", UnexpectedCharacter, 0..1, &[Points], 0),
        ("-1S2D3T", UnexpectedCharacter, 0..1, &[Points], 0),
        ("1s2d3t", UnexpectedCharacter, 1..2, &[Bonus], 0),
        ("1S 2D 3T", UnexpectedCharacter, 2..3, &[Points, Modifier], 1),
        ("1S2D3T\n", UnexpectedCharacter, 6..7, &[Modifier, End], 3),
        ("1S2ㅇ3T", UnexpectedCharacter, 3..6, &[Bonus], 1),
        ("1œ2D3T", UnexpectedCharacter, 1..3, &[Bonus], 0),
        ("1S\x1B[2J", UnexpectedCharacter, 2..3, &[Points, Modifier], 1),
        ("1S007D3T", LeadingZero, 2..5, &[Points, Modifier], 1),
        ("1S2D3T*11X", TooManyThrows, 7..10, &[End], 3),
        ("1S🎯", UnexpectedCharacter, 2..6, &[Points, Modifier], 1),
    ];
    cases.iter().cloned().for_each(assert_refused);
}

#[test]
fn invalid_utf8_spans_the_invalid_sequence() {
    assert_refused((b"1S\xFF2D3T", InvalidUtf8, 2..3, &[Points, Modifier], 1));
    assert_refused((b"1\xE3\x842D3T", InvalidUtf8, 1..3, &[Bonus], 0));
    assert_refused((b"1S2D3T*\xF0\x9F\x8E", InvalidUtf8, 7..10, &[End], 3));
}

#[test]
fn the_leftmost_fault_wins() {
    assert_refused((b"1X11D\xFF", UnexpectedCharacter, 1..2, &[Bonus], 0));
}

#[test]
fn a_huge_number_is_spanned_whole_and_quoted_in_part() {
    let huge = "9".repeat(1 << 20);
    assert_refused((&huge, PointsOutOfRange, 0..1 << 20, &[Points], 0));
    assert!(message(huge).contains(": 99999999... is outside"));
    assert!(message("12345678").contains(": 12345678 is outside"));
}

#[test]
fn each_kind_has_its_message() {
    #[rustfmt::skip]
    let cases: &[(&[u8], &str)] = &[
        (b"", "at position 1: the game is empty; expected points (0 to 10)"),
        (b"1", "at position 2: the game ends in the middle of its first throw; expected a bonus (S, D or T)"),
        (b"1S2", "at position 4: the game ends in the middle of its second throw; expected a bonus (S, D or T)"),
        (b"1S2D3", "at position 6: the game ends in the middle of its third throw; expected a bonus (S, D or T)"),
        (b"1S*", "at position 4: the game ends after one of three throws; expected points (0 to 10)"),
        (b"1S2D", "at position 5: the game ends after two of three throws; expected points (0 to 10) or a modifier (* or #)"),
        (b"11S2D3T", "at position 1: 11 is outside 0 to 10; expected points (0 to 10)"),
        (b"007S2D3T", "at position 1: 007 has a leading zero; expected points (0 to 10)"),
        (b"1D2S3T*#", "at position 8: unexpected second modifier `#`; expected the end of the game"),
        (b"1S2D3T4S", "at position 7: unexpected digit after the third throw; expected a modifier (* or #) or the end of the game"),
        (b"1\xFF", "at position 2: invalid UTF-8 (byte 0xFF); expected a bonus (S, D or T)"),
        (b"1R2D3D#", "at position 2: unexpected `R`; expected a bonus (S, D or T)"),
        (b"1 X", "at position 2: unexpected space; expected a bonus (S, D or T)"),
        (b"1s2d*3t", "at position 2: unexpected `s`; expected a bonus (S, D or T); write `1S2D*3T`"),
    ];
    for (input, want) in cases {
        assert_eq!(message(input), *want);
    }
}

#[test]
fn a_total_after_the_game_is_not_called_a_throw() {
    let error = parse_lenient("1S2D*3T 37").unwrap_err();
    assert_eq!((error.kind(), error.span()), (TooManyThrows, 8..10));
    assert!(error.message().to_string().starts_with("unexpected digit after the third throw;"));
}

#[test]
fn the_position_and_the_message_come_apart() {
    for (error, position, message) in [
        (parse(""), 1, "the game is empty; expected points (0 to 10)"),
        (parse("1S2d3T"), 4, "unexpected `d`; expected a bonus (S, D or T); write `1S2D3T`"),
        (parse_lenient("“１ㄴ 2X”"), 6, "unexpected `X`; expected a bonus (S, D or T)"),
    ] {
        let error = error.unwrap_err();
        assert_eq!((error.position(), &*error.message().to_string()), (position, message));
        assert_eq!(error.to_string(), format!("at position {position}: {message}"));
    }
}

#[test]
fn a_message_outlives_its_error() {
    let message = parse("1S2d3T").map_err(|error| error.message()).unwrap_err();
    assert_eq!(message.to_string(), "unexpected `d`; expected a bonus (S, D or T); write `1S2D3T`");
}

#[test]
fn invisible_characters_appear_as_code_points() {
    for code in [0x0, 0xA, 0x1B, 0x7F, 0x9B, 0xA0, 0x301, 0x200B, 0x202E, 0x3164, 0xFEFF, 0xE0041] {
        let message = message(char::from_u32(code).unwrap().to_string());
        assert!(message.contains(&format!("unexpected character U+{code:04X};")), "{message}");
    }
}

#[test]
fn visible_characters_appear_as_themselves() {
    for c in ['\\', '"', '\'', 'œ', 'ㄱ', '🎯'] {
        assert!(message(c.to_string()).contains(&format!("unexpected `{c}`;")));
    }
}
