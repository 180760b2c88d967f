#![no_main]

use dartscore::{parse, parse_lenient};
use dartscore_fuzz::assert_sound;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let lenient = parse_lenient(input);
    if let Err(error) = &lenient {
        assert_sound(error, input);
    }
    let strict_or_suggested = parse(input).map_or_else(|error| error.suggestion(), Some);
    assert_eq!(lenient.ok(), strict_or_suggested);
});
