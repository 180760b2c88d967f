//! `dartscore test`. What needs a language other than Rust is ignored by default, and run in CI.
//!
//! CI runs the tests with `java`, `cpp`, `node` or `es_module` in their names again, on other
//! toolchains.

mod cannot_run;
#[cfg(target_os = "linux")]
mod conduct;
mod cpp_checks;
mod cpp_plain;
mod cpp_warnings;
mod languages;
mod loading;
mod one_game;
mod several_files;
mod state;
mod swift;
mod verdicts;
mod whole_file;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{Run, command, feed, run};

const RIGHT: &str = "970299 right, 0 wrong\n";

/// So that no verdict depends on how busy the machine is. A test of a hang sets a short timeout,
/// and then needs no game to be answered within it.
const PATIENCE: [&str; 2] = ["--timeout", "600"];

/// A folder that holds a solution.
struct Learner {
    folder: TempDir,
    file: PathBuf,
}

impl Learner {
    fn writes(file: &str, source: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(file), source).unwrap();
        Self { folder, file: file.into() }
    }

    fn adds(&self, file: &str, source: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(file), source).unwrap();
    }

    fn command(&self, options: &[&str]) -> Command {
        let mut command = command(&["test"]);
        if !options.contains(&"--timeout") {
            command.args(PATIENCE);
        }
        command.args(options).arg("--").arg(&self.file).current_dir(&self.folder);
        command
    }

    fn tests(&self, options: &[&str]) -> Run {
        let files = || fs::read_dir(&self.folder).unwrap().count();
        let before = files();
        let run = feed(&mut self.command(options), b"input that is not for the solution\n");
        assert_eq!(files(), before, "a file was left beside the solution");
        run
    }

    /// Runs a `script` in which `"$@"` is the command.
    #[cfg(target_os = "linux")]
    fn tests_in_shell(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-fc", script, "sh", crate::BINARY, "test"]).args(PATIENCE).arg(&self.file);
        shell.env("NO_COLOR", "1").current_dir(&self.folder).output().unwrap().into()
    }

    /// With files limited to so many `blocks` of 512 bytes, there must be no verdict.
    #[cfg(target_os = "linux")]
    fn runs_out_of_room(&self, blocks: u32) {
        let run = self.tests_in_shell(&format!("ulimit -f {blocks}; exec \"$@\""));
        let folder = std::env::temp_dir();
        run.gives(2, "").says(&format!("in the temporary folder {} failed: ", folder.display()));
    }
}

/// Runs the one game `1S2D*3T`, whose total is 37.
fn test_example(file: &str, source: impl AsRef<[u8]>) -> Run {
    Learner::writes(file, source).tests(&["--game", "1S2D*3T"])
}

fn test(file: &str, source: impl AsRef<[u8]>) -> Run {
    Learner::writes(file, source).tests(&[])
}

/// A C++ file whose `solution` runs `body` on line 14, with the `game` and its right `total`.
fn cpp(body: &str) -> String {
    let start = "#include <cmath>
#include <iostream>
#include <vector>
using namespace std;
int calls;
int solution(string game) {
    int total = 0, before = 0, last = 0, points = 0;
    for (char c : game) {
        if (c == '*') total += before, last *= 2;
        else if (c == '#') last = -last;
        else if (c <= '9') points = points * 10 + c - '0';
        else total += before = last, last = round(pow(points, string(\"_SDT\").find(c))), points = 0;
    }
    total += last, calls++;";
    format!("{start} {body}; return total; }}")
}

/// The same in JavaScript, which starts sooner.
fn javascript(body: &str) -> String {
    let start = "let calls = 0;
function solution(game) {
  let total = 0, last = 0;
  for (const [, points, bonus, mark] of game.matchAll(/(10|.)(.)([*#]?)/g)) {
    total += mark == '*' ? 2 * last : last;
    last = points ** '_SDT'.indexOf(bonus) * (mark == '*' ? 2 : mark ? -1 : 1);
  }
  total += last, calls++;";
    format!("{start} {body}; return total; }}")
}

/// A file and its source in each language but Swift, whose `solution` returns this `text`.
fn returning_text(text: &str) -> [(&'static str, String); 4] {
    [
        ("a.py", format!("def solution(game): return '{text}'")),
        ("a.js", format!("function solution(game) {{ return '{text}' }}")),
        ("a.java", format!("class A {{ String solution(String game) {{ return \"{text}\"; }} }}")),
        ("a.cpp", format!("auto solution(char*) {{ return \"{text}\"; }}")),
    ]
}

/// A `PATH` on which `program` is this shell `script`, in a folder that lasts as long as the result.
#[cfg(unix)]
fn path_with(program: &str, script: &str) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = std::env::var("PATH").unwrap();
    // Linux refuses to run a file that a process of another test has inherited open for writing.
    let write = r#"printf '#!/bin/sh\nPATH="%s"\n%s\n' "$PATH" "$2" >"$1" && chmod +x "$1""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", write, "sh", program, script]).current_dir(&folder);
    assert!(shell.status().unwrap().success());
    let path = format!("{}:{path}", folder.path().display());
    (folder, path)
}

#[test]
fn a_timeout_is_a_positive_number() {
    for timeout in ["--timeout=0", "--timeout=-1", "--timeout=inf", "--timeout=soon"] {
        run(&["test", timeout, "a.py"], "").gives(2, "").says("seconds above 0");
    }
}

#[test]
fn the_help_and_the_errors_list_the_languages() {
    run(&["--help"], "").shows("Run a solution in Python, JavaScript, Java, C++ or Swift on");
    let help = run(&["test", "--help"], "");
    help.shows("\n  JavaScript  .js .cjs .mjs  needs node\n");
    help.shows("\n  Java        .java          needs javac and java\n");
    help.shows("\n  C++         .cpp .cc .cxx  needs c++\n");
    let endings = ".py, .js, .cjs, .mjs, .java, .cpp, .cc, .cxx or .swift";
    test("a.rb", "").says(&format!("does not end in {endings}\n"));
}

#[test]
fn the_help_gives_the_limits() {
    let help = run(&["test", "--help"], "");
    help.shows("your own rights, in no sandbox").shows("no cap on memory");
    help.shows("every game in a long run, and on 20 in fresh processes");
    help.shows("common undefined behaviour");
}

#[test]
fn the_help_gives_a_learners_needs_before_the_rules() {
    let help = run(&["test", "--help"], "").out;
    let parts = ["test solution.py", RIGHT.trim(), "--game \"", "Exit codes", "is loaded", "C++17"];
    assert!(parts.map(|part| help.find(part).expect(part)).is_sorted());
}
