//! Under a named heading, a bad line below the headings fails its file, wherever it stands.

use fastrand::Rng;

use super::table::checked;

/// A row that has lost its game: what is left under `name`, `game` and `got`.
const BAD_ROWS: [[&str; 3]; 8] = [
    ["kim", "", ""],
    ["kim", "", "37"],
    ["", "", "37"],
    ["7", "", ""],
    ["", "None", ""],
    ["kim", "None", "NaN"],
    ["", "1S2X3T", "37"],
    ["kim", "my 1S2D*3T", "37"],
];
const ERRORS: [&str; 3] = ["IndexError", "Warning: slow, retrying", "  File \"a.py\"; line 3 | x"];

/// The edge of a line, the delimiter, and the quote around each cell.
const FORMS: [(&str, &str, &str); 7] = [
    ("", ",", ""),
    ("", ",", "\""),
    ("", ", ", ""),
    ("", ";", ""),
    ("", "\t", ""),
    ("", "|", ""),
    ("|", "|", ""),
];

#[test]
fn a_bad_line_fails_its_file_first_last_or_between_two_copies_of_the_headings() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..3000 {
        let (edge, delimiter, quote) = rng.choice(FORMS).unwrap();
        let mut order = [0, 1, 2];
        rng.shuffle(&mut order);
        let line = |cells: [&str; 3]| {
            let cells = order.map(|column| format!("{quote}{}{quote}", cells[column]));
            format!("{edge}{}{edge}", cells.join(delimiter))
        };

        let names = rng.choice([["name", "game", "got"], ["", "game", "got"], ["name", "", "got"]]);
        let names = names.unwrap();
        let rule = if edge == "|" && rng.bool() { "\n|-|-|-|" } else { "" };
        let headings = line(names) + rule;
        let row = line(["amy", "1S2D*3T", "37"]);
        let bad_row = rng.choice(BAD_ROWS).unwrap();
        let bad = if rng.bool() { line(bad_row) } else { rng.choice(ERRORS).unwrap().into() };

        assert!(passes(&format!("{headings}\n{headings}\n{row}")), "{headings}");
        let mut damaged = vec![
            format!("{headings}\n{row}\n{bad}"),
            format!("{headings}\n{bad}\n{headings}\n{row}"),
        ];
        // A word alone under the game's empty heading is how pandas names an index.
        let reads_as_index_name = names[1].is_empty() && bad == line(["", "None", ""]);
        if !reads_as_index_name {
            damaged.push(format!("{headings}\n{bad}\n{row}"));
        }
        for file in damaged {
            assert!(!passes(&file), "{file}");
        }
    }
}

fn passes(file: &str) -> bool {
    checked("got", file).iter().all(|it| ["heading", "blank", "right"].contains(&it.as_str()))
}
