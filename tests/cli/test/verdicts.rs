//! The report on a solution that keeps no state. The language makes no difference here.

use super::{Learner, cpp, javascript, test};

#[test]
#[ignore = "needs c++"]
fn the_groups_come_with_the_simplest_game_and_what_it_printed() {
    let body = "if (game == \"2S3S4S\") { cout << \"\\x1B[2J\\ttwo\\r\\n\"; cerr << 3; throw 0; }
        if (game.rfind(\"10\", 0) == 0) return 7777";
    let verdict = "\
882089 right, 88210 wrong
88209 of 88209 games with a 10 on throw 1 are wrong: 10S0S0S is 10, but the solution gave 7777
1 other game is wrong: 2S3S4S is 9, but the solution raised an exception
to try one game again, add --game \"2S3S4S\"

2S3S4S
  2S    2^1 = 2
  3S    3^1 = 3
  4S    4^1 = 4
  total 2 + 3 + 4 = 9

on that game, the solution printed:
  <U+001B>[2J two
  3
";
    let note = "note: already wrong: 10T#10T#7D# is -2049, but the solution gave 7777\n";
    test("a.cpp", cpp(body)).gives(1, verdict).says_only(note);
}

#[test]
#[ignore = "needs c++"]
fn a_stop_is_blamed_on_its_own_game_and_its_prints_are_cut() {
    // `_Exit` flushes nothing, so each earlier answer must have been written, as before a hang.
    let body = "if (game == \"0S#0S0S\") { for (int n = 21; n--;) puts(\"again\"); _Exit(0); }";
    let run = test("a.cpp", cpp(body));
    let start = "27000 right, 0 wrong, 943299 not run\nstopped at 0S#0S0S: the solution exited";
    let end = format!("printed:\n{}  ...\n", "  again\n".repeat(20));
    assert!(run.code == 1 && run.out.starts_with(start) && run.out.ends_with(&end), "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn a_hang_ends_the_run() {
    let run = Learner::writes("a.js", javascript("for (;;);")).tests(&["--timeout", "0.1"]);
    run.exits(1).shows(
        "0 right, 0 wrong, 970299 not run\n\
         stopped at 0S0S0S: the solution hangs (timeout after 100ms)\n",
    );
}

#[test]
#[ignore = "needs node"]
fn a_failure_of_top_level_code_comes_before_the_first_wrong_game() {
    let body = "if (game == '0D0S0S') return 1; if (game == '0S0D0S') process.exit(0)";
    test("a.js", javascript(body) + "throw 0").exits(1).says_only(
        "note: top-level code failed, so the answers are without that line and those below it: \
         an exception: 0\n\
         note: already wrong: 0D0S0S is 0, but the solution gave 1\n",
    );
}

#[test]
#[ignore = "needs node"]
fn a_wrong_answer_in_the_sample_is_in_the_verdict_of_a_run_that_stops() {
    let body = "if (game == '0S0D0S') process.exit(3); if (/10|0D0S0S/.test(game)) total++";
    let verdict = "\
1 right, 2 wrong, 970296 not run
stopped at 0S0D0S: the solution exited with code 3
2 games are wrong: 0D0S0S is 0, but the solution gave 1
also, in a fresh process: 10T#10T#7D# is -2049, but the solution gave -2048
";
    test("a.js", javascript(body)).exits(1).shows(verdict).says("already wrong: 10T#10T#7D#");
}

#[test]
#[ignore = "needs node"]
fn a_stop_in_the_sample_is_shown_but_not_called_wrong() {
    let run = test("a.js", javascript("process.exit(3)"));
    run.exits(1).shows("0 right, 0 wrong, 970299 not run\nstopped at 0S0S0S");
    run.shows("\nalso, in a fresh process: 10T#10T#7D# is -2049, but the solution exited");
    run.says_only("note: already stopped at 10T#10T#7D#: the solution exited with code 3\n");
}

#[test]
#[ignore = "needs c++"]
fn the_longest_timeout_does_not_overflow() {
    let run = Learner::writes("a.cpp", "").tests(&["--timeout", "18446744073709549568"]);
    run.gives(2, "").says("no function");
}
