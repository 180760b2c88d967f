//! Tables that hold more than a game and a total, with and without `--total`.

use crate::{run, scratch_file};

const TABLE: &str = "game,expected,got\n1S2D*3T,37,37\n1D2S#10S,9,None\n";

#[test]
fn an_expected_total_does_not_pass_for_the_actual_one() {
    let table = "game,expected,got\n1S2D*3T,37,\n1D2S#10S,9,9\n";
    run(&["check"], table).gives(1, "0 right, 0 wrong, 2 unreadable\n").says_only(
        "\
error: <stdin>:2: the column `got` follows the total, and may be meant for a second answer
  `1S2D*3T,37,`
error: <stdin>:3: the column `got` follows the total, and may be meant for a second answer
  `1D2S#10S,9,9`
note: in <stdin>, totals were read from the cell after the game, which is column 2 (`expected`) on line 2; --total names the column to check
note: skipped 1 heading line
  <stdin>:1: `game,expected,got`
",
    );
}

#[test]
fn a_row_that_spaces_split_gets_no_advice_on_columns() {
    run(&["check"], "1S2D*3T 37 None\x07\n")
        .gives(1, "0 right, 0 wrong, 1 unreadable\n")
        .says_only(
            "\
error: <stdin>:1: what follows the total may be a second answer, as it is no sum or comment
  `1S2D*3T 37 None<U+0007>`
",
        );
}

#[test]
fn a_missing_answer_is_not_made_good_by_the_expected_one() {
    let table = "expected,game,actual\n37,1S2D*3T,\n9,1D2S#10S,NaN\n3,1D2S0T,3\n";
    let run = run(&["check"], table);
    run.exits(1).shows("1 right, 1 wrong, 1 unreadable\n").says("<stdin>:2: no total");
}

#[test]
fn a_note_for_each_file_says_which_column_was_read() {
    let first = scratch_file("totals-first.csv", "37,1S2D*3T\n9,1D2S#10S\n").display().to_string();
    let plain = scratch_file("plain.csv", "1S2D*3T,37\n").display().to_string();
    let table = "id,game,total\n1,1S2D*3T,37\n2,1D2S#10S,9\n";
    run(&["check", "-", &plain, &first], table).gives(0, "5 right, 0 wrong\n").says_only(&format!(
        "\
note: in <stdin>, totals were read from the cell after the game, which is column 3 (`total`) on line 2; --total names the column to check
note: in {first}, totals were read from the cell before the game, which is column 1 on line 1; --total names the column to check
note: skipped 1 heading line
  <stdin>:1: `id,game,total`
"
    ));
}

#[test]
fn a_named_column_is_checked_with_no_note_on_it() {
    let heading = "note: skipped 1 heading line\n  <stdin>:1: `game,expected,got`\n";
    for column in ["Expected", "2"] {
        run(&["check", "--total", column], TABLE).gives(0, "2 right, 0 wrong\n").says_only(heading);
    }
    let got = run(&["check", "--total", "got"], TABLE);
    got.exits(1).shows("1 right, 1 wrong\nline 3: 1D2S#10S is 9, not None\n").says_only(heading);
}

#[test]
fn each_file_has_the_column_in_a_place_of_its_own() {
    let text = "\u{FEFF}got\tgame\r\n3\t1D2S0T\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let other = scratch_file("got-first.tsv", utf16).display().to_string();
    let all = run(&["check", "--all", "--total", "got", "-", &other], TABLE);
    all.exits(1).shows("2 right, 1 wrong\n").shows("no answer for 970296 games");
}

