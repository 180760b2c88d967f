//! Which line is the headings, and what becomes of the lines around it.

use crate::input::testing::assert_read;

#[test]
fn a_game_in_a_cell_of_its_own_is_the_first_row_and_needs_the_heading_above_it() {
    for (row, refusal) in [
        ("amy,1S2D*3T,99", "not in []"),
        ("amy;1S2D*3T;99", "not in []"),
        ("got,1S2D*3T,99", "not in []"),
        ("> 1S2D*3T | 99", "not in []"),
        ("\"1s, 2d*, 3t\",99", "not in []"),
        ("\",1S2D*3T,99\n\",,", "not in []"),
        ("1S2D*3T", "not in []"),
        ("│ 1S2D*3T │ 99 │", "Drawn"),
        ("\"Round one\namy,1S2D*3T,99", "OpenQuote { line: 2 }"),
    ] {
        assert_read("got", &format!("Results\n{row}\nname,game,got\nzoe,1S2D*3T,37"), &[refusal]);
    }
    for title in ["All but 1S2D*3T are new", "\"Such as these, 1S2D*3T, and more\",,", "1S2X3T"] {
        let file = format!("{title}\nGot,6\n{title}\nname,game,got\nzoe,1S2D*3T,37");
        assert_read("got", &file, &["right"]);
    }
}

#[test]
fn the_last_line_that_has_the_heading_stands() {
    assert_read("got", "game,got,want\ngame,want,got\n1S2D*3T,36,37", &["right"]);
    assert_read("total", "Cases,1,Total,37\ngame,total,ms\n1S2D*3T,37,5", &["right"]);
}

#[test]
fn all_above_the_headings_is_skipped() {
    for title in ["2026-03-01", "37", "Class two, March", "Total,6,Right,6", "[INFO]  main  go"] {
        for column in ["", "2", "got"] {
            assert_read(column, &format!("{title}\ngame,got,note\n1S2D*3T,37"), &["right"]);
        }
        assert_read("", &format!("{title}\ngame     got\n1S2D*3T   37"), &["right"]);
    }
}

#[test]
fn text_between_the_headings_and_the_first_row_is_unreadable() {
    for column in ["", "2", "got"] {
        for text in ["IndexError", "None,99", "a,,c", "None, 3.7e1", "a;b", "no  such  file", ",0"]
        {
            let file = format!("Results\ngame,got\n{text}\n\n1S2D*3T,37\n{text}\ngame,got");
            assert_read(column, &file, &["stray", "right", "stray"]);
        }
        assert_read(column, "game | got\noops\n---|---\n1S2D*3T | 37", &["stray", "right"]);
        assert_read(column, "game,got\n1S2X3T,37\n1S2D*3T,37", &["mistyped", "right"]);
    }
    assert_read("", "got,game\n99,None\n37,1S2D*3T", &["stray", "right"]);
    assert_read("", ",0,1\n0,None,99\n1,1S2D*3T,37", &["stray", "right"]);
    let file = "game,want,got\nWarning: slow, retrying\n1S2D*3T,37,";
    assert_read("", file, &["stray", "FurtherHeading(\"got\")"]);
}

#[test]
fn a_line_that_fills_the_room_of_the_headings_joins_them_if_it_names_the_game() {
    for column in ["", "3", "got"] {
        assert_read(column, ",,got\nname,game,\namy,1S2D*3T,37", &["right"]);
        for text in ["red,blue,", "0,,", "amy,,", "IndexError"] {
            let file = format!(",game,got\n{text}\n1,1S2D*3T,37");
            assert_read(column, &file, &["stray", "right"]);
        }
    }
    assert_read("", ",0,1\ngame,,\n1S2D*3T,37,", &["FurtherHeading(\"1\")"]);
    assert_read("", "game,want,\n,,got\n1S2D*3T,37,", &["stray", "right"]);
}

#[test]
fn of_identical_lines_of_headings_the_first_counts() {
    for column in ["", "2", "got"] {
        for (headings, row) in [
            ("game,got", "1S2D*3T,37"),
            (",got\ngame,", "1S2D*3T,37"),
            ("| game | got |\n|---|---|", "| 1S2D*3T | 37 |"),
        ] {
            assert_read(column, &format!("{headings}\n{headings}\n{row}"), &["right"]);
            for (bad, outcome) in [("kim,", "stray"), (",37", "stray"), ("1S2X3T,4", "mistyped")] {
                let file = format!("Results\n{headings}\n{bad}\n{headings}\n{row}");
                assert_read(column, &file, &[outcome, "right"]);
            }
        }
        assert_read(column, "game,got\nkim,\n\"Game\", \"Got\"\n1S2D*3T,37", &["stray", "right"]);
        assert_read(column, "game | got\n-|-\ngame | got\n1S2D*3T | 37", &["right"]);
    }
    assert_read("", "game  got\noops\ngame     got\n1S2D*3T   37", &["stray", "right"]);
}

#[test]
fn above_the_first_row_a_title_may_repeat_only_with_the_headings() {
    for column in ["", "2"] {
        assert_read(column, "Results\ngame,got\nResults\ngame,got\n1S2D*3T,37", &["right"]);
        assert_read(column, "Results\ngame,got\nResults\n1S2D*3T,37", &["stray", "right"]);
    }
}

#[test]
fn under_a_named_heading_a_rule_counts_only_below_that_heading() {
    let title = "| Week 3 | Unnamed: 1 |\n|---|---|";
    assert_read("got", &format!("{title}\n| game | got |\n| 1S2D*3T | 37 |"), &["right"]);
    assert_read("got", &format!("{title}\n| got | game |\n| 36 | 1S2D*3T |"), &["wrong"]);
    let each_line_ruled = "game | got\n-|-\nkim | 4\n-|-\n1S2D*3T | 37";
    assert_read("got", each_line_ruled, &["stray", "right"]);
}

