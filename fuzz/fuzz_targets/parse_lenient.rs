#![no_main]

use dartscore::{parse, parse_lenient};
use dartscore_fuzz::assert_sound;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let lenient = parse_lenient(input);
    match &lenient {
        Ok(game) => assert_eq!(digits(&game.to_string()), digits(str::from_utf8(input).unwrap())),
        Err(error) => assert_sound(error, input),
    }
    let strict_or_suggested = parse(input).map_or_else(|error| error.suggestion(), Some);
    assert_eq!(lenient.ok(), strict_or_suggested);
});

/// The value of each digit, narrow or full-width, and `None` for any other numeral.
fn digits(text: &str) -> Vec<Option<usize>> {
    let value = |c| "0123456789０１２３４５６７８９".chars().position(|digit| digit == c);
    text.chars().filter(|c| c.is_numeric()).map(|c| value(c).map(|place| place % 10)).collect()
}
