//! Undefined behaviour that would pass by luck.

use std::process::Command;

use super::{Learner, cpp, test, test_example};
use crate::Run;

const ON_ONE_GAME: &str = "if (game == \"0D0S0S\")";
const STOPPED: &str = "1 right, 0 wrong, 970298 not run\nstopped at 0D0S0S: the solution crashed: ";
/// What a bare trap may mean.
const ANY_REASON: &str = "an index is out of range, an iterator is outside its container, a container \
                          is empty, or a `return` is missing (a check stopped it)\n";
#[cfg(unix)]
const OUTSIDE_AN_ARRAY: &str = "int scores[3] = {}; scores[total - 1] *= 2";

fn is_gcc_on_linux() -> bool {
    let version = || Command::new("c++").arg("--version").output().unwrap().stdout;
    cfg!(target_os = "linux") && !String::from_utf8_lossy(&version()).contains("clang")
}

fn is_libcpp() -> bool {
    let macros =
        Command::new("c++").args(["-xc++", "-dM", "-E", "-include", "string", "-"]).output();
    String::from_utf8_lossy(&macros.unwrap().stdout).contains("_LIBCPP_VERSION")
}

/// All that is said of a failed check of the library. libc++ gives no reason.
fn library_check(line: u32, reason: &str) -> String {
    match (is_libcpp(), is_gcc_on_linux()) {
        (true, _) => ANY_REASON.into(),
        (false, true) => format!("a.cpp:{line}: {reason} (a check stopped it)\n"),
        (false, false) => format!("{reason} (a check stopped it)\n"),
    }
}

fn test_fault(fault: &str) -> Run {
    test("a.cpp", cpp(&format!("{ON_ONE_GAME} {{ cout << \"no end\"; {fault}; }}")))
}

