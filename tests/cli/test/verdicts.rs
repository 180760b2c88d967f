//! What is blamed, and what is not. The language makes no difference here.

use super::{Learner, test};

const STATE: &str = "the solution keeps state between calls, or reads an unset variable";

/// A C++ file whose `solution` runs `body`, which has the `game` and its right `total`.
fn cpp(body: &str) -> String {
    let start = "#include <cmath>
#include <iostream>
using namespace std;
int calls;
int solution(string game) {
    int total = 0, before = 0, last = 0, points = 0;
    for (char c : game) {
        if (c == '*') total += before, last *= 2;
        else if (c == '#') last = -last;
        else if (c <= '9') points = points * 10 + c - '0';
        else total += before = last, last = pow(points, string(\"_SDT\").find(c)), points = 0;
    }
    total += last, calls++;";
    format!("{start} {body}; return total; }}")
}

#[test]
#[ignore = "needs c++"]
fn the_groups_come_with_the_simplest_game_and_what_it_printed() {
    let body = "if (game == \"2S3S4S\") { cout << \"\\x1B[2J\\ttwo\\r\\n\"; cerr << 3; throw 0; }
        if (game.rfind(\"10\", 0) == 0) return 7777";
    let verdict = "\
882089 right, 88210 wrong
88209 of 88209 games with a 10 first are wrong: 10S0S0S is 10, not 7777
1 other game is wrong: 2S3S4S is 9, not an exception

2S3S4S
  2S    2^1 = 2
  3S    3^1 = 3
  4S    4^1 = 4
  total 2 + 3 + 4 = 9

on that game, the solution printed:
  <U+001B>[2J two
  3
";
    test("a.cpp", cpp(body)).gives(1, verdict).says_only("");
}

#[test]
#[ignore = "needs c++"]
fn a_hang_is_blamed_on_its_own_game_and_its_prints_are_cut() {
    let learner = Learner::writes("a.cpp", cpp("while (game == \"0S#0S0S\") puts(\"again\")"));
    let run = learner.tests(&["--timeout", "1.5"]);
    let start = "27000 right, 0 wrong\nstopped at 0S#0S0S: the solution hangs (timeout after 1.5s)";
    let end = format!("printed:\n{}  ...\n", "  again\n".repeat(20));
    assert!(run.code == 1 && run.out.starts_with(start) && run.out.ends_with(&end), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn what_does_not_happen_alone_is_not_blamed() {
    for body in [
        // Only the simplest game of a group needs the calls before it.
        "if (game == \"10S0S0S\") return calls; if (!game.find(\"10\") || game == \"0D0S0S\") return -1",
        "if (calls == 5) abort()",
    ] {
        let run = test("a.cpp", cpp(body));
        assert!(run.code == 1 && run.out.contains(STATE), "{body}: {run:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn state_is_found_at_the_first_and_the_tenth_wrong_game() {
    // After its `answers` it stalls, and leaves a file if the command waits for that to end.
    let template = "import sys, time
answers = ANSWERS
def solution(game):
    if answers: return answers.pop(0)
    time.sleep(60)
    open(sys.path[0] + '/waited', 'w')
    exit()";
    for answers in ["[0, 1]", "[-1] * 9 + [-2]"] {
        let learner = Learner::writes("a.py", template.replace("ANSWERS", answers));
        let run = learner.tests(&["--timeout", "90"]);
        assert!(run.code == 1 && run.out.contains(STATE), "{answers}: {run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn the_longest_timeout_does_not_overflow() {
    let run = Learner::writes("a.cpp", "").tests(&["--timeout", "18446744073709549568"]);
    run.gives(2, "").says("no function");
}

#[test]
#[ignore = "needs node"]
fn an_exception_is_not_blamed_on_a_game_that_alone_returns_no_number() {
    let source = "let calls = 0; function solution(game) { if (calls++) throw 0 }";
    let run = test("a.js", source);
    assert!(run.code == 1 && run.out.contains(STATE), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn a_solution_with_state_is_judged_on_the_sample() {
    let judged = |body| {
        let run = test("a.cpp", cpp(&format!("if (calls > 1) return -1; {body}")));
        assert!(run.code == 1 && run.out.contains(STATE), "{run:?}");
        run.out
    };
    let right = judged("");
    assert!(right.starts_with("100 right, 0 wrong\n") && right.ends_with("can be checked\n"));

    let wrong = judged("if (game == \"9D#1S*1S\") return 5");
    assert!(wrong.starts_with("99 right, 1 wrong\n"), "{wrong}");
    assert!(wrong.contains("\n1 game is wrong: 9D#1S*1S is -159, not 5\n"), "{wrong}");

    let stopped = judged("if (game == \"9D#1S*1S\") exit(0)");
    assert!(stopped.starts_with("2 right, 0 wrong\n"), "{stopped}");
    assert!(stopped.contains("\nstopped at 9D#1S*1S: the solution exited"), "{stopped}");
}
