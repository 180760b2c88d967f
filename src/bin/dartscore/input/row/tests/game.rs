//! Where the game is in a row.

use crate::input::NoRow;
use crate::input::testing::{assert_both, assert_checked, checking};

#[test]
fn a_label_may_come_before_the_game() {
    assert_checked(
        "right",
        &[
            "# 1\t1S2D*3T\t37",
            "// 1S2D*3T 37",
            " * 1S2D*3T 37",
            "> | 1 | 1S2D\\*3T | 37 |",
            "- 1S2D*3T 37",
            "blue team,1S2D*3T,37",
            "\u{FEFF}1S2D*3T,37",
            "1st,1S2D*3T,37",
            "1차 1S2D*3T 37",
            "1,A,1S2D*3T,37",
            "game: 1S2D*3T 37",
            "game=1S2D*3T 37",
            "TEST1 1S2D*3T 37",
            "1.0e+00,1S2D*3T,37",
            "Tom's,1S2D*3T,\"37\"",
        ],
    );
    assert_checked("wrong", &["# | 5 | 1D#2S3S | 5 |", "\"\",1S2D*3T,\"37,5\""]);
}

#[test]
fn a_line_of_test_code_is_a_row() {
    assert_checked(
        "right",
        &[
            "('1S2D*3T', 37),",
            "[\"1T2D3D#\", -4],",
            "\"1S2D*3T, 37\",",
            "assert f(\"1S2D*3T\") == 37",
            "show(f('1S2D*3T'))  # 37",
            "{\"1S2D*3T\": 37}",
            "{\"1S2D*3T\":\"37\"}",
            "f(1S2D*3T) = 37",
            "\"\"\"1S2D*3T\"\"\",37",
        ],
    );
    assert_checked("wrong", &["('1S2D*3T', 3),", "assert f(\"1S2D*3T\") == -37"]);
}

#[test]
fn part_of_a_bad_game_is_no_game() {
    assert_both(
        "mistyped",
        &[
            "11S 2D 3T 4S 35",
            "1S 2D 3T 4S 32",
            "1.5S2D3T 36",
            "-1S2D3T 32",
            "x1S2D3T 32",
            "1S2X3T,1D2S0T,3",
            "1S,2D,3T,4S",
            "11S,2D,3T,4S",
            "1.5S2D3T",
            "-1S2D3T",
            "1D2S3T** 59",
            "1S2D3Tx 32",
            "1S2D3T#32",
            "1,S,2,D,3,T,4,S",
            "1S2D*3T,1D2S0T",
            "1 x 1S2D3T 32",
        ],
    );
}

#[test]
fn a_mistyped_game_is_cut_from_its_row() {
    for (text, game) in [
        ("1S2D 37", "1S2D"),
        ("| 3 | `1S2X3T` | NaN |", "1S2X3T"),
        ("1S  2X  3T  37", "1S  2X  3T"),
        ("f(-1S2D3T)=32", "-1S2D3T"),
        ("2026-03-01T10:22:33,1S2X3T,37", "1S2X3T"),
        ("T1, 1S2D!3T, 37", "1S2D!3T"),
        ("Kim,3A,1S2X3T,37", "1S2X3T"),
        ("4S5S,1S2X3T,37", "4S5S,1S2X3T"),
        // The second cell starts as two throws do, and yet holds nothing throw-like.
        ("T1,1e2e3", "T1"),
    ] {
        let read = checking(false).read(text);
        assert!(
            matches!(read, Err(NoRow::Mistyped { typed, .. }) if typed == game.as_bytes()),
            "{text}"
        );
    }
}
