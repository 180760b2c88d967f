//! Reports, exactly as a learner reads them.

use dartscore::{parse, parse_lenient};

/// `snapshot` starts with a newline, so that it lines up in the source.
#[track_caller]
fn assert_report(input: impl AsRef<[u8]>, snapshot: &str) {
    let report = parse(&input).unwrap_err().report(&input).to_string();
    assert_eq!(format!("\n{report}"), snapshot, "\n{report}");
}

fn lenient_report(input: impl AsRef<[u8]>) -> String {
    parse_lenient(&input).unwrap_err().report(&input).to_string()
}

#[test]
fn empty_input() {
    assert_report(
        "",
        "
error: the game is empty
 |
 |
 | ^ expected points (0 to 10)",
    );
}

#[test]
fn unexpected_end() {
    assert_report(
        "1S2D",
        "
error: the game ends after two of three throws
 |
 | 1S2D
 |     ^ expected points (0 to 10) or a modifier (* or #)",
    );
}

#[test]
fn points_out_of_range() {
    assert_report(
        "1S2D*20T",
        "
error: 20 is outside 0 to 10
 |
 | 1S2D*20T
 |      ^^ expected points (0 to 10)",
    );
}

#[test]
fn leading_zero() {
    assert_report(
        "01S2D3T",
        "
error: 01 has a leading zero
 |
 | 01S2D3T
 | ^^ expected points (0 to 10)",
    );
}

#[test]
fn extra_modifier() {
    assert_report(
        "1D2S3T*#",
        "
error: unexpected second modifier `#`
 |
 | 1D2S3T*#
 |        ^ expected the end of the game
 |
 = help: a throw takes one modifier; keep only one",
    );
    assert!(lenient_report("1S2D***3T").ends_with("keep only one"));
}

#[test]
fn too_many_throws() {
    assert_report(
        "1S2D3T4S",
        "
error: unexpected digit after the third throw
 |
 | 1S2D3T4S
 |       ^^ expected a modifier (* or #) or the end of the game",
    );
}

#[test]
fn invalid_utf8() {
    assert_report(
        b"1\xE3\x842D3T\xFF",
        "
error: invalid UTF-8 (byte 0xE3)
 |
 | 1<0xE3><0x84>2D3T<0xFF>
 |  ^^^^^^^^^^^^ expected a bonus (S, D or T)
 |
 = help: save the text as UTF-8",
    );
}

#[test]
fn unexpected_character() {
    assert_report(
        "1S2D3T!",
        "
error: unexpected `!`
 |
 | 1S2D3T!
 |       ^ expected a modifier (* or #) or the end of the game",
    );
}

#[test]
fn help_gives_the_corrected_game() {
    assert_report(
        "1s 2d* 3t",
        "
error: unexpected `s`
 |
 | 1s 2d* 3t
 |  ^ expected a bonus (S, D or T)
 |
 = help: write `1S2D*3T`",
    );
}

#[test]
fn help_names_real_dartboard_notation() {
    assert_report(
        "T20 D5 S1",
        "
error: unexpected `T`
 |
 | T20 D5 S1
 | ^ expected points (0 to 10)
 |
 = help: points come first here, as in `2D`; real dartboard notation is scored differently",
    );
    for dartboard in ["1s t20", "S1D2T3", "1S T20 3T", "D5", "S1*2D"] {
        assert!(lenient_report(dartboard).contains("real dartboard notation"), "{dartboard}");
    }
    for other in ["1S2D3TT1", "*1S2D3T", "X20", "Total", "S2D3T", "1SS2D3T", "ST1", "S"] {
        assert!(!lenient_report(other).contains("help"), "{other}");
    }
}

#[test]
fn help_names_the_korean_keyboard() {
    assert_report(
        "1S2ㅇ3T",
        "
error: unexpected `ㅇ`
 |
 | 1S2ㅇ3T
 |    ^^ expected a bonus (S, D or T)
 |
 = help: the keyboard is in Korean mode; switch it to English and write `1S2D3T`",
    );
    assert!(lenient_report("1ㄴ2ㄹ3ㅅ").ends_with("Korean mode; switch it to English"));
    assert!(lenient_report("1ㅁ2ㅇ3ㅅ").ends_with("Korean mode; switch it to English"));
    for no_bonus in ["1S2D*3T ㅋㅋ", "1Sㅣ2Dㅣ3T", "ㅋ1S2D3T", "1S*ㄴ2D3T"] {
        assert!(!lenient_report(no_bonus).contains("help"), "{no_bonus}");
    }
}

#[test]
fn help_names_the_encoding_of_misread_text() {
    for misread in ["1\0S\0", "1\u{FFFD}"] {
        assert!(lenient_report(misread).ends_with("save the text as UTF-8"));
    }
}

#[test]
fn the_caret_allows_for_wide_and_spelled_out_characters() {
    let report = lenient_report("１Ｓ\t２Ｘ３Ｔ");
    assert!(report.contains("\n | １Ｓ<U+0009>２Ｘ３Ｔ\n |               ^^ expected"), "{report}");
}

#[test]
fn hidden_characters_are_spelled_out() {
    assert_report(
        "1\x1B[2J\u{9B}\u{202E}\u{200B}\u{FEFF}\r\n",
        "
error: unexpected character U+001B
 |
 | 1<U+001B>[2J<U+009B><U+202E><U+200B><U+FEFF><U+000D><U+000A>
 |  ^^^^^^^^ expected a bonus (S, D or T)",
    );
}

#[test]
fn a_huge_input_is_cut_to_the_fault() {
    let input = [",", "9", "x"].map(|part| part.repeat(1 << 20)).concat();
    let [commas, nines, xs] = [",", "9", "x"].map(|part| part.repeat(24));
    let (indent, carets) = (" ".repeat(27), "^".repeat(27));
    let excerpt = format!("| ...{commas}{nines}...{xs}...\n | {indent}{carets} expected");
    let report = lenient_report(input);
    assert!(report.contains(&excerpt), "{report}");
    assert!(report.len() < 250);
}

#[test]
fn the_file_and_the_line_are_each_optional() {
    let error = parse("X").unwrap_err();
    let report = || error.report("X");
    for (report, location) in [
        (report().file("a.txt"), "`X`\n--> a.txt\n |\n | X\n"),
        (report().line(12), "`X`\n   |\n12 | X\n"),
        (report().file("\x1B.txt").line(12), "`X`\n  --> <U+001B>.txt:12\n   |\n12 | X\n"),
    ] {
        assert!(report.to_string().contains(location), "{report}");
    }
}

#[test]
fn colour_is_on_request() {
    let error = parse("X").unwrap_err();
    assert!(error.report("X").color(true).to_string().contains("\x1B["));
    assert!(!error.report("X").color(false).to_string().contains('\x1B'));
}

#[test]
fn another_input_still_gives_a_report() {
    let error = parse("1S2D*20T").unwrap_err();
    for other in ["", "1S", "1S2D*2", "다트게임", "🎯🎯"] {
        let report = error.report(other).to_string();
        assert!(report.contains("^ expected points"), "{report}");
    }
}
