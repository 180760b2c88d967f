//! The total that follows a game.

use crate::input::testing::{assert_checked, checked_after, checking};

#[test]
fn rows_as_printed_and_pasted_are_right() {
    assert_checked(
        "right",
        &[
            "1S2D*3T\t37.0",
            "\"1S2D*3T\";37",
            "'1S2D*3T' ' 37 '",
            "| 6 | `1T2D3D#` | −4 |",
            "#6. 1T2D3D# –4",
            "1s, 2d*, 3t, +37",
            "1 S 2 D * 3 T 37",
            "7 \" 1 S * 1 S * 1 S * \" 10",
            "1 0S2D3T 31",
            "1S2D*3T,\t37",
            "1S2D*3T 3.700000000000000000e+01",
            "1S2D*3T ３７",
            "0S0S0S# -0",
            "10T1S2S,\"1,003\"",
            "10T#10T#10T#;-3\u{A0}000,0",
            "10T0S0S 1e3",
            "1D2S3T \\* 59",
        ],
    );
}

#[test]
fn punctuation_may_come_before_the_total() {
    assert_checked(
        "right",
        &[
            "1S2D*3T -> 37",
            "1S2D*3T =>\t37",
            "1S2D*3T = 37",
            "1S2D*3T=37",
            "1S2D*3T: 37",
            "1S2D*3T → 37",
            "1S2D*3T - 37",
            "1T2D3D# - -4",
            "1T2D3D# -> -4",
            "\"1S2D*3T\", // 37",
            "1S2D*3T ==> 37",
            "1S2D*3T ⟶ 37",
            "1S2D*3T：37",
            "1S2D*3T—37",
            "1S2D*3T #37",
        ],
    );
    assert_checked(
        "wrong",
        &[
            "1S2D*3T -> 38",
            "1S2D*3T -37",
            "1T2D3D# - 4",
            "1S2D*3T -> None",
            "1S2D*3T: NaN",
            "1S2D*3T-37",
            "1S2D*3T -.37e2",
        ],
    );
}

#[test]
fn what_splits_the_cells_ends_the_total() {
    assert_checked("right", &["1S2D*3T;37,00", "10T0S0S 1,000", "10T0S0S;1 000"]);
    assert_checked("wrong", &["1S2D*3T;37,5", "1S2D*3T 37,5", "10T0S0S;1 000,5", "1S0S0S;1 000;"]);
    assert_checked("NoRemark", &["10T0S0S,1,000", "1S0S0S,1,000", "10T0S0S 1 000", "1S0S0S 1 000"]);
}

#[test]
fn a_total_whose_quote_is_not_closed_is_unreadable() {
    assert_checked(
        "OpenTotal",
        &["1S2D*3T,\"37", "1S2D*3T,\"36", "1S2D*3T '37", "\"1S2D*3T\",\"None", "1S2D*3T,\"37,"],
    );
    assert_eq!(checked_after("37,1S2D*3T", "\"3,1D2S0T"), "OpenTotal");
}

#[test]
fn a_malformed_number_never_passes() {
    assert_checked(
        "WordThenNumber",
        &[
            "1S2D*3T,\"37\"\"5\"",
            "1S2D*3T,\"37\"\".5\"",
            "1S2D*3T,\"37'5\"",
            "1S0S0S;\"1’000\"",
            "1S2D*3T 37.0,000",
            "1S2D*3T 3.7,000e1",
        ],
    );
    assert_checked("wrong", &["1S1S2S 4-", "1S2D*3T .37"]);
}

#[test]
fn a_row_in_doubt_is_unreadable() {
    assert_checked(
        "NoTotal",
        &[
            "1S2D*3T",
            "37 1S2D*3T",
            "1S2D*3T \"\" ",
            "1S2D*3T ->",
            "1S1S2S (4)",
            "입력값 〉\t\"1S2D*3T\"",
            "<td> 1S2D*3T </td>",
        ],
    );
    assert_checked("EmptyCell", &["1S2D*3T,,37", "| 1S2D*3T | | 37 |", "1S2D*3T\t\t37"]);
    assert_checked(
        "WordThenNumber",
        &[
            "1S2D*3T answer: 37",
            "expect(f(\"1S2D*3T\")).toBe(37);",
            "1S2D*3T -> 1¹ * 2 + 2² * 2 + 3³ -> 37",
            "1S2D*3T answer=37",
            "1S2D*3T \"\" 37",
            "1S2D3T& 32",
            "1S2D*3T != 37",
            "1S2D*3T > 37",
        ],
    );
}

#[test]
fn a_detached_hash_is_a_modifier_unless_only_a_comment_fits() {
    assert_checked("right", &["1 S 2 D 3 T # -22", "1S2D3T # -22", "1S2D0T # 5", "1S2D3T# # -22"]);
    assert_checked("wrong", &["1S2D3T # 33", "1S2D3T# 32", "1S2D3T \\# 32"]);
    assert_checked("DetachedHash", &["1S2D3T # 32"]);
}

#[test]
fn a_detached_minus_is_in_doubt_behind_another_mark() {
    for gap in [",- ", " = - ", "=- ", "\t- ", " | − ", ": - ", " -> - ", " - - ", ",-- ", " = -\t"]
    {
        let rows = ["1S1S2S{}4", "1T2D3D#{}4", "1S1S2S{}4.0", "f(1S1S2S){}\"4\""];
        let rows = rows.map(|row| row.replace("{}", gap));
        assert_checked("DetachedMinus", &rows.each_ref().map(String::as_str));
    }
    assert_checked("DetachedMinus", &["1S1S2S,-\"4\""]);
    for gap in [" - ", " -- ", " :- ", "：－ ", " --> ", ") - ", " -\t", " - = "] {
        assert_checked("right", &[&format!("1S1S2S{gap}4"), &format!("1T2D3D#{gap}-4")]);
    }
    assert_checked("right", &["1T2D3D#, - -4", "1T2D3D#, - −4", "1S1S2S, - +4", "1T2D3D#, -4"]);
    assert_checked("wrong", &["1S1S2S,- None"]);
}

#[test]
fn a_wrong_claim_is_kept_as_given() {
    let claims = ["NaN", "-inf", "37.5", "-37", "37점", "0x25", "37L", "#N/A", "4294967333"];
    for claim in claims {
        for (before, after) in [("", " "), ("", ","), ("\u{FEFF}", ";"), ("[", ", ")] {
            let text =
                format!("{before}1S2D*3T{after}{claim}{}", if before == "[" { "]," } else { "" });
            let read = checking(false).read(&text).ok().expect(&text).claim;
            assert!(&text[read.span] == claim && read.total != Some(37), "{text}");
        }
    }
}
