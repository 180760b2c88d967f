//! Tables as real tools write them: whole, and with an empty column of answers beside the expected.

use crate::input::testing::assert_read;

struct Written {
    is_delimited: bool,
    whole: &'static [&'static str],
    unanswered: &'static [&'static str],
}

const TABLES: [Written; 7] = [
    // pandas, with a named index
    Written {
        is_delimited: false,
        whole: &[
            "        game  got",
            "id               ",
            "0    1S2D*3T   37",
            "1   1D2S#10S    9",
        ],
        unanswered: &[
            "        game  want got",
            "id                    ",
            "0    1S2D*3T    37    ",
            "1   1D2S#10S     9    ",
        ],
    },
    // pandas, with the game as its index
    Written {
        is_delimited: false,
        whole: &["          got", "game         ", "1S2D*3T    37", "1D2S#10S    9"],
        unanswered: &[
            "          want got",
            "game              ",
            "1S2D*3T     37    ",
            "1D2S#10S     9    ",
        ],
    },
    // pandas, with no index
    Written {
        is_delimited: false,
        whole: &["    game  got", " 1S2D*3T   37", "1D2S#10S    9"],
        unanswered: &["    game  want got", " 1S2D*3T    37    ", "1D2S#10S     9    "],
    },
    // pandas, as Markdown
    Written {
        is_delimited: true,
        whole: &[
            "|    | game     |   got |",
            "|---:|:---------|------:|",
            "|  0 | 1S2D*3T  |    37 |",
            "|  1 | 1D2S#10S |     9 |",
        ],
        unanswered: &[
            "|    | game     |   want | got   |",
            "|---:|:---------|-------:|:------|",
            "|  0 | 1S2D*3T  |     37 |       |",
            "|  1 | 1D2S#10S |      9 |       |",
        ],
    },
    // polars, as CSV
    Written {
        is_delimited: true,
        whole: &["game,got", "1S2D*3T,37", "1D2S#10S,9"],
        unanswered: &["game,want,got", "1S2D*3T,37,\"\"", "1D2S#10S,9,\"\""],
    },
    // tabulate
    Written {
        is_delimited: false,
        whole: &["game        got", "--------  -----", "1S2D*3T      37", "1D2S#10S      9"],
        unanswered: &[
            "game        want  got",
            "--------  ------  -----",
            "1S2D*3T       37",
            "1D2S#10S       9",
        ],
    },
    // prettytable, with a title
    Written {
        is_delimited: true,
        whole: &[
            "+----------------+",
            "|     Week 3     |",
            "+----------+-----+",
            "|   game   | got |",
            "+----------+-----+",
            "| 1S2D*3T  |  37 |",
            "| 1D2S#10S |  9  |",
            "+----------+-----+",
        ],
        unanswered: &[
            "+-----------------------+",
            "|         Week 3        |",
            "+----------+------+-----+",
            "|   game   | want | got |",
            "+----------+------+-----+",
            "| 1S2D*3T  |  37  |     |",
            "| 1D2S#10S |  9   |     |",
            "+----------+------+-----+",
        ],
    },
];

const TITLES: [&str; 5] = ["", "2026-03-01\n", "Week 3, darts\n", "Got,2\n", "[INFO]  main  go\n"];

#[test]
fn a_whole_table_passes_below_any_title() {
    for table in TABLES {
        for title in TITLES {
            let file = title.to_owned() + &table.whole.join("\n");
            assert_read("", &file, &["right", "right"]);
            assert_read("", &file.replace("37", "36"), &["wrong", "right"]);
            if table.is_delimited {
                assert_read("got", &file, &["right", "right"]);
            }
        }
    }
}

#[test]
fn words_in_place_of_the_first_game_are_unreadable() {
    for table in TABLES {
        let damaged = table.whole.join("\n").replace("1S2D*3T", "missing").replace("37", "NA");
        for title in TITLES {
            assert_read("", &format!("{title}{damaged}"), &["stray", "right"]);
        }
    }
}

#[test]
fn an_empty_column_of_answers_is_neither_right_nor_wrong() {
    for table in TABLES {
        let doubt = if table.is_delimited { "FurtherHeading(\"got\")" } else { "EmptyColumn(3)" };
        for title in TITLES {
            assert_read("", &(title.to_owned() + &table.unanswered.join("\n")), &[doubt, doubt]);
        }
    }
}
