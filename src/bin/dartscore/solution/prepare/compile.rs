//! From the copy of a file to a program.

use std::time::Duration;

use super::source::Source;
use super::tool::{Attempt, Compiler, Dialect};
use super::warnings::of_unset_variables;
use crate::solution::error::Error;
use crate::solution::plain_build::PlainBuild;
use crate::solution::process::Output;
use crate::solution::process::stop::Stop;
use crate::solution::process::workspace::Workspace;

/// What a compiler may take beyond the limit for one game.
const COMPILE: Duration = Duration::from_secs(120);

/// A compiler at work on one file.
pub struct Compilation<'a> {
    compiler: &'static Compiler,
    pub source: &'a Source,
    workspace: &'a Workspace,
    limit: Duration,
}

/// What a build came to.
#[derive(Default)]
pub struct Compiled {
    /// The flags of the dialect that the file needs.
    pub standard: &'static [&'static str],
    /// The checks that the compiler could not build in.
    pub missing_checks: Vec<&'static str>,
    /// The flags of the call that warns of unset variables, if the language has one.
    pub warning_flags: Option<Vec<&'static str>>,
}

/// The messages of each attempt, where none passed.
type Failures = Vec<String>;

impl<'a> Compilation<'a> {
    /// There is none for a language with no compiler.
    pub fn of(source: &'a Source, workspace: &'a Workspace, timeout: Duration) -> Option<Self> {
        let compiler = source.language.compiler.as_ref()?;
        Some(Self { compiler, source, workspace, limit: timeout.saturating_add(COMPILE) })
    }

    /// Builds the file with all the checks that it and the compiler allow.
    pub fn first_build(&self) -> Result<Compiled, Error> {
        let Dialect { standard, checks, missing_checks } = *self.dialect()?;
        let mut missing_checks = Vec::from_iter(missing_checks);
        let mut warning_flags = None;
        let Compiler { program, builds, .. } = *self.compiler;
        let flags_of = |build: &Attempt| [&build.flags.concat(), standard, checks].concat();
        match self.first_to_pass(builds, |build| [program, &flags_of(build)].concat())? {
            Ok(build) => {
                missing_checks.extend(build.missing_checks);
                warning_flags = Some([build.warnings.concat(), flags_of(build)].concat());
            }
            Err(failures) => {
                // The last build asks least. With none, the first pass was the build.
                if let Some(last) = failures.last() {
                    return Err(Error::Build { messages: self.source.renamed_in(last) });
                }
            }
        }
        Ok(Compiled { standard, missing_checks, warning_flags })
    }

    pub fn plain_build(
        &self,
        build: PlainBuild,
        standard: &'static [&'static str],
    ) -> Result<Compiled, Error> {
        let Compiler { program, plain_flags, .. } = *self.compiler;
        match self.call(&[&[build.level], program, plain_flags, standard].concat())? {
            (Stop::Exit(0), _) => Ok(Compiled { standard, ..Compiled::default() }),
            // No exit code tells a fault of the file's from a full disk or a killed child.
            (stop, messages) => Err(self.stopped(stop, &messages)),
        }
    }

    /// Those of unset variables. They are only a lead, so a call that fails gives none.
    pub fn warnings(&self, flags: &[&str]) -> Result<Vec<String>, Error> {
        match self.call(flags) {
            Ok((Stop::Exit(0), messages)) => {
                let warnings = of_unset_variables(&messages, self.source.language.copy);
                Ok(warnings.into_iter().map(|line| self.source.renamed_in(line)).collect())
            }
            Err(Error::Interrupted) => Err(Error::Interrupted),
            _ => Ok(Vec::new()),
        }
    }

    fn dialect(&self) -> Result<&'static Dialect, Error> {
        let Compiler { dialects, first_pass, .. } = *self.compiler;
        match self.first_to_pass(dialects, |it| [it.standard, it.checks, first_pass].concat())? {
            Ok(dialect) => Ok(dialect),
            Err(failures) => {
                let messages = closest(&failures, self.source.language.copy);
                Err(Error::Compile { messages: self.source.renamed_in(messages) })
            }
        }
    }

    fn first_to_pass<T>(
        &self,
        attempts: &'static [T],
        flags_of: impl Fn(&T) -> Vec<&'static str>,
    ) -> Result<Result<&'static T, Failures>, Error> {
        let mut failures = Vec::new();
        for attempt in attempts {
            match self.call(&flags_of(attempt))? {
                (Stop::Exit(0), _) => return Ok(Ok(attempt)),
                (Stop::Exit(_), messages) => failures.push(messages),
                (stop, messages) => return Err(self.stopped(stop, &messages)),
            }
        }
        Ok(Err(failures))
    }

    /// How the compiler ends, and its messages.
    fn call(&self, flags: &[&str]) -> Result<(Stop, String), Error> {
        let mut command = self.compiler.tool.command();
        command.args(flags);
        if let Some(option) = self.compiler.include_option {
            command.arg(option).arg(self.source.path.with_file_name(""));
        }
        let mut process = self.workspace.spawn(command, Output::All)?;
        let stop = process.wait(self.limit)?;
        Ok((stop, process.printed()))
    }

    fn stopped(&self, stop: Stop, messages: &str) -> Error {
        Error::CompilerStopped { stop, messages: self.source.renamed_in(messages) }
    }
}

/// The messages of the dialect that finds fewest faults in the `file`. One that does not name the
/// file is one that the compiler lacks.
fn closest<'a>(failures: &'a [String], file: &str) -> &'a str {
    let naming = failures.iter().filter(|messages| messages.contains(file));
    naming.min_by_key(|messages| messages.matches(file).count()).unwrap_or(&failures[0])
}
