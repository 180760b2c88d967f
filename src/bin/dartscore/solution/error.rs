//! Why a file could not be run.

use std::io;

use thiserror::Error;

use super::stop::Stop;

#[derive(Debug, Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("its name does not end in .py, .js, .java or .cpp")]
    UnknownLanguage,
    #[error("it needs `{0}`, which is not on the PATH")]
    NoProgram(&'static str),
    /// With the compiler's messages.
    #[error("it does not compile")]
    Compile(String),
    #[error("the compiler {0}")]
    CompilerStopped(Stop),
    #[error("before its first game, it {0}")]
    StoppedLoading(Stop),
    #[error("it fails to load: {0}")]
    FailedLoading(String),
    #[error("it has no function named `solution` that takes a string")]
    NoSolution,
    #[error("its driver wrote an unexpected line: {0}")]
    Protocol(String),
    #[error("interrupted")]
    Interrupted,
}
