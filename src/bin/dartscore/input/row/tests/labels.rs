//! Cells before the game that look like throws.

use crate::input::testing::{assert_both, assert_checked, assert_read, assert_scored};

#[test]
fn an_earlier_cell_is_a_label_even_if_it_is_one_throw() {
    let ids =
        ["2026-03-01T10:22:33", "20260301T102233", "T1", "S02", "red99s", "dev3d", "3a7f9bc2"];
    for label in ids.into_iter().chain(["3A", "3D", "12T", "4s*", " 4 S "]) {
        let rows = [
            format!("{label},1S2D*3T,37"),
            format!("Kim,{label},\"{label}\",1S2D*3T,37"),
            format!("7\t{label}\tblue\t1 s 2 d * 3 t\t37"),
            format!("\"{label}\",\"1s, 2d*, 3t\",37"),
            format!("{label};1s, 2d*, 3t;37"),
            format!("| {label} | `1S2D\\*3T` | 37 |"),
        ];
        let rows = rows.each_ref().map(String::as_str);
        assert_checked("right", &rows);
        assert_scored("1S2D*3T", &rows);
        assert_checked("wrong", &[&format!("{label},1S2D*3T,36")]);
    }
}

#[test]
fn an_earlier_cell_of_two_throws_is_a_mistyped_game() {
    for throws in ["4S5S", "1S2X3T", "1S2D3", "\"4s* 5s\"", "\"1S,2X\""] {
        assert_both("mistyped", &[&format!("{throws},1S2D3T,32"), &format!("T1,{throws},1S2D3T")]);
    }
    assert_both("mistyped", &["1S,2X,3T;1S2D3T;32"]);
}

#[test]
fn behind_such_a_label_the_game_fills_one_cell() {
    assert_both("mistyped", &["1.5S,2D,3T,4S", "T1,1S,2D,3T,32", "T1 1S2D3T 32", "T1,1S2D3T,4S"]);
    assert_both("mistyped", &["3A 1S2D3T 32", "3A,1S,2D,3T,32"]);
    assert_both("SharedCell", &["3A,1S2D3T 32", "T1,1S2D3T or so,32"]);
}

#[test]
fn such_a_row_is_never_a_title() {
    for (row, outcome) in [("Kim,1,S2D*3T,37", "UnevenCut"), ("Kim,3A,1S2D*3T 37", "SharedCell")] {
        for column in ["", "2"] {
            assert_read(column, &format!("{row}\ngame,got\n1S2D*3T,37"), &[outcome, "right"]);
        }
        assert_read("got", &format!("game,got\n{row}\n1S2D*3T,37"), &[outcome, "right"]);
    }
}
