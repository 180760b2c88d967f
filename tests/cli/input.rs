//! Files as people save them.

use crate::{run, scratch_file};

const GAMES: &str = "1S2D*3T\n1D2S#10S\n1T2D3D#\n";
const TOTALS: &str = "37\n9\n-4\n";
const CLAIMS: &str = "1S2D*3T 37\n1D2S#10S 9\n1T2D3D# -4\n";

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    vec![
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n\n \t\n,;\n| |\n\"\",\"\"\n").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[test]
fn each_saved_form_gives_the_clean_result() {
    for form in saved_forms(GAMES) {
        run(&[], form).gives(0, TOTALS).says_only("");
    }
    for form in saved_forms(CLAIMS) {
        run(&["check"], form).gives(0, "3 right, 0 wrong\n").says_only("");
    }
}

#[test]
fn each_kind_of_line_end_counts_as_one_line() {
    run(&[], "1D2S0T\r\n\n1D2S0T\r1D2S0T\n\r1X").gives(1, "3\n3\n3\n").says("<stdin>:6");
}

#[test]
fn a_wrong_encoding_is_named() {
    run(&[], b"\xEF\xBB\xBF1\xA4\xA42D3T\n").gives(1, "").says("invalid UTF-8 (byte 0xA4)");
    run(&[], "1S2D3T".bytes().flat_map(|byte| [byte, 0]).collect::<Vec<_>>())
        .gives(1, "")
        .says("save the text as UTF-8");
    run(&["check"], b"1\xA4\xA42D3T 32\n").says("save the text as UTF-8");
    run(&["check"], b"1S2D3T 32 caf\xE9\n").gives(0, "1 right, 0 wrong\n");
}

#[test]
fn headings_before_the_first_game_are_skipped_with_a_note() {
    let headings = [
        "2018 다트 게임 examples",
        "[1차] 다트 게임 2018년",
        "Kakao 2018, 1st round",
        "dartResult,",
        "Column1,Column2",
        "| 예제 | dartResult | answer |",
        "|---|---:|",
        "a,b",
        "1. Examples",
        "No. 1",
        "1st round",
        "ID,game",
    ]
    .join("\n");
    let note = "note: skipped 12 heading lines\n";
    run(&[], format!("{headings}\n{GAMES}")).gives(0, TOTALS).says_only(note);
    run(&["check"], format!("{headings}\n{CLAIMS}")).gives(0, "3 right, 0 wrong\n").says_only(note);
    run(&[], format!("games\n{GAMES}")).says_only("note: skipped 1 heading line\n");
}

#[test]
fn what_could_be_a_game_is_never_skipped() {
    for line in [
        "1X2X3X",
        "T1D2S3",
        "123",
        "1S",
        "SDT",
        "OSOSOS",
        "lS2D3T",
        "1xx2xx3xx",
        "1XX2XX",
        "1ㄱㄱ2ㄱㄱ",
        "T20 D5 first",
        "game: 1S2D3T",
        "1 S 2 D 3 X",
        "123 None",
        "| 1X | NaN |",
    ] {
        run(&[], format!("{line}\n{GAMES}")).gives(1, TOTALS).says("<stdin>:1");
        let checked = run(&["check"], format!("{line} 6\n{CLAIMS}"));
        checked.gives(1, "3 right, 0 wrong, 1 unreadable\n").says("<stdin>:1");
    }
}

#[test]
fn a_heading_after_the_first_game_is_an_error() {
    run(&[], format!("{GAMES}more games\n")).gives(1, TOTALS).says("<stdin>:4");
}

#[test]
fn a_bad_line_is_reported_with_its_file_and_number() {
    let path = scratch_file("bad-line.txt", "1S2D*3T\n11S2D3T\n1D2S0T\n");
    let run = run(&["--file", path.to_str().unwrap()], "");
    run.gives(1, "37\n3\n").says("bad-line.txt:2\n").says("2 | 11S2D3T\n");
}

#[test]
fn after_twenty_reports_the_rest_are_counted() {
    let twenty = run(&[], "1X\n".repeat(20) + GAMES);
    assert_eq!(twenty.gives(1, TOTALS).err.matches("error: ").count(), 20);
    assert!(!twenty.err.contains("not shown"));
    let note = "note: 5 more errors not shown\n";
    run(&[], "1X\n".repeat(25) + GAMES).gives(1, TOTALS).says_only(&(twenty.err + note));
}

#[test]
fn a_line_over_4096_bytes_is_refused_and_reading_goes_on() {
    let input = format!("{:4096}\r\n{:4097}\n1D2S0T\n", "1S2D*3T", "1S2D*3T");
    run(&[], input)
        .gives(1, "37\n3\n")
        .says_only("error: <stdin>:2: the line is over 4096 bytes\n\n");
}

#[test]
fn input_with_no_game_fails() {
    for input in ["", "\n,\n", "dartResult\n"] {
        run(&[], input).gives(1, "").says("no game in <stdin>");
        run(&["check"], input).gives(1, "0 right, 0 wrong\n").says("no game in <stdin>");
    }
}

#[test]
fn an_unreadable_file_is_named_and_exits_with_2() {
    for file in ["missing.txt", "."] {
        let message = format!("cannot read {file}: ");
        run(&["--file", file], "").gives(2, "").says(&message);
        run(&["check", file], "").gives(2, "").says(&message);
    }
}
