//! Tables whose column of totals is named.

use dartscore::{Game, evaluate};
use fastrand::Rng;

use crate::input::testing::checked_in;

#[track_caller]
fn assert_rows(outcome: &str, rows: &[&str]) {
    for row in rows {
        for column in ["got", "3"] {
            // Whether or not it is the row that shows how the table is split.
            let first = checked_in(column, &format!("game,expected,got\n{row}"));
            assert_eq!(first, ["heading", outcome], "{row}");
            let later = checked_in(column, &format!("game,expected,got\n1D2S0T,4,3\n{row}"));
            assert_eq!(later, ["heading", "right", outcome], "{row}");
        }
    }
}

#[test]
fn the_claim_is_the_named_cell_and_no_other_is_read() {
    assert_rows(
        "right",
        &[
            "1S2D*3T,36,37",
            "1S2D*3T,,37.0",
            "4S,1S2D*3T,37",
            "1S2D*3T,1S2X3T 5,3.7e1",
            "1T2D3D#,None, −4 ",
            "10T0S0S,\"a, \"\"b\"\", c\",\"1,000\"",
            "\"1s, 2d*, 3t\", \"red, blue\", '37'",
            "１ㄴ ２ｄ\\* 3ㅆ,,37",
            "\u{FEFF}1S2D*3T,5\" nail,37",
        ],
    );
    assert_rows(
        "wrong",
        &[
            "1S2D*3T,37,36",
            "1S2D*3T,37,None",
            "1S2D*3T,37,-",
            "1S2D*3T,37,37 or so",
            "1S2D*3T,37,\"37,5\"",
            "1S2D*3T,37,\"3\"7",
            "1S2D*3T,37,\"37\"\"5\"",
            "1S2D*3T,\"a,37,b\",36",
        ],
    );
}

#[test]
fn a_row_needs_one_game_and_a_total() {
    assert_rows(
        "NoTotalInColumn(3)",
        &["1S2D*3T,37", "1S2D*3T,37,", "1S2D*3T,37, ", "1S2D*3T,37,\"\""],
    );
    assert_rows("GameInColumn(3)", &["37,37,1S2D*3T", "37,,\"1s, 2d*, 3t\""]);
    assert_rows("SecondGame", &["1S2D*3T,1S2D*3T,37"]);
    assert_rows("GameIsNoCell", &["1S2D*3T 37 37", "my 1S2D*3T,37,37", "1S,2D,3T"]);
    assert_rows("mistyped", &["1S2X3T,37,37"]);
    assert_rows("blank", &[",,", "|---|---|"]);
}

#[test]
fn a_row_with_more_cells_than_headings_is_read_only_by_number() {
    // R writes no heading for its row names.
    let table = "game,expected,got\n1,1S2D*3T,37,36";
    assert_eq!(checked_in("got", table)[1], "MoreCellsThanHeadings { cells: 4, headings: 3 }");
    assert_eq!(checked_in("4", table)[1], "wrong");
}

#[test]
fn one_delimiter_splits_the_whole_table() {
    for (column, table) in [
        ("2", "1S2D*3T;37,0;a,b,c\n1D2S0T;3,0;x"),
        ("2", "1s, 2d*, 3t\t37\n1D2S0T\t3\ta;b|c"),
        ("2", "| 1S2D*3T | 37 |\n| `1D2S0T` | `3` | a, b, c, d"),
        ("2", "1S2D*3T|37|\n|3|1D2S0T|"),
    ] {
        assert_eq!(checked_in(column, table), ["right", "right"], "{table}");
    }
    assert_eq!(checked_in("2", "1S2D*3T,37\n1D2S0T;3"), ["right", "GameIsNoCell"]);
    assert_eq!(checked_in("got", "id|game|got|x\n|1S2D*3T|37|"), ["heading", "right"]);
}

#[test]
fn a_delimiter_that_stands_only_in_quotes_is_not_the_tables() {
    assert_eq!(checked_in("2", "\"1s, 2d*, 3t\"\n1S2D*3T;37"), ["GameIsNoCell", "right"]);
}