#[test]
fn a_heading_that_is_missing_or_stands_twice_exits_with_2() {
    run(&["check", "--total", "score"], TABLE).gives(2, "").says_only(
        "\
error: <stdin>:2: the heading `score` is not above the first row; give one of these, or its number
  1: `game`
  2: `expected`
  3: `got`
",
    );
    let twice = run(&["check", "--total", "got"], "game,got,GOT\n1S2D*3T,37,37\n");
    twice.gives(2, "").says("the heading `got` more than once").says("  3: `GOT`\n");
    run(&["check", "--total", "got"], "game,total\n")
        .gives(2, "")
        .says("<stdin> has no heading `got`")
        .says("  2: `total`\n");
    run(&["check", "--total", "got"], "1S2D*3T,37\n").gives(2, "").says("with the headings above");

    let other = scratch_file("with-score.csv", "game,score\n1D2S0T,3\n").display().to_string();
    run(&["check", "--total", "score", "-", &other], TABLE).gives(2, "1 right, 0 wrong\n");
}

#[test]
fn headings_that_are_not_utf8_are_named_as_the_cause() {
    // `게임,점수` in code page 949.
    let table = b"\xB0\xD4\xC0\xD3,\xC1\xA1\xBC\xF6\r\n1S2D*3T,37\r\n";
    let by_heading = run(&["check", "--total", "점수"], table);
    by_heading.gives(2, "").says("not UTF-8").says("the column's number").says("\n  2: `");
    run(&["check", "--total", "2"], table).gives(0, "1 right, 0 wrong\n");
}

#[test]
fn a_row_of_several_lines_is_given_by_its_first() {
    let table = "game,got\n1S2D*3T,\"37\n\"\n1D2S0T,\"say\n\"\"4\"\"\n\"\n1D2S0T,\"\n\"\n";
    let run = run(&["check", "--total", "got"], table);
    run.exits(1).shows("1 right, 1 wrong, 1 unreadable\n").says("<stdin>:7: no total in column 2");
    run.shows("line 4: 1D2S0T is 3, not say<U+000A>\"4\"\n");
}

#[test]
fn a_quote_that_is_never_closed_gets_one_error_and_the_next_file_is_read() {
    let other = scratch_file("after-open-quote.csv", "1D2S0T,3\n").display().to_string();
    for (rows, fault) in [(2, "still open at the end of the file"), (10_000, "over 64 KiB")] {
        let table = format!("1S2D*3T,37\n1S2D*3T,37,\"\n{}", "1D2S0T,4\n".repeat(rows));
        let run = run(&["check", "--total", "2", "-", &other], table);
        run.gives(1, "2 right, 0 wrong, 1 unreadable\n").says("error: <stdin>:2: ").says(fault);
        assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    }
}

#[test]
fn a_column_is_never_0_or_empty_and_never_strict() {
    for column in ["0", "", " ", "99999999999999999999999"] {
        run(&["check", "--total", column], TABLE).gives(2, "").says("a number from 1");
    }
    run(&["check", "--total", "2", "--strict"], TABLE).gives(2, "").says("cannot be used with");
}

#[test]
fn a_row_above_the_headings_is_given_by_its_line() {
    let sorted = "Results\namy,1S2D*3T,99\nname,game,got\nzoe,1S2D*3T,37\n";
    run(&["check", "--total", "got"], sorted).gives(2, "").says_only(
        "error: <stdin>:2: the heading `got` is not above the first row; \
         save it as CSV with the headings above all rows, as --total does not split at spaces\n",
    );
}

#[test]
fn a_named_column_is_not_looked_for_among_spaces() {
    run(&["check", "--total", "got"], "game     got\n1S2D*3T   37\n").gives(2, "").says_only(
        "error: <stdin>: --total does not split at spaces, so save it as CSV with headings\n",
    );
}

#[test]
fn a_remark_is_not_called_a_wrong_total() {
    run(&["check"], "got,game,note\n37,1S2D*3T,ok\n")
        .gives(1, "0 right, 0 wrong, 1 unreadable\n")
        .says("<stdin>:2: the column `note` stands where the total should")
        .says("--total names the column to check");
}

#[test]
fn text_below_the_headings_is_not_also_said_to_be_skipped() {
    let table = "game,got\nerror: list index out of range\n1S2D*3T,37\n";
    run(&["check"], table).gives(1, "1 right, 0 wrong, 1 unreadable\n").says_only(
        "\
error: <stdin> has 1 line with no game between the headings on line 1 and the first row
  <stdin>:2: `error: list index out of range`
note: if a line between the headings and the first row is not meant as a row, remove that line
note: skipped 1 heading line
  <stdin>:1: `game,got`
",
    );
    run(&[], table).gives(0, "37\n").says("skipped 2 heading lines");
}

