//! The README's console examples give the output that it shows.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::{BINARY, scratch_file};

const README: &str = include_str!("../../README.md");

fn blocks(language: &str) -> impl Iterator<Item = &str> {
    let fenced = README.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language))
}

/// Runs the commands that `select` picks, and counts them. A line of `...` stands for any lines.
fn run_examples(select: fn(&str) -> bool) -> usize {
    let solution = fs::read("tests/cli/solution.py").unwrap();
    scratch_file("solution.py", solution);
    let driver = scratch_file("driver.py", blocks("python").next().unwrap());
    let binaries = Path::new(BINARY).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());

    let examples = blocks("console").flat_map(|block| block.split("\n$ ").skip(1));
    let examples = examples.map(|example| example.split_once('\n').unwrap());
    let selected: Vec<_> = examples.filter(|(command, _)| select(command)).collect();
    for (command, shown) in &selected {
        let command = command.replace("cargo run --features cli --", "dartscore");
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &path)
            .current_dir(driver.parent().unwrap())
            .output();
        let printed = String::from_utf8(output.unwrap().stdout).unwrap();
        let (printed, shown) = (printed.trim_end(), shown.trim_end());
        match shown.split_once("...\n") {
            Some((start, end)) => {
                assert!(printed.starts_with(start) && printed.ends_with(end), "{printed}");
            }
            None => assert_eq!(printed, shown),
        }
    }
    selected.len()
}

#[test]
fn the_examples_are_real() {
    assert_eq!(run_examples(|command| !command.contains("python3")), 2);
}

#[test]
#[ignore = "needs python3; CI runs it"]
fn the_python_pipeline_is_real() {
    assert_eq!(run_examples(|command| command.contains("python3")), 1);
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
