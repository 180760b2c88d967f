//! Each driver, on files in the shapes that learners give them.

use std::fs;

use super::{Learner, test};

const RIGHT: &str = "970299 right, 0 wrong\n";

/// Runs `template` with each fault in place of `FAULT`. It must print the game, answer the first
/// with 0, commit the fault on the second, and exit with 7 on the third.
fn assert_shown(file: &str, template: &str, faults: &[(&str, &str)]) {
    for (fault, claim) in faults {
        let run = test(file, template.replace("FAULT", fault));
        let verdict = format!(
            "1 right, 1 wrong\nstopped at 0S0D0S: the solution exited with code 7\n\
             1 game is wrong: 0D0S0S is 0, not {claim}\n"
        );
        assert!(run.out.starts_with(&verdict), "{fault}: {run:?}");
        assert!(run.out.ends_with("printed:\n  게임 0D0S0S\n") && run.code == 1, "{run:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_file_runs_unchanged() {
    let source = b"# \xB4\xD9\xC6\xAE, in CP949\r
import re, sys\r
from powers import POWERS\r
def solution(game):\r
    total = last = 0\r
    for points, bonus, mark in re.findall('(10|.)(.)([*#]?)', game):\r
        total += last * (2 if mark == '*' else 1)\r
        last = float(points) ** POWERS[bonus] * {'': 1, '*': 2, '#': -1}[mark]\r
    print('number 1')\r
    return total + last\r
assert sys.stdin.read() == ''\r
assert solution('1S2D*3T') == 38, 'oops'\r
";
    let learner = Learner::writes("-다트 '$(game)'.py", source);
    fs::write(learner.folder.path().join("powers.py"), "POWERS = dict(S=1, D=2, T=3)").unwrap();
    learner.tests(&[]).gives(0, RIGHT).says_only(
        "note: top-level code failed, and the run went on: AssertionError on line 12: oops\n",
    );
}

#[test]
#[ignore = "needs python3"]
fn python_answers_show_their_type() {
    let template = "\u{FEFF}import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')
print('at the top')
def solution(game):
    print('게임', game, end='')
    if game == '0D0S0S': FAULT
    return 0 if game == '0S0S0S' else sys.exit(7)";
    let faults = [
        ("return '0'", "'0'"),
        ("return", "None"),
        ("return False", "False"),
        ("return 0.5", "0.5"),
        ("raise ValueError('a\\nnumber 0\\x1b')", "ValueError on line 6: a number 0<U+001B>"),
    ];
    assert_shown("a.py", template, &faults);
}

#[test]
#[ignore = "needs node"]
fn a_javascript_file_runs_unchanged() {
    let source = "const fs = require('fs'), powers = require('./powers.json');
const solution = (game) => {
  let total = 0, last = 0;
  for (const [, points, bonus, mark] of game.matchAll(/(10|.)(.)([*#]?)/g)) {
    total += mark == '*' ? 2 * last : last;
    last = points ** powers[bonus] * (mark == '*' ? 2 : mark ? -1 : 1);
  }
  console.log('number 1');
  return total + last;
};
module.exports = solution;
if (fs.readFileSync(0).length == 0) process.exit(1);";
    let learner = Learner::writes("a.js", source);
    fs::write(learner.folder.path().join("powers.json"), r#"{"S": 1, "D": 2, "T": 3}"#).unwrap();
    learner.tests(&[]).gives(0, RIGHT).says("Error on line 12: process.exit was called");
}

#[test]
#[ignore = "needs node"]
fn javascript_answers_show_their_type() {
    let template = "console.log('at the top'.repeat(99999));
export function solution(game) {
  console.log('게임', game);
  if (game == '0D0S0S') FAULT;
  return game == '0S0S0S' ? 0 : process.exit(7);
}";
    let faults = [
        ("return '0'", "'0'"),
        ("return", "undefined"),
        ("return 0 / 0", "NaN"),
        ("throw new RangeError('a\\nnumber 0')", "RangeError on line 4: a"),
        ("throw 0", "an exception: 0"),
    ];
    assert_shown("a.js", template, &faults);
}

#[test]
#[ignore = "needs javac and java"]
fn a_java_file_runs_unchanged() {
    let source = "package kakao.blind;
public final class 다트 {
    static class Attempt { int solution(String game) { return 0; } }
    public class Solution {
        private int total, last, points;
        long solution(String game) {
            for (char c : game.toCharArray()) {
                if (c == '*') { total += points; last *= 2; }
                else if (c == '#') last = -last;
                else if (c > '9') {
                    total += points = last;
                    last = (int) Math.pow(digits, \"_SDT\".indexOf(c));
                    digits = 0;
                } else digits = digits * 10 + c - '0';
            }
            return total + last;
        }
    }
    int digits;
    public static void main(String[] args) { System.exit(1); }
}";
    test("Main.java", source).gives(0, RIGHT).says_only("");
}

#[test]
#[ignore = "needs javac and java"]
fn java_answers_show_their_type() {
    let template = "public class Darts {
    static { System.out.println(\"at the top\"); }
    public static Object solution(String game) {
        System.out.print(\"게임 \" + game);
        if (game.equals(\"0D0S0S\")) FAULT;
        if (!game.equals(\"0S0S0S\")) System.exit(7);
        return 0;
    }
}";
    let faults = [
        ("return \"0\\n\"", "\"0 \" (String)"),
        ("return null", "null"),
        (
            "return Integer.parseInt(\"S\")",
            "NumberFormatException on line 5: For input string: \"S\"",
        ),
    ];
    assert_shown("a.java", template, &faults);
}

#[test]
#[ignore = "needs c++"]
fn a_cpp_file_runs_unchanged() {
    let source = "#include <cmath>
#include \"header.h\"
#define int long long
double solution(const char* game) {
    double total = 0, before = 0, last = 0, points = 0;
    for (; *game; game++) {
        if (*game == '*') total += before, last *= 2;
        else if (*game == '#') last = -last;
        else if (*game <= '9') points = points * 10 + *game - '0';
        else total += before = last, last = pow(points, string(\"_SDT\").find(*game)), points = 0;
    }
    return total + last;
}
main() { return 1; }";
    let learner = Learner::writes("a.cc", source);
    let header = "#include <string>\nusing namespace std;";
    fs::write(learner.folder.path().join("header.h"), header).unwrap();
    learner.tests(&[]).gives(0, RIGHT).says_only("");
}

#[test]
#[ignore = "needs c++"]
fn cpp_answers_show_their_type() {
    let template = "#include <iostream>
using namespace std;
int top = puts(\"at the top\");
int solution(string game) {
    cout << \"게임 \" << game;
    if (game == \"0D0S0S\") FAULT;
    if (game != \"0S0S0S\") exit(7);
    return 0;
}";
    let faults =
        [("throw range_error(\"a\\nb\")", "an exception: a b"), ("throw 0", "an exception")];
    assert_shown("a.cpp", template, &faults);

    for (kind, value, claim) in
        [("std::string", "\"0\"", "\"0\""), ("bool", "0", "false"), ("void", "", "nothing")]
    {
        let body = format!("if (game[1] == 'D') std::abort(); return {value};");
        let run = test(
            "a.cpp",
            format!("#include <string>\n{kind} solution(std::string& game) {{ {body} }}"),
        );
        assert!(run.out.starts_with("0 right, 1 wrong\nstopped at 0D0S0S: the solution crashed"));
        assert!(run.out.contains(&format!("0S0S0S is 0, not {claim}\n")), "{run:?}");
    }
}

#[test]
#[ignore = "needs all four languages"]
fn a_file_that_cannot_run_gets_its_cause() {
    let missing = "it has no function named `solution`";
    for (file, source, cause) in [
        ("a.py", "solution = 37", missing),
        ("a.js", "function answer(game) {}", missing),
        ("a.java", "class Solution { int answer(String game) { return 0; } }", missing),
        ("a.cpp", "int answer() { return 0; }", missing),
        ("a.py", "\ndef solution(game)\n", "a.py: it fails to load: SyntaxError on line 2"),
        ("a.js", "\nfunction solution(game) )", "a.js: it fails to load: SyntaxError on line 2"),
        ("a.java", "class A {\n\tint a = 0 }", "does not compile\n  a.java:2: error: "),
        ("a.cpp", "\nint solution() {", "\n  a.cpp:2:"),
        ("a.js", "absent();\nconst solution = () => 0", "fails to load: ReferenceError on line 1"),
        ("a.java", "class A { static int a = 1 / 0; void solution(String game) {} }", "Arithmetic"),
        ("a.java", "class A { A(int a) {} void solution(String game) {} }", "A.<init>()"),
        ("a.java", "abstract class A { void solution(String game) {} }", "Instantiation"),
        ("a.java", "class A { int a = 1 / 0; void solution(String game) {} }", "on line 1: / by"),
        ("a.py", "import os\nos._exit(0)", "before its first game, it exited with code 0"),
    ] {
        test(file, source).gives(2, "").says(cause);
    }
}
