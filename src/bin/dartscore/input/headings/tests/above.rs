//! How the lines above the first row are held.

use std::iter;

use crate::input::Reader;
use crate::input::testing::{assert_ends, assert_read, checked_in, describe, scoring};

#[test]
fn a_thousand_lines_are_held_and_empty_ones_do_not_count() {
    let file = |titles| format!("{}game,got\n\n1S2D*3T,37", "title\n\n \n".repeat(titles));
    for column in ["", "2", "got"] {
        assert_read(column, &file(999), &["right"]);
    }
    assert_read("", &file(1000), &["stray", "right"]);
    assert_read("2", &file(1000), &["stray", "right"]);
    assert_read("got", &file(1000), &["not in []"]);
    assert_read("", &"\"a\nb\"\n".repeat(501), &["stray", "stray"]);
}

#[test]
fn the_held_lines_are_handed_over_once() {
    let mut file = scoring();
    let mut handed_over = Vec::new();
    let lines = iter::repeat_n("x", 1002).chain(["1S2D*3T", "x"]);
    for (text, number) in lines.zip(1..) {
        let _ = file.read(text);
        handed_over.extend(file.above.take_settled().map(|it| (number, it.outcomes.len())));
    }
    file.reader.finish(&mut file.above).unwrap();
    assert_eq!(handed_over, [(1001, 1000)]);
    assert!(file.above.take_settled().is_none() && file.above.texts().is_empty());
}

#[test]
fn past_the_limit_the_first_row_still_shows_how_rows_are_read() {
    let titles = format!("got;game\n{}", "-\n".repeat(1000));
    for column in ["", "1", "got"] {
        let rows = "oops\n37;1S2D*3T\n\0\n4;1D2S0T";
        assert_read(column, &format!("{titles}{rows}"), &["stray", "right", "stray", "wrong"]);
        assert_read(column, &format!("{titles}\0\n37;1S2D*3T"), &["NotText"]);
    }
}

#[test]
fn a_table_that_spaces_split_is_named_however_long_it_is() {
    for rows in [1, 2000] {
        let file = format!("Week 3, darts\ngame     got\n{}", "1S2D*3T   37\n".repeat(rows));
        assert!(checked_in("got", &file).last().unwrap().starts_with("SplitBySpaces"));
    }
}

#[test]
fn only_a_cell_that_is_closed_again_joins_lines() {
    for above in [
        "game,\"want\n(in\npoints)\",got",
        "\"Round one\ngame,want,got",
        "12\" board\ngame,want,got",
        "\"Round\none\"\n\"my\ngame\",want,got",
    ] {
        assert_read("", &format!("{above}\n1S2D*3T,37,"), &["FurtherHeading(\"got\")"]);
    }
    assert_read("", "12\" board\ngame,got\nerror: \"x\n1S2D*3T,37", &["stray", "right"]);
}

#[test]
fn a_title_may_repeat_unless_it_stood_above_a_named_heading() {
    let file = "2026-03-01\ngame,got\n1S2D*3T,37\n".repeat(2);
    assert_read("", &file, &["right", "right"]);
    assert_read("2", &file, &["right", "right"]);
    assert_read("got", &file, &["right", "stray", "right"]);
}

#[test]
fn a_line_of_marks_is_blank_even_if_it_repeats_a_title() {
    let outcomes = checked_in("2", "=====\ngame,got\n1S2D*3T,37\n=====");
    assert_eq!(outcomes, ["blank", "heading", "right", "blank"]);
}

#[test]
fn a_heading_comes_before_the_first_game() {
    for (before, outcome) in [("1X", "held"), ("1S2D3T", "stray"), ("1s2d3t 32", "stray")] {
        let mut file = scoring();
        let _ = file.read(before);
        assert_eq!(file.read("more").as_ref().err().map(describe).unwrap(), outcome, "{before}");
    }
}

#[test]
fn a_later_line_may_repeat_the_headings() {
    assert_ends(
        "heading",
        &[
            "game,total\n1S2D*3T,37\ngame,total",
            "game,total\n1S2D*3T,37\n\u{FEFF}\"Game\",\"Total\"",
            "game\ttotal\n1S2D*3T\t37\ngame\ttotal",
            "game total\n1S2D*3T 37\ngame    total",
            ",0,1\n0,1S2D*3T,37\n,0,1",
            "Round one\ngame,total\n1S2D*3T,37\nRound one",
        ],
    );
    assert_ends(
        "stray",
        &[
            "game,total\n1S2D*3T,37\ntotal,game",
            "game,total\n1S2D*3T,37\ngame,total,got",
            "IndexError\n1S2D*3T 37\nIndexError",
        ],
    );
}
