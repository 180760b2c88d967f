//! Tables that hold more than a game and a total, with and without `--total`.

use crate::{run, scratch_file};

const TABLE: &str = "game,expected,got\n1S2D*3T,37,37\n1D2S#10S,9,None\n";

#[test]
fn an_expected_total_does_not_pass_for_the_actual_one() {
    let table = "1S2D*3T,37,37\n1D2S#10S,9,8\n1D2S0T,3,NaN\n";
    run(&["check"], table).gives(1, "1 right, 0 wrong, 2 unreadable\n").says_only(
        "\
error: <stdin>:2: the claim may be 9 or 8; in a table, --total names the column to check
  `1D2S#10S,9,8`
error: <stdin>:3: a further cell repeats the total in only one of this line and line 1, so it may be the claim; in a table, --total names the column to check
  `1S2D*3T,37,37`
  `1D2S0T,3,NaN`
note: in <stdin>, totals were read from the cell after the game, which is column 2 on line 1; --total names another
",
    );
}

#[test]
fn a_second_column_of_totals_may_first_show_in_a_later_row() {
    let table = "game,expected,got\n1D2S#10S,9,KeyError\n1S2D*3T,37,37\n";
    let run = run(&["check"], table);
    run.gives(1, "1 right, 0 wrong, 1 unreadable\n").says("<stdin>:3: a further cell repeats");
    run.says("line 2, so").says("\n  `1D2S#10S,9,KeyError`\n  `1S2D*3T,37,37`\n");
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
    let table = "game,expected,got\n1S2D*3T,37,None\n1D2S#10S,9,None\n";
    run(&["check", "-", &plain, &first], table).gives(0, "5 right, 0 wrong\n").says_only(&format!(
        "\
note: in <stdin>, totals were read from the cell after the game, which is column 2 (`expected`) on line 2; --total names another
note: in {first}, totals were read from the cell before the game, which is column 1 on line 1; --total names another
note: skipped 1 heading line
  <stdin>:1: `game,expected,got`
"
    ));
}

#[test]
fn a_remark_with_a_digit_is_quoted_as_not_checked() {
    run(&["check"], "1D2S0T 3 ok\n1S2D*3T 37 got 36\x07\n").gives(0, "2 right, 0 wrong\n").says_only(
        "note: in <stdin>, remarks after the total were not checked, such as `got 36<U+0007>` on line 2\n",
    );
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
    run(&["check", "--total", "score"], TABLE).gives(2, "").says(
        "\
error: <stdin> has no heading `score`; give one of these, or its number
  1: `game`
  2: `expected`
  3: `got`
",
    );
    let twice = run(&["check", "--total", "got"], "game,got,GOT\n1S2D*3T,37,37\n");
    twice.gives(2, "").says("the heading `got` more than once").says("  3: `GOT`\n");
    run(&["check", "--total", "got"], "game,total\n").gives(2, "").says("  2: `total`\n");
    run(&["check", "--total", "got"], "1S2D*3T,37\n").gives(2, "").says("no line above its rows");

    let other = scratch_file("with-score.csv", "game,score\n1D2S0T,3\n").display().to_string();
    run(&["check", "--total", "score", "-", &other], TABLE).gives(2, "1 right, 0 wrong\n");
}

#[test]
fn a_column_is_never_0_or_empty_and_never_strict() {
    for column in ["0", "", " ", "99999999999999999999999"] {
        run(&["check", "--total", column], TABLE).gives(2, "").says("a number from 1");
    }
    run(&["check", "--total", "2", "--strict"], TABLE).gives(2, "").says("cannot be used with");
}
