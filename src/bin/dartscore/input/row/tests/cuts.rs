//! Games that delimiters or spaces cut.

use crate::input::testing::{assert_both, assert_checked, assert_read, assert_scored};

#[test]
fn a_game_that_is_cut_unevenly_is_unreadable() {
    let cut_at_the_start = [
        "7,S2D*3T,85",
        "Kim,2D,3T4S,35",
        "1S*;2D3T;33",
        "1S,\t2D*3T 37",
        "7,,S2D*3T,85",
        "| 7 | S2D*3T | 85 |",
        "1,S2D*3T,37,1D2S0T,3",
        "7\tS 2D*, 3T",
        "7,S,2D*,3T,49",
        "Lee;3D;2D*, 3T;53",
        "3D\t2D*,3T",
        "7 S2D*3T",
        "7 s 2d* 3t 49",
        "７\u{3000}ㄴ2ㅇ*3ㅅ",
    ];
    assert_both("UnevenCut", &cut_at_the_start);
    assert_both(
        "UnevenCut",
        &["1S2D*,3D", "1S2D*3,D,19", "1S,2D*,3,D", "1S, 2D*;3D", "1S,2D*,;3D"],
    );
    assert_both("UnevenCut", &["1S2,D*3T", "1,S,2,D*,3T"]);
    assert_both("UnevenCut", &["1S2D*\t3D", "1S 2D* \t3D"]);
}

#[test]
fn a_game_whose_throws_are_cut_alike_is_read() {
    for game in [
        "1S,2D*,3T",
        "1S\t2D*\t3T",
        "1,S,,2,D,*,3,T",
        "1,S; 2,D,*; 3,T",
        "1,S2,D*3,T",
        "1S \t2D*\t3T",
        "1S\t| 2D* | 3T",
        "1S2D,*3T",
        "1S2D, \\*3T",
        "1 S 2 D * 3 T",
        "1 S 2 D*3T",
        "1S 2D*3T",
        "1S2 D*3T",
        "\"1S, 2D*3T\"",
        "'1 S2D*3T'",
    ] {
        assert_scored("1S2D*3T", &[game]);
        assert_checked("right", &[&format!("{game},37")]);
    }
    assert_checked("right", &["1S2D3T,*,63", "10S,10D,10T,1110"]);
}

#[test]
fn a_named_column_takes_a_cell_however_its_game_is_cut() {
    assert_read("2", "1S2D*,3T;37;\0\n1 S2D*3T;37", &["right", "right"]);
}
