//! Solutions that answer one game in two ways.

use super::{cpp, javascript, test};

const STATE: &str = "the solution keeps state between calls, or is random";

#[test]
#[ignore = "needs c++"]
fn state_hides_no_bug() {
    // The game is the last of the 20.
    let run = test("a.cpp", cpp("if (calls == 1 && game == \"0S*1S#1D#\") throw 0"));
    run.exits(1).says("already wrong: 0S*1S#1D#").shows(&format!(
        "99 right, 1 wrong, 970199 not run\n{STATE}: 0S*1S#1D# is -2, and\n  \
         in a fresh process it raised an exception\n  in the long run it gave -2\n"
    ));
}

#[test]
#[ignore = "needs c++"]
fn what_does_not_happen_alone_is_not_blamed() {
    for body in [
        // Only the simplest game of a group needs the calls before it.
        "if (game == \"10S0S0S\") return calls; if (!game.find(\"10\") || game == \"0D0S0S\") return -1",
        "if (calls == 5) abort()",
    ] {
        test("a.cpp", cpp(body)).exits(1).shows(STATE);
    }
}

#[test]
#[ignore = "needs c++"]
fn a_cpp_check_that_stops_only_the_long_run_is_named() {
    for body in ["int scores[3] = {}; total += scores[calls]", "total += vector<int>(3)[calls]"] {
        let run = test("a.cpp", cpp(body));
        run.exits(1).shows(STATE).shows("\n  in the long run it crashed: ");
        run.shows(" (a check stopped it)\nso these counts");
    }
}

#[test]
#[ignore = "needs node"]
fn an_exception_differs_from_a_value_that_is_no_number() {
    let run = test("a.js", javascript("if (calls > 1) throw 0; return"));
    run.exits(1).shows("it gave undefined\n  in the long run it raised an exception: 0\n");
}

#[test]
#[ignore = "needs c++"]
fn two_ways_of_stopping_are_no_state() {
    let run = test("a.cpp", cpp("if (game == \"1S1S1S\") calls == 1 ? exit(9) : abort()"));
    run.exits(1).shows("not run\nstopped at 1S1S1S: the solution exited with code 9\n");
}

#[test]
#[ignore = "needs c++"]
fn a_solution_with_state_is_judged_on_the_sample() {
    let judged = |body| {
        let run = test("a.cpp", cpp(&format!("if (calls > 1) return -1; {body}")));
        run.exits(1).shows(STATE);
        run
    };
    let right = judged("");
    right.shows("100 right, 0 wrong, 970199 not run\n").says_only("");
    assert!(right.out.ends_with("can be checked\n"));

    judged("if (game == \"9D#1S*1S\") return 5")
        .shows("99 right, 1 wrong, 970199 not run\n")
        .shows("\n1 game is wrong: 9D#1S*1S is -159, but the solution gave 5\n");

    judged("if (game == \"9D#1S*1S\") exit(0)")
        .shows("2 right, 0 wrong, 970297 not run\n")
        .shows("\nstopped at 9D#1S*1S: the solution exited");
}
