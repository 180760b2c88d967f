//! The temporary folder in which a solution is built and run.

use std::fs::{self, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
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
        let mut builder = tempfile::Builder::new();
        // It holds the user's source, which the usual umask would show to all other users.
        #[cfg(unix)]
        builder.permissions(fs::Permissions::from_mode(0o700));
        let folder = builder.prefix("dartscore-").tempdir().map_err(Error::Workspace)?;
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
        let program = PathBuf::from(command.get_program());
        Process::spawn(command, output).map_err(|error| match error.kind() {
            _ if program.starts_with(&self.folder) => Error::NotStarted(error),
            io::ErrorKind::NotFound => Error::NoProgram(program.display().to_string()),
            _ => error.into(),
        })
    }
}