#[test]
fn the_heading_is_found_among_titles() {
    for above in [
        "game,GOT",
        "\"game\", \"Got\" ",
        "got\ngame,got",
        "What we got, today\ngame,got",
        "Round one, day two, late\n\ngame,got",
        "top3d,got",
        "1S2X3T\n123\nSuch as 1D2S0T,4\ngame,got",
        "\"Round one\n\"game\",\"got\"",
        "\"Round one,\nday two\"\ngame,got",
        ",got\ngame,",
    ] {
        let mut outcomes = checked_in("got", &format!("{above}\n1S2D*3T,37"));
        outcomes.retain(|outcome| outcome != "heading" && outcome != "blank");
        assert_eq!(outcomes, ["right"], "{above}");
    }
    assert_eq!(checked_in("ÉCHU", "game,échu\n1S2D*3T,37"), ["heading", "right"]);
}

#[test]
fn a_row_that_has_lost_its_game_is_no_title() {
    let outcomes = checked_in("got", "game,got\nNone,5\n1S2D*3T,37\nNone,\ngame,total");
    assert_eq!(outcomes, ["heading", "stray", "right", "stray", "stray"]);
    for row in ["red,,", "Round one", "7", ",,0"] {
        assert_eq!(checked_in("got", &format!("name,game,got\n{row}")), ["heading", "stray"]);
    }
}

#[test]
fn the_headings_may_come_again() {
    for headings in ["game,got", "\"my\ngame\",got", "game,\"got\n\""] {
        let file = format!("{headings}\n1S2D*3T,37\n");
        for column in ["got", "2"] {
            let outcomes = checked_in(column, &format!("{file}\u{FEFF}{}", file.trim_end()));
            assert_eq!(outcomes, ["heading", "right", "heading", "right"], "{file}");
        }
    }
    assert_eq!(checked_in("got", "game,x,got\n1S2D*3T,0,37\ngame,got,x")[2], "stray");
}

#[test]
fn a_quoted_cell_may_span_lines() {
    assert_rows(
        "right",
        &[
            "1S2D*3T,\"Traceback:\n  s[-1]*=2; s[-2]*=2\n\nIndexError\",37",
            "1S2D*3T,\"f(\"\"a\"\",\n\"\"b\"\")\n\"\"\",37",
            "1S2D*3T,\"in\nsolution('1S2D*3T')\",37",
            "1S2D*3T,36,\"37\r\n\"",
            "\"1S2D*3T\n\",36,37",
            "\"\n1S2D*3T\",36,37",
            "\"a\nb\",\"1S2D*3T\",\"\n 37\"",
        ],
    );
    assert_rows("wrong", &["1S2D*3T,\"a\n,37\",36", "1S2D*3T,37,\"37\n37\""]);
    for headings in [
        "game,\"want\n(points)\",got",
        "\"the\ngame\",\"want\n(points)\",\"got\"",
        "game,\"want\n(points)\",got,\"my\nnote\"",
        "game,\"a;b;c;d;\ne\",got",
    ] {
        for column in ["got", "3"] {
            let outcomes = checked_in(column, &format!("{headings}\n1S2D*3T,37,36"));
            assert_eq!(outcomes, ["heading", "wrong"], "{headings}");
        }
    }
    assert_eq!(checked_in("3", "game;\"a,\";got\n1S2D*3T;37;36"), ["heading", "wrong"]);
    assert_eq!(checked_in("my \"best\"", "game,\"my \"\"best\"\"\"\n1S2D*3T,37")[1], "right");
}

#[test]
fn no_row_vanishes_into_a_quote() {
    assert_rows(
        "StrayQuote",
        &[
            "1S2D*3T,\"\n1D2S0T,\",37",
            "\",1D2S0T,99\n\",1S2D*3T,37",
            "1S2D*3T,\"1D2S0T,99\n\",37",
            "1S2D*3T,\"open,37\n1D2S0T,3,4\nx\",37",
            "1S2D*3T,\"open,37\n7, 1d2s0t ,5\",37",
            "1S2D*3T,\"open,37\n\"1D2S0T\",4",
        ],
    );
    for column in ["got", "2"] {
        let open = checked_in(column, "game,got,note\n1S2D*3T,37,\n1S2D*3T,37,\"open\n1D2S0T,4,");
        assert_eq!(open, ["heading", "right", "OpenQuote { line: 3 }"]);
    }
    let in_headings = "game,got,\"note\n1D2S0T,4,\"\n1S2D*3T,37,";
    assert_eq!(checked_in("2", in_headings), ["StrayQuote", "right"]);
    assert_eq!(checked_in("got", in_headings), ["not in []"]);
    assert_eq!(checked_in("got", "\"Round one\ngame,got\n1S2D*3T,37"), ["OpenQuote { line: 1 }"]);
    assert_eq!(checked_in("got", "game,\"want,got\n1S2D*3T,37,37"), ["OpenQuote { line: 1 }"]);
}

