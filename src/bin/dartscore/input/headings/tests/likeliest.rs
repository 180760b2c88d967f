//! Which of several lines that fit is the headings.

use crate::input::testing::assert_read;

/// Each form in which several lines may fit, made from lines that commas split.
fn forms(file: &str) -> [String; 3] {
    let each_line = |write: fn(&str) -> String| file.lines().map(write).collect();
    [
        file.into(),
        each_line(|line| line.replace(',', " | ") + "\n-|-|-\n"),
        each_line(|line| {
            line.split(',').map(|cell| format!("{cell:14}")).collect::<Vec<_>>().concat() + "\n"
        }),
    ]
}

#[track_caller]
fn assert_above_a_row(above: &str, expected: &[&str]) {
    let [delimited, ruled, padded] = forms(&format!("{above}\nKim,1S2D*3T,37"));
    for (column, file) in
        [("", &delimited), ("3", &delimited), ("", &ruled), ("3", &ruled), ("", &padded)]
    {
        assert_read(column, file, expected);
    }
}

#[test]
fn the_last_that_names_the_game_counts() {
    let known =
        ["game", "Games", "DARTS", "dartResult", "dart_result", "Dart Result", "throws", "input"];
    for heading in known.into_iter().chain(["게임", "입력", "문제"]) {
        let above = format!("Teacher,Kim,March\nSport,Darts,indoors\nname,{heading},score");
        assert_above_a_row(&above, &["right"]);
        assert_above_a_row(&format!("{above}\nAhn,absent,absent"), &["stray", "right"]);
    }
}

#[test]
fn if_none_names_the_game_the_first_counts() {
    for heading in ["round", "my game", "gamer"] {
        assert_above_a_row(
            &format!("Teacher,Kim,March\nname,{heading},score"),
            &["stray", "right"],
        );
    }
    assert_read("", ",0,1\n0,absent,absent\n1,1S2D*3T,37", &["stray", "right"]);
    assert_read("", "game,total\n,max\n1S2D*3T,37", &["stray", "right"]);
    let file = "round,score\nNone,None\n1S2D*3T,37\nNone,None";
    assert_read("", file, &["stray", "right", "stray"]);
}

#[test]
fn a_known_word_in_another_column_names_no_game() {
    for row in ["Darts,absent,absent", "Ahn,absent,input"] {
        assert_above_a_row(&format!("name,game,score\n{row}"), &["stray", "right"]);
    }
}

#[test]
fn the_game_is_named_where_columns_do_not_line_up() {
    for file in [
        "Teacher  Kim\nname  game  got\nChristopher Lee  1S2D*3T  37",
        "Teacher  Kim\n    이름    게임       점수\n0   Kim     1S2D*3T      37",
        "Teacher,Kim,,March\ngame,,,got\n1S,2D*,3T,37",
    ] {
        assert_read("", file, &["right"]);
    }
}

#[test]
fn the_name_of_an_index_names_the_game_for_the_line_that_it_joins() {
    for (file, outcome) in [
        ("Teacher,Kim\n,got\ngame,\n1S2D*3T,37", "right"),
        ("Teacher,Kim,March\n,want,got\ngame,,\n1S2D*3T,37,", "FurtherHeading(\"got\")"),
        ("Teacher  Kim\n         got\ngame\n1S2D*3T   37", "right"),
        ("Teacher  Kim\n              got\nname game\namy  1S2D*3T   37", "right"),
        ("                  want got\nname     game\namy lee  1S2D*3T    37", "EmptyColumn(3)"),
    ] {
        assert_read("", file, &[outcome]);
    }
}

#[test]
fn any_other_word_in_the_place_of_an_index_names_no_game() {
    let file = "game     got\n          NA\noops\n1S2D*3T   37";
    assert_read("", file, &["stray", "stray", "right"]);
}

#[test]
fn the_next_line_joins_the_last_of_identical_lines_unless_one_names_the_game() {
    for above in [",got\n,got\nround,", ",got\nround,\n,got\nround,", ",got\ngame,\n,got"] {
        assert_read("", &format!("{above}\n1S2D*3T,37"), &["right"]);
    }
    assert_read("", ",got\ngame,\n,got\nNone,\n1S2D*3T,37", &["stray", "right"]);
}

#[test]
fn headings_fit_though_their_delimiter_is_doubled() {
    let file = "|| name || game || got ||\n| Ahn | absent | absent |\n| Kim | 1S2D*3T | 37 |";
    assert_read("3", file, &["stray", "right"]);
}

#[test]
fn under_a_named_heading_the_last_counts_whatever_it_calls_the_game() {
    let [delimited, ruled, _] = forms("want,game,got\ngot,round,want\n37,1S2D*3T,36");
    assert_read("got", &delimited, &["right"]);
    assert_read("got", &ruled, &["right"]);
}
