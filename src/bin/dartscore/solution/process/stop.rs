//! How a process can fail to go on.

use std::ops::RangeInclusive;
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

/// The exit codes that Windows gives to a crash. Unix gives it none.
const WINDOWS_CRASHES: RangeInclusive<u32> = 0xC000_0000..=0xCFFF_FFFF;

impl From<ExitStatus> for Stop {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(code) if !is_crash(code) => Self::Exit(code),
            _ => Self::Crash(status),
        }
    }
}

fn is_crash(code: i32) -> bool {
    WINDOWS_CRASHES.contains(&code.cast_unsigned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_negative_code_is_not_always_a_crash() {
        for code in [0xC000_0000_u32, 0xC000_00FD, 0xCFFF_FFFF] {
            assert!(is_crash(code.cast_signed()), "{code:X}");
        }
        for code in [0, 3, 0xBFFF_FFFF_u32, 0xD000_0000, u32::MAX] {
            assert!(!is_crash(code.cast_signed()), "{code:X}");
        }
    }
}
