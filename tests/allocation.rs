//! Parsing, scoring and printing never allocate, on success or on error.

use std::hint::black_box;
use std::io::Write;

use dartscore::{Game, breakdown, parse, parse_lenient, score};

#[test]
fn nothing_allocates() {
    let inputs: [&[u8]; 10] = [
        b"10T*10T*10T*",
        "“1ㄴ, 2d\\*, ３Ｔ”".as_bytes(),
        b"",
        b"1S2D",
        b"123456789012345678901234567890S",
        b"01S2D3T",
        b"1S**2D3T",
        b"1S2D3T4S",
        b"1S\xFF",
        b"1s 2\x1B",
    ];
    let mut printed = Vec::with_capacity(1 << 16);
    let counted = allocation_counter::measure(|| {
        black_box(Game::all().map(breakdown).last());
        for input in black_box(inputs) {
            black_box(score(input).ok());
            for result in [parse(input), parse_lenient(input)] {
                match result {
                    Ok(game) => writeln!(printed, "{game}").unwrap(),
                    Err(error) => writeln!(printed, "{error} {}", error.message()).unwrap(),
                }
            }
        }
    });
    assert_eq!(counted.count_total, 0);
}
