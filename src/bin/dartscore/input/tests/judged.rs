//! What is noted of the cell that the row grammar took.

use super::checked_by;
use crate::input::reader::Reader;

fn reader_after(lines: &str) -> Reader {
    let mut reader = Reader::new(false);
    for text in lines.lines() {
        checked_by(&mut reader, text);
    }
    reader
}

#[test]
fn the_column_is_that_of_the_first_row_with_further_cells_or_its_total_first() {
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
        ("1S,2D*,3T,37,ok", 4, None),
    ] {
        let reader = reader_after(lines);
        let column = reader.judged().column.as_ref().expect(lines);
        assert_eq!((column.number, column.heading.as_deref()), (number, heading), "{lines}");
    }
}

#[test]
fn a_game_and_a_total_alone_get_no_note() {
    for lines in [
        "game,total\n1S2D*3T,37",
        "\"1S2D*3T\";\"37\"",
        "| game | total |\n| 1S2D*3T | 37 |",
        "1s, 2d*, 3t, 37",
        "10T0S0S,1,000",
        "10T0S0S,\"1,000\"",
        "1S2D*3T;37,0",
        "1S2D*3T 37 ok",
        "1S2D*3T 37 37",
        "7. 1S2D*3T -> 37",
    ] {
        let reader = reader_after(lines);
        assert!(reader.judged().column.is_none() && reader.judged().remark.is_none(), "{lines}");
    }
}

#[test]
fn the_first_remark_with_a_digit_is_kept() {
    for (lines, remark) in [
        ("1S2D*3T 37 ok\n1S2D*3T 37 got 36\n1D2S0T 3 got 4", "got 36"),
        ("1S2D*3T 37 37 36", "36"),
        ("1S2D*3T 37, got=36", "got=36"),
        ("1S2D*3T,37 (got 36)", "(got 36)"),
    ] {
        assert_eq!(reader_after(lines).judged().remark.as_ref().expect(lines).text, remark);
    }
}
