//! `dartscore test` beside the barest driver in a pipeline, on the README's Python solution.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

const TEST: &str = r#""$DARTSCORE" test solution.py"#;
const PIPELINE: &str = r#""$DARTSCORE" list | python3 -B -c "$DRIVER" | "$DARTSCORE" check --all"#;
const DRIVER: &str = "import sys
from solution import solution
for game in sys.stdin.read().split(): print(game, solution(game))";

fn main() {
    assert_eq!(verdict(), pipeline());
    divan::main();
}

#[divan::bench(sample_count = 5)]
fn first_wrong_game() -> Waited {
    let mut child = start(TEST);
    let mut note = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
    assert!(note.starts_with("note: already wrong"), "{note}");
    Waited(child)
}

#[divan::bench(sample_count = 5)]
fn verdict() -> String {
    counts(start(TEST))
}

#[divan::bench(sample_count = 5)]
fn pipeline() -> String {
    counts(start(PIPELINE))
}

/// divan drops a result after it has stopped the clock.
struct Waited(Child);

impl Drop for Waited {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

fn start(script: &str) -> Child {
    Command::new("sh")
        .args(["-c", script])
        .envs([("DARTSCORE", env!("CARGO_BIN_EXE_dartscore")), ("DRIVER", DRIVER)])
        // Where it is set, it slows the pipeline alone.
        .env_remove("PYTHONUNBUFFERED")
        .current_dir("tests/cli")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn counts(child: Child) -> String {
    let verdict = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    verdict.lines().next().expect("no verdict").into()
}
