//! Which line is the headings, and what becomes of the lines around it.

use super::outcomes;
use super::table::checked;
use crate::input::claims::ClaimReader;

/// The outcomes of all that is not skipped. With no `column`, there is no `--total`.
#[track_caller]
fn assert_read(column: &str, file: &str, expected: &[&str]) {
    let mut outcomes = match column {
        "" => outcomes(&mut ClaimReader::new(false), file),
        _ => checked(column, file),
    };
    outcomes.retain(|outcome| outcome != "heading" && outcome != "blank");
    assert_eq!(outcomes, expected, "{column:?} of:\n{file}");
}

#[test]
fn a_game_in_a_cell_of_its_own_is_no_title() {
    for above in [
        "amy,1S2D*3T,99",
        "amy;1S2D*3T;99",
        "got,1S2D*3T,99",
        "1S2D*3T",
        "> 1S2D*3T | 99",
        "\"1s, 2d*, 3t\",99",
        "│ 1S2D*3T │ 99 │",
        "\",1S2D*3T,99\n\",,",
        "\"Round one\namy,1S2D*3T,99",
    ] {
        let file = format!("Results\n{above}\nname,game,got\nzoe,1S2D*3T,37");
        assert_read("got", &file, &["right", "1 misplaced: [2]"]);
    }
    for title in ["All but 1S2D*3T are new", "\"Such as these, 1S2D*3T, and more\",,"] {
        assert_read("got", &format!("{title}\nname,game,got\nzoe,1S2D*3T,37"), &["right"]);
    }
}

#[test]
fn the_first_line_that_has_the_heading_stands() {
    assert_read("got", "game,got,want\ngame,want,got\n1S2D*3T,36,37", &["stray", "wrong"]);
}

#[test]
fn text_between_the_headings_and_the_first_row_is_unreadable() {
    for column in ["", "2"] {
        for text in ["IndexError", "None,99", "a,b,c", "None, 3.7e1", "a;b", "no  such  file"] {
            let file = format!("Results\ngame,got\n{text}\n\n1S2D*3T,37\n{text}\ngame,got");
            assert_read(column, &file, &["right", "stray", "1 misplaced: [3]"]);
        }
        let file = "game | got\noops\n---|---\n1S2D*3T | 37";
        assert_read(column, file, &["right", "1 misplaced: [2]"]);
    }
    for text in ["IndexError", "None      99", "a,b"] {
        assert_read(
            "",
            &format!("game     got\n{text}\n1S2D*3T  37"),
            &["right", "1 misplaced: [2]"],
        );
    }
    assert_read("", "got,game\n99,None\n37,1S2D*3T", &["right", "1 misplaced: [2]"]);
}

#[test]
fn the_rows_are_judged_under_the_true_headings_however_many_lines_come_between() {
    let text = (0..5000).map(|line| "a,".repeat(3 + line % 200) + "\n").collect::<String>();
    let file = format!("game,want,got\n{text}1S2D*3T,37,\ngame,want,got");
    let mut outcomes = outcomes(&mut ClaimReader::new(false), &file).split_off(1);
    // Those of a hundred shapes are held back, and the rest are strays at once.
    assert_eq!(
        outcomes.split_off(5000),
        ["FurtherHeading(\"got\")", "heading", "99 misplaced: [2, 3, 4]"]
    );
    assert_eq!(outcomes.iter().filter(|&outcome| outcome == "stray").count(), 5000 - 99);

    let file = format!("game,got\n{}1S2D*3T,37", "None,99\n".repeat(5000));
    assert_read("2", &file, &["right", "5000 misplaced: [2, 3, 4]"]);
}

#[test]
fn a_line_with_a_rule_under_it_goes_before_a_later_one() {
    for file in [
        "game | got\n--- | ---\nerror | bad index\n1S2D*3T | 37",
        "game | got | note\n--- | --- | ---\nerror\n1S2D*3T | 37",
        "game     got\n-------  ---\nerror:  bad index\n1S2D*3T   37",
    ] {
        assert_read("", file, &["right", "1 misplaced: [3]"]);
    }
    assert_read("", "a | b | c\ngame | got | note\n-|-|-\n1S2D*3T | 37 |", &["right"]);
    assert_read("", "Dart  results\n-------------\ngame     got\n1S2D*3T  37", &["right"]);
}

#[test]
fn where_no_line_fits_all_are_titles_and_the_last_with_a_delimiter_heads_the_columns() {
    assert_read("", "game,total,note\nRound one\n1S2D*3T,37", &["right"]);
    assert_read("", "game,want,got\nRound one\n1S2D*3T,37", &["FurtherHeading(\"got\")"]);
    for first in ["1D2S0T 3", "1D2S0T;3"] {
        let file = format!("game,want,got\n{first}\n1S2D*3T,37,");
        assert_read("", &file, &["right", "FurtherHeading(\"got\")"]);
    }
    assert_read("", "def test(self, f):\n    f.reset()\n    same(f('1S2D*3T'), 37)", &["right"]);
}

