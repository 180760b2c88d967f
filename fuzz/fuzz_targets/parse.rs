#![no_main]

use dartscore::{evaluate, parse, score};
use dartscore_fuzz::assert_sound;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let parsed = parse(input);
    match &parsed {
        Ok(game) => assert_eq!(game.to_string().as_bytes(), input),
        Err(error) => assert_sound(error, input),
    }
    assert_eq!(score(input), parsed.map(evaluate));
});
