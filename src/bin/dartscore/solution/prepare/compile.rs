//! From the copy of a file to a program.

use std::time::Duration;

use super::source::Source;
use super::tool::{Attempt, Compiler};
use crate::solution::error::Error;
use crate::solution::process::Output;
use crate::solution::process::stop::Stop;
use crate::solution::process::workspace::Workspace;

enum Pass {
    Done(&'static Attempt),
    /// The messages of each attempt.
    Failed(Vec<String>),
}

/// Returns the missing checks, which the compiler could not build in.
pub fn compile(
    compiler: &Compiler,
    source: &Source,
    workspace: &Workspace,
    limit: Duration,
) -> Result<Vec<&'static str>, Error> {
    let pass = |attempts: &'static [Attempt], common_flags: &[&str]| {
        let mut failures = Vec::new();
        for attempt in attempts {
            let mut command = compiler.tool.command();
            command.args(attempt.flags.concat()).args(common_flags);
            if let Some(option) = compiler.include_option {
                command.arg(option).arg(source.path.with_file_name(""));
            }
            let mut process = workspace.spawn(command, Output::All)?;
            match process.wait(limit)? {
                Stop::Exit(0) => return Ok(Pass::Done(attempt)),
                Stop::Exit(_) => failures.push(process.printed()),
                stop => return Err(Error::CompilerStopped(stop)),
            }
        }
        Ok(Pass::Failed(failures))
    };

    let dialect = match pass(compiler.dialects, compiler.first_pass)? {
        Pass::Done(dialect) => dialect,
        Pass::Failed(failures) => {
            let messages = source.renamed_in(closest(&failures, source.language.copy));
            return Err(Error::Compile { messages });
        }
    };
    let mut missing_checks = Vec::from_iter(dialect.missing_checks);
    match pass(compiler.builds, &dialect.flags.concat())? {
        Pass::Done(build) => missing_checks.extend(build.missing_checks),
        Pass::Failed(failures) => {
            // The last build asks least of the compiler. With none, the first pass was the build.
            if let Some(last) = failures.last() {
                return Err(Error::Build { messages: source.renamed_in(last) });
            }
        }
    }
    Ok(missing_checks)
}

/// The messages of the dialect that finds fewest faults in the `file`. One that does not name the
/// file is one that the compiler lacks.
fn closest<'a>(failures: &'a [String], file: &str) -> &'a str {
    let naming = failures.iter().filter(|messages| messages.contains(file));
    naming.min_by_key(|messages| messages.matches(file).count()).unwrap_or(&failures[0])
}
