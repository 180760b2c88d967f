//! How the lines above the first row are held.

use super::table::checked;
use super::{assert_read, describe, scoring};

#[test]
fn a_thousand_lines_are_held_and_empty_ones_do_not_count() {
    let file = |titles| format!("{}game,got\n1S2D*3T,37", "title\n\n \n".repeat(titles));
    for column in ["", "2", "got"] {
        assert_read(column, &file(999), &["right"]);
        assert_read(column, &file(1000), &["TooManyAbove"]);
    }
    assert_read("", &"\"a\nb\"\n".repeat(501), &["TooManyAbove"]);

    let mut file = scoring();
    let outcomes: Vec<_> = (0..1001).map(|_| describe(&file.read("x").err().unwrap())).collect();
    assert_eq!(outcomes[999..], ["held", "TooManyAbove"]);
}

#[test]
fn a_table_that_spaces_split_is_named_however_long_it_is() {
    for rows in [1, 2000] {
        let file = format!("Week 3, darts\ngame     got\n{}", "1S2D*3T   37\n".repeat(rows));
        assert_eq!(checked("got", &file).last().unwrap(), "SplitBySpaces");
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
