#![no_main]

use dartscore::{parse, parse_lenient};
use dartscore_fuzz::assert_safe;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let other = &input[input.len() / 2..];
    let file = String::from_utf8_lossy(&input[..input.len().min(16)]);
    for error in [parse(input), parse_lenient(input)].into_iter().filter_map(Result::err) {
        for shown in [input, other] {
            let report = error.report(shown).file(&file).line(input.len()).to_string();
            report.split('\n').for_each(assert_safe);
            assert!(report.lines().count() <= 7 && report.len() < 2_000, "{report}");
            assert!(report.contains("^ expected "), "{report}");
        }
    }
});
