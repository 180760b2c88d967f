#![no_main]

#[expect(dead_code, reason = "only the command prints what is read")]
#[path = "../../src/bin/dartscore/input/mod.rs"]
mod input;

use std::io::{BufReader, Read};
use std::num::NonZeroUsize;

use dartscore::evaluate;

use crate::input::lines::{Line, Lines, MAX_LINE_LEN, decoded};
use crate::input::reader::Reader;
use crate::input::row::{Claim, NoRow};
use crate::input::table::Column;

const READERS: [fn() -> Reader; 5] = [
    || Reader::new(false),
    || Reader::new(true),
    || after("37,1S2D*3T"),
    || Reader::of_table(Column::Number(NonZeroUsize::new(2).unwrap())),
    || Reader::of_table(Column::Heading("total".into())),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = split(bytes);
    assert_each_line_comes_once(bytes, &lines);
    let lines: Vec<_> =
        lines.iter().zip(1..).map(|(bytes, number)| Line { number, bytes }).collect();

    for strict in [false, true] {
        let mut reader = Reader::new(strict);
        for line in &lines {
            let _ = reader.game(line);
        }
    }
    for reader in READERS {
        assert_the_last_total_matters(&lines, reader);
        for alone in lines.chunks(1) {
            assert_the_last_total_matters(alone, reader);
        }
    }
    // The first row fixes the side that totals are on. The order of the others changes nothing.
    for first in ["1S2D*3T 37", "37,1S2D*3T"] {
        assert_eq!(passes(lines.iter(), after(first)), passes(lines.iter().rev(), after(first)));
    }
});

fn assert_each_line_comes_once(bytes: &[u8], expected: &[Vec<u8>]) {
    let mut expected = expected.iter().map(Vec::as_slice).zip(1..);
    let (early, late) = bytes.split_at(bytes.len() / 2);
    let mut lines = Lines::new(early.chain(late));
    while lines.wait().unwrap() {
        while let Some(line) = lines.next_arrived() {
            assert_eq!(Some((line.bytes, line.number)), expected.next());
        }
    }
    assert_eq!(expected.next(), None);
}

/// The lines, found another way.
fn split(bytes: &[u8]) -> Vec<Vec<u8>> {
    // `read_to_end` may offer less room than a character takes, and then loses the last one's end.
    let text: Vec<u8> = BufReader::new(decoded(bytes)).bytes().map(Result::unwrap).collect();
    let ended_by_lf = text.split(|&byte| byte == b'\n');
    let lines = ended_by_lf
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'));
    lines.map(|line| line.iter().copied().take(MAX_LINE_LEN + 1).collect()).collect()
}

fn after(first_row: &str) -> Reader {
    let mut reader = Reader::new(false);
    assert!(reader.claim(&Line { number: 0, bytes: first_row.as_bytes() }).is_ok());
    reader
}

fn passes<'a>(mut lines: impl Iterator<Item = &'a Line<'a>>, mut reader: Reader) -> bool {
    lines.all(|line| match reader.claim(line) {
        Ok(row) => row.is_right(),
        Err(why) => matches!(why, NoRow::Blank),
    })
}

/// The last right row is no longer right once its total is changed, below the same lines.
fn assert_the_last_total_matters(lines: &[Line], new_reader: fn() -> Reader) {
    let mut reader = new_reader();
    let right_rows = (0..lines.len())
        .filter_map(|index| Some((index, right_claim(&lines[index], &mut reader)?)));
    let Some((index, Claim { span, total: Some(total) })) = right_rows.last() else {
        return;
    };
    let mut changed = lines[index].text().into_owned();
    changed.replace_range(span, &(total + 1).to_string());

    let mut reader = new_reader();
    for line in &lines[..index] {
        let _ = reader.claim(line);
    }
    let line = Line { number: lines[index].number, bytes: changed.as_bytes() };
    assert!(right_claim(&line, &mut reader).is_none(), "{changed}");
}

fn right_claim(line: &Line, reader: &mut Reader) -> Option<Claim> {
    let row = reader.claim(line).ok()?;
    (row.claim.total == Some(evaluate(row.game))).then_some(row.claim)
}
