//! Where the program that runs a driver is.

use std::path::{self, PathBuf};
use std::time::Duration;

use super::language::{OLD_PYTHON, Runner};
use super::tool::Tool;
use crate::solution::error::Error;
use crate::solution::process::Output;
use crate::solution::process::stop::Stop;
use crate::solution::process::workspace::Workspace;

/// The exit code of a Windows command that only offers to install itself from the Microsoft Store.
const NOT_INSTALLED: i32 = 9009;

pub fn locate(runner: &Runner, workspace: &Workspace, limit: Duration) -> Result<PathBuf, Error> {
    match runner {
        Runner::OnPath(name) => Ok(name.into()),
        Runner::Built(name) => Ok(workspace.path(name)),
        Runner::FoundBy(tools) => first_installed(tools, workspace, limit),
    }
}

fn first_installed(
    tools: &[Tool],
    workspace: &Workspace,
    limit: Duration,
) -> Result<PathBuf, Error> {
    for tool in tools {
        let mut command = tool.command();
        // A version manager chooses by the folder, so it is asked in the user's.
        command.current_dir(".");
        let mut process = match workspace.spawn(command, Output::All) {
            Err(Error::NoProgram(_)) => continue,
            spawned => spawned?,
        };
        let stop = process.wait(limit)?;
        let printed = process.printed();
        // A warning may come before the path.
        match (stop, printed.lines().last()) {
            // It is run from another folder. Following its links would leave a virtual environment.
            (Stop::Exit(0), Some(path)) => return Ok(path::absolute(path)?),
            (Stop::Exit(OLD_PYTHON), Some(path)) => return Err(Error::OldPython(path.into())),
            (Stop::Exit(NOT_INSTALLED), _) => {}
            (stop, _) => return Err(Error::StoppedLoading { stop, printed }),
        }
    }
    Err(Error::NoProgram(tools[0].program.into()))
}
