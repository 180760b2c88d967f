//! Files whose totals come first.

use crate::input::testing::{assert_checked, checked, checked_after};

#[test]
fn a_first_row_may_have_its_total_alone_in_the_cell_before_the_game() {
    assert_checked(
        "right",
        &[
            "37,1S2D*3T",
            "37.0\t1s2d*3t",
            "| −4 | `1T2D3D#` |",
            "> | 37 | 1S2D*3T | ",
            "\"37\",\"1S2D*3T\" ",
            " \"1,003\", 10T1S2S",
            "1,003;10T1S2S",
            "\u{FEFF}37;1S2D*3T",
        ],
    );
    assert_checked("wrong", &["38,1S2D*3T", "3,37;1S2D*3T", "\"3,37\",1S2D*3T"]);
    assert_checked(
        "MoreThanTotalAndGame",
        &[
            "None,37,1S2D*3T",
            "37,37,1S2D*3T",
            ",37,1S2D*3T",
            "1,003,10T1S2S",
            "a,\"1,003\",10T1S2S",
            "| six | −4 | `1T2D3D#` |",
        ],
    );
    assert_checked("wrong", &["37,1S2D*3T,38", "37,1S2D*3T,None"]);
    assert_checked(
        "NoTotal",
        &[
            "1. 1S0S0S",
            "1.\t1S0S0S",
            "1 1S0S0S",
            "1,- 1S0S0S",
            "1,,1S0S0S",
            "5,1,003;10T1S2S",
            "game 1,1S0S0S",
            "\"5\"\"1\",1S0S0S",
            "None,1S0S0S",
            "1,1S0S0S,(2)",
        ],
    );
    assert_checked(
        "NoTotal",
        &[
            "37,1S2D*3T,",
            "37;1S2D*3T; ",
            "37\t1S2D*3T\t",
            "37|1S2D*3T|",
            "\"37\",\"1S2D*3T\",\"\"",
            "37,1S2D*3T,-",
            "37,1S2D*3T,?",
        ],
    );
    assert_checked("EmptyCell", &["| 37 | 1S2D*3T | |"]);
    assert_eq!(checked(true, "37\t1S2D*3T"), "NotExact");
}

#[test]
fn the_first_row_fixes_the_order() {
    for (first, later, outcome) in [
        ("37,1S2D*3T", "3,1D2S0T", "right"),
        ("37,1S2D*3T", "3,1D2S0T,NaN", "MoreThanTotalAndGame"),
        ("37,1S2D*3T", "3,1D2S0T,", "MoreThanTotalAndGame"),
        ("| 37 | 1S2D*3T |", "| 3 | 1D2S0T |", "right"),
        ("| 37 | 1S2D*3T |", "| 3 | 1D2S0T ||", "MoreThanTotalAndGame"),
        ("37,1S2D*3T,", "3,1D2S0T,NaN", "wrong"),
        ("37,1S2D*3T", "NaN,1D2S0T", "wrong"),
        ("37,1S2D*3T", "1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "3,,1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "\"\",1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "answer: 3,1D2S0T", "NoTotalBefore"),
        ("37,1S2D*3T", "3,1 0S2D0T", "SharedCell"),
        ("37,1S2D*3T", "1D2S0T,3", "MoreThanTotalAndGame"),
        ("37,1S2D*3T", "3,1D2S0T,99", "MoreThanTotalAndGame"),
        ("37,1S2D*3T", "3,1D2S0T,ok,1S2D3T", "MoreThanTotalAndGame"),
        ("total,game", "3,1D2S0T", "right"),
        ("0,1S2D*3T,37", "1,1S0S0S", "NoTotal"),
        ("1S2D*3T", "1,1S0S0S", "NoTotal"),
        ("1S2D*3T 37", "1,1S0S0S", "NoTotal"),
        ("37,1S2D*3T", "1D2S0T 3", "MoreThanTotalAndGame"),
    ] {
        assert_eq!(checked_after(first, later), outcome, "{first}, then {later}");
    }
}
