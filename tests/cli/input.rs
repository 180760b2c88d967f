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
        .says("is not UTF-8 text");
    run(&["check"], b"1\xA4\xA42D3T 32\n").says("save the text as UTF-8");
    run(&["check"], b"1S2D3T 32 # caf\xE9\n").gives(0, "1 right, 0 wrong\n");
}

#[test]
fn a_spreadsheet_gets_one_error_and_the_next_file_is_read() {
    let zip = [&b"PK\x03\x04\x14\0"[..], &b"\x08\xA41x\n".repeat(200)].concat();
    let path = scratch_file("sheet.xlsx", zip).display().to_string();
    let error = format!("error: {path} is not UTF-8 text, so save it as CSV in UTF-8\n");
    run(&["--file", &path, "-"], GAMES).gives(1, TOTALS).says_only(&error);
    let counts = "3 right, 0 wrong, 1 unreadable\n";
    run(&["check", &path, "-"], CLAIMS).gives(1, counts).says_only(&error);
    run(&["check", "--total", "got", &path], "").exits(1).says_only(&error);
}

#[test]
fn headings_are_counted_and_the_first_three_quoted() {
    let headings = b"Dart game\n\xB0\xD4\xC0\xD3\n---\nTEST\ngame,total\n";
    let note = "\
note: skipped 4 heading lines
  <stdin>:1: `Dart game`
  <stdin>:2: `\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}`
  <stdin>:4: `TEST`
note: 1 more line not shown";
    let scored = run(&[], [headings, GAMES.as_bytes()].concat());
    scored.gives(0, TOTALS).says_only(&format!("{note}\n"));
    let checked = run(&["check"], [headings, CLAIMS.as_bytes()].concat());
    checked.gives(0, "3 right, 0 wrong\n").says_only(&format!("{note}; --verbose shows all\n"));
}

#[test]
fn past_1000_lines_with_no_row_one_error_is_given_and_later_rows_are_read() {
    let input = format!("{}1S2D*3T,37\n", "37\n".repeat(2000));
    let counts = "1 right, 0 wrong, 2000 unreadable\n";
    for (args, out, hint) in [
        (&[][..], "37\n", "each line needs a game, as in `1S2D*3T`"),
        (&["check"], counts, "each row needs its game, as in `1S2D*3T 37`"),
        (&["check", "--total", "2"], counts, "each row needs its game, as in `1S2D*3T,37`"),
    ] {
        let run = run(args, &input);
        let error = "error: <stdin>:1001: no row has come within the limit of 1000 lines";
        run.gives(1, out).says(&format!("{error}; {hint}\n"));
        assert_eq!(run.err.matches(hint).count(), 1, "{}", run.err);
    }
}

#[test]
fn the_limit_fails_a_file_even_if_no_line_is_unreadable() {
    let input = format!("{}1S2D*3T 37\n", "---\n".repeat(1001));
    run(&["check"], input).gives(1, "1 right, 0 wrong\n").says("limit of 1000 lines");
}

#[test]
fn at_the_limit_a_named_heading_is_sought_in_the_held_lines() {
    let table = format!("game,got\n{}1S2D*3T,37\n", "1S2X3T,37\n".repeat(2000));
    let found = run(&["check", "--total", "got"], &table);
    found.gives(1, "1 right, 0 wrong, 2000 unreadable\n").says("limit").says("unexpected `X`");

    let missing = run(&["check", "--total", "gto"], &table);
    missing.gives(2, "").says("in its first 1000 lines, and only those were").says("2: `got`");
    let spaced = run(&["check", "--total", "got"], "1S2D*3T 37\n".repeat(2000));
    spaced.gives(2, "").says("split at spaces").says("only its first 1000 lines were searched");
}

#[test]
fn lines_with_no_row_among_them_get_the_hint() {
    let hint = "note: each row needs its game, as in `1S2D*3T 37`\n";
    for input in ["37\n9\n", "Total: 37\n", "37\n9\nDone in 0.01s\n"] {
        run(&["check"], input).exits(1).says(hint);
    }
    for input in ["", "37\n1S2D*3T 37\n", "game\n1S2D*3T\n", "1S2X3T 37\n"] {
        let run = run(&["check"], input);
        assert!(!run.exits(1).err.contains("each row"), "{run:?}");
    }
}

