//! The words for a hang that does not repeat. No real run gives one without depending on timing.

use std::time::Duration;

use super::cannot_run::has_run;
use super::{report, summary};
use crate::solution::ask::answer::{Answer, FreshCall};
use crate::solution::error::Error;
use crate::solution::process::stop::Stop;
use crate::verdict::{Contradiction, Findings, Verdict};

fn call(game: &str, answer: Answer) -> FreshCall {
    FreshCall { game: game.parse().unwrap(), after: None, answer, printed: String::new() }
}

fn number(text: &str) -> Answer {
    Answer::Number(text.into())
}

fn hang() -> Answer {
    Answer::Stopped(Stop::Hang(Duration::from_secs(3)))
}

/// In the full report, and in the line for one of several files. The sample ended at `stop`.
fn words(fresh: Answer, in_long_run: Answer, stop: FreshCall) -> [String; 2] {
    let contradiction = Contradiction { fresh: call("0S0S0S", fresh), in_long_run };
    let mut full = Vec::new();
    report::two_answers(&contradiction, None, &mut full).unwrap();
    let findings =
        Findings { right: 0, wrong: 0, groups: Vec::new(), stop: Some(stop), missed: Vec::new() };
    let line = summary::words(&Verdict::Contradicted(contradiction, findings), None);
    [String::from_utf8(full).unwrap(), line]
}

#[test]
fn only_a_hang_points_to_the_timeout_and_does_so_first() {
    let busy = "a hang did not repeat, so the machine may be busy: try a longer --timeout";
    let stop = || call("0S0S0S", hang());
    for text in [words(number("5"), hang(), stop()), words(hang(), number("5"), stop())].concat() {
        assert!(text.starts_with(busy) && text.contains("gave 5"), "{text}");
        assert!(!text.contains("state"), "{text}");
    }
    for text in words(number("0"), Answer::Stopped(Stop::Exit(0)), stop()) {
        assert!(text.contains("keeps state") && !text.contains("--timeout"), "{text}");
    }
}

#[test]
fn the_line_of_a_file_gives_its_certain_fault() {
    let [_, line] = words(number("0"), hang(), call("1S1S1S", Answer::Stopped(Stop::Exit(3))));
    assert_eq!(line, "stopped at 1S1S1S: the solution exited with code 3");
}

#[test]
fn a_file_whose_hang_did_not_repeat_has_run() {
    assert!(has_run(&Error::UnrepeatedHang("0S0S0S".parse().unwrap())));
    assert!(!has_run(&Error::NoSolution { place: "", failure: None }));
}
