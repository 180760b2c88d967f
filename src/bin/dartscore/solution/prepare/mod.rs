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
mod warnings;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use self::compile::{Compilation, Compiled};
use self::locate::locate;
use self::source::Source;
use super::error::Error;
use super::plain_build::PlainBuild;
use super::process::workspace::Workspace;

/// What an interpreter or a program that is starting up may take beyond the limit for one game.
pub const START: Duration = Duration::from_secs(10);

/// A file and its driver, ready to run.
pub struct Program {
    pub source: Source,
    pub workspace: Workspace,
    compiled: Compiled,
    executable: PathBuf,
}

impl Program {
    pub fn of(file: &Path, timeout: Duration) -> Result<Self, Error> {
        Self::new(Source::read(file)?, timeout, |compilation| {
            compilation.first_build().map_err(|error| compilation.source.advise(error))
        })
    }

    /// The checks that the compiler could not build in.
    pub fn missing_checks(&self) -> &[&'static str] {
        &self.compiled.missing_checks
    }

    /// Calls the compiler again for its warnings of unset variables, if the language has such.
    pub fn warnings(&self, timeout: Duration) -> Result<Option<Vec<String>>, Error> {
        let compilation = Compilation::of(&self.source, &self.workspace, timeout);
        let call = compilation.zip(self.compiled.warning_flags.as_ref());
        call.map(|(compilation, flags)| compilation.warnings(flags)).transpose()
    }

    pub fn plain_builds(&self) -> &'static [PlainBuild] {
        self.source.language.compiler.as_ref().map_or(&[], |compiler| compiler.plain_builds)
    }

    /// The same file in a folder of its own, so that nothing of one build can pass for the other's.
    pub fn rebuilt(&self, build: PlainBuild, timeout: Duration) -> Result<Self, Error> {
        Self::new(self.source.clone(), timeout, |compilation| {
            compilation.plain_build(build, self.compiled.standard)
        })
    }

    /// It lacks only the driver's own arguments.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(self.source.language.arguments);
        command
    }

    fn new(
        source: Source,
        timeout: Duration,
        compile: impl FnOnce(&Compilation) -> Result<Compiled, Error>,
    ) -> Result<Self, Error> {
        let language = source.language;
        let workspace = Workspace::new(language.environment)?;
        workspace.write(language.copy, &(language.adapt)(&source.text))?;
        for file in language.driver {
            workspace.write(file.name, file.text)?;
        }
        let compiled = match Compilation::of(&source, &workspace, timeout) {
            Some(compilation) => compile(&compilation)?,
            None => Compiled::default(),
        };
        let executable = locate(&language.runner, &workspace, timeout.saturating_add(START))?;
        Ok(Self { source, workspace, compiled, executable })
    }
}
