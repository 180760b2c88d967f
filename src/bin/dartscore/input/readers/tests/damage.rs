//! Tables that the test writes itself, so that it knows without a reader whether each may pass.

use std::num::NonZeroUsize;

use dartscore::{Game, evaluate};
use fastrand::Rng;

use crate::input::testing::outcomes;
use crate::input::{ClaimReader, Column, TableReader};

const TITLES: [&[&str]; 6] = [
    &[],
    &[],
    &["Dart results"],
    &["Class two, March", ""],
    &["Darts; round one | day two", "Exported 2026-03-01"],
    &["Dart game  Week one", "=========="],
];
const ERRORS: [&str; 5] = [
    "oops",
    "error: list index out of range",
    "Warning: slow, retrying",
    "  File \"solution.py\", line 3, in solution",
    "main.cpp:7: expected a; found b | c",
];

#[derive(Clone, Copy, Debug)]
enum Form {
    Csv { delimiter: char, quote: &'static str },
    Markdown { opening: &'static str, closing: &'static str },
    Aligned { is_ruled: bool, is_flush_right: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reading {
    Default,
    ByHeading,
    ByNumber,
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    TotalChanged,
    AnswersEmptied,
    GameLost,
    ErrorText(&'static str),
    RowAboveHeadings,
}

/// The answers are under `got`.
#[derive(Clone)]
struct Table {
    form: Form,
    title: &'static [&'static str],
    headings: Vec<&'static str>,
    rows: Vec<Vec<String>>,
}

impl Table {
    fn random(games: &[Game], rng: &mut Rng) -> Self {
        let delimiter = rng.choice([',', '\t', ';', '|']).unwrap();
        let (opening, closing) =
            (rng.choice(["| ", "", "> | ", "> "]).unwrap(), rng.choice([" |", ""]).unwrap());
        let forms = [
            Form::Csv { delimiter, quote: rng.choice(["", "\""]).unwrap() },
            Form::Markdown { opening, closing },
            Form::Aligned { is_ruled: rng.bool(), is_flush_right: rng.bool() },
        ];
        let headings = random_headings(rng);
        let count = rng.usize(1..=4);
        let random_row = |index: usize| {
            let game = *rng.choice(games).unwrap();
            headings.iter().map(|heading| random_cell(heading, index, game, rng)).collect()
        };
        let rows = (0..count).map(random_row).collect();
        let (form, title) = (rng.choice(forms).unwrap(), rng.choice(TITLES).unwrap());
        Self { form, title, headings, rows }
    }

    fn column(&self, heading: &str) -> usize {
        self.headings.iter().position(|it| *it == heading).unwrap()
    }

    /// By default, all before the game is a label, but for a total that is the only other cell.
    fn readings(&self) -> Vec<Reading> {
        let is_delimited = !matches!(self.form, Form::Aligned { .. });
        let is_total_first = is_delimited && self.headings == ["got", "game"];
        let by_default = is_total_first || self.column("got") > self.column("game");
        let readings = [
            (Reading::Default, by_default),
            (Reading::ByHeading, is_delimited),
            (Reading::ByNumber, is_delimited),
        ];
        readings.into_iter().filter(|&(_, applies)| applies).map(|(reading, _)| reading).collect()
    }

    fn has_one_column_of_totals(&self) -> bool {
        let after_game = &self.headings[self.column("game") + 1..];
        matches!(after_game, [] | ["got"] | ["got", "note"])
    }

    /// Whether `damage` may look like part of a whole table. Error text that ends before both the
    /// first heading and the game reads as the name of an index.
    fn hides(&self, damage: Damage) -> bool {
        let (Damage::ErrorText(text), Form::Aligned { is_ruled: false, .. }) = (damage, self.form)
        else {
            return false;
        };
        let lines = &self.lines()[self.title.len()..];
        let game_start = lines[1].find(&self.rows[0][self.column("game")]).unwrap();
        lines[0].starts_with(&" ".repeat(text.len())) && text.len() < game_start
    }

    fn damaged(mut self, damage: Damage, rng: &mut Rng) -> Vec<String> {
        let (game, got, row) =
            (self.column("game"), self.column("got"), rng.usize(..self.rows.len()));
        match damage {
            Damage::TotalChanged => self.rows[row][got].push('1'),
            Damage::AnswersEmptied => self.rows.iter_mut().for_each(|row| row[got].clear()),
            Damage::GameLost => self.rows[row][game] = rng.choice(["", "None"]).unwrap().into(),
            Damage::ErrorText(_) | Damage::RowAboveHeadings => {}
        }
        let mut lines = self.lines();
        match damage {
            Damage::ErrorText(text) => {
                lines.insert(lines.len() - rng.usize(..=self.rows.len()), text.into());
            }
            Damage::RowAboveHeadings => {
                let moved = lines.remove(lines.len() - 1 - row);
                lines.insert(rng.usize(..=self.title.len()), moved);
            }
            _ => {}
        }
        lines
    }

    fn lines(&self) -> Vec<String> {
        let mut grid = vec![self.headings.iter().map(ToString::to_string).collect::<Vec<_>>()];
        grid.extend(self.rows.clone());
        let width = |column: usize| grid.iter().map(|cells| cells[column].len()).max().unwrap();
        let widths: Vec<_> = (0..self.headings.len()).map(width).collect();
        if matches!(self.form, Form::Markdown { .. } | Form::Aligned { is_ruled: true, .. }) {
            grid.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        }
        let title = self.title.iter().map(ToString::to_string);
        title.chain(grid.iter().map(|cells| self.form.line(cells, &widths))).collect()
    }

    /// How many rows are right, if nothing else is reported.
    fn passes(&self, lines: &[String], reading: Reading) -> Option<usize> {
        let file = lines.join("\n");
        let number = NonZeroUsize::new(self.column("got") + 1).unwrap();
        let mut outcomes = match reading {
            Reading::Default => outcomes(&mut ClaimReader::new(false), &file),
            Reading::ByHeading => {
                outcomes(&mut TableReader::new(Column::Heading("got".into())), &file)
            }
            Reading::ByNumber => outcomes(&mut TableReader::new(Column::Number(number)), &file),
        };
        outcomes.retain(|outcome| outcome != "heading" && outcome != "blank");
        let passes = !outcomes.is_empty() && outcomes.iter().all(|outcome| outcome == "right");
        passes.then_some(outcomes.len())
    }
}

impl Form {
    fn line(self, cells: &[String], widths: &[usize]) -> String {
        let write = |(cell, &width): (&String, &usize)| match self {
            Self::Csv { quote, .. } => format!("{quote}{cell}{quote}"),
            Self::Aligned { is_flush_right: true, .. } => format!("{cell:>width$}"),
            _ => format!("{cell:width$}"),
        };
        let cells: Vec<_> = cells.iter().zip(widths).map(write).collect();
        match self {
            Self::Csv { delimiter, .. } => cells.join(&delimiter.to_string()),
            Self::Markdown { opening, closing } => {
                format!("{opening}{}{closing}", cells.join(" | "))
            }
            Self::Aligned { .. } => cells.join("  "),
        }
    }
}

/// An index has no heading.
fn random_headings(rng: &mut Rng) -> Vec<&'static str> {
    let mut some_of = |all: &[&'static str]| -> Vec<_> {
        all.iter().copied().filter(|_| rng.usize(..3) == 0).collect()
    };
    let (index, labels) = (some_of(&[""]), some_of(&["no", "name"]));
    let mut further = [some_of(&["want", "ms"]), vec!["got"]].concat();
    let note = some_of(&["note"]);
    rng.shuffle(&mut further);
    further.insert(if rng.usize(..4) == 0 { further.len() } else { 0 }, "game");
    [index, labels, further, note].concat()
}

fn random_cell(heading: &str, index: usize, game: Game, rng: &mut Rng) -> String {
    match heading {
        "game" => game.to_string(),
        "got" | "want" => evaluate(game).to_string(),
        "name" => rng.choice(["amy", "amy lee"]).unwrap().into(),
        "ms" => "0.02".into(),
        "note" => rng.choice(["", "# seen twice"]).unwrap().into(),
        _ => index.to_string(),
    }
}

fn tables(rng: &mut Rng) -> Vec<Table> {
    let games: Vec<_> = Game::all().step_by(97).collect();
    (0..5000).map(|_| Table::random(&games, rng)).collect()
}

#[test]
fn a_whole_table_passes_if_it_has_one_column_of_totals_or_that_is_named() {
    for table in tables(&mut Rng::with_seed(4)) {
        let lines = table.lines();
        for reading in table.readings() {
            if reading != Reading::Default || table.has_one_column_of_totals() {
                let right = table.passes(&lines, reading);
                assert_eq!(right, Some(table.rows.len()), "{reading:?}:\n{}", lines.join("\n"));
            }
        }
    }
}

#[test]
fn no_damaged_table_passes_but_for_error_text_that_looks_like_the_name_of_an_index() {
    let mut rng = Rng::with_seed(5);
    for table in tables(&mut rng) {
        for damage in [
            Damage::TotalChanged,
            Damage::AnswersEmptied,
            Damage::GameLost,
            Damage::ErrorText(rng.choice(ERRORS).unwrap()),
            Damage::RowAboveHeadings,
        ] {
            if table.hides(damage) {
                continue;
            }
            let lines = table.clone().damaged(damage, &mut rng);
            for reading in table.readings() {
                let right = table.passes(&lines, reading);
                assert_eq!(right, None, "{damage:?}, {reading:?}:\n{}", lines.join("\n"));
            }
        }
    }
}
