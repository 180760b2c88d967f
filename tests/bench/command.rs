//! The command beside awk, on a file of 10 million games.

mod games;

use std::fs;
use std::process::Command;

const GAMES: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/ten-million-games.txt");

fn main() {
    let shuffled = games::shuffled();
    let lines = shuffled.split_inclusive('\n').cycle().take(10_000_000);
    fs::write(GAMES, lines.collect::<String>()).unwrap();
    assert!(dartscore() == awk(), "the totals differ");
    divan::main();
}

#[divan::bench(sample_count = 5)]
fn dartscore() -> Vec<u8> {
    totals(env!("CARGO_BIN_EXE_dartscore"), &["--file", GAMES])
}

#[divan::bench(sample_count = 5)]
fn awk() -> Vec<u8> {
    totals("awk", &["-f", "tests/bench/score.awk", GAMES])
}

fn totals(program: &str, args: &[&str]) -> Vec<u8> {
    let output = Command::new(program).args(args).output().unwrap();
    assert!(output.status.success(), "{program} failed");
    output.stdout
}