#[test]
fn a_game_that_is_only_mistyped_gets_no_hint() {
    for args in [&["check"][..], &["check", "--total", "2"], &["check", "--total", "total"]] {
        for rows in [1, 2000] {
            let run = run(args, format!("game,total\n{}", "1S2X3T,3\n".repeat(rows)));
            assert!(!run.exits(1).says("unexpected `X`").err.contains("each row"), "{run:?}");
        }
    }
    let mistyped = scratch_file("mistyped.txt", "1S2X3T 3\n").display().to_string();
    run(&["check", &mistyped, "-"], "Total: 37\n").says("each row needs its game");
}

#[test]
fn debug_output_gets_one_short_error() {
    let input = format!("{CLAIMS}{}{CLAIMS}", "so far [1, 4]\n".repeat(500));
    run(&["check"], input).gives(1, "6 right, 0 wrong, 500 unreadable\n").says_only(
        "\
error: 500 lines with no game, perhaps debug output
  <stdin>:4: `so far [1, 4]`
  <stdin>:5: `so far [1, 4]`
  <stdin>:6: `so far [1, 4]`
note: 497 more lines not shown; --verbose shows all
",
    );
}

#[test]
fn an_error_with_no_game_to_point_at_quotes_its_line() {
    run(&["check"], "# 1S2D*3T answer: 37").gives(1, "0 right, 0 wrong, 1 unreadable\n").says_only(
        "\
error: <stdin>:1: a word and then a number stand where the total should
  `# 1S2D*3T answer: 37`
",
    );
}

#[test]
fn ignored_cells_get_one_note() {
    let note = "note: cells other than the game's were ignored";
    run(&[], "0,1S2D*3T\n1,1D2S0T\n").gives(0, "37\n3\n").says_only(&format!("{note}\n"));
    let note = format!("{note}; `dartscore check` checks totals\n");
    run(&[], "1S2D*3T,37\n1,1D2S0T\n").gives(0, "37\n3\n").says_only(&note);
    run(&[], "1S2D*3T 37\n").gives(1, "").says("`dartscore check`");
}

#[test]
fn each_of_several_files_has_its_own_headings_and_is_named() {
    let files = [("first.csv", "game,total\n1S2D*3T,37\n"), ("second.csv", "게임\n1D2S0T,4\n1X\n")];
    let [first, second] = files.map(|(name, rows)| scratch_file(name, rows).display().to_string());
    let scored = run(&["--file", &first, &second], "");
    scored.gives(1, "37\n3\n").says("skipped 2 heading lines").says("second.csv:3\n");
    let checked = run(&["check", &first, &second], "").out;
    let verdict = format!("1 right, 1 wrong, 1 unreadable\n{second}:2: 1D2S0T is 3, not 4\n");
    assert!(checked.starts_with(&verdict), "{checked}");

    run(&["--file", "missing.txt", &first], "").gives(2, "37\n").says("cannot read missing.txt");
    run(&["check", &first, "missing.txt"], "").gives(2, "1 right, 0 wrong\n");
    run(&["check", &first, "-"], "").gives(1, "1 right, 0 wrong\n").says("no game in <stdin>");
}

#[test]
fn one_bad_line_gets_one_error() {
    for args in [&[][..], &["--strict"], &["check"], &["check", "--strict"]] {
        for line in ["1S2X3T", "123"] {
            let run = run(args, line);
            assert_eq!((run.code, run.err.matches("error: ").count()), (1, 1), "{run:?}");
        }
    }
    let empty = scratch_file("empty.txt", "").display().to_string();
    run(&["--file", "-", &empty], "1X").says("no game in ");
}

#[test]
fn a_later_byte_order_mark_is_ignored_unless_strict() {
    let joined = "\u{FEFF}1S2D*3T\n\u{FEFF}1D2S0T\n";
    run(&[], joined).gives(0, "37\n3\n").says_only("");
    run(&["--strict"], joined).gives(1, "37\n").says("U+FEFF");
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
    run(&[], input).gives(1, "37\n3\n").says_only(&format!(
        "error: <stdin>:2: the line is over 4096 bytes\n  `{:100}...`\n",
        "1S2D*3T"
    ));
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
