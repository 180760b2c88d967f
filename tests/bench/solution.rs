//! `dartscore test` beside the barest driver in a pipeline, on the README's Python solution.

use std::process::Command;

const DRIVER: &str = "import sys
from solution import solution
for game in sys.stdin.read().split(): print(game, solution(game))";

fn main() {
    assert_eq!(test(), pipeline());
    divan::main();
}

#[divan::bench(sample_count = 5)]
fn test() -> String {
    counts(r#""$DARTSCORE" test solution.py"#)
}

#[divan::bench(sample_count = 5)]
fn pipeline() -> String {
    counts(r#""$DARTSCORE" list | python3 -B -c "$DRIVER" | "$DARTSCORE" check --all"#)
}

fn counts(script: &str) -> String {
    let output = Command::new("sh")
        .args(["-c", script])
        .envs([("DARTSCORE", env!("CARGO_BIN_EXE_dartscore")), ("DRIVER", DRIVER)])
        // Where it is set, it slows the pipeline alone.
        .env_remove("PYTHONUNBUFFERED")
        .current_dir("tests/cli")
        .output();
    let verdict = String::from_utf8(output.unwrap().stdout).unwrap();
    verdict.lines().next().expect("no verdict").into()
}
