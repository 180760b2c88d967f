//! The README shows the real grammar, and the output that its console examples really give.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::BINARY;

const README: &str = include_str!("../../README.md");

/// Runs the commands that `select` picks, beside `solution.py`, and counts them.
fn run_examples(select: fn(&str) -> bool) -> usize {
    let binaries = Path::new(BINARY).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());

    let blocks = README.split("```").filter_map(|block| block.strip_prefix("console"));
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    let examples = examples.map(|example| example.split_once('\n').unwrap());
    let selected: Vec<_> = examples.filter(|(command, _)| select(command)).collect();
    for (command, shown) in &selected {
        let command = command.replace("cargo run --features cli --", "dartscore");
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &path)
            .current_dir("tests/cli")
            .output();
        assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap().trim_end(), shown.trim_end());
    }
    selected.len()
}

#[test]
fn the_examples_are_real() {
    assert_eq!(run_examples(|command| !command.contains("solution.py")), 2);
}

#[test]
#[ignore = "needs python3"]
fn the_test_of_a_solution_is_real() {
    assert_eq!(run_examples(|command| command.contains("solution.py")), 1);
}

#[test]
fn the_rules_are_those_of_the_source() {
    let source = include_str!("../../src/parser/grammar.rs");
    let rules = &source[source.find("/// `game = throw<3>`").unwrap()..];
    let shown = README.split("```").find_map(|block| block.strip_prefix("rs\n"));
    assert_eq!(shown, Some(rules));
}

#[test]
fn each_link_leads_to_a_file_in_the_package() {
    let links = README.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    let links: Vec<_> = links.map(Path::new).collect();
    assert!(!links.is_empty());
    for link in links {
        let is_packaged = link.starts_with("src") || link.starts_with("tests");
        assert!(is_packaged && link.is_file(), "{}", link.display());
    }
}
