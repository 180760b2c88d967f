//! How a process can fail to go on.

use std::process::ExitStatus;
use std::time::Duration;

use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Stop {
    #[error("hangs (timeout after {0:?})")]
    Hang(Duration),
    #[error("crashed ({0})")]
    Crash(ExitStatus),
    #[error("exited with code {0}")]
    Exit(i32),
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
