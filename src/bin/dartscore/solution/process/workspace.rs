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

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Result<Self, Error> {
        let workspace = Self(TempDir::with_prefix("dartscore-").map_err(Error::Workspace)?);
        workspace.write(INPUT, "1S2D*3T\n")?;
        Ok(workspace)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name("")).map_err(Error::Workspace)?;
        fs::write(path, text).map_err(Error::Workspace)
    }

    /// Starts `command` in this folder.
    pub fn spawn(&self, mut command: Command, output: Output) -> Result<Process, Error> {
        command.current_dir(&self.0).stdin(File::open(self.path(INPUT))?);
        for variable in ["TMPDIR", "TMP", "TEMP"] {
            command.env(variable, self.0.path());
        }
        // Java needs a UTF-8 locale for a class that is named in Hangul. Only Linux has this one.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        // Swift would take seconds over a trace, or stop to ask about one.
        command.env("SWIFT_BACKTRACE", "enable=no");
        // For the line of the user's on which a check inside the C++ library failed.
        command.env("UBSAN_OPTIONS", "print_stacktrace=1:stack_trace_format='%s:%l'");
        // With it, Python's path would lack the first entry, which the driver replaces.
        command.env_remove("PYTHONSAFEPATH");
        let program = command.get_program().display().to_string();
        Process::spawn(command, output).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoProgram(program),
            _ => error.into(),
        })
    }
}
