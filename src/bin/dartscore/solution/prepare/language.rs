//! What there is to know about a language.

use std::process::Command;

use super::trap::Trap;

pub struct Language {
    pub extensions: &'static [&'static str],
    /// The user's file is copied to this name, so that its own never meets a compiler.
    pub copy: &'static str,
    pub adapt: fn(&str) -> String,
    pub driver: &'static [OwnFile],
    pub compiler: Option<Compiler>,
    pub program: Program,
    pub arguments: &'static [&'static str],
    pub find_trap: fn(&str) -> Option<Trap>,
    /// The lines that make a function of a script.
    pub wrapper: [&'static str; 2],
}

pub struct OwnFile {
    pub name: &'static str,
    pub text: &'static str,
}

/// What runs the driver.
pub enum Program {
    OnPath(&'static str),
    Built(&'static str),
    /// The first of these that is installed prints its path. That spares each later process the
    /// launcher or version manager, which can take longer to start than the interpreter.
    FoundBy(&'static [Tool]),
}

pub struct Tool {
    pub program: &'static str,
    pub arguments: &'static [&'static str],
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

pub struct Attempt {
    pub flags: &'static [&'static [&'static str]],
    /// The checks that it leaves out.
    pub lacks: Option<&'static str>,
}

impl Tool {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.arguments);
        command
    }
}
