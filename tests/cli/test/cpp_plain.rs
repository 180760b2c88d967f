//! Files that are right with the checks, and what their plain builds show.

use super::{Learner, RIGHT, cpp, test, test_example};
use crate::Run;

const USUAL_CAUSE: &str =
    "the usual cause is a variable, member or array element that is read before this call sets it";
const CHECK_A_FIX: &str = "check a fix on all games, as one game may be right by luck";

const EXITED: &str = "the compiler exited with code 1\n";

/// Only `-O0` shows it: there the second `kept` has the place of the first.
fn with_stale_variable(body: &str) -> String {
    let helpers = "void put(int n) { int kept = n; }\nint take() { int kept; return kept; }";
    format!("{helpers}\n{}", cpp(body))
}

/// Only `-O2` shows it: there `option` always has the one value that is given to it before it is
/// read. At `-O0` the next call finds the 0.
const FOLDED_OPTION: &str = "int option; for (char c : game) if (c == '*') option = c;
    total += (option == '*') - (game.find('*') != string::npos);
    option = 0";

fn seen_with(level: &str) -> String {
    format!("the file was right with the checks, but failed when built plainly with {level}")
}

#[track_caller]
fn assert_blames(run: &Run, level: &str) {
    run.exits(1).shows(&format!("\n{}\n", seen_with(level)));
    assert!(!run.out.contains("--game") && !run.out.contains(" wrong: "), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn a_fault_that_one_build_shows_is_found_in_all_three_forms() {
    let stale = with_stale_variable("put(42); total += take() == 42");
    for (source, level) in [(stale, "-O0"), (cpp(FOLDED_OPTION), "-O2")] {
        let learner = Learner::writes("a.cpp", &source);
        let run = learner.tests(&[]);
        let mistake = "10T#10T#7D# is -2049, but the solution gave -2048";
        let start = format!(
            "0 right, 1 wrong, 970298 not run\n{}\n\
             that build is judged up to its first failure:\n  {mistake}\n\
             {USUAL_CAUSE}\n{CHECK_A_FIX}\n",
            seen_with(level)
        );
        assert!(run.code == 1 && run.out.starts_with(&start), "{run:?}");
        assert_blames(&run, level);

        let again = learner.tests(&["--game", "10T#10T#7D#"]);
        assert_blames(again.shows("\nwrong: the solution gave -2048\n").shows(USUAL_CAUSE), level);

        learner.adds("b.cpp", cpp(""));
        learner.tests(&["b.cpp"]).gives(
            1,
            &format!(
                "b.cpp: right on all 970299 games\n\
                 a.cpp: {mistake}; {}; {USUAL_CAUSE}\n",
                seen_with(level)
            ),
        );
    }
}

#[test]
#[ignore = "needs c++"]
fn a_plain_build_runs_every_97th_game() {
    // Of the simplest games, these are the 97th and the 98th.
    let listed = crate::run(&["list"], "").out;
    let [passed_over, reached] = [96, 97].map(|index| listed.lines().nth(index).unwrap());
    let is_chosen = format!("game == \"{passed_over}\" || game == \"{reached}\"");
    let body = format!("if ({is_chosen}) {{ put(42); total += take() == 42; }}");
    let run = test("a.cpp", with_stale_variable(&body));
    assert!(run.out.starts_with("1 right, 1 wrong, 970297 not run\n"), "{run:?}");
    run.shows(&format!("first failure:\n  {reached} is "));
}

#[test]
#[cfg(target_os = "linux")] // Another allocator may clear a block as it is freed.
#[ignore = "needs c++"]
fn a_value_that_an_earlier_call_left_on_the_heap_is_not_called_state() {
    let body = "struct Dart { char name[20]; volatile int option; };
        Dart* volatile dart = new Dart;
        total += dart->option == '*';
        dart->option = calls > 2 ? '*' : ' ';
        delete dart";
    let learner = Learner::writes("a.cpp", cpp(body));
    let run = learner.tests(&[]);
    assert_blames(&run, "-O0");
    run.shows("\nthe same game got two answers: ").shows("\n  in a fresh process it gave ");
    run.shows("\n  in the long run it gave ").shows(&format!("\n{USUAL_CAUSE}\n{CHECK_A_FIX}\n"));

    let line = learner.tests(&["a.cpp"]);
    line.exits(1).shows("a.cpp: the same game got two answers: on ").shows(&seen_with("-O0"));
    for run in [run, line] {
        assert!(!run.out.contains("state") && !run.out.contains("--game"), "{run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn a_stop_in_a_plain_build_is_not_put_down_to_a_check() {
    for stop in ["__builtin_trap()", "abort()"] {
        let body = format!("put(42); if (take() == 42) {stop}");
        let run = test_example("a.cpp", with_stale_variable(&body));
        assert_blames(run.shows("\nwrong: the solution crashed ("), "-O0");
        assert!(!run.out.contains("usual cause"), "{run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn a_stop_on_one_game_of_the_sample_is_no_pass() {
    let body = "if (game == \"10D*9D10T*\") { put(42); if (take() == 42) exit(7); }";
    let run = test("a.cpp", with_stale_variable(body));
    assert_blames(run.shows("\n  stopped at 10D*9D10T*: the solution exited with code 7\n"), "-O0");
}

const PARAMETERS: [&str; 3] = ["char* game", "std::string& game", "std::string game"];

/// A file whose `solution` takes this `game`, and begins with these `variables`.
fn with_options(game: &str, variables: &str) -> String {
    let rest = "int turn = -1, points = 0;
    for (int at = 0; game[at]; at++) {
        char c = game[at];
        if (c == '*' || c == '#') options[turn] = c;
        else if (c <= '9') points = points * 10 + c - '0';
        else scores[++turn] = points * (c == 'S' ? 1 : points) * (c == 'T' ? points : 1);
        if (c > '9') points = 0;
    }
    for (turn = 0; turn < 3; turn++) {
        if (options[turn] == '#') scores[turn] *= -1;
        if (options[turn] == '*') { scores[turn] *= 2; if (turn) scores[turn - 1] *= 2; }
    }
    game[0] = 0;
    return scores[0] + scores[1] + scores[2];";
    format!("#include <string>\nint solution({game}) {{ {variables}; {rest} }}")
}

#[test]
#[ignore = "needs c++"]
fn an_unset_array_shows_right_after_another_call() {
    // With the array at either end of the frame, since other code wipes it from the top.
    let orders = ["char options[3]; int scores[3]", "int scores[3]; char options[3]"];
    for (game, variables) in PARAMETERS.into_iter().flat_map(|game| orders.map(|it| (game, it))) {
        let run = test("a.cpp", with_options(game, variables));
        let mistake =
            "10D*9D10T* is 2362, but right after a call with 10T#10T*10T# the solution gave 2724";
        assert_blames(&run, "-O0");
        run.says(mistake).shows(&format!(
            "\n  {mistake}\n  with no call before it, 10D*9D10T* got its total\n{USUAL_CAUSE}\n"
        ));
        assert_eq!(run.out.matches("read before").count(), 1, "{run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn a_second_call_reaches_a_solution_of_any_shape() {
    let scorer = cpp("").replace("solution", "score");
    for shape in [
        "double solution(string game) noexcept { game.reserve(99); return score(move(game)); }",
        "int solution(string game, int more = 0) { return score(game) + more; } int solution(int);",
        "template <class Text> int solution(Text game) { return score(game); }",
        "auto solution = [](string game) { return score(game); };",
    ] {
        test("a.cpp", format!("{scorer}\n{shape}")).gives(0, RIGHT);
    }
}

#[test]
#[ignore = "needs c++"]
fn each_of_two_calls_may_write_into_its_game() {
    for game in PARAMETERS {
        test("a.cpp", with_options(game, "char options[3] = {}; int scores[3]")).gives(0, RIGHT);
    }
}

/// A file that does the `deed` on its second call, if the first was with `10T#10T*10T#`.
fn with_second_call(deed: &str) -> Learner {
    let body = format!(
        "static bool follows; if (follows) {{ {deed}; }}
        follows = game == \"10T#10T*10T#\" && calls == 1;
        if (follows) cout << \"first \""
    );
    Learner::writes("a.cpp", cpp(&body))
}

#[test]
#[ignore = "needs c++"]
fn a_stop_or_an_exception_may_be_of_either_call() {
    let either = "right after a call with 10T#10T*10T# (or in that call)";
    for (deed, failure) in [
        ("exit(7)", format!("stopped at 10T#10T#7D# {either}: the solution exited with code 7")),
        ("throw 0", format!("10T#10T#7D# is -2049, but {either} the solution raised an exception")),
    ] {
        let learner = with_second_call(&format!("cout << \"second\"; {deed}"));
        let run = learner.tests(&[]);
        assert_blames(run.shows(&format!("\n  {failure}\n")).shows(CHECK_A_FIX), "-O0");
        run.shows("\nin the process for both calls, the solution printed:\n  first second\n");
        assert!(!run.out.contains("read before"), "{run:?}");

        let line = format!("a.cpp: {failure}; {}\n", seen_with("-O0"));
        learner.tests(&["a.cpp"]).gives(1, &line.repeat(2));
    }
}

#[test]
#[ignore = "needs c++"]
fn one_game_gets_no_second_call() {
    with_second_call("total++").tests(&["--game", "1S2D*3T"]).exits(0);
}

#[test]
#[ignore = "needs c++"]
fn a_plain_build_that_stops_before_its_first_game_gives_no_verdict() {
    let start = "int start() { put(42); if (take() == 42) exit(7); return 0; } int top = start();";
    let run = test_example("a.cpp", with_stale_variable("") + start);
    assert_no_verdict(&run, "-O0", "before its first game, it exited with code 7");
}

#[track_caller]
fn assert_no_verdict(run: &Run, level: &str, cause: &str) {
    run.gives(2, "").says(&format!(
        "error: no verdict on a.cpp: it was right with the checks, but when built plainly with \
         {level}, {cause}"
    ));
}

#[test]
#[ignore = "needs c++"]
fn a_build_that_does_not_link_gives_no_verdict() {
    // It links only where the constant is folded in, which it is not at `-O0`.
    let rule = "struct Rule { static const int MAX = 99999; };\n";
    let learner = Learner::writes("a.cpp", rule.to_owned() + &cpp("total = min(total, Rule::MAX)"));
    assert_no_verdict(learner.tests(&[]).says("Rule::MAX"), "-O0", EXITED);

    let line = "a.cpp: no verdict: it was right with the checks, but when built plainly with -O0, \
                the compiler exited with code 1\n";
    learner.tests(&["a.cpp"]).gives(2, &line.repeat(2));
}

#[test]
#[ignore = "needs c++"]
fn a_file_that_compiles_only_with_the_checks_gives_no_verdict() {
    // So does a name that only the headers of debug mode declare.
    let source = "#ifdef _GLIBCXX_DEBUG\nint none;\n#endif
int solution(char*) { return 37 + none; }";
    let run = test_example("a.cpp", source);
    assert_no_verdict(run.says("\n  a.cpp:4:").says("none"), "-O0", EXITED);
}

/// Runs a right file on one game, with a compiler that first does the `deed` in its build at `-O2`.
#[cfg(target_os = "linux")]
fn test_where_the_compiler(deed: &str) -> Run {
    let script = format!("case \"$*\" in *-O2*) {deed};; esac; exec c++ \"$@\"");
    let (_folder, path) = super::path_with("c++", &script);
    let learner = Learner::writes("a.cpp", "int solution(char*) { return 37; }");
    learner.tests_in_shell(&format!("PATH='{path}' \"$@\" --game 1S2D*3T; exit $?"))
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs c++"]
fn a_compiler_that_is_killed_or_loses_its_child_gives_no_verdict() {
    // Both compilers look for their linker in the folder that `-B` gives.
    let killed_linker = r#"printf '#!/bin/sh\nkill -KILL $$' >ld; chmod +x ld
        set -- -B. "$@""#;
    let run = test_where_the_compiler(killed_linker);
    assert_no_verdict(run.says("Killed"), "-O2", "the compiler ");
    assert_no_verdict(&test_where_the_compiler("kill -KILL $$"), "-O2", "the compiler crashed");
    test_where_the_compiler("kill -TERM $PPID; sleep 600")
        .gives(143, "")
        .says("error: interrupted");
}
