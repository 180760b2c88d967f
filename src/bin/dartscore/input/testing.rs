//! How the tests of all three folders read a line or a file, as the command would.

use std::collections::BTreeMap;

use super::lines::{Line, Lines};
use super::{
    Above, Claim, ClaimReader, Column, GameReader, NoRow, Reader, Refusal, Row, TableReader,
};

/// A file that is given to its reader line by line.
pub struct File<R> {
    pub reader: R,
    pub above: Above,
}

impl<R: Reader> File<R> {
    pub fn read(&mut self, text: &str) -> Result<Row<R::Claim>, NoRow> {
        self.reader.read(&Line { number: 1, bytes: text.as_bytes() }, &mut self.above)
    }

    /// For a first line. One that is held gets the outcome that it has if the file ends there.
    fn read_alone(mut self, text: &str) -> Result<Row<R::Claim>, NoRow> {
        let read = self.read(text);
        self.reader.finish(&mut self.above).unwrap();
        let held = self.above.take_settled().unwrap().outcomes.pop();
        held.map_or(read, |outcome| Err(outcome.why))
    }
}

pub fn checking(strict: bool) -> File<ClaimReader> {
    File { reader: ClaimReader::new(strict), above: Above::default() }
}

pub fn scoring() -> File<GameReader> {
    File { reader: GameReader { strict: false }, above: Above::default() }
}

pub fn describe(no_row: &NoRow) -> String {
    match no_row {
        NoRow::Blank => "blank".into(),
        NoRow::Held => "held".into(),
        NoRow::Heading => "heading".into(),
        NoRow::Stray => "stray".into(),
        NoRow::Mistyped { .. } => "mistyped".into(),
        NoRow::Unfinished => "unfinished".into(),
        NoRow::Unreadable(doubt) => format!("{doubt:?}"),
        NoRow::Refused(Refusal::NoHeading { headings, .. }) => format!("not in {headings:?}"),
        NoRow::Refused(Refusal::HeadingTwice { headings, .. }) => format!("twice in {headings:?}"),
        NoRow::Refused(refusal) => format!("{refusal:?}"),
    }
}

pub fn checked(strict: bool, text: &str) -> String {
    outcome_of(checking(strict).read_alone(text))
}

pub fn checked_after(first: &str, later: &str) -> String {
    let mut file = checking(false);
    checked_by(&mut file, first);
    checked_by(&mut file, later)
}

pub fn checked_by(file: &mut File<ClaimReader>, text: &str) -> String {
    outcome_of(file.read(text))
}

/// The outcome of each line of `file`, and then its refusal. One on the way leaves out held lines.
pub fn outcomes<R: Reader<Claim = Claim>>(reader: &mut R, file: &str) -> Vec<String> {
    let mut lines = Lines::new(file.as_bytes(), R::MAX_LEN);
    let mut above = Above::default();
    let mut outcomes = BTreeMap::new();
    while lines.wait().unwrap() {
        while let Some(line) = lines.next_arrived() {
            match reader.read(&line, &mut above) {
                Err(NoRow::Held) => {}
                Err(NoRow::Unfinished) => lines.join_next(),
                Err(why @ NoRow::Refused(_)) => {
                    return outcomes.into_values().chain([describe(&why)]).collect();
                }
                read => outcomes.extend([(line.number, outcome_of(read))]),
            }
        }
    }
    let refusal = reader.finish(&mut above).err().map(|refusal| describe(&refusal.into()));
    let held = above.take_settled().into_iter().flat_map(|settled| settled.outcomes);
    outcomes.extend(held.map(|outcome| (outcome.number, describe(&outcome.why))));
    outcomes.into_values().chain(refusal).collect()
}

/// The outcome of each row under `--total column`.
pub fn checked_in(column: &str, table: &str) -> Vec<String> {
    let column = column.parse().map_or_else(|_| Column::Heading(column.into()), Column::Number);
    outcomes(&mut TableReader::new(column), table)
}

/// The outcomes of all that is not skipped. With no `column`, there is no `--total`.
#[track_caller]
pub fn assert_read(column: &str, file: &str, expected: &[&str]) {
    let mut outcomes = match column {
        "" => outcomes(&mut ClaimReader::new(false), file),
        _ => checked_in(column, file),
    };
    outcomes.retain(|outcome| outcome != "heading" && outcome != "blank");
    assert_eq!(outcomes, expected, "{column:?} of:\n{file}");
}

/// The outcome of the last line of each file, with no `--total`.
#[track_caller]
pub fn assert_ends(outcome: &str, files: &[&str]) {
    for file in files {
        assert_eq!(outcomes(&mut ClaimReader::new(false), file).last().unwrap(), outcome, "{file}");
    }
}

fn outcome_of(read: Result<Row<Claim>, NoRow>) -> String {
    read.map_or_else(
        |no_row| describe(&no_row),
        |row| if row.is_right() { "right" } else { "wrong" }.into(),
    )
}

/// After a first row, an exact one takes a path of its own, so each is also read there.
#[track_caller]
pub fn assert_checked(outcome: &str, lines: &[&str]) {
    for text in lines {
        assert_eq!(checked(false, text), outcome, "{text}");
        if ["right", "wrong"].contains(&checked(true, text).as_str()) {
            assert_eq!(checked_after("1D2S0T 3", text), outcome, "{text}");
        }
    }
}

#[track_caller]
pub fn assert_scored(outcome: &str, lines: &[&str]) {
    for text in lines {
        let scored = scoring().read_alone(text);
        assert_eq!(
            scored.map_or_else(|no_row| describe(&no_row), |row| row.game.to_string()),
            outcome,
            "{text}"
        );
    }
}

#[track_caller]
pub fn assert_both(outcome: &str, lines: &[&str]) {
    assert_checked(outcome, lines);
    assert_scored(outcome, lines);
}