#[test]
fn under_a_rule_each_outer_bar_is_optional_on_each_line() {
    let edges = [("", ""), ("| ", ""), ("", " |"), ("| ", " |"), ("> ", ""), (">> | ", " |")];
    let lines =
        |cells: &'static str| edges.map(|(opening, closing)| format!("{opening}{cells}{closing}"));
    let tables = |headings, rule, row| {
        let each_row = |top: String| lines(row).map(|row| format!("{top}\n{row}"));
        let each_rule = |headings: String| lines(rule).map(|rule| format!("{headings}\n{rule}"));
        lines(headings).into_iter().flat_map(each_rule).flat_map(each_row).collect::<Vec<_>>()
    };
    for table in tables("game | got | want", "---|---|---", "1S2D*3T | 36 | 37") {
        assert_read("got", &table, &["wrong"]);
        assert_read("2", &table, &["wrong"]);
        assert_read("", &table, &["FurtherHeading(\"want\")"]);
    }
    for table in tables("got | game", "---|---", "37 | 1S2D*3T") {
        assert_read("", &table, &["right"]);
    }
    assert_read("3", "|  |  |  |\n|--|--|--|\n| 1S2D*3T | 37 | 36", &["wrong"]);
}

#[test]
fn a_first_bar_may_end_an_empty_cell_where_the_rule_has_none() {
    let table = " | game | want | got\n--|--|--|--\n0 | 1S2D*3T | 37 | 36";
    assert_read("got", table, &["wrong"]);
    for column in ["got", "3"] {
        let table = "id | game | got | want\n--|--|--|--\n | 1S2D*3T | 36 | 37";
        assert_read(column, table, &["OpeningBar"]);
    }
}

#[test]
fn with_neither_a_rule_nor_outer_bars_a_later_bar_ends_an_empty_cell() {
    for column in ["got", "3"] {
        assert_read(column, "id|game|got|want\n|||\n|1S2D*3T|36|37", &["wrong"]);
        assert_read(column, "id|game|got|note\n|1S2D*3T|37|", &["right"]);
    }
    assert_read("3", "a|1S2D*3T|37|37\n|-|-|\n|1S2D*3T|36|37|", &["right", "wrong"]);
    assert_read("", "id|want|game|x\n|37|1S2D*3T|", &["MoreThanTotalAndGame"]);
}

#[test]
fn a_row_that_spaces_split_fills_each_column_but_those_for_remarks() {
    for file in [
        "game     total  note\n1S2D*3T     37",
        "dart game  my total\n1S2D*3T          37",
        "#  game     total\n   1S2D*3T     37",
        "name     game     try 1\namy lee  1S2D*3T     37",
        "no      game      total\n1 1S2D*3T 37",
        "1st  2nd  3rd  total\n1S   2D*  3T      37",
        "game     total  how         note\n1S2D*3T  37     2 + 8 + 27",
        "Results of week one\n- - - - - - - - - -\n1S2D*3T 37",
    ] {
        assert_read("", file, &["right"]);
    }
    for (file, columns) in [
        ("game  want  got\n1S2D*3T 37", 3),
        ("game\u{A0}\u{A0}want\u{A0}\u{A0}got\n1S2D*3T 37", 3),
        ("game     want got\n-------  ---- ---\n1S2D*3T    37", 3),
        ("game     want\n-------  ----  ---\n1S2D*3T    37", 3),
        ("game  want  got\n1S 2D* 3T -> 37", 3),
        ("game  want  got  how\n1S2D*3T 37 2 + 8 + 27", 4),
        ("      game  want  got\n0  1S2D*3T    37", 3),
        ("name     game     got  want\namy lee  1S2D*3T         37", 4),
        ("game     want  got  note\n1S2D*3T    37       # seen", 4),
    ] {
        assert_read("", file, &[&format!("EmptyColumn({columns})")]);
    }
    let file = "game  total  how\n1S2D*3T 37 2+8+27\n1D2S0T 3";
    assert_read("", file, &["right", "EmptyColumn(3)"]);
}

#[test]
fn a_drawn_table_is_not_read() {
    for row in ["│ 0 │ '1S2D*3T' │ 37 │", "┃1S2D*3T┃37┃", "│ 1S2D*3T ┆ 37 │", "║ 1S2D*3T ║ 37 ║"]
    {
        let table = format!("shape: (1, 2)\n│ game ┆ got │\n{row}");
        assert_read("", &table, &["Drawn"]);
        assert_read("2", &table, &["Drawn"]);
        assert_read("got", &table, &["Drawn"]);
    }
}
