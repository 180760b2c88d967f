#![no_main]

#[expect(dead_code, unused_imports, reason = "only the command prints what is read")]
#[path = "../../src/bin/dartscore/input/mod.rs"]
mod input;

use std::io::{BufReader, Read};
use std::num::NonZeroUsize;

use crate::input::lines::{Line, Lines, MAX_LINE_LEN, decoded};
use crate::input::{Above, Claim, ClaimReader, Column, GameReader, NoRow, Reader, TableReader};

const HEADINGS_FOR_REMARKS: [&str; 9] =
    ["note", "remark", "comment", "memo", "description", "explanation", "설명", "비고", "메모"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = split(bytes);
    assert_each_line_comes_once(bytes, &lines);

    score(&lines);
    for strict in [false, true] {
        assert_the_total_matters(&lines, || ClaimReader::new(strict));
    }
    let totals_first = [&[b"37,1S2D*3T".to_vec()], &lines[..]].concat();
    assert_the_total_matters(&totals_first, || ClaimReader::new(false));
    for column in [Column::Number(NonZeroUsize::new(2).unwrap()), Column::Heading("total".into())] {
        assert_the_total_matters(&lines, || TableReader::new(column.clone()));
    }
    assert_a_further_cell_matters(&lines);
});

fn assert_each_line_comes_once(bytes: &[u8], expected: &[Vec<u8>]) {
    let mut expected = expected.iter().map(Vec::as_slice).zip(1..);
    let (early, late) = bytes.split_at(bytes.len() / 2);
    let mut lines = Lines::new(early.chain(late), MAX_LINE_LEN);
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

fn score(lines: &[Vec<u8>]) {
    for strict in [false, true] {
        let (mut reader, mut above) = (GameReader { strict }, Above::default());
        for (bytes, number) in lines.iter().zip(1..) {
            let _ = reader.read(&Line { number, bytes }, &mut above);
        }
        let _ = reader.finish(&mut above);
    }
}

fn assert_the_total_matters<R: Reader<Claim = Claim>>(
    lines: &[Vec<u8>],
    new_reader: impl Fn() -> R,
) {
    let Some(mut row) = last_right_row(lines, new_reader()) else {
        return;
    };
    let other_total = row.claim.total.unwrap() + 1;
    row.text.replace_range(row.claim.span, &other_total.to_string());
    assert_fails(&lines[..row.start], &row.text, new_reader());
}

fn assert_a_further_cell_matters(lines: &[Vec<u8>]) {
    let Some(row) = last_right_row(lines, ClaimReader::new(false)) else {
        return;
    };
    // More words or numbers may be part of a sum, of a comment or of a column of remarks.
    let above = String::from_utf8_lossy(&lines[..row.start].concat()).to_lowercase();
    if row.text[row.claim.span.end..].contains(['+', '#', '/'])
        || HEADINGS_FOR_REMARKS.iter().any(|heading| above.contains(heading))
    {
        return;
    }
    let splitter = [' ', ',', '\t', ';', '|'][row.text.len() % 5];
    for cell in ["None", "9999"] {
        let longer = format!("{}{splitter}{cell}", row.text);
        assert_fails(&lines[..row.start], &longer, ClaimReader::new(false));
    }
}

fn assert_fails(above: &[Vec<u8>], row: &str, reader: impl Reader<Claim = Claim>) {
    let lines: Vec<_> = above.iter().cloned().chain(row.split('\n').map(Vec::from)).collect();
    let right = last_right_row(&lines, reader);
    assert!(right.is_none_or(|right| right.start < above.len()), "{row}");
}

struct RightRow {
    /// The index of its first line.
    start: usize,
    text: String,
    claim: Claim,
}

fn last_right_row(lines: &[Vec<u8>], mut reader: impl Reader<Claim = Claim>) -> Option<RightRow> {
    let mut last = None;
    let mut start = 0;
    let mut above = Above::default();
    for end in 0..lines.len() {
        let line = Line { number: start + 1, bytes: &lines[start..=end].join(&b'\n') };
        match reader.read(&line, &mut above) {
            Err(NoRow::Unfinished) => continue,
            Err(NoRow::Refused(_)) => return last,
            Ok(row) if row.is_right() => {
                last = Some(RightRow { start, text: line.text().into(), claim: row.claim });
            }
            _ => {}
        }
        start = end + 1;
    }
    // For what may panic there.
    let _ = reader.finish(&mut above);
    last
}
