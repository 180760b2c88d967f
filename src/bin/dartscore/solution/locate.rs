//! Where the program that runs a driver is.

use std::path::PathBuf;
use std::time::Duration;

use super::error::Error;
use super::language::{Program, Tool};
use super::process::Output;
use super::stop::Stop;
use super::workspace::Workspace;

pub fn locate(program: &Program, workspace: &Workspace, limit: Duration) -> Result<PathBuf, Error> {
    match program {
        Program::OnPath(name) => Ok(name.into()),
        Program::Built(name) => Ok(workspace.path(name)),
        Program::FoundBy(tools) => ask(tools, workspace, limit),
    }
}

fn ask(tools: &[Tool], workspace: &Workspace, limit: Duration) -> Result<PathBuf, Error> {
    for tool in tools {
        let mut process = match workspace.spawn(tool.command(), Output::Captured) {
            Err(Error::NoProgram(_)) => continue,
            spawned => spawned?,
        };
        let stop = process.wait(limit)?;
        let printed = process.printed();
        // A warning may come before the path.
        match (stop, printed.lines().last()) {
            (Stop::Exit(0), Some(path)) => return Ok(path.into()),
            (stop, _) => return Err(Error::StoppedLoading { stop, printed }),
        }
    }
    Err(Error::NoProgram(tools[0].program.into()))
}
