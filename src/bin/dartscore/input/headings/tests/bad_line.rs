//! Each of these bad lines, in each of these forms of table, fails its file: last, between two
//! copies of the headings, and first unless it reads as the name of an index.

use crate::input::ClaimReader;
use crate::input::testing::{checked_in, outcomes};

/// The cells under `name`, `game` and `got`.
type Cells = [&'static str; 3];

const HEADINGS: [Cells; 4] =
    [["name", "game", "got"], ["name", "round", "got"], ["", "game", "got"], ["name", "", "got"]];
const ROW: Cells = ["amy", "1S2D*3T", "37"];
const BAD_ROWS: [Cells; 10] = [
    ["kim", "", ""],
    ["kim", "", "37"],
    ["", "", "37"],
    ["7", "", ""],
    ["", "None", ""],
    ["", "", "None"],
    ["kim", "None", "NaN"],
    ["kim", "absent", "absent"],
    ["darts", "no game", "input"],
    ["", "1S2X3T", "37"],
];
/// It is bad only where a column is given. With no option, `my` is part of its label.
const SHARED_CELL: Cells = ["kim", "my 1S2D*3T", "37"];
const ERRORS: [&str; 5] = [
    "IndexError",
    "Warning: slow, retrying",
    "Warning: slow, retrying, again",
    "[WARN]  main  slow",
    "  File \"a.py\"; line 3 | x",
];

#[derive(Clone, Copy)]
struct Form {
    edge: &'static str,
    delimiter: &'static str,
    quote: &'static str,
    /// What follows the headings.
    rule: &'static str,
    /// That of each cell, at least.
    width: usize,
}

const CSV: Form = Form { edge: "", delimiter: ",", quote: "", rule: "", width: 0 };
const DELIMITED: [Form; 8] = [
    CSV,
    Form { quote: "\"", ..CSV },
    Form { delimiter: ", ", ..CSV },
    Form { delimiter: ";", ..CSV },
    Form { delimiter: "\t", ..CSV },
    Form { delimiter: "|", ..CSV },
    Form { edge: "|", delimiter: "|", ..CSV },
    Form { edge: "|", delimiter: "|", rule: "\n|-|-|-|", ..CSV },
];
const PADDED: Form = Form { delimiter: "  ", width: 8, ..CSV };
const SINGLE_SPACED: Form = Form { delimiter: " ", ..CSV };

const IN_ORDER: [usize; 3] = [0, 1, 2];
const ORDERS: [[usize; 3]; 6] = [IN_ORDER, [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[test]
fn with_a_column_given_in_any_order() {
    let bad_rows = [&BAD_ROWS[..], &[SHARED_CELL]].concat();
    for form in DELIMITED {
        for order in ORDERS {
            let number = order.iter().position(|&column| column == 2).unwrap() + 1;
            for names in HEADINGS {
                for column in ["got", &number.to_string()] {
                    assert_each_fails(form, order, names, &bad_rows, |file| {
                        checked_in(column, file)
                    });
                }
            }
        }
    }
}

#[test]
fn with_no_option() {
    let read = |file: &str| outcomes(&mut ClaimReader::new(false), file);
    for form in DELIMITED.into_iter().chain([PADDED]) {
        for names in HEADINGS {
            assert_each_fails(form, IN_ORDER, names, &BAD_ROWS, read);
        }
    }
    // Single spaces show no other headings.
    assert_each_fails(SINGLE_SPACED, IN_ORDER, HEADINGS[0], &BAD_ROWS, read);
}

fn assert_each_fails(
    form: Form,
    order: [usize; 3],
    names: Cells,
    bad_rows: &[Cells],
    read: impl Fn(&str) -> Vec<String>,
) {
    let Form { edge, delimiter, quote, rule, width } = form;
    let line = |cells: Cells| {
        let cells = order.map(|column| format!("{quote}{:width$}{quote}", cells[column]));
        format!("{edge}{}{edge}", cells.join(delimiter))
    };
    let passes = |lines: &[&str]| {
        read(&lines.join("\n"))
            .iter()
            .all(|it| ["heading", "blank", "right"].contains(&it.as_str()))
    };
    let (headings, row) = (line(names) + rule, line(ROW));
    assert!(passes(&[&headings, &headings, &row]), "{headings}");

    // pandas names an index with a word alone: under the game's empty heading, or in the indent.
    let index_names = match names {
        [_, "", _] if width == 0 => vec![line(["", "None", ""])],
        ["", ..] if width > 0 => vec![line(["kim", "", ""])],
        _ => Vec::new(),
    };
    for bad in bad_rows.iter().copied().map(line).chain(ERRORS.map(String::from)) {
        assert!(!passes(&[&headings, &row, &bad]), "last:\n{headings}\n{bad}");
        assert!(!passes(&[&headings, &bad, &headings, &row]), "between:\n{headings}\n{bad}");
        let passes_first = passes(&[&headings, &bad, &row]);
        assert!(!passes_first || index_names.contains(&bad), "first:\n{headings}\n{bad}");
    }
}
