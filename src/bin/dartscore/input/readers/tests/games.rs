//! The reader for scoring.

use crate::input::Ignored;
use crate::input::testing::{assert_scored, scoring};

#[test]
fn scoring_takes_a_game_that_fills_its_cell() {
    assert_scored(
        "1S2D*3T",
        &[
            "0,1S2D*3T",
            "1. 1S2D*3T",
            "- 1S2D*3T",
            "\"1S2D*3T\",\"\"",
            "1S2D*3T,first try",
            "| 1 | 1S2D*3T | 37 |",
            "1S2D*3T\t37",
            "7) 1S2D*3T",
            "* `1S2D*3T`",
            "1,\" 1s, 2d*, 3t \",x",
            "\u{FEFF}1S2D*3T",
        ],
    );
    assert_scored(
        "SharedCell",
        &["1S2D3T # first game", "# 1S2D*3T", "1 0S2D3T", "game: 1S2D3T", "\"1S2D3T", "\"1S2D3T'"],
    );
    assert_scored("NumberAfterGame", &["1S2D*3T 37", "1T2D3D# -> -4"]);
    assert_scored("SecondGame", &["games = [\"1S2D*3T\", \"1D2S0T\"]", "1S2D*3T,37,1D2S0T"]);
}

#[test]
fn what_is_ignored_is_noted() {
    for (text, ignored) in [
        ("7. 1S2D3T,\"\"", None),
        ("7,1S2D3T", Some(Ignored::OtherCells)),
        ("1S2D3T,ok", Some(Ignored::OtherCells)),
        ("1S2D3T,32", Some(Ignored::NumberAfterGame)),
    ] {
        assert_eq!(scoring().read(text).ok().unwrap().ignored, ignored, "{text}");
    }
}
