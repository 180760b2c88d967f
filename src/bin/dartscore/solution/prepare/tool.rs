//! How a compiler or an interpreter is called.

use std::process::Command;

use crate::solution::plain_build::PlainBuild;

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
    pub dialects: &'static [Dialect],
    /// Where that call makes no program, these are tried until one does.
    pub builds: &'static [Attempt],
    /// A file that is right in that program is judged again in each of these.
    pub plain_builds: &'static [PlainBuild],
    /// What the plain builds share.
    pub plain_flags: Flags,
}

pub struct Dialect {
    pub standard: &'static [&'static str],
    /// Those that may keep a file from compiling. A plain build leaves them out.
    pub checks: &'static [&'static str],
    pub missing_checks: Option<&'static str>,
}

/// In groups, which builds share.
type Flags = &'static [&'static [&'static str]];

pub struct Attempt {
    pub flags: Flags,
    pub missing_checks: Option<&'static str>,
}

pub const fn attempt(flags: Flags, missing_checks: Option<&'static str>) -> Attempt {
    Attempt { flags, missing_checks }
}