#[test]
#[cfg(unix)] // MinGW has no sanitizer to name the line.
#[ignore = "needs c++"]
fn an_index_outside_an_array_is_given_with_its_line() {
    let run = test_fault(OUTSIDE_AN_ARRAY);
    run.exits(1).shows(&format!("{STOPPED}a.cpp:14:")).shows("index -1 out of bounds");
    assert!(run.out.ends_with("printed:\n  no end\n"), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn a_container_gets_a_short_reason_and_under_gcc_on_linux_its_line() {
    for (fault, reason) in [
        ("vector<int>(3)[total - 1] *= 2", "an index is out of range"),
        (
            "for (int n = 9999; n--;) cout << \"flood\"; calls = game[-1]",
            "an index is out of range",
        ),
        ("calls = vector<int>().back()", "it uses an element of an empty container"),
        (
            "vector<int> one(1); calls = *(one.end() - 2)",
            "an iterator is outside its container (attempt to retreat a past-the-end iterator 2 steps, which falls outside its valid range)",
        ),
        (
            "vector<int> one(1); calls = *one.end()",
            "an iterator is outside its container (attempt to dereference a past-the-end iterator)",
        ),
    ] {
        let run = test_fault(fault);
        run.exits(1).shows(&format!("{STOPPED}{}", library_check(14, reason)));
        assert!(!run.out.contains("std::") && !run.out.contains("driver.cpp"), "{run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn an_unsorted_range_is_not_called_an_iterator_outside_its_container() {
    let source = "#include <algorithm>\n#include <vector>
int solution(char*) {
    std::vector<int> scores = {3, 1, 2};
    return std::binary_search(scores.begin(), scores.end(), 2);
}";
    let run = test_example("a.cpp", source);
    assert!(run.code == 1 && !run.out.contains("outside"), "{run:?}");
    assert_eq!(run.out.contains("are not partitioned"), !is_libcpp(), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn the_line_is_that_of_the_fault_whatever_the_globals_are_named() {
    let source = "#include <string>
int open, read, close, mmap, signal, raise;
int at(std::string game, int index) {
    if (index < 0) return game[index];
    return game[index + 99];
}
int solution(std::string game) { return at(game, game[0] == '1' ? -1 : 1); }";
    for (game, line) in [("1S1S1S", 4), ("2S2S2S", 5)] {
        let run = Learner::writes("a.cpp", source).tests(&["--game", game]);
        run.exits(1)
            .shows(&format!("crashed: {}", library_check(line, "an index is out of range")));
    }
}

#[test]
#[ignore = "needs c++"]
fn an_abort_keeps_its_own_message() {
    let source = "#include <cassert>\nint solution(char* game) { assert(!game); return 0; }";
    let run = test_example("a.cpp", source);
    run.exits(1).shows("the solution crashed").shows("!game");
    assert_eq!(run.out.contains("crashed: a.cpp:2: it aborted\n"), is_gcc_on_linux(), "{run:?}");
    assert!(!run.out.contains("runtime error"), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn unset_memory_from_new_is_suspected() {
    for body in [
        "return 37 + *new int",
        "int* scores = new int[1000]; scores[999] += 37; return scores[999]",
        "struct Dart { double points; }; return 37 + (new Dart)->points",
    ] {
        let run = test_example("a.cpp", format!("double solution(char*) {{ {body}; }}"));
        run.exits(1).shows(", perhaps from a variable that was never set\n");
    }
    test_example("a.cpp", "int solution(char*) { return 37 + (new int[3]())[2]; }").exits(0);
}

#[test]
#[cfg(unix)] // MinGW has no sanitizer to name the line.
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

#[test]
#[ignore = "needs c++"]
fn a_member_that_its_constructor_leaves_unset_is_suspected() {
    let dart = "struct Dart { int points, sign; Dart() : points(37) {} };";
    for made in ["Dart darts[3]", "Dart* darts = new Dart[3]"] {
        let body = format!("{made}; return darts[*game - '0'].points + darts[*game - '0'].sign;");
        let run = test_example("a.cpp", format!("{dart} int solution(char* game) {{ {body} }}"));
        run.exits(1).shows(", perhaps from a variable that was never set\n");
    }
}

#[test]
#[cfg(unix)] // MinGW has no sanitizer to name the line.
#[ignore = "needs c++"]
fn an_array_is_checked_as_the_last_member_of_its_class_too() {
    let source = "struct Board { int spare, scores[3]; };
void twice(Board* board, int at) { board->scores[at] *= 2; }
int solution(char* game) { Board board = {}; twice(&board, *game - '2'); return 37; }";
    test_example("a.cpp", source).exits(1).shows("crashed: a.cpp:2:").shows("index -1 out of");
}

/// Runs `fault` on one game, with a compiler that refuses any call that matches `pattern`.
#[cfg(unix)]
fn test_refusing(pattern: &str, fault: &str) -> Run {
    let script = format!("case \"$*\" in {pattern}) exit 1;; esac; exec c++ \"$@\"");
    let (_folder, path) = super::path_with("c++", &script);
    let learner = Learner::writes("a.cpp", cpp(fault));
    crate::feed(learner.command(&["--game", "0D0S0S"]).env("PATH", path), b"")
}

#[test]
#[cfg(unix)]
#[ignore = "needs c++"]
fn a_compiler_gets_the_checks_that_it_has() {
    let without_library = "*trap-on-error*) ;; *sanitize*";
    let run = test_refusing(without_library, OUTSIDE_AN_ARRAY);
    run.exits(1).shows(ANY_REASON).says_only("");

    // A clang that is so old gets the build with no library.
    let (crash, note) = if is_gcc_on_linux() {
        ("crashed: a.cpp:", "has no checks for unset variables\n")
    } else {
        (ANY_REASON, "has no checks for the last array of a class, unset variables\n")
    };
    test_refusing("*auto-var-init*", OUTSIDE_AN_ARRAY).exits(1).shows(crash).says(note);

    let run =
        test_refusing(&format!("*auto-var-init*) exit 1;; {without_library}"), OUTSIDE_AN_ARRAY);
    run.exits(1).shows(ANY_REASON).says(note);

    let run = test_refusing("*sanitize*", "");
    run.exits(0).says("note: with this compiler, the program has no checks for indexes");
}

#[test]
#[cfg(unix)]
#[ignore = "needs c++"]
fn an_old_libcpp_gets_the_note() {
    for (version, checks) in [(17, "the indexes of containers, iterators"), (18, "iterators")] {
        let learner = Learner::writes("a.cpp", "int solution(char*) { return 37; }");
        // Only the driver's own code sees the version change.
        let script = format!(
            "sed 's/^namespace {{$/#undef _LIBCPP_VERSION\\n#define _LIBCPP_VERSION {version}0001\\n&/' \
             driver.cpp >old && mv old driver.cpp; exec c++ \"$@\""
        );
        let (_folder, path) = super::path_with("c++", &script);
        let run = crate::feed(learner.command(&["--game", "1S2D*3T"]).env("PATH", path), b"");
        run.exits(0).says(&format!("has no checks for {checks}\n"));
    }
}
