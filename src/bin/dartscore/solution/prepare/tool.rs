//! How a compiler or an interpreter is called.

use std::process::Command;

pub struct Tool {
    pub program: &'static str,
    pub arguments: &'static [&'static str],
}

impl Tool {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.arguments);
        command
    }
}

pub struct Compiler {
    pub tool: Tool,
    /// The option that finds headers in the folder of the user's file.
    pub include_option: Option<&'static str>,
    /// The flags of the call whose errors are the user's.
    pub first_pass: &'static [&'static str],
    /// That call is tried with each of these until one passes, which then holds for the builds.
    pub dialects: &'static [Attempt],
    /// Where that call makes no program, these are tried until one does.
    pub builds: &'static [Attempt],
}

/// In groups, which attempts share.
type Flags = &'static [&'static [&'static str]];

pub struct Attempt {
    pub flags: Flags,
    pub missing_checks: Option<&'static str>,
}

pub const fn attempt(flags: Flags, missing_checks: Option<&'static str>) -> Attempt {
    Attempt { flags, missing_checks }
}
