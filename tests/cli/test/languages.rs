//! Each driver, on files in the shapes that learners give them.

use super::{Learner, RIGHT, test};

/// Runs `template` with each fault in place of `FAULT`. It must print the game, answer the first
/// with 0, commit the fault on the second, and exit with 7 on the third.
fn assert_shown(file: &str, template: &str, faults: &[(&str, &str)]) {
    for (fault, deed) in faults {
        let run = test(file, template.replace("FAULT", fault));
        let verdict = format!(
            "1 right, 1 wrong, 970297 not run\n\
             stopped at 0S0D0S: the solution exited with code 7\n\
             1 game is wrong: 0D0S0S is 0, but the solution {deed}\n"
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
assert sys.stdin.read() == '1S2D*3T\\n'\r
assert solution('1S2D*3T') == 38, 'oops'\r
";
    let learner = Learner::writes("-다트 '$(game)'.py", source);
    learner.adds("powers.py", "POWERS = dict(S=1, D=2, T=3)");
    learner.tests(&[]).gives(0, RIGHT).says_only(
        "note: top-level code failed, so the answers are without that line: \
         AssertionError on line 12: oops\n",
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3 and node"]
fn a_version_manager_is_asked_in_the_folder_of_the_command() {
    for (file, source, program) in [
        ("a.py", "def solution(game): return 37", "python3"),
        ("a.js", "const solution = () => 37", "node"),
    ] {
        let script = format!("test -f .version && exec {program} \"$@\"; exit 127");
        let (_folder, path) = super::path_with(program, &script);
        let learner = Learner::writes(file, source);
        let run = || crate::feed(learner.command(&["--game", "1S2D*3T"]).env("PATH", &path), b"");
        run().gives(2, "").says("exited with code 127");
        learner.adds(".version", "");
        run().exits(0);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn a_virtual_environment_may_be_on_the_path_by_a_relative_name() {
    let source = "import sys\ndef solution(game): return 37 if sys.prefix.endswith('.venv') else 0";
    let learner = Learner::writes("a.py", source);
    let mut venv = std::process::Command::new("python3");
    venv.args(["-m", "venv", "--without-pip", ".venv"]).current_dir(&learner.folder);
    assert!(venv.status().unwrap().success());
    let path = format!(".venv/bin:{}", std::env::var("PATH").unwrap());
    crate::feed(learner.command(&["--game", "1S2D*3T"]).env("PATH", path), b"").exits(0);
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
        ("return '0'", "gave '0'"),
        ("return", "gave None"),
        ("return False", "gave False"),
        ("return 0.5", "gave 0.5"),
        (
            "raise ValueError('a\\nnumber 0\\x1b')",
            "raised ValueError on line 6: a number 0<U+001B>",
        ),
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
if (fs.readFileSync(0, 'utf8') == '1S2D*3T\\n') process.exit(1);";
    let learner = Learner::writes("a.js", source);
    learner.adds("powers.json", r#"{"S": 1, "D": 2, "T": 3}"#);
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
        ("return '0'", "gave '0'"),
        ("return", "gave undefined"),
        ("return 0 / 0", "gave NaN"),
        ("throw new RangeError('a\\nnumber 0')", "raised RangeError on line 4: a"),
        ("throw 0", "raised an exception: 0"),
        ("Array(-1)", "raised RangeError on line 4: Invalid array length"),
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
    test("Main.java", source).gives(0, RIGHT).says_only(
        "note: several classes have a `solution`, and that of `kakao.blind.다트.Solution` is judged\n",
    );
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
        ("return \"0\\n\"", "gave \"0 \" (String)"),
        ("return null", "gave null"),
        (
            "return Integer.parseInt(\"S\")",
            "raised NumberFormatException on line 5: For input string: \"S\"",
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
    learner.adds("header.h", header);
    learner.tests(&[]).gives(0, RIGHT).says_only("");
}

#[test]
#[ignore = "needs c++"]
fn cpp_may_be_in_the_dialect_of_gcc_or_visual_studio() {
    let source = "#include <bits/stdc++.h>
int never_falls_through(int n) { if (n >= 0) return n; }
int solution(std::string game) {
    std::deque<int> scores = {std::pow(6, 2)};
    register int one = never_falls_through(1);
    return scores[0] + one;
}
void main() { return; }";
    Learner::writes("a.cpp", source).tests(&["--game", "1S2D*3T"]).exits(0).says_only("");
}

#[test]
#[ignore = "needs c++"]
fn cpp_answers_show_their_type() {
    let template = "#include <iostream>
using namespace std;
int top = puts(\"at the top\") + ios::sync_with_stdio(false);
int solution(string game) {
    cout << \"게임 \" << game;
    if (game == \"0D0S0S\") FAULT;
    if (game != \"0S0S0S\") exit(7);
    return 0;
}";
    let faults = [
        ("throw range_error(\"a\\nb\")", "raised an exception: a b"),
        ("throw 0", "raised an exception"),
    ];
    assert_shown("a.cpp", template, &faults);

    for (kind, value, claim) in
        [("std::string", "\"0\"", "\"0\""), ("bool", "0", "false"), ("void", "", "nothing")]
    {
        let body = format!("if (game[1] == 'D') std::abort(); return {value};");
        let run = test(
            "a.cpp",
            format!(
                "#include <cstdlib>\n#include <string>\n{kind} solution(std::string& game) {{ {body} }}"
            ),
        );
        run.shows("0 right, 2 wrong, 970297 not run\nstopped at 0D0S0S: the solution crashed");
        run.shows(&format!("0S0S0S is 0, but the solution gave {claim}\n"));
    }
}

/// The `source` answers 0, but fails on the second game and on all that are longer.
fn assert_stopped(file: &str, source: &str, deed: &str) {
    let run = test(file, source);
    run.exits(1).shows("1 right, 0 wrong, 970298 not run\nstopped at 0D0S0S: the solution ");
    run.shows(deed);
}

#[test]
#[ignore = "needs python3"]
fn python_stops_where_the_stack_or_memory_runs_out() {
    let source = |fault| format!("def solution(game): return 0 if game == '0S0S0S' else {fault}");
    assert_stopped("a.py", &source("solution(game)"), "too deeply (RecursionError on line 1");
    assert_stopped("a.py", &source("[0] * 2**59"), "out of memory (MemoryError on line 1)");
}

#[test]
#[ignore = "needs node"]
fn javascript_stops_where_the_stack_or_memory_runs_out() {
    let source = |fault| format!("const solution = (game) => game == '0S0S0S' ? 0 : {fault}");
    assert_stopped("a.js", &source("solution(game)"), "too deeply (RangeError on line 1");
    assert_stopped("a.js", &source("game.repeat(2 ** 40)"), "out of memory (RangeError");
    let outgrown =
        "(globalThis.kept = [...Array(40)].map(() => Array(1e6).fill(0)), Array(2 ** 32))";
    assert_stopped("a.js", &source(outgrown), "out of memory (RangeError");
}

#[test]
#[ignore = "needs javac and java"]
fn java_stops_where_the_stack_or_memory_runs_out() {
    let source = |fault| {
        format!(
            "class A {{ int solution(String g) {{ return g.equals(\"0S0S0S\") ? 0 : {fault}; }} }}"
        )
    };
    assert_stopped("a.java", &source("solution(g)"), "too deeply (StackOverflowError on line 1)");
    let huge = "new long[Integer.MAX_VALUE].length";
    assert_stopped("a.java", &source(huge), "out of memory (OutOfMemoryError on line 1");
}

#[test]
#[ignore = "needs c++"]
fn cpp_stops_where_memory_runs_out() {
    let source = "#include <string>
char* volatile kept;
int solution(std::string game) { if (game != \"0S0S0S\") kept = new char[1ULL << 60]; return 0; }";
    assert_stopped("a.cpp", source, "out of memory (std::bad_alloc)");
}

#[test]
#[ignore = "needs python3"]
fn an_exit_is_no_hang_while_a_child_lives_on() {
    let source = "import os, subprocess, sys
def solution(game):
    subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(6000)'])
    os._exit(3)";
    let run = Learner::writes("a.py", source).tests(&["--game", "0S0S0S"]);
    run.exits(1).shows("the solution exited with code 3\n");
}

#[test]
#[ignore = "needs javac and java"]
fn java_keeps_hangul_and_a_negative_exit_is_no_crash() {
    let source =
        "class A { void solution(String g) { System.err.print(\"다트\"); System.exit(-1); } }";
    let run = Learner::writes("a.java", source).tests(&["--game", "0S0S0S"]);
    run.exits(1).shows("the solution exited with code ").shows("\n  다트\n");
    test("a.java", "class A { int solution = 점수; }").gives(2, "").says("점수");
}

#[test]
#[ignore = "needs node"]
fn temporary_files_go_into_the_folder_that_is_removed() {
    let source =
        "const isHere = (name) => require('fs').existsSync(process.env[name] + '/driver.cjs');
        const solution = () => (['TMPDIR', 'TMP', 'TEMP'].every(isHere) ? 0 : 1);";
    Learner::writes("a.js", source).tests(&["--game", "0S0S0S"]).exits(0);
}
