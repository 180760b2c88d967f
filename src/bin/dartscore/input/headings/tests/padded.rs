//! Rows that are padded with spaces.

use crate::input::testing::assert_read;

#[test]
fn a_row_fills_each_column_but_those_for_remarks() {
    for file in [
        "game     total  note\n1S2D*3T     37",
        "dart game  my total\n1S2D*3T          37",
        "game      my answer\n1S2D*3T   37",
        "#  game     total\n   1S2D*3T     37",
        "name     game     try 1\namy lee  1S2D*3T     37",
        "no      game      total\n1 1S2D*3T  37",
        "1st  2nd  3rd  total\n1S   2D*  3T      37",
        "game     total  how         note\n1S2D*3T  37     2 + 8 + 27",
        "Game       Score\n- - - - - - - -\n1S2D*3T       37",
        "Dart  results\n-------------\ngame     got\n1S2D*3T  37",
        "         0   1\n0  1S2D*3T  37",
    ] {
        assert_read("", file, &["right"]);
    }
    for (file, columns) in [
        ("game  want  got\n1S2D*3T  37", 3),
        ("game  want  got\n1S2D*3T 37 ", 3),
        ("game\u{A0}\u{A0}want\u{A0}\u{A0}got\n1S2D*3T\u{A0}\u{A0}37", 3),
        ("game     want got\n-------  ---- ---\n1S2D*3T    37", 3),
        ("game     want\n-------  ----  ---\n1S2D*3T    37", 3),
        ("game  want  got\n1S 2D* 3T  -> 37", 3),
        ("game  want  got  how\n1S2D*3T  37 2 + 8 + 27", 4),
        ("      game  want  got\n0  1S2D*3T    37", 3),
        ("name     game     got  want\namy lee  1S2D*3T         37", 4),
        ("game     want  got  note\n1S2D*3T    37       # seen", 4),
        ("         0   1 2\n0  1S2D*3T  37  ", 3),
    ] {
        assert_read("", file, &[&format!("EmptyColumn({columns})")]);
    }
    let file = "game  total  how\n1S2D*3T  37 2+8+27\n1D2S0T 3";
    assert_read("", file, &["right", "EmptyColumn(3)"]);
}

#[test]
fn a_heading_that_is_aligned_right_ends_with_its_cell() {
    for file in [
        "      game  expected got\n0  1S2D*3T        37    ",
        "      game expected got\n0  1S2D*3T       37    ",
        "   pattern  expected got\n0  1S2D*3T        37    ",
        "dart result  expected got\n    1S2D*3T        37    ",
        "         expected got\n1S2D*3T        37    ",
        "         expected got\ngame                 \n1S2D*3T        37    ",
        "                   expected got\nname      game\nKim Minsu 1S2D*3T        37",
    ] {
        assert_read("", file, &["EmptyColumn(3)"]);
    }
    let file = "name dart result  expected my answer\n kim     1S2D*3T        37          ";
    assert_read("", file, &["EmptyColumn(4)"]);
}

#[test]
fn the_names_of_an_index_stand_in_the_indent_of_the_headings() {
    assert_read("", "       game  got\nid\n0   1S2D*3T   37", &["right"]);
    let file =
        "                    got\nname      game\nKim Minsu 1S2D*3T    37\n          1D2S0T      3";
    assert_read("", file, &["right", "right"]);
    assert_read("", "                Results\ngame     got\n1S2D*3T  37", &["right"]);
}

#[test]
fn the_name_of_an_index_ends_before_the_game_unless_that_is_the_index() {
    let file = |text| format!("       game  got\n{text}\n0   1S2D*3T   37");
    assert_read("", &file("key"), &["right"]);
    assert_read("", &file("None"), &["stray", "right"]);
    assert_read("", "         got\nround\n1S2D*3T   37", &["right"]);
    assert_read("", "              Dart  results\ngame  a  b\n1S2D*3T  37", &["EmptyColumn(3)"]);
}

#[test]
fn other_text_below_the_headings_is_unreadable() {
    for text in ["IndexError", "None      99", "0", "          0", "    at main"] {
        assert_read("", &format!("      game  got\n{text}\n1  1S2D*3T   37"), &["stray", "right"]);
    }
}
