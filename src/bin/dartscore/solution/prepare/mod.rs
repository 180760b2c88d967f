//! From a user's file to a program that answers games.

mod adapt;
mod compile;
mod cpp;
pub mod language;
mod locate;
mod names;
pub mod source;
mod tool;
mod trap;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use self::compile::compile;
use self::locate::locate;
use self::source::Source;
use super::error::Error;
use super::process::workspace::Workspace;

/// What a compiler may take beyond the limit for one game.
const COMPILE: Duration = Duration::from_secs(120);
/// The same for an interpreter or a program that is starting up.
pub const START: Duration = Duration::from_secs(10);

/// A file and its driver, ready to run.
pub struct Program {
    pub source: Source,
    pub workspace: Workspace,
    /// The checks that the compiler could not build in.
    pub missing_checks: Vec<&'static str>,
    executable: PathBuf,
}

impl Program {
    pub fn of(file: &Path, timeout: Duration) -> Result<Self, Error> {
        let source = Source::read(file)?;
        let language = source.language;
        let workspace = Workspace::new(language.environment)?;
        workspace.write(language.copy, &(language.adapt)(&source.text))?;
        for file in language.driver {
            workspace.write(file.name, file.text)?;
        }
        let missing_checks = match &language.compiler {
            Some(compiler) => {
                compile(compiler, &source, &workspace, timeout.saturating_add(COMPILE))
                    .map_err(|error| source.advise(error))?
            }
            None => Vec::new(),
        };
        let executable = locate(&language.runner, &workspace, timeout.saturating_add(START))?;
        Ok(Self { source, workspace, missing_checks, executable })
    }

    /// It lacks only the driver's own arguments.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(self.source.language.arguments);
        command
    }
}
