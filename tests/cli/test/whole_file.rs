//! Files whose top-level code fails: which `solution` is judged, and what is blamed.

use super::{Learner, javascript, test, test_example};

/// Each source has a line that fails, and must get the exit `code` on the example.
#[track_caller]
fn assert_exit(file: &str, code: i32, sources: &[&str]) {
    for source in sources {
        let run = test_example(file, source);
        assert_eq!(run.code, code, "{source}\n{}{}", run.out, run.err);
        assert!(run.err.contains(" on line "), "{source}\n{}", run.err);
    }
}

#[test]
#[ignore = "needs python3"]
fn python_goes_on_and_names_each_line_that_failed() {
    let source = "def solution(game): return [][0]
print(solution('1S2D*3T'))
import absent
exit()
def solution(game): return 37";
    test_example("a.py", source).exits(0).says_only(
        "\
note: top-level code failed, and the run went on: IndexError on line 1, called from line 2: list \
index out of range
  ModuleNotFoundError on line 3: No module named 'absent'
  SystemExit on line 4: None
",
    );
}

#[test]
#[ignore = "needs python3"]
fn python_is_not_blamed_for_what_a_failed_line_was_to_set() {
    assert_exit(
        "a.py",
        2,
        &[
            "import absent\ndef solution(game): return absent.total",
            "from absent import *\ndef solution(game): return total",
            "A = 1 / 0\ndef solution(game):\n try: return A\n except: return 0",
            "A = 0\nA = 1 / 0\ndef solution(game): return A",
            "A = 1 / 0\nclass B:\n def c(self): return A\nb = B()\nsolution = lambda game: b.c()",
            "A = {}\nfor line in open('absent'): A[line] = 37\ndef solution(game): return A[game]",
            "A = []\ndef fill(): A.extend(open('absent'))\nfill()\nsolution = lambda game: sum(A)",
            "def set():\n global A\n A = 1 / 0\nset()\ndef solution(game): return A",
            "def solution(game): return solution.total\nsolution.total = 1 / 0",
            // The `solution` that counts was never made.
            "def solution(game): return 37\n@absent\ndef solution(game): return 0",
        ],
    );
    let source = "open('absent')\nimport absent\nA = absent.B\ndef solution(game): return A";
    test("a.py", source).gives(2, "").says(
        "error: cannot run a.py: `solution` uses what top-level code failed to set: \
         ModuleNotFoundError on line 2",
    );
}

#[test]
#[ignore = "needs python3"]
fn python_that_is_wrong_by_itself_is_wrong() {
    assert_exit(
        "a.py",
        1,
        &[
            "def solution(game): return 37\nabsent()\ndef solution(game): return 0",
            "def solution(game): return typo\nprint(solution('1S2D*3T'))",
            "def solution(game):\n answer = [][0]\n return answer\nanswer = solution('1S2D*3T')",
            "game = open('absent').read()\ndef solution(game): return len(game)",
            "count = 1 / 0\ndef solution(game): return game.count('S')",
            "A = [0]\ndef solution(game): return A[0]\ndef test(): assert solution('')\ntest()",
            "A = [0]\ndef help(): return A[1]\ndef solution(game): return help()\nhelp()",
            "import absent\ndef solution(game): return absent.a\ndef solution(game): return 0",
            "from absent import *\nA = 1\ndef solution(game): return len(game.lower()) + A",
        ],
    );
    assert_exit("a.py", 0, &["A = 37\nA = 1 / 0\ndef solution(game): return A"]);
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
        "note: top-level code failed, and the lines below did not run: AssertionError on line 2, \
         called from line 3: oops\n",
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_is_not_blamed_for_what_a_skipped_line_was_to_set() {
    let sources = [
        "absent();\nconst A = 37;\nfunction solution() { return A }",
        "absent();\nvar A = 37;\nexport function solution() { return A + 0 }",
        "var [A] = [\n absent()];\nfunction solution(game = A, a = A) { return a }",
        "let A = 0;\nabsent();\nA += 37;\nfunction solution() { return A }",
        "absent();\nlet a;\nfunction solution() { a = 37; return a }",
        "const A = [];\nabsent();\nA.push(37);\nfunction solution() { return [...A][0] }",
        "const A = {}, fill = () => A.b = 37;\nabsent();\nfill();\nfunction solution() { return A.b }",
        "const B = { c: () => A };\nabsent();\nconst A = 37;\nfunction solution() { return B.c() }",
        "absent();\nString.prototype.a = () => 37;\nfunction solution(game) { return game.a() }",
        // The `solution` that counts was never made.
        "var solution = () => 37;\nabsent();\nvar solution = () => 0;",
        "export default () => 37;\nabsent();\nconst solution = () => 0;",
    ];
    assert_exit("a.js", 2, &sources);
    assert_exit("a.mjs", 2, &sources);
    assert_exit(
        "a.js",
        2,
        &[
            "absent();\nA = 37;\nfunction solution() { return A }",
            "exports.solution = () => 37;\nabsent();\nexports.solution = () => 0;",
        ],
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_that_is_wrong_by_itself_is_wrong() {
    let sources = [
        "function solution() { return typo }\nconsole.log(solution());\nconsole.log(Math.PI);",
        "function solution() { let answer = 0; return null.a }\nconst answer = solution();",
        "const game = absent();\nfunction solution(game) { return game.length }",
        "const [a, b] = absent();\nfunction solution(g) { for (const [a] of g) return [1].map(b => b) }",
        "const match = absent();\nfunction solution(game) { return game.match('match') } // match",
        "const A = [0];\nabsent();\nfunction other() { A[0] }\nfunction solution() { return A[0] }",
        "let a;\nconst A = [], solution = () => { a = A; return a.b.c };\nsolution();",
    ];
    assert_exit("a.js", 1, &sources);
    assert_exit("a.mjs", 1, &sources);
}

#[test]
#[ignore = "needs node"]
fn a_failure_on_few_games_is_not_blamed_either() {
    let source = javascript("if (game == '1S1S1S') total += LATE") + "\nabsent();\nconst LATE = 0;";
    let learner = Learner::writes("a.js", source);
    let cause = "`solution` uses what top-level code failed to set: ReferenceError on line 9";
    learner.tests(&[]).gives(2, "").says(cause);
    learner.tests(&["missing.js"]).exits(2).shows(&format!("a.js: cannot run: {cause}"));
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