#[test]
fn a_title_that_is_taken_for_the_headings_gets_one_note_on_what_to_do() {
    let table = "Teacher,Kim\nWeek,three\nround,score\n1S2D*3T,37\n";
    let advice = "call the game's column `game`";
    for args in [&["check"][..], &["check", "-v"], &["check", "--total", "2"]] {
        assert_eq!(run(args, table).exits(1).err.matches(advice).count(), 1, "{args:?}");
        run(args, table.replace("round", "game")).gives(0, "1 right, 0 wrong\n");
    }
    let named = run(&["check", "--total", "Kim"], table);
    assert!(!named.exits(1).says("headings on line 1").err.contains(advice), "{named:?}");
}

#[test]
fn a_column_that_is_called_game_is_not_to_be_called_so() {
    for (above, second_line, row) in [
        ("game,total", ",max\n", "1S2D*3T,37"),
        ("# A tibble: 1 × 2\n  game    total", "  <chr>   <dbl>\n", "1 1S2D*3T    37"),
    ] {
        let with_it = run(&["check"], format!("{above}\n{second_line}{row}"));
        with_it.exits(1).says("remove that line");
        assert!(!with_it.err.contains("call the game's column"), "{with_it:?}");
        run(&["check"], format!("{above}\n{row}")).gives(0, "1 right, 0 wrong\n");
    }
}

#[test]
fn with_no_first_row_no_text_is_said_to_stand_above_it() {
    let run = run(&["check", "--total", "got"], "game,got\nNone,5\n");
    run.gives(1, "0 right, 0 wrong, 1 unreadable\n").says("1 line with no game, perhaps debug");
}

#[test]
fn more_columns_than_two_that_spaces_split_get_one_note() {
    for (table, code) in [
        ("game     want  got\n1S2D*3T    37\n1D2S0T      3\n", 1),
        ("game want got\n1S2D*3T 37 37\n1D2S0T 3 3\n", 1),
        ("1S2D*3T  37  37\n1D2S0T    3   3\n", 1),
        ("got  game     want\n36   1S2D*3T    37\n", 0),
    ] {
        let run = run(&["check"], table);
        let notes = run.exits(code).err.matches("save it as CSV and use --total").count();
        assert_eq!(notes, 1, "{}", run.err);
    }
    let two = run(&["check"], "game     got\n1S2D*3T   37\n");
    two.exits(0).says_only("note: skipped 1 heading line\n  <stdin>:1: `game     got`\n");
}

#[test]
fn a_drawn_table_is_named_as_the_cause() {
    let table = "│ game    │ got │\n│ 1S2D*3T │ 37  │\n";
    let cause = "a drawn table is not read, as it may leave rows out; save it as CSV";
    run(&["check"], table).exits(1).says(cause);
    run(&["check", "--total", "2"], table).exits(1).says(cause);
    run(&["check", "--total", "got"], table).gives(2, "").says(cause);
}

#[test]
fn only_headings_are_offered_and_no_more_than_20() {
    let tuple = run(&["check", "--total", "got"], "('1S2D*3T', 37, 37)\n");
    assert_eq!(tuple.gives(2, "").says("save it as CSV").err.lines().count(), 1);

    for (others, ending) in [(19, "  20: `x`\n"), (20, "  20: `x`\n  and 1 more\n")] {
        let wide = run(&["check", "--total", "got"], format!("game{}\n", ",x".repeat(others)));
        assert!(wide.gives(2, "").err.ends_with(ending), "{}", wide.err);
    }
}

#[test]
fn the_column_of_the_game_has_no_total() {
    let run = run(&["check", "--total", "game"], TABLE);
    run.gives(1, "0 right, 0 wrong, 2 unreadable\n").says("column 1 holds the game");
}
