//! A file loads as its own language loads it, whatever the driver needs for itself.

use super::{Learner, test, test_example};

/// Each source must load without a note, and answer 37.
#[track_caller]
fn assert_load(file: &str, sources: &[&str]) {
    for source in sources {
        let run = test_example(file, source);
        assert_eq!((run.code, &*run.err), (0, ""), "{source}\n{}", run.out);
    }
}

/// As [`assert_load`], beside a file `total.txt` and a `helper`.
#[track_caller]
fn assert_finds_its_folder(file: &str, helper: (&str, &str), source: &str) {
    let learner = Learner::writes(file, source);
    learner.adds("total.txt", "30");
    learner.adds(helper.0, helper.1);
    learner.tests(&["--game", "1S2D*3T"]).exits(0).says_only("");
}

#[test]
#[ignore = "needs python3"]
fn python_loads_as_a_module() {
    let source = "import pathlib, driver
total = int(pathlib.Path(__file__).with_name('total.txt').read_text())
def solution(game): return total + driver.REST";
    assert_finds_its_folder("a.py", ("driver.py", "REST = 7"), source);
    assert_load(
        "a.py",
        &[
            "'Darts'\nfrom __future__ import annotations\ndef solution(game: Absent): return 37",
            "import sys\nsys.stdout = None\ndef solution(game): return 37",
            "from dataclasses import *\n@dataclass\nclass A: b: 'int'\nsolution = lambda g: A(37).b",
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn python_and_its_driver_import_apart() {
    for (top_level, error) in [
        ("1 / 0", "ZeroDivisionError"),
        ("import sys; sys.path = []; 1 / 0", "ZeroDivisionError"),
        ("import driver", "ModuleNotFoundError"),
    ] {
        let source = format!("{top_level}\ndef solution(game): return 37");
        let learner = Learner::writes("a.py", source);
        // The driver needs the standard module of this name.
        learner.adds("dis.py", "");
        let run = learner.tests(&["--game", "1S2D*3T"]);
        assert_eq!(run.code, 0, "{top_level}\n{}", run.err);
        assert!(run.err.contains(&format!("{error} on line 1")), "{top_level}\n{}", run.err);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_module_beside_the_file_comes_before_the_drivers() {
    for name in ["numbers", "ast", "dis", "opcode"] {
        let source = format!("import {name}\ndef solution(game): return {name}.TOTAL");
        assert_finds_its_folder("a.py", (&format!("{name}.py"), "TOTAL = 37"), &source);
    }
    // Python has this one before it runs any script.
    let source = "import os\ndef solution(game): return 36 + len(os.sep)";
    assert_finds_its_folder("a.py", ("os.py", ""), source);
}

#[test]
#[ignore = "needs python3"]
fn python_may_wrap_its_output_in_a_long_run_too() {
    for wrapped in [
        "io.TextIOWrapper(sys.stdout.buffer)",
        "io.TextIOWrapper(sys.stdout.detach())",
        "open(sys.stdout.fileno(), 'w')",
    ] {
        let source = format!(
            "import io, sys\nsys.stdout = {wrapped}
def solution(game):
    print(game)
    return 0 if game[0] == '0' and game != '0S0D0S' else exit()"
        );
        test("a.py", source).exits(1).shows("2 right, 0 wrong, 970297 not run\nstopped at 0S0D0S");
    }
    assert_load("a.py", &["with open(1, 'w') as out: pass\ndef solution(game): return 37"]);
}

#[test]
#[ignore = "needs python3, node, javac and c++"]
fn words_that_are_not_utf8_stay_apart() {
    // Each `ONE` and `TWO` is a Korean word in CP949.
    for (file, source) in [
        ("a.py", "solution = lambda game: {'ONE': 37, 'TWO': 0}['ONE']"),
        ("a.js", "const solution = () => ({ 'ONE': 37, 'TWO': 0 })['ONE']"),
        ("a.java", r#"class A { int solution(String g) { return "ONE" == "TWO" ? 0 : 37; } }"#),
        ("a.cpp", r#"int solution(char*) { return __builtin_strcmp("ONE", "TWO") ? 37 : 0; }"#),
    ] {
        let source = source.replace("ONE", "\u{BD}\u{B1}").replace("TWO", "\u{B4}\u{F5}");
        let bytes: Vec<u8> = source.chars().map(|c| c.try_into().unwrap()).collect();
        test_example(file, bytes).exits(0).says_only("");
    }
}

#[test]
#[ignore = "needs node"]
fn javascript_finds_what_is_beside_it() {
    let source = "const total = +require('fs').readFileSync(__dirname + '/total.txt');
        const solution = () => __filename.endsWith('a.js') && total + require('./load.cjs');";
    assert_finds_its_folder("a.js", ("load.cjs", "module.exports = 7"), source);

    let source = "import { readFileSync } from 'fs'; import { five } from './rest.mjs';
        const total = +readFileSync(new URL('total.txt', import.meta.url));
        const { default: two } = await import('./rest.mjs');
        export const solution = () => total + five + two;";
    for file in ["a.js", "a.mjs"] {
        let helper = ("rest.mjs", "export const five = 5; export default 2;");
        assert_finds_its_folder(file, helper, source);
    }
}

#[test]
#[ignore = "needs node"]
fn the_imports_of_an_es_module_are_real_ones() {
    let learner = Learner::writes(
        "a.mjs",
        "import { total, add } from './counter.mjs';
        import seven from './seven.json' with { type: 'json' };
        import zero from './zero';
        add(30);
        export const solution = () => total + seven + zero;",
    );
    learner.adds("counter.mjs", "export let total = 0; export const add = (n) => (total += n);");
    learner.adds("seven.json", "7");
    learner.adds("zero.js", "module.exports = 0");
    learner.tests(&["--game", "1S2D*3T"]).exits(0).says_only("");
}

#[test]
#[ignore = "needs node"]
fn an_es_module_needs_nothing_that_is_deprecated() {
    let learner = Learner::writes("a.mjs", "import 'fs'; export const solution = () => 37;");
    let mut command = learner.command(&["--game", "1S2D*3T"]);
    crate::feed(command.env("NODE_OPTIONS", "--throw-deprecation"), b"").exits(0).says_only("");
}

#[test]
#[ignore = "needs node"]
fn an_import_that_fails_gets_nodes_own_message() {
    for (import, message) in [
        ("import { power } from './b.mjs'", "does not provide an export named 'power'"),
        ("import { power } from './c.cjs'", "'power'"),
        ("import './absent.mjs'", "Cannot find module './absent.mjs'"),
        ("require('absent')", "Cannot find module 'absent'"),
    ] {
        let learner = Learner::writes("a.mjs", format!("{import};\nconst solution = () => 37;"));
        learner.adds("b.mjs", "export const other = 0;");
        learner.adds("c.cjs", "exports.other = 0;");
        learner.tests(&[]).gives(2, "").says(message);
    }
}

#[test]
#[ignore = "needs node"]
fn javascript_may_declare_or_export_its_solution() {
    let modules = [
        "function solution() { return 37 }",
        "export function solution() { return 37 }",
        "const score = () => 37; export { score as solution };",
        "const score = () => 37;\nexport { score as solution };",
        "export default function () { return 37 }",
        "export default function score() { return 37 }",
        "export default (game) => 37;",
        "export default { solution: () => 37 };",
        "import 'fs'; const solution = () => 37; require('fs');",
    ];
    assert_load("a.js", &modules);
    assert_load("a.mjs", &modules);
    assert_load("a.cjs", &["module.exports = { solution: () => 37 }"]);
    assert_load(
        "a.js",
        &[
            "exports.solution = () => 37",
            "module.exports = { solution() { return 37 } }",
            "module.exports = () => 37",
            "this.solution = () => 37",
            "solution = () => 37",
        ],
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_has_a_scope_of_its_own() {
    assert_load(
        "a.js",
        &[
            "var Buffer = [], Error, process, Number, say; const solution = () => 37",
            "Buffer = process = 0; const solution = () => 37",
            "const module = 30, __dirname = 7, solution = () => module + __dirname",
            "#!/usr/bin/env node\nfunction solution() { return 37 } // no end of line",
            "const solution = () => 37; if (require.main !== module) return; throw 0",
            "const solution = () => 37; if (!module.parent) throw 0",
            "const solution = () => 37; Promise.resolve().then(() => process.exit())",
        ],
    );
}

#[test]
#[ignore = "needs node"]
fn javascript_is_strict_only_where_it_says_so_or_must_be_an_es_module() {
    let loose = "function solution() { total = 37; return total }";
    assert_load("a.js", &[loose, &format!("export {loose}"), &format!("export default {loose}")]);
    for (file, start) in [("a.js", "/* */ 'use strict';"), ("a.js", "import 'fs';"), ("a.mjs", "")]
    {
        let run = test_example(file, format!("{start}\n{loose}"));
        run.exits(1).shows("raised ReferenceError on line 2: total is not defined");
    }
}

#[test]
#[ignore = "needs javac and java"]
fn java_passes_over_a_method_that_is_only_declared() {
    assert_load(
        "a.java",
        &[
            "interface A { int solution(String game); }
            class B implements A { public int solution(String game) { return 37; } }",
            "abstract class Solution { abstract int solution(String game); }
            class Try extends Solution { int solution(String game) { return 37; } }",
        ],
    );
}

#[test]
#[ignore = "needs c++"]
fn no_name_in_cpp_clashes_with_the_driver() {
    assert_load(
        "a.cpp",
        &[
            "#include <string>
            int read, write, link, dup, pipe, signal, dartscore, users_main, say, games, Game;
            int solution(std::string& game) { return 37; }
            int main() {}",
            "#include <cstring>
            using namespace std;
            int rand, div, rank, string, is_same;
            int solution(const char* game) { return 37; }",
            "#include <iostream>
            #define cout if (false) std::cout
            #define string std::string
            #define game dartResult
            int solution(string game, int start = 37) { return start; }
            int solution(int other) { return 0; }",
            "#include <cstdlib>
            volatile int total;
            void* operator new(std::size_t size) { total = 37; return std::malloc(size); }
            int solution(char*) { operator new(1); return total; }",
        ],
    );
}

#[test]
#[ignore = "needs c++"]
fn cpp_is_17_unless_it_needs_20() {
    let newer = "#include <string>
        int solution(std::string game) { return game.starts_with('1') ? 37 : 0; }";
    let older =
        "int concept = 30, requires = 7; int solution(char*) { return concept + requires; }";
    assert_load("a.cpp", &[newer, older]);

    // The errors are those of the standard that the file is written in.
    for source in [newer, older] {
        let run = test_example("a.cpp", format!("{source}\nint other = typo;"));
        run.gives(2, "").says("typo");
        assert_eq!(run.err.matches(": error: ").count(), 1, "{run:?}");
    }
}

#[test]
#[ignore = "needs c++"]
fn a_cpp_name_that_a_check_needs_costs_only_that_check() {
    // This is what `<vector>` does in libstdc++.
    let source = "#ifdef _GLIBCXX_DEBUG
        #include <ctime>
        #endif
        int time[1];
        int solution(char* game) { return time[*game]; }";
    let run = test_example("a.cpp", source);
    run.exits(1).shows("the solution crashed: ").says("has no checks for iterators\n");
}
