//! The words for a hang that does not repeat. No real run gives one without depending on timing.

use std::time::Duration;

use super::{report, summary};
use crate::solution::ask::answer::{Answer, FreshCall};
use crate::solution::process::stop::Stop;
use crate::verdict::Contradiction;

/// In the full report, and in the line for one of several files.
fn words(fresh: Answer, in_long_run: Answer) -> [String; 2] {
    let fresh =
        FreshCall { game: "0S0S0S".parse().unwrap(), answer: fresh, printed: String::new() };
    let contradiction = Contradiction { fresh, in_long_run };
    let mut full = Vec::new();
    report::two_answers(&contradiction, &mut full).unwrap();
    [String::from_utf8(full).unwrap(), summary::two_answers(&contradiction)]
}

#[test]
fn only_a_hang_points_to_the_timeout_and_does_so_first() {
    let busy = "a hang did not repeat, so the machine may be busy: try a longer --timeout";
    let right = || Answer::Number("0".into());
    let hang = || Answer::Stopped(Stop::Hang(Duration::from_secs(3)));
    for text in [words(right(), hang()), words(hang(), right())].concat() {
        assert!(text.starts_with(busy), "{text}");
    }
    for text in words(right(), Answer::Stopped(Stop::Exit(0))) {
        assert!(text.contains("keeps state") && !text.contains("--timeout"), "{text}");
    }
}
