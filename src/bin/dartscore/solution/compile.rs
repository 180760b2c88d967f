//! From the copy of a file to a program.

use std::time::Duration;

use super::error::Error;
use super::language::Compiler;
use super::process::Output;
use super::source::Source;
use super::stop::Stop;
use super::workspace::Workspace;

enum Pass {
    Done,
    Failed { messages: String },
}

/// Returns which checks the program lacks, if the compiler could not build it with all.
pub fn compile(
    compiler: &Compiler,
    source: &Source,
    workspace: &Workspace,
    limit: Duration,
) -> Result<Option<&'static str>, Error> {
    let pass = |flags: &[&str]| {
        let mut command = compiler.tool.command();
        command.args(flags);
        if let Some(option) = compiler.include_option {
            command.arg(option).arg(source.path.with_file_name(""));
        }
        let mut process = workspace.spawn(command, Output::Captured)?;
        match process.wait(limit)? {
            Stop::Exit(0) => Ok(Pass::Done),
            Stop::Exit(_) => Ok(Pass::Failed { messages: source.renamed_in(&process.printed()) }),
            stop => Err(Error::CompilerStopped(stop)),
        }
    };

    if let Pass::Failed { messages } = pass(compiler.first_pass)? {
        return Err(Error::Compile { messages });
    }
    let mut result = Ok(None);
    for build in compiler.builds {
        match pass(&build.flags.concat())? {
            Pass::Done => return Ok(build.lacks),
            Pass::Failed { messages } => result = Err(Error::Build { messages }),
        }
    }
    result
}