#[test]
fn text_that_spans_lines_is_never_padded_headings() {
    let title = "\"Class  Day  Room\ntwo  Monday  east\"";
    assert_read("", &format!("{title}\n1S2D*3T   37"), &["right"]);
    assert_read("", &format!("game     got\n{title}\n1S2D*3T   37"), &["stray", "right"]);
}

#[test]
fn a_markdown_rule_goes_before_a_later_line() {
    for column in ["", "2", "got"] {
        for file in [
            "game | got\n--- | ---\nerror | got\n1S2D*3T | 37",
            "game | got | note\n--- | --- | ---\nerror\n1S2D*3T | 37",
        ] {
            assert_read(column, file, &["stray", "right"]);
        }
        for file in [
            "a | b | c\ngame | got | note\n-|-|-\n1S2D*3T | 37 |",
            "Results\n|---|---|\n| game | got |\n| 1S2D*3T | 37 |",
            "| games | right |\n|---|---|\n| 1 | 1 |\ngame,got\n1S2D*3T,37",
        ] {
            assert_read(column, file, &["right"]);
        }
    }
}

#[test]
fn of_several_delimiters_a_number_takes_one_that_has_headings() {
    let row = "1,1S2D*3T,36,1|1S2D*3T|37|ok|fast";
    for above in ["id,game,got,raw", "a|b|c|d|e\nid,game,got,raw", "id,game,got"] {
        assert_read("3", &format!("{above}\n{row}"), &["wrong"]);
    }
    assert_read("3", &format!("id,round,got,a|b|c|d|e\n{row}"), &["wrong"]);
    assert_read("3", &format!("a|game|got|d|e\n{row}"), &["right"]);
}

#[test]
fn a_row_that_is_wider_than_all_lines_is_still_held_to_the_last_with_its_delimiter() {
    assert_read("", "game,total,note\nRound one\n1S2D*3T,37,a, b", &["right"]);
    assert_read("", "game,want,got\n1S2D*3T,37,,", &["FurtherHeading(\"got\")"]);
    assert_read("", "game | want | got\n| 1S2D*3T | 37 | |", &["FurtherHeading(\"got\")"]);
}

#[test]
fn a_line_of_numbers_is_not_taken_for_want_of_headings() {
    for column in ["", "2"] {
        assert_read(column, ",37\n1S2D*3T,37", &["stray", "right"]);
    }
    assert_read("", "game,want,got\n7,37\n1S2D*3T,37,,", &["stray", "FurtherHeading(\"got\")"]);
}

#[test]
fn a_line_of_code_has_no_headings() {
    for above in
        ["[INFO]  main  starting", "Name: Amy    Language: Java\ngame total", "a,b,c", "game is 37"]
    {
        for row in ["    same(f('1S2D*3T'), 37)", "    f('1S2D*3T') == 37", "f('1S2D*3T') == 37"] {
            assert_read("", &format!("{above}\n    f.reset()\n{row}"), &["right"]);
        }
    }
}

#[test]
fn above_single_spaces_only_as_many_words_that_name_the_game_are_headings() {
    for (above, row) in [
        ("game total", "1S2D*3T 37"),
        ("Darts today\nINPUT   output", " 1S2D*3T 37"),
        ("\"game\" \"total\"", "\"1S2D*3T\" 37"),
        ("Dart Game results\nname 게임 got", "kim 1S2D*3T 37"),
    ] {
        assert_read("", &format!("{above}\n{row}"), &["right"]);
        assert_read("", &format!("{above}\nNone None\n{row}"), &["stray", "right"]);
    }
    for above in ["[INFO]  main  starting", "a,b,c", "round score", "Dart Game", "Game of darts"] {
        assert_read("", &format!("{above}\nround one\n1S2D*3T 37"), &["right"]);
    }
    assert_read("", "game total\n'input error'\n1S2D*3T 37", &["stray", "right"]);
    assert_read("", "Darts\ngame=total\n1S2D*3T=37", &["right"]);
    assert_read("", "2026-03-01\nResults\n99\n1S2D*3T 37", &["stray", "right"]);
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
fn the_mark_of_a_list_item_that_a_table_opens_is_no_heading() {
    for mark in ["-", "*", "+", "12.", "1)", "> -"] {
        let table = format!("{mark} | game | got | want |\n  |-|-|-|\n  | 1S2D*3T | 36 | 37 |");
        assert_read("got", &table, &["wrong"]);
        assert_read("want", &table, &["right"]);
        assert_read("", &format!("{mark} | game | got |\n  |-|-|\n  | 1S2D*3T | 37 |"), &["right"]);
    }
}

#[test]
fn any_other_first_heading_stays() {
    for above in [
        "- | game | want | got\n|-|-|-|-",
        "- | game | want | got\n-|-|-",
        "no | game | want | got\n|-|-|-",
        "| - | game | want | got\n|-|-|-",
    ] {
        assert_read("got", &format!("{above}\n1 | 1S2D*3T | 37 | 36"), &["wrong"]);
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
fn a_drawn_table_is_not_read() {
    for row in ["│ 0 │ '1S2D*3T' │ 37 │", "┃1S2D*3T┃37┃", "│ 1S2D*3T ┆ 37 │", "║ 1S2D*3T ║ 37 ║"]
    {
        let table = format!("shape: (1, 2)\n│ game ┆ got │\n{row}");
        assert_read("", &table, &["Drawn"]);
        assert_read("2", &table, &["Drawn"]);
        assert_read("got", &table, &["Drawn"]);
    }
}
