//! What is noted of the cell that the row grammar took.

use crate::input::testing::outcomes;
use crate::input::{ClaimReader, Reader};

fn reader_after(lines: &str) -> ClaimReader {
    let mut reader = ClaimReader::new(false);
    outcomes(&mut reader, lines);
    reader
}

#[test]
fn the_column_is_that_of_the_first_row_with_cells_before_its_game_or_a_doubt_after_it() {
    for (lines, number, heading) in [
        ("game,expected,got\n1S2D*3T,37,None", 2, Some("expected")),
        ("game,expected,got\n1S2D*3T,37,", 2, Some("expected")),
        ("game,expected,got\n1S2D*3T,,37", 2, Some("expected")),
        ("game;total;ms\nRound one\n1S2D*3T;37;0,02", 2, Some("total")),
        ("total,game,name\n37,1S2D*3T,red", 3, Some("name")),
        ("total,game,name\n37,1S2D*3T,", 3, Some("name")),
        (",game,total\n,1S2D*3T,37", 3, Some("total")),
        (",game\n0,1S2D*3T", 1, None),
        ("id\ttotal\tgame\nT1\t37\t1S2D*3T", 2, Some("total")),
        ("\u{FEFF}\"a,b\",game,\"c\"\n\"red, blue\",\"1s, 2d*, 3t\",\"37\"", 3, Some("c")),
        ("| # | game | total |\n|---|---|---|\n| 1 | `1S2D*3T` | 37 |", 3, Some("total")),
        ("game,expected,got\n1,1S2D*3T,37,None", 3, None),
        ("1S2D*3T,37\n1D2S0T,3,ok\nx,1D2S0T,3", 2, None),
        ("x,1S,2D*,3T,37", 5, None),
    ] {
        let reader = reader_after(lines);
        let column = reader.judged_column().expect(lines);
        assert_eq!((column.number, column.heading.as_deref()), (number, heading), "{lines}");
    }
}

#[test]
fn a_row_that_starts_with_its_game_and_is_read_gets_no_note() {
    for lines in [
        "game,total\n1S2D*3T,37",
        "\"1S2D*3T\";\"37\"",
        "| game | total |\n| 1S2D*3T | 37 |",
        "1s, 2d*, 3t, 37",
        "1S2D*3T,37,",
        "game,total,note\n1S2D*3T,37,ok",
        "10T0S0S,\"1,000\"",
        "1S2D*3T;37,0",
        "1S2D*3T 37 # ok",
        "7. 1S2D*3T -> 37",
    ] {
        assert!(reader_after(lines).judged_column().is_none(), "{lines}");
    }
}

#[test]
fn total_is_advised_only_where_it_can_read_the_row() {
    for (lines, is_advised) in [
        ("1S2D*3T,37,None", true),
        ("None,37,1S2D*3T", true),
        ("10T0S0S,1,000", true),
        ("1S2D*3T,\"37", true),
        ("1S2D*3T 37 None", false),
        ("1S2D*3T 37, None", false),
        ("1S2D*3T,37 None", false),
        ("1S,2D*,3T,37,None", false),
        ("1S2D*3T,37,1D2S0T,3", false),
        ("same(1, f(\"1S2D*3T\"), 37, 36)", false),
    ] {
        let advice = reader_after(lines).judged_column().is_some_and(|column| column.can_be_named);
        assert_eq!(advice, is_advised, "{lines}");
    }
}
