#![no_main]

use dartscore::{parse, score};
use dartscore_fuzz::assert_sound;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    match parse(input) {
        Ok(game) => assert_eq!(game.to_string().as_bytes(), input),
        Err(error) => assert_sound(&error, input),
    }
    assert_eq!(score(input).ok(), reference_total(input));
});

/// The total of a game, or `None` for any other input. It shares no code with the library.
fn reference_total(mut input: &[u8]) -> Option<i32> {
    let (mut total, mut previous) = (0, 0);
    for _ in 0..3 {
        let (points, bonus, rest) = match input {
            [b'1', b'0', bonus, rest @ ..] => (10, bonus, rest),
            [digit @ b'0'..=b'9', bonus, rest @ ..] => (i32::from(digit - b'0'), bonus, rest),
            _ => return None,
        };
        let worth = match bonus {
            b'S' => points,
            b'D' => points * points,
            b'T' => points * points * points,
            _ => return None,
        };
        (previous, input) = match rest {
            [b'*', rest @ ..] => {
                total += previous;
                (2 * worth, rest)
            }
            [b'#', rest @ ..] => (-worth, rest),
            _ => (worth, rest),
        };
        total += previous;
    }
    input.is_empty().then_some(total)
}
