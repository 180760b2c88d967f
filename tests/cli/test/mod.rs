//! `dartscore test`. What needs a language other than Rust is ignored by default, and run in CI.

#[cfg(target_os = "linux")]
mod conduct;
mod languages;
mod verdicts;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{Run, command, feed, run};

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

    fn command(&self, options: &[&str]) -> Command {
        let mut command = command(&["test"]);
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
}

fn test(file: &str, source: impl AsRef<[u8]>) -> Run {
    Learner::writes(file, source).tests(&[])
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
fn a_missing_interpreter_or_compiler_is_named() {
    for (file, program) in
        [("a.py", "python"), ("a.js", "node"), ("a.java", "javac"), ("a.CPP", "c++")]
    {
        let learner = Learner::writes(file, "");
        let run = feed(learner.command(&[]).env("PATH", learner.folder.path()), b"");
        run.gives(2, "").says(&format!("it needs `{program}"));
    }
}

#[test]
fn a_timeout_is_a_positive_number() {
    for timeout in ["--timeout=0", "--timeout=-1", "--timeout=inf", "--timeout=soon"] {
        run(&["test", timeout, "a.py"], "").gives(2, "").says("seconds above 0");
    }
}

#[test]
fn the_help_says_that_there_is_no_sandbox() {
    assert!(run(&["test", "--help"], "").out.contains("your own rights, in no sandbox"));
}
