//! What building and loading showed that bears on the verdict.

use std::io;

use crate::output::console::Console;
use crate::output::text::first_lines;
use crate::solution::ask::Solution;

/// Each note starts with `prefix`.
pub fn on_loading(solution: &Solution, prefix: &str, console: &mut Console) -> io::Result<()> {
    let loading = &solution.loading;
    if let [first, others @ ..] = &loading.failures[..] {
        let lines = match others {
            [] if loading.skipped_the_rest => "that line and those below it",
            [] => "that line",
            _ => "these lines",
        };
        console.note(format_args!(
            "{prefix}top-level code failed, so the answers are without {lines}: {first}"
        ))?;
        console.details(first_lines(&others.join("\n")))?;
    }
    if let Some(exit) = &loading.exit {
        console.note(format_args!(
            "{prefix}top-level code exited, so the answers are without any lines below: {exit}"
        ))?;
    }
    if let Some(names) = solution.program.source.numbered_tries() {
        console.note(format_args!("{prefix}only `solution` is judged, not {names}"))?;
    }
    if let Some(class) = &loading.chosen_class {
        console.note(format_args!(
            "{prefix}several classes have a `solution`, and that of `{class}` is judged"
        ))?;
    }
    let mut missing_checks = solution.program.missing_checks().to_vec();
    missing_checks.extend(loading.missing_checks.iter().map(String::as_str));
    if !missing_checks.is_empty() {
        let checks = missing_checks.join(", ");
        console.note(format_args!(
            "{prefix}with this compiler, the program has no checks for {checks}"
        ))?;
    }
    Ok(())
}