#[test]
fn a_row_of_over_64_kib_ends_the_file() {
    for filler in ["x", "\n"] {
        let table = |length: usize| {
            let note = filler.repeat(length - "1S2D*3T,37,\"\"".len());
            format!("1D2S0T,3\n1S2D*3T,37,\"{note}\"\n1D2S0T,3")
        };
        assert_eq!(checked_in("2", &table(65_536)), ["right", "right", "right"]);
        assert_eq!(checked_in("2", &table(65_537)), ["right", "TooLong"]);
    }
}

#[test]
fn markdown_has_no_quoting_and_escapes_its_bars() {
    for table in [
        "| note | game | expected | got |\n|-|-|-|-|\n| a \\| b | 1S2D*3T | 37 | 36 |",
        "| note | game | expected | got |\n|-|-|-|-|\n| \"a | 1S2D*3T | 37 | 36 |",
        "| note | game | expected | got |\n|-|-|-|-|\n| a \\| b | 1S2D*3T | 37 | 36",
        "note | game | expected | got\n-|-|-|-\na \\| b | 1S2D*3T | 37 | 36",
        "note | game | expected | got\n-|-|-|-\n\"a | 1S2D*3T | 37 | 36",
        "a \\| b | game | expected | got\n-|-|-|-\na | 1S2D*3T | 37 | 36",
    ] {
        for column in ["got", "4"] {
            assert_eq!(checked_in(column, table), ["heading", "blank", "wrong"], "{table}");
        }
    }
}

#[test]
fn a_heading_that_is_missing_or_stands_twice_refuses_the_file() {
    for (table, refusal) in [
        ("1S2D*3T,37", "not in []"),
        ("got\n1S2D*3T,37", "not in []"),
        (",,\n1S2D*3T,37", "not in []"),
        ("Week 3, darts\ngame     got\n1S2D*3T", "not in []"),
        ("('1S2D*3T', 37, 37)", "not in []"),
        ("Such as 1S2D*3T, or so, or not\ngame,total", r#"not in ["game", "total"]"#),
        ("a,b\ngame;x;got it\n1S2X3T;1;2\n1S2D*3T;37", r#"not in ["game", "x", "got it"]"#),
        ("game,got,Got", r#"twice in ["game", "got", "Got"]"#),
    ] {
        assert_eq!(checked_in("got", table).last().unwrap(), refusal, "{table}");
    }
}

#[test]
fn in_any_table_the_named_cell_alone_decides() {
    let mut rng = Rng::with_seed(3);
    for game in Game::all().step_by(499) {
        let total = evaluate(game);
        let others = ["", "T1", "4S", "a, b; c|d\te", "\"hi\",\n\"", "0.02", &total.to_string()]
            .map(String::from);
        let (claim, outcome) = rng.choice([(total, "right"), (total + 1, "wrong")]).unwrap();
        let mut columns = vec![("game", game.to_string()), ("got", claim.to_string())];
        columns
            .extend((0..rng.usize(..4)).map(|_| ("other", rng.choice(&others).unwrap().clone())));
        rng.shuffle(&mut columns);

        let (edge, delimiter) = rng
            .choice([("", "\t"), ("", ";"), ("", ","), ("", ", "), ("", "|"), ("|", "|")])
            .unwrap();
        let join = |cells: Vec<String>| format!("{edge}{}{edge}", cells.join(delimiter));
        let headings = join(columns.iter().map(|(heading, _)| (*heading).into()).collect());
        let quote = |cell: &str| match edge {
            "|" => cell.replace('|', "\\|").replace('\n', "<br>"),
            _ => format!("\"{}\"", cell.replace('"', "\"\"")),
        };
        let row = join(columns.iter().map(|(_, cell)| quote(cell)).collect());
        let number = columns.iter().position(|(heading, _)| *heading == "got").unwrap() + 1;
        for column in ["got", &number.to_string()] {
            let table = format!("{headings}\n{row}");
            assert_eq!(checked_in(column, &table), ["heading", outcome], "{column} of {table}");
        }
    }
}
