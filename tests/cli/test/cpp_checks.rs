//! Undefined behaviour that would pass by luck.

use super::{cpp, test};
use crate::Run;

const ON_ONE_GAME: &str = "if (game == \"0D0S0S\")";
const STOPPED: &str = "1 right, 0 wrong, 970298 not run\nstopped at 0D0S0S: the solution crashed: ";
const OUTSIDE_AN_ARRAY: &str = "int scores[3] = {}; scores[total - 1] *= 2";

fn test_fault(fault: &str) -> Run {
    test("a.cpp", cpp(&format!("{ON_ONE_GAME} {{ cout << \"no end\"; {fault}; }}")))
}

#[test]
#[ignore = "needs c++"]
fn an_index_outside_an_array_is_given_with_its_line() {
    let run = test_fault(OUTSIDE_AN_ARRAY);
    run.exits(1).shows(&format!("{STOPPED}a.cpp:14:")).shows("index -1 out of bounds");
    assert!(run.out.ends_with("printed:\n  no end\n"), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn a_container_gets_a_short_reason() {
    for (fault, reason) in [
        ("vector<int>(3)[total - 1] *= 2", "an index is out of range"),
        (
            "for (int n = 9999; n--;) cout << \"flood\"; calls = game[-1]",
            "an index is out of range",
        ),
        ("calls = vector<int>().back()", "empty"),
    ] {
        let run = test_fault(fault);
        run.exits(1).shows(STOPPED).shows(reason);
        assert!(!run.out.contains("std::"), "{run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn a_missing_return_is_given_with_its_line() {
    let run = test("a.cpp", "\nint solution(char*) {}");
    run.exits(1).shows("stopped at 0S0S0S: the solution crashed: a.cpp:2:");
    run.shows("without returning a value");
}

#[test]
#[ignore = "needs c++"]
fn an_unset_variable_is_suspected() {
    let run = test("a.cpp", cpp(&format!("int sum; {ON_ONE_GAME} return sum")));
    run.exits(1).shows("970298 right, 1 wrong\n1 game is wrong: 0D0S0S is 0, but");
    run.shows(", perhaps from a variable that was never set\n");
}

/// Runs `fault` on one game, with a compiler that refuses any call that matches `pattern`.
#[cfg(unix)]
fn test_refusing(pattern: &str, fault: &str) -> Run {
    let script = format!("case \"$*\" in {pattern}) exit 1;; esac; exec c++ \"$@\"");
    let (_folder, path) = super::path_with("c++", &script);
    let learner = super::Learner::writes("a.cpp", cpp(fault));
    crate::feed(learner.command(&["--game", "0D0S0S"]).env("PATH", path), b"")
}

#[test]
#[cfg(unix)]
#[ignore = "needs c++"]
fn a_compiler_gets_the_checks_that_it_has() {
    let without_library = "*trap-on-error*) ;; *sanitize*";
    let run = test_refusing(without_library, OUTSIDE_AN_ARRAY);
    run.exits(1).shows("crashed: an index is out of range").says_only("");

    let run = test_refusing("*auto-var-init*", OUTSIDE_AN_ARRAY);
    run.exits(1).shows("crashed: a.cpp:").says("has no checks for unset variables\n");

    let run =
        test_refusing(&format!("*auto-var-init*) exit 1;; {without_library}"), OUTSIDE_AN_ARRAY);
    run.exits(1).shows("crashed: an index is out of range").says("no checks for unset variables");

    let run = test_refusing("*sanitize*", "");
    run.exits(0).says("note: the checked build failed").says("no checks for indexes");
}
