//! Files that cannot be run, and what is said of each.

use super::{Learner, test};
use crate::{feed, run};

const MISSING: &str = "it has no function named `solution`";
const METHOD: &str = "`solution` is a method of the class `Game`: make it a function outside";

fn assert_causes(file: &str, sources_and_causes: &[(&str, &str)]) {
    for (source, cause) in sources_and_causes {
        test(file, source).gives(2, "").says(cause);
    }
}

#[test]
fn a_missing_file_is_named() {
    run(&["test", "missing.py"], "").gives(2, "").says("cannot run missing.py: ");
}

#[test]
fn another_extension_gets_the_ways_that_remain() {
    for file in ["solution.rb", "solution"] {
        test(file, "").gives(2, "").says("| dartscore check --all").says("dartscore sample");
    }
}

#[test]
fn a_notebook_or_markdown_file_is_to_be_copied_from() {
    for file in ["a.ipynb", "README.MD", "a.markdown"] {
        test(file, "").gives(2, "").says("copy the code into a source file");
    }
}

#[test]
fn a_missing_interpreter_or_compiler_is_named() {
    for (file, program) in [
        ("a.py", "python"),
        ("a.js", "node"),
        ("a.java", "javac"),
        ("a.CPP", "c++"),
        ("a.swift", "swiftc"),
    ] {
        let learner = Learner::writes(file, "");
        let run = feed(learner.command(&[]).env("PATH", learner.folder.path()), b"");
        run.gives(2, "").says(&format!("it needs `{program}"));
    }
}

#[test]
#[cfg(unix)]
fn an_interpreter_that_fails_to_start_is_quoted() {
    for (file, program) in [("a.py", "python3"), ("a.js", "node")] {
        let (_folder, path) = super::path_with(program, "echo no such version >&2; exit 127");
        let run = feed(Learner::writes(file, "").command(&[]).env("PATH", path), b"");
        run.gives(2, "").says("it exited with code 127\n  no such version\n");
    }
}

