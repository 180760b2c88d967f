//! The temporary folder in which a solution is built and run.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::{Output, Process};
use crate::solution::error::Error;

/// The standard input of each process, for top-level code that reads a game.
const INPUT: &str = "input.txt";

/// Variables, with their values.
pub type Environment = &'static [(&'static str, &'static str)];

pub struct Workspace {
    folder: TempDir,
    environment: Environment,
}

impl Workspace {
    pub fn new(environment: Environment) -> Result<Self, Error> {
        let folder = TempDir::with_prefix("dartscore-").map_err(Error::Workspace)?;
        let workspace = Self { folder, environment };
        workspace.write(INPUT, "1S2D*3T\n")?;
        Ok(workspace)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name("")).map_err(Error::Workspace)?;
        fs::write(path, text).map_err(Error::Workspace)
    }

    /// Starts `command` in this folder, unless it has one of its own.
    pub fn spawn(&self, mut command: Command, output: Output) -> Result<Process, Error> {
        if command.get_current_dir().is_none() {
            command.current_dir(&self.folder);
        }
        command.stdin(File::open(self.path(INPUT))?);
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, self.folder.path());
        }
        command.envs(self.environment.iter().copied());
        let program = command.get_program().display().to_string();
        Process::spawn(command, output).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoProgram(program),
            _ => error.into(),
        })
    }
}
