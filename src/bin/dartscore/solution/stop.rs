//! How a process can fail to go on.

use std::process::ExitStatus;
use std::time::Duration;

use thiserror::Error;

#[derive(Clone, Debug, Error)]
pub enum Stop {
    #[error("hangs (timeout after {0:?})")]
    Hang(Duration),
    #[error("crashed ({0})")]
    Crash(ExitStatus),
    #[error("exited with code {0}")]
    Exit(i32),
    /// A check of the language's own failed, for this reason.
    #[error("crashed: {0}")]
    Trap(String),
    #[error("recurses too deeply ({0})")]
    OutOfStack(String),
    #[error("ran out of memory ({0})")]
    OutOfMemory(String),
}

impl From<ExitStatus> for Stop {
    fn from(status: ExitStatus) -> Self {
        // Windows gives a crash a negative code, and Unix gives it none.
        match status.code() {
            Some(code @ 0..) => Self::Exit(code),
            _ => Self::Crash(status),
        }
    }
}
