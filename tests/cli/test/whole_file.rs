//! Files whose top-level code fails: which `solution` is judged, and what is blamed.

use super::{Learner, javascript, test, test_example};

/// A source, the top-level line of it that fails, and what its function then does.
type Case<'a> = (&'a str, u32, &'a str);

/// The place of a failure is that of the top-level line, whatever that line has called.
fn names_line(message: &str, line: u32) -> bool {
    [format!(" on line {line}: "), format!(", called from line {line}")]
        .iter()
        .any(|place| message.contains(place))
}

/// A note names the line, and the answer to the example gets the exit `code`.
#[track_caller]
fn assert_judged(file: &str, code: i32, cases: &[Case]) {
    let word = if code == 0 { "right" } else { "wrong" };
    for (source, line, deed) in cases {
        let run = test_example(file, source);
        let note = run.err.strip_prefix("note: top-level code failed, so the answers are without");
        let is_named = note.is_some_and(|note| names_line(note, *line));
        let is_judged = run.out.contains(&format!("\n{word}: the solution {deed}"));
        assert!(run.code == code && is_named && is_judged, "{source}\n{run:#?}");
    }
}

/// There is no verdict, and the error gives both the line and the deed.
#[track_caller]
fn assert_half_loaded(file: &str, cases: &[Case]) {
    for (source, line, deed) in cases {
        let run = test_example(file, source);
        let error = run.gives(2, "").err.lines().last().unwrap();
        let (failure, sequel) = error.split_once("), and then on ").expect(error);
        assert!(names_line(failure, *line) && sequel.contains(deed), "{source}\n{error}");
    }
}

/// The file is not judged, because of the line that is given with it.
#[track_caller]
fn assert_not_loaded(file: &str, cases: &[(&str, u32)]) {
    for (source, line) in cases {
        let run = test_example(file, source);
        run.gives(2, "").says(": it fails to load: ");
        assert!(names_line(&run.err, *line), "{source}\n{}", run.err);
    }
}

#[test]
#[ignore = "needs python3"]
fn python_goes_on_and_names_each_line_that_failed() {
    let source = "exit()
def solution(game): return [][0]
print(solution('1S2D*3T'))
import absent
def solution(game): return 37";
    test_example("a.py", source).exits(0).says_only(
        "\
note: top-level code failed, so the answers are without these lines: SystemExit on line 1: None
  IndexError on line 2, called from line 3: list index out of range
  ModuleNotFoundError on line 4: No module named 'absent'
",
    );
}

