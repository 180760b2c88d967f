//! The lead to an unset variable in a file that has a fault.

use super::{cpp, test};
use crate::Run;

const HEADING: &str =
    "\nthe compiler warns of what may be unset, though a warning may be needless:\n";
const ADVICE: &str = "\nif the code looks right for that game, look for a variable, member or \
                      array element that is read before this call sets it\n";

/// It is wrong on the first game, and ends the run on the second.
const UNSET_SUM: &str = "#include <cstdlib>
int solution(char* game) {
    if (game[1] == 'D') std::exit(0);
    int sum;
    return sum + *game;
}";

fn warnings(run: &Run) -> Vec<&str> {
    let below = run.out.split_once(HEADING).map_or("", |(_, below)| below);
    below.lines().map_while(|line| line.strip_prefix("  ")).collect()
}

#[track_caller]
fn assert_names(warning: &str, place: &str, variable: &str) {
    let words: Vec<_> = warning.split(['\'', '‘', '’']).collect();
    assert!(warning.starts_with(place) && words.contains(&variable), "{warning}");
}

#[test]
#[ignore = "needs c++"]
fn a_warning_names_the_variable_and_its_line() {
    let run = test("a\u{200B}.cpp", UNSET_SUM);
    let [warning] = warnings(run.exits(1))[..] else { panic!("{run:?}") };
    assert_names(warning, "a<U+200B>.cpp:5:", "sum");
    assert!(!run.out.contains("read before"), "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn a_fault_of_a_plain_build_gets_the_warning_on_a_variable_that_some_paths_set() {
    let body = "int option; for (char c : game) if (c == 'S') option = rand(); \
        if (total == 9999) return option;
        #ifndef __OPTIMIZE__
        total++;
        #endif
        ";
    let run = test("a.cpp", cpp(body));
    let [warning] = warnings(run.exits(1).shows("with -O0"))[..] else { panic!("{run:?}") };
    assert_names(warning, "a.cpp:14:", "option");
}

#[test]
#[ignore = "needs c++"]
fn five_warnings_are_shown_at_most() {
    let helpers =
        ["a", "b", "c", "d", "e"].map(|name| format!("int {name}() {{ int n; return n; }}"));
    let run = test("a.cpp", format!("{}\n{UNSET_SUM}", helpers.join("\n")));
    assert_eq!(warnings(&run).len(), 5, "{run:?}");
}

#[test]
#[ignore = "needs c++"]
fn with_no_warning_only_a_wrong_answer_gets_the_advice() {
    for (fault, is_advised) in [("total++", true), ("throw 0", false), ("exit(0)", false)] {
        let body = format!("if (game == \"0S0S0S\") {fault}; if (game == \"0D0S0S\") exit(0)");
        let run = test("a.cpp", cpp(&body));
        assert_eq!(run.exits(1).out.contains(ADVICE), is_advised, "{run:?}");
        assert!(!run.out.contains(HEADING), "{run:?}");
    }
}

#[test]
#[ignore = "needs javac and java"]
fn java_gets_no_advice() {
    let source = "class A { int solution(String game) {
        if (game.equals(\"0D0S0S\")) System.exit(0);
        return 5; } }";
    let run = test("a.java", source);
    assert!(!run.shows("but the solution gave 5").out.contains("read before"), "{run:?}");
}

/// With a compiler that first does the `deed` in its call for warnings.
#[cfg(target_os = "linux")]
fn test_where_the_compiler(deed: &str, source: &str, options: &str) -> Run {
    let script = format!("case \"$*\" in *uninitialized*) {deed};; esac; exec c++ \"$@\"");
    let (_folder, path) = super::path_with("c++", &script);
    let learner = super::Learner::writes("a.cpp", source);
    learner.tests_in_shell(&format!("PATH='{path}' \"$@\" {options}; exit $?"))
}

#[cfg(target_os = "linux")]
const INTERRUPT: &str = "kill -TERM $PPID; sleep 600";

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs c++"]
fn a_call_that_fails_costs_only_its_warnings_unless_it_is_interrupted() {
    for deed in ["c++ \"$@\"; exit 1", "kill -KILL $$"] {
        let run = test_where_the_compiler(deed, UNSET_SUM, "");
        assert!(!run.exits(1).shows(ADVICE).out.contains(HEADING), "{run:?}");
    }
    let run = test_where_the_compiler(INTERRUPT, UNSET_SUM, "");
    run.gives(143, "").says("note: already ").says("error: interrupted");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs c++"]
fn a_right_file_one_game_and_several_files_make_no_call() {
    test_where_the_compiler(INTERRUPT, &cpp(""), "").gives(0, super::RIGHT);
    for options in ["--game 0S0S0S", "a.cpp"] {
        let run = test_where_the_compiler(INTERRUPT, UNSET_SUM, options);
        assert!(!run.exits(1).out.contains("read before") && !run.out.contains("warn"), "{run:?}");
    }
}