#[test]
#[cfg(unix)]
fn a_built_program_that_cannot_be_started_names_the_temporary_folder() {
    // With no right to run it, a file fails as it does in a folder that is mounted `noexec`.
    for (file, compiler, script) in [("a.cpp", "c++", ": >program"), ("a.swift", "swiftc", ":")] {
        let (folder, path) = super::path_with(compiler, script);
        let learner = Learner::writes(file, "");
        let run = feed(learner.command(&[]).env("PATH", path).env("TMPDIR", folder.path()), b"");
        let cause = format!("not be started in the temporary folder {}: ", folder.path().display());
        run.gives(2, "").says(&cause).says("set TMPDIR to another");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs python3"]
fn a_python_before_3_8_is_named_as_too_old() {
    let learner = Learner::writes("a.py", "def solution(game): return 37");
    let run_on = |version| {
        let code = format!("import sys; sys.version_info = {version}; exec(sys.argv[-1])");
        let (_folder, path) =
            super::path_with("python3", &format!("exec python3 -c '{code}' \"$@\""));
        feed(learner.command(&["--game", "1S2D*3T"]).env("PATH", path), b"")
    };
    run_on("(3, 7, 16)").gives(2, "").says("a.py: the command needs Python 3.8 or later, and /");
    run_on("(3, 8, 0)").exits(0);
}

#[test]
#[ignore = "needs python3"]
fn python_gives_its_cause() {
    assert_causes(
        "a.py",
        &[
            ("def answer(game): pass", MISSING),
            ("def main():\n def solution(game): pass", "at its top level, it has no function"),
            ("def solution(game): return 37\nsolution = solution('')", "no function, but 37\n"),
            ("class Game:\n def solution(self, game): pass\nsolution('')", METHOD),
            ("class Game:\n def solution(self, game): pass\nsolution = Game()", METHOD),
            ("print(len(input()))", "\n    def solution(dartResult):\n        return answer\n"),
            ("return len(dartResult)", "\n    def solution(dartResult):\n"),
            ("import os\nos._exit(0)", "before its first game, it exited with code 0"),
        ],
    );
    let run = test("a.py", "\ndef solution(game)\n");
    run.gives(2, "").says("a.py: it fails to load: SyntaxError on line 2");
    assert_eq!(run.err.lines().count(), 1, "{run:?}");
    test("a.py", b"def solution(\xB0\xD4): pass").gives(2, "").says("save it as UTF-8");
}

#[test]
#[ignore = "needs node"]
fn node_gives_its_cause() {
    assert_causes(
        "a.js",
        &[
            ("function answer(game) {}", MISSING),
            ("function main() { function solution() {} }", "at its top level, it has no function"),
            ("(() => { const solution = () => 0 })()", "at its top level, it has no function"),
            ("function solution() { return 37 }\nsolution = solution()", "no function, but 37\n"),
            ("class Game { solution(game) {} }", METHOD),
            ("// No import.\nfunction solution(game) {\n", "Unexpected end of input"),
            ("import 'fs';\nfunction solution(game) {\n", "Unexpected end of input"),
            ("console.log(37)", "\n    function solution(dartResult) {\n"),
            ("\nfunction solution(game) )", "a.js: it fails to load: SyntaxError on line 2"),
            ("import 'fs';\nfunction solution(game) )", "fails to load: SyntaxError on line 2"),
            ("import 'absent';\nconst solution = () => 0", "Cannot find module 'absent'"),
            ("absent();\nconst solution = () => 0", "fails to load: ReferenceError on line 1"),
        ],
    );
}

#[test]
#[ignore = "needs javac and java"]
fn java_gives_its_cause() {
    assert_causes(
        "a.java",
        &[
            ("class Solution { int answer(String game) { return 0; } }", MISSING),
            (
                "class Game { int solution(int game) { return 0; } }",
                &format!("in its classes, {MISSING}"),
            ),
            ("class A {\n\tint a = 0 }", "does not compile\n  a.java:2: error: "),
            ("class A { static int a = 1 / 0; void solution(String game) {} }", "Arithmetic"),
            ("class A { A(int a) {} void solution(String game) {} }", "A.<init>()"),
            ("abstract class A { void solution(String game) {} }", "Instantiation"),
            ("class A { int a = 1 / 0; void solution(String game) {} }", "on line 1: / by"),
            (
                "class A { static int n = 9; int a = 1 / --n; void solution(String game) {} }",
                "as its class is made for a game, ArithmeticException on line 1",
            ),
            ("interface A { int solution(String game); }", MISSING),
        ],
    );
    let run = test("a.java", b"class \xB4\xD9 { void solution(String game) {} }");
    run.gives(2, "").says("save it as UTF-8)\n  a.java:1: error: ");
}

#[test]
#[ignore = "needs c++"]
fn cpp_gives_its_cause() {
    assert_causes(
        "a.cpp",
        &[
            ("int main() { return 0; }", "\n    int solution(std::string dartResult) {\n"),
            ("int solution(int game) { return 0; }", MISSING),
            ("class Game { public: int solution(char*) { return 0; } };", METHOD),
            ("\nint solution() {", "\n  a.cpp:2:"),
            ("int solution(char* game) { return *game == \"S\"; }", "does not compile"),
            ("int absent(); int solution(char*) { return absent(); }", "no program could be built"),
            (
                "int a[1], at = 1, b = a[at]; int solution(char*) { return b; }",
                "before its first game, it crashed",
            ),
        ],
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs c++"]
fn an_old_gcc_gets_one_error() {
    let script = r#"case "$*" in *driver.cpp*) old='-U__clang__ -U__GNUC__ -D__GNUC__=6';; esac
        exec c++ $old "$@""#;
    let (_folder, path) = super::path_with("c++", script);
    let learner = Learner::writes("a.cpp", "int solution(char*) { return 0; }");
    let run = feed(learner.command(&[]).env("PATH", path), b"");
    run.gives(2, "").says("it compiles, but").says("dartscore needs g++ 7 or later");
    assert_eq!(run.err.matches(": error: ").count(), 1, "{run:?}");
}
