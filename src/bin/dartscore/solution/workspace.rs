//! The temporary folder in which a solution is built and run.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::error::Error;
use super::process::{Output, Process};

/// The standard input of each process, for top-level code that reads a game.
const INPUT: &str = "input.txt";

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let workspace = Self(TempDir::with_prefix("dartscore-")?);
        workspace.write(INPUT, "1S2D*3T\n")?;
        Ok(workspace)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.path(name), text)
    }

    /// Starts `command` in this folder.
    pub fn spawn(&self, mut command: Command, output: Output) -> Result<Process, Error> {
        command.current_dir(&self.0).stdin(File::open(self.path(INPUT))?);
        command.env("TMPDIR", self.0.path());
        // Java needs a UTF-8 locale for a class that is named in Hangul.
        command.env("LC_ALL", "C.UTF-8");
        let program = command.get_program().display().to_string();
        Process::spawn(command, output).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoProgram(program),
            _ => error.into(),
        })
    }
}
