//! Where the program that runs a driver is.

use std::path::PathBuf;
use std::time::Duration;

use super::language::{Program, Tool};
use crate::solution::error::Error;
use crate::solution::process::Output;
use crate::solution::process::stop::Stop;
use crate::solution::process::workspace::Workspace;

/// The exit code of the stub that Windows has in place of a program from its Store.
const STORE_STUB: i32 = 9009;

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
            (Stop::Exit(STORE_STUB), _) => {}
            (stop, _) => return Err(Error::StoppedLoading { stop, printed }),
        }
    }
    Err(Error::NoProgram(tools[0].program.into()))
}
