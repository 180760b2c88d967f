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
    /// Where that call makes no program, each later one that does has these flags.
    pub program: &'static [&'static str],
    /// These are tried until one makes the program.
    pub builds: &'static [Attempt],
    /// A file that is right in that program is judged again in each of these.
    pub plain_builds: &'static [PlainBuild],
    /// What the plain builds share.
    pub plain_flags: &'static [&'static str],
}

pub struct Dialect {
    pub standard: &'static [&'static str],
    /// Those that may keep a file from compiling. A plain build leaves them out.
    pub checks: &'static [&'static str],
    pub missing_checks: Option<&'static str>,
}

/// In groups, which builds share.
pub type Flags = &'static [&'static [&'static str]];

/// A build with checks.
pub struct Attempt {
    pub flags: Flags,
    /// With these in place of the [`Compiler::program`] flags, it warns of unset variables.
    pub warnings: Flags,
    pub missing_checks: Option<&'static str>,
}
