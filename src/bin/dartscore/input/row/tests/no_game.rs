//! Lines with no game.

use crate::input::NoRow;
use crate::input::testing::{assert_both, assert_checked, assert_ends, scoring};

#[test]
fn a_line_with_no_game_is_skipped_only_if_it_is_nothing_like_one() {
    assert_both(
        "blank",
        &["", " \t", ",;", "| |", "\"\",\"\"", "+------+----+", "|---|---:|", "\u{FEFF}"],
    );
    assert_both(
        "heading",
        &[
            "TEST",
            "DATA",
            "1차,2차,3차",
            "\"\",\"V1\",\"V2\"",
            "1st,2nd,3rd,total",
            "2018 다트 게임 examples",
            "[1차] 다트 게임 2018년9월",
            "Kakao 2018, 1st round",
            "Column1,Column2",
            "V1,V2",
            "a,b",
            "1. Examples",
            "No. 1",
            "\u{FFFD}\u{FFFD},\u{FFFD}",
        ],
    );
    assert_both(
        "mistyped",
        &[
            "1,1S,1,example",
            "1,S,2,D,3,X,99,ok",
            "1 S 2 D 3 X ok",
            "1ㄴ None",
            "１Ｓ１|None",
            "1X2X3X",
            "T1D2S3",
            "1S",
            "lS2D3T",
            "1xx2xx3xx",
            "1XX2XX",
            "1ㄱㄱ2ㄱㄱ",
            "T20 first",
            "1 X 2 X",
            "| 1X | NaN |",
            "1\u{FFFD}2\u{FFFD}3\u{FFFD}",
        ],
    );
    assert_both("stray", &["123", "123 6", "SDT", "OSOSOS"]);
}

#[test]
fn an_error_leaves_out_only_a_number_that_cannot_be_the_games() {
    for (line, blamed) in [
        ("20301,S2D*3T,37", "S2D*3T"),
        ("11,T20 T20 T20,180", "T20 T20 T20"),
        ("Kim;007;s2d*3t", "s2d*3t"),
        ("| 20301 | S2D*3T | 37 |", "S2D*3T"),
        ("20301.0\tS2D*3T", "S2D*3T"),
        // It may be points.
        ("10,S2D*3X,37", "10,S2D*3X"),
        // It does not fill its cell, or is no number.
        ("20301 S2D*3T 37", "20301 S2D*3T"),
        ("No 20301,S2D*3T,37", "20301,S2D*3T"),
        ("A11,S2D*3T,37", "A11,S2D*3T"),
        // The rest is several cells.
        ("11,S,2,D,3,T", "11,S,2,D,3,T"),
    ] {
        let mut file = scoring();
        assert!(file.read("1S2D*3T").is_ok());
        let Err(NoRow::Mistyped { typed, .. }) = file.read(line) else {
            panic!("{line} is not mistyped");
        };
        assert_eq!(str::from_utf8(&typed), Ok(blamed));
    }
    assert_both("UnevenCut", &["7,S2D*3T,37"]);
}

#[test]
fn a_date_is_no_throw() {
    for date in [
        "2026-03-01T10:22:33",
        "2026-03-01T10:22",
        "2026-03-01T10:22:33.125Z",
        "2026-03-01T10:22:33+09:00",
        "2026-03-01 10:22:33Z",
        "2026/03/01T10-22-33",
        "20260301T102233Z",
    ] {
        assert_both("heading", &[&format!("Exported {date}"), &format!("{date},first round")]);
        assert_checked("right", &[&format!("{date} 1S2D*3T 37")]);
        assert_checked(
            "mistyped",
            &[&format!("{date} 1S2X3T 37"), &format!("{date} 4S 1S2D3T 32")],
        );
    }
    assert_checked("right", &["2026-03-01 10S2D3T 41", "2026-03-01 10 S 2 D 3 T 41"]);
    assert_both("mistyped", &["2026-03-10S 2D 3T 4S", "2026-03-01T2D3S"]);
}

#[test]
fn cells_that_count_from_0_are_headings() {
    assert_both("heading", &[",0,1", "0,1,2", "0\t1", ",0", "\"\",\"0\",\"1\"", "|    | 0 | 1 |"]);
    assert_both("heading", &["0  1", "    0   1 2", "    0"]);
    assert_both("stray", &["0", "1,2,3", "0,2", "0,1,1", "0,,1", "0 1", "1  2"]);
    assert_ends("heading", &["Round one\n,0,1"]);
    assert_ends("stray", &["1S2D*3T,37\n0,1", "game,total\n,0"]);
}
