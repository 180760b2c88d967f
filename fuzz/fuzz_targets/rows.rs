#![no_main]

#[expect(dead_code, reason = "only the command prints what is read")]
#[path = "../../src/bin/dartscore/input/mod.rs"]
mod input;

use std::io::{BufReader, Read};

use dartscore::evaluate;

use crate::input::lines::{Line, Lines, MAX_LINE_LEN, decoded};
use crate::input::reader::Reader;
use crate::input::row::Claim;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut expected = split(bytes).into_iter().zip(1..);
    let (early, late) = bytes.split_at(bytes.len() / 2);
    let mut lines = Lines::new(early.chain(late));
    while lines.wait().unwrap() {
        while let Some(line) = lines.next_arrived() {
            // A reader returns one outcome, so each line has one if it comes exactly once.
            assert_eq!(Some((line.bytes.to_vec(), line.number)), expected.next());
            for strict in [false, true] {
                let _ = Reader::new(strict).game(&line);
                assert_the_total_matters(&line, || Reader::new(strict));
            }
            assert_the_total_matters(&line, after_a_row_with_its_total_first);
        }
    }
    assert_eq!(expected.next(), None);
});

/// The lines, found another way.
fn split(bytes: &[u8]) -> Vec<Vec<u8>> {
    // `read_to_end` may offer less room than a character takes, and then loses the last one's end.
    let text: Vec<u8> = BufReader::new(decoded(bytes)).bytes().map(Result::unwrap).collect();
    let ended_by_lf = text.split(|&byte| byte == b'\n');
    let lines = ended_by_lf
        .flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'));
    lines.map(|line| line.iter().copied().take(MAX_LINE_LEN + 1).collect()).collect()
}

fn after_a_row_with_its_total_first() -> Reader {
    let mut reader = Reader::new(false);
    assert!(reader.claim(&Line { number: 1, bytes: b"37,1S2D*3T" }).is_ok());
    reader
}

fn assert_the_total_matters(line: &Line, reader: impl Fn() -> Reader) {
    if let Some(Claim { span, total: Some(total) }) = right_claim(line, reader()) {
        let mut changed = line.text().into_owned();
        changed.replace_range(span, &(total + 1).to_string());
        let line = Line { number: 1, bytes: changed.as_bytes() };
        assert!(right_claim(&line, reader()).is_none(), "{changed}");
    }
}

fn right_claim(line: &Line, mut reader: Reader) -> Option<Claim> {
    let row = reader.claim(line).ok()?;
    (row.claim.total == Some(evaluate(row.game))).then_some(row.claim)
}