#[test]
#[ignore = "needs python3"]
fn python_is_judged_by_its_answers() {
    assert_judged("a.py", 0, &[("A = 37\nA = 1 / 0\ndef solution(game): return A", 2, "gave 37")]);
    #[rustfmt::skip]
    assert_judged("a.py", 1, &[
        ("A = 0\nA = 1 / 0\ndef solution(game): return A", 2, "gave 0"),
        ("A = 1 / 0\ndef solution(game):\n try: return A\n except: return 0", 1, "gave 0"),
        ("A = []\ndef fill(): A.extend(open('absent'))\nfill()\nsolution = lambda g: sum(A)", 3, "gave 0"),
        ("def solution(game): return 37\nabsent()\ndef solution(game): return 0", 2, "gave 0"),
        ("game = open('absent').read()\ndef solution(game): return len(game)", 1, "gave 7"),
        // These give a number for the plain game.
        ("absent()\ndef solution(game): return {'2S3D4T': 0}[game]", 1, "raised KeyError on line 2"),
        ("absent()\ndef solution(game):\n if '*' not in game: a = 0\n return a", 1, "raised UnboundLocalError"),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn a_python_line_that_fails_inside_the_solution_excuses_nothing() {
    #[rustfmt::skip]
    assert_judged("a.py", 1, &[
        ("def solution(game): return typo\nprint(solution('1S2D*3T'))", 2, "raised NameError on line 1"),
        ("solution = lambda game: typo\ndef test(): solution('')\ntest()", 3, "raised NameError on line 1"),
        ("import functools\n@functools.lru_cache()\ndef solution(g): typo\nsolution('')", 4, "raised NameError"),
        ("def help(): return [][0]\ndef solution(g): return help()\nsolution('')\nexit()", 3, "raised IndexError"),
    ]);
}

#[test]
#[ignore = "needs python3"]
fn python_that_lacks_a_name_or_any_number_after_a_failure_gets_no_verdict() {
    #[rustfmt::skip]
    assert_half_loaded("a.py", &[
        ("import absent\ndef solution(game): return absent.total", 1, "NameError on line 2"),
        ("from absent import *\ndef solution(game): return total", 1, "NameError on line 2"),
        ("def set():\n global A\n A = 1 / 0\nset()\ndef solution(game): return A", 4, "NameError on line 5"),
        ("def solution(game): return A\nsolution('')\nA = 1 / 0", 3, "NameError on line 1"),
        ("A = 1 / 0\ndef solution(game): return A if '*' in game else 0", 1, "1S2D*3T the solution raised NameError"),
        ("A = {}\nA.update(open('absent'))\ndef solution(game): return A[game]", 2, "KeyError on line 3"),
        ("A = None\nA = 1 / 0\ndef solution(game): return A", 2, "2S3D4T the solution gave None"),
        ("def solution(game): pass\nassert solution('1S2D*3T') == 37, 'oops'", 2, "gave None"),
        ("def solution(game): return A\nexit('no table')\nA = 37", 2, "NameError on line 1"),
    ]);
    test("a.py", "import absent\ndef solution(game): return absent.total").gives(2, "").says(
        "error: no verdict on a.py: top-level code failed (ModuleNotFoundError on line 1: No module \
         named 'absent'), and then on 2S3D4T the solution raised NameError on line 2: name \
         'absent' is not defined; either the function needs that line or it is wrong, so fix or \
         remove the line and run it again\n",
    );
}

#[test]
#[ignore = "needs python3"]
fn an_earlier_python_solution_does_not_pass_for_one_that_failed() {
    let right = "def solution(game): return 37";
    assert_not_loaded(
        "a.py",
        &[
            (&format!("{right}\n@absent\ndef solution(game): return 0"), 2),
            (&format!("{right}\nabsent()\nfrom absent import solution"), 3),
            (&format!("{right}\nif absent:\n def solution(game): return 0"), 2),
            (&format!("{right}\nsolution = absent\nsolution = (solution,)[0]"), 3),
        ],
    );
    assert_judged("a.py", 0, &[(&format!("solution = absent\n{right}"), 1, "gave 37")]);
}

#[test]
#[ignore = "needs python3"]
fn an_exit_ends_the_loading_once_python_has_a_solution() {
    let note = "note: top-level code exited, so the answers are without any lines below: \
                SystemExit on line 2: None\n";
    for (answer, below, code, verdict) in [
        ("0", "def solution(game): return 37", 1, "wrong: the solution gave 0"),
        ("37", "@absent\ndef solution(game): return 0", 0, "right: the solution gave 37"),
        ("typo", "", 1, "wrong: the solution raised NameError on line 1"),
    ] {
        let source = format!("def solution(game): return {answer}\nexit()\n{below}");
        test_example("a.py", source).exits(code).shows(verdict).says_only(note);
    }
}

#[test]
#[ignore = "needs node"]
fn javascript_says_that_the_lines_below_did_not_run() {
    let source = "function solution() { return 0 }
function check() { require('assert').equal(solution(), 38, 'oops') }
check();
function solution() { return 37 }
module.exports = { solution };
exports.solution = solution;";
    test_example("a.js", source).exits(0).says_only(
        "note: top-level code failed, so the answers are without that line and those below it: \
         AssertionError on line 2, called from line 3: oops\n",
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_is_judged_by_its_answers() {
    for file in ["a.js", "a.mjs"] {
        #[rustfmt::skip]
        assert_judged(file, 0, &[
            ("var solution = () => 37;\nabsent();\nconsole.log(`solution = ${solution == 1}`);", 2, "gave 37"),
        ]);
        #[rustfmt::skip]
        assert_judged(file, 1, &[
            ("let A = 0;\nabsent();\nA += 37;\nfunction solution() { return A }", 2, "gave 0"),
            ("const game = absent();\nfunction solution(game) { return game.length }", 1, "gave 7"),
            ("absent();\nfunction solution(g) { return g[4] == '*' ? null.a : 0 }", 1, "raised TypeError on line 2"),
            // These fail inside the solution.
            ("function solution() { return typo }\nconsole.log(solution());", 2, "raised ReferenceError on line 1"),
            ("const score = () => [1].map(() => typo), solution = score;\nsolution();", 2, "raised ReferenceError"),
        ]);
    }
}

#[test]
#[ignore = "needs node"]
fn javascript_that_lacks_a_name_or_any_number_after_a_failure_gets_no_verdict() {
    for file in ["a.js", "a.mjs"] {
        #[rustfmt::skip]
        assert_half_loaded(file, &[
            ("absent();\nconst A = 37;\nfunction solution() { return A }", 1, "ReferenceError on line 3"),
            ("absent();\nlet a;\nfunction solution() { a = 37; return a }", 1, "ReferenceError on line 3"),
            ("absent();\nvar A = 37;\nexport function solution() { return A + 0 }", 1, "2S3D4T the solution gave NaN"),
            ("const A = [];\nabsent();\nA.push(37);\nfunction solution() { return A[0] }", 2, "gave undefined"),
            ("absent();\nString.prototype.a = () => 37;\nfunction solution(g) { return g.a() }", 1, "TypeError"),
        ]);
    }
}

#[test]
#[ignore = "needs node"]
fn after_a_failure_only_the_last_declared_javascript_solution_counts() {
    let cases = [
        ("var solution = () => 37;\nabsent();\nvar solution = () => 0;", 2),
        ("function solution() { return 37 }\nabsent();\nif (1) {\n  solution = () => 0;\n}", 2),
        (
            "function solution() { return 37 }\nsolution = wrap(\n  absent\n);\nfunction wrap() {}",
            3,
        ),
        ("globalThis.solution = () => 37; absent(); globalThis.solution = () => 0;", 1),
        ("export default () => 37;\nabsent();\nconst solution = () => 0;", 2),
        ("exports.solution = () => 37;\nabsent();\nexports['solution'] = () => 0;", 2),
    ];
    assert_not_loaded("a.js", &cases);
    assert_not_loaded("a.mjs", &cases);
    let run = test_example("a.js", "module.exports = () => 37;\nabsent();");
    run.gives(2, "").says("a string, and top-level code failed: ReferenceError on line 2");
}

#[test]
#[ignore = "needs node"]
fn a_name_that_only_one_game_of_the_long_run_lacks_gets_no_verdict_either() {
    let source = javascript("if (game == '1S1S1S') total += LATE") + "\nabsent();\nconst LATE = 0;";
    let learner = Learner::writes("a.js", source);
    let cause = "top-level code failed (ReferenceError on line 9: absent is not defined), and then \
                 on 1S1S1S the solution raised ReferenceError";
    learner.tests(&[]).gives(2, "").says(cause);
    learner.tests(&["missing.js"]).exits(2).shows(&format!("a.js: no verdict: {cause}"));
}

#[test]
#[ignore = "needs python3, node, javac and c++"]
fn a_second_try_is_named() {
    for (file, source) in [
        ("a.py", "def solution(game): return 37\ndef solution2(game): return 0"),
        ("a.js", "const solution = () => 37, solution2 = () => 0;"),
        ("a.java", "class A { int solution(String g) { return 37; } void solution2(String g) {} }"),
        ("a.cpp", "int solution(char*) { return 37; } void solution2(char*) {}"),
    ] {
        let note = "note: only `solution` is judged, not `solution2`\n";
        test_example(file, source).exits(0).says_only(note);
        test_example(file, source.replacen("solution", "solution1", 1)).gives(2, "").says(
            "that takes a string, but it has `solution1`, `solution2`: rename the one to test\n",
        );
    }
    for (file, source) in [
        ("a.py", "def solution1(game): pass\nsolution('')"),
        ("a.js", "function solution1(game) {}\nsolution('')"),
    ] {
        test_example(file, source).gives(2, "").says("`solution1`: rename the one to test\n");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_helper_is_named_only_where_there_is_no_solution() {
    let helper = "def solution_helper(): return 37\n";
    let source = format!("{helper}solution_total = solution_helper()\nsolution = lambda game: 37");
    test_example("a.py", source).exits(0).says_only("");
    test_example("a.py", helper).gives(2, "").says("but it has `solution_helper`");
}

#[test]
#[ignore = "needs javac and java"]
fn java_judges_the_class_solution_where_it_inherits_the_method() {
    let call = "int solution(String game) { return total(); }";
    for parent in [
        format!("class Parent {{ int total() {{ return 37; }} public {call} }} CLASS extends"),
        format!("class Parent {{ int total() {{ return 37; }} {call} }} CLASS extends"),
        format!("abstract class Parent {{ abstract int total(); {call} }} CLASS extends"),
        format!(
            "class A {{ int total() {{ return 37; }} {call} }} class Parent extends A {{}} CLASS extends"
        ),
        format!("interface Parent {{ int total(); default {call} }} CLASS implements"),
    ] {
        let source = parent.replace("CLASS", "class Solution")
            + " Parent { public int total() { return 5; } }";
        test_example("a.java", source).exits(1).shows("gave 5\n").says("`Solution` is judged");
    }
    let source = "class Z { static int solution(String game) { return 37; } }
        class A { int solution(String game) { return 0; } } class Solution extends Z {}";
    test_example("a.java", source).exits(0);
}

#[test]
#[ignore = "needs javac and java"]
fn java_judges_the_top_level_solution_before_a_nested_one() {
    let right = "int solution(String game) { return 37; }";
    let submitted = "class Solution { int solution(String game) { return 0; } }";
    for other in [
        format!("class A {{ static class Solution {{ {right} }} }}"),
        format!("class Z {{ class Solution {{ {right} }} }}"),
        format!("class Z {{ void run() {{ class Solution {{ {right} }} }} }}"),
        format!("class A {{ {right} }} class Z {{ static class Solution extends A {{}} }}"),
    ] {
        let run = test_example("a.java", other + submitted);
        run.exits(1).shows("gave 0\n").says("that of `Solution` is judged");
    }
}

#[test]
#[ignore = "needs javac and java"]
fn java_names_the_class_that_is_judged_if_there_are_several() {
    let class =
        |name, total| format!("class {name} {{ int solution(String g) {{ return {total}; }} }}");
    test_example("a.java", class("B", 0) + &class("A", 37))
        .exits(0)
        .says_only("note: several classes have a `solution`, and that of `A` is judged\n");
    test_example("a.java", class("A", 37) + "class B {}").exits(0).says_only("");
}
