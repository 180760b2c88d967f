//! What may follow a total, with no `--total`.

use crate::input::testing::{assert_checked, assert_ends, assert_read};

#[test]
fn a_word_or_a_number_may_be_a_second_answer() {
    for rest in
        ["None", "37", "36", "-4", "got 36", "(36)", "#N/A", "#36", "1D2S0T", "오답", "2 + 8"]
    {
        for gap in [" ", ",", ", ", "\t", ";", " | ", " -> "] {
            assert_checked("NoRemark", &[&format!("1S2D*3T{gap}37{gap}{rest}")]);
        }
    }
    assert_checked("NoRemark", &["1S2D*3T,37,,36", "1S2D*3T,36,37", "check(\"1S2D*3T\", 37, 36);"]);
}

#[test]
fn a_sum_is_one_cell_that_starts_with_a_digit_and_has_two_pluses() {
    for sum in [
        "1^1 * 2 + 2^2 * 2 + 3^3",
        "11 * 2 + 22 * 2 + 33 <br>",
        "1**1 * 2 + 2**2 * 2 + 3**3",
        "$1^1$ * 2 + $2^2$ * 2 + $3^3$",
        "(1^1 * 2) + (2^2 * 2) + 3^3",
        "\"2+8+27\"",
        "1^1 * (-1) + -2 + 3 x 2 - 1 = 37",
    ] {
        for gap in [" ", ",", "\t", " | "] {
            assert_checked("right", &[&format!("1S2D*3T{gap}37{gap}{sum}")]);
            assert_checked("wrong", &[&format!("1S2D*3T{gap}36{gap}{sum}")]);
        }
    }
    assert_checked(
        "NoRemark",
        &[
            "1S2D*3T,37,36,2 + 8 + 27",
            "1S2D*3T,37,2 + 8 + 27,36",
            "1S2D*3T 37 2 + 8 + 27, None",
            "1S2D*3T,37,+36,+36",
            "1S2D*3T 37 3.6e+01 3.6e+01",
            "1S2D*3T 37 got 2 + 8 + 26",
        ],
    );
}

#[test]
fn a_sum_is_one_expression() {
    for rest in [
        "36 2+8+26",
        "36.0  2 + 8 + 26",
        "2+8+27 36",
        "2+8+27 -4",
        "36 -4+8+32",
        "36 (2+8+26)",
        "36 $2^1$ + 8 + 26",
        "36 C++",
        "36++1",
        "36 + 1 +",
        "36 a+b+c",
    ] {
        for gap in [" ", ",", " | "] {
            assert_checked("NoRemark", &[&format!("1S2D*3T{gap}37{gap}{rest}")]);
        }
    }
}

#[test]
fn a_comment_stands_behind_its_mark() {
    assert_checked(
        "right",
        &["1S2D*3T 37 # 36", "1S2D*3T,37,// a, b", "same(f(\"1S2D*3T\"), 37); //first"],
    );
    assert_checked("NoRemark", &["1S2D*3T 37 36 # got", "1S2D*3T,37,None // got"]);
}

#[test]
fn anything_may_stand_under_headings_for_remarks() {
    for heading in
        ["note", "Remarks", "COMMENTS", " memo", "\"description\"", "Explanation", "비고"]
    {
        for rest in [",36", ",None", ",\"a, 4\"", ",a, b", ",", ""] {
            assert_ends("right", &[&format!("game,total,{heading}\n1S2D*3T,37{rest}")]);
        }
        assert_ends("wrong", &[&format!("game,total,{heading}\n1S2D*3T,36,37")]);
    }
    assert_ends(
        "right",
        &[
            "game,total,설명,메모,\n1S2D*3T,37,1,2,",
            "Round one\n| no | game | total | note |\n|-|-|-|-|\n| 1 | 1S2D*3T | 37 | a \\| 36 |",
        ],
    );
    assert_ends(
        "NoRemark",
        &[
            "game,total,\n1S2D*3T,37,36",
            "game,total,,note\n1S2D*3T,37,36,ok",
            "game,total,note\nf(\"1S2D*3T\"),37,36",
            "game,total,note\n1S2D*3T 37 36",
            "game,total,note\n1S2D*3T,37 36,ok",
            "game,total,note\n1S2D*3T;37;36",
            // R writes no heading for its row names.
            "game,expected,got,note\n1,1S2D*3T,37,36,ok",
        ],
    );
}

#[test]
fn a_cell_under_a_heading_for_remarks_is_no_total() {
    for file in [
        "got,game,note\n37,1S2D*3T,ok",
        "got,game,note\n36,1S2D*3T,37",
        "game,note\n1S2D*3T,37,",
        "note,game\n37,1S2D*3T",
        "game\tnote\n1S2D*3T\t37\n1S2D*3T\t37",
    ] {
        assert_ends("RemarkForTotal(\"note\")", &[file]);
    }
    assert_read("note", "game,note\n1S2D*3T,37", &["right"]);
}

#[test]
fn under_another_heading_even_an_empty_or_absent_cell_is_in_doubt() {
    assert_ends(
        "FurtherHeading(\"got\")",
        &[
            "game,expected,got\n1S2D*3T,37,",
            "game,expected,got\n1S2D*3T,37",
            "game,expected,got\n1S2D*3T,37,37",
            "game,expected,got\n1S2D*3T,37,-",
            "game\texpected\tgot\n1S2D*3T\t37",
            "game,expected,note,got\n1S2D*3T,37,ok,",
            "game,expected,got,note\n1S2D*3T,37,,2 + 8 + 27",
            ",expected,got\ngame,,\n1S2D*3T,37,",
            "game,\"want\n(points)\",got\n1S2D*3T,37,",
            "| game | expected | got |\n|---|---|---|\n| 1S2D*3T | 37 | |",
        ],
    );
    assert_ends("FurtherHeading(\"2\")", &["0,1,2\n1S2D*3T,37,", ",0,1,2\n0,1S2D*3T,37,"]);
    assert_ends("right", &["game,total,how\n1S2D*3T,37,2 + 8 + 27"]);
}

#[test]
fn marks_may_follow_where_no_heading_stands_to_the_right() {
    assert_ends(
        "right",
        &[
            "1S2D*3T,37,",
            "1S2D*3T,37,,,",
            "1S2D*3T 37 ✓",
            "game,total,\n1S2D*3T,37,",
            "game,total\n1S2D*3T,37,\"\"",
            "def test(self, a, b):\n    self.same(f('1S2D*3T'), 37)",
        ],
    );
}
