//! The languages that a solution may be written in. Each is an entry here and a driver.

use std::process::Command;

use super::adapt;
use super::trap::{self, Trap};

pub struct Language {
    extensions: &'static [&'static str],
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
    /// Where that call makes no program, these are tried until one does.
    pub builds: &'static [Build],
}

pub struct Build {
    pub flags: &'static [&'static [&'static str]],
    /// The checks that it leaves out.
    pub lacks: Option<&'static str>,
}

const LANGUAGES: [Language; 4] = [PYTHON, JAVASCRIPT, JAVA, CPP];

impl Tool {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.arguments);
        command
    }
}

impl Language {
    pub fn with_extension(extension: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }
}

const PYTHON: Language = Language {
    extensions: &["py"],
    copy: "dartscore_input.py",
    adapt: str::to_owned,
    driver: &[OwnFile { name: "driver.py", text: include_str!("drivers/driver.py") }],
    compiler: None,
    program: Program::FoundBy(PYTHONS),
    arguments: &["-B", "-u", "-X", "utf8", "driver.py"],
    find_trap: trap::none,
    wrapper: ["def solution(dartResult):", "    return answer"],
};

const PYTHONS: &[Tool] = &[Tool {
    // On Windows, `python3` is often a stub that opens a shop.
    program: if cfg!(windows) { "python" } else { "python3" },
    arguments: &["-X", "utf8", "-c", PRINT_PATH],
}];
const PRINT_PATH: &str = "import sys; print(sys.executable)";

const JAVASCRIPT: Language = Language {
    extensions: &["js"],
    copy: "dartscore_input.js",
    adapt: str::to_owned,
    driver: &[OwnFile { name: "driver.cjs", text: include_str!("drivers/driver.cjs") }],
    compiler: None,
    program: Program::OnPath("node"),
    arguments: &["driver.cjs"],
    find_trap: trap::none,
    wrapper: ["function solution(dartResult) {", "    return answer; }"],
};

const JAVA: Language = Language {
    extensions: &["java"],
    copy: "dartscore_input.java",
    adapt: adapt::without_public_types,
    driver: &[OwnFile { name: "Driver.java", text: include_str!("drivers/Driver.java") }],
    compiler: Some(Compiler {
        tool: Tool { program: "javac", arguments: &["-J-XX:-UsePerfData", "-encoding", "UTF-8"] },
        include_option: None,
        first_pass: &["-d", "classes", "dartscore_input.java", "Driver.java"],
        builds: &[],
    }),
    program: Program::OnPath("java"),
    arguments: &["-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-cp", "classes", "dartscore.Driver"],
    find_trap: trap::none,
    wrapper: ["class Solution { int solution(String dartResult) {", "    return answer; } }"],
};

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    copy: "dartscore_input.cpp",
    adapt: str::to_owned,
    driver: &[OwnFile { name: "driver.cpp", text: include_str!("drivers/driver.cpp") }],
    compiler: Some(Compiler {
        tool: Tool { program: "c++", arguments: &["-std=gnu++17", "-w"] },
        include_option: Some("-iquote"),
        // Alone, so that no fault of the file's is reported inside the driver.
        first_pass: &["-fsyntax-only", "dartscore_input.cpp"],
        builds: &[
            Build { flags: &[PROGRAM, CHECKS, UNSET], lacks: None },
            Build { flags: &[PROGRAM, CHECKS, UNSET, NO_RUNTIME], lacks: None },
            Build { flags: &[PROGRAM, CHECKS, NO_RUNTIME], lacks: Some("unset variables") },
            Build {
                flags: &[PROGRAM],
                lacks: Some("indexes, a missing `return` or unset variables"),
            },
        ],
    }),
    program: Program::Built("driver"),
    arguments: &[],
    find_trap: trap::in_cpp,
    wrapper: ["int solution(std::string dartResult) {", "    return answer; }"],
};

/// The file's `main` is renamed, and needs `-fpermissive` if it has no return type.
const PROGRAM: &[&str] = &["-fpermissive", "-O1", "-o", "driver", "driver.cpp"];

/// A missing `return` is caught as it happens, since a right file may have one that never does.
const CHECKS: &[&str] = &[
    "-fsanitize=bounds,return",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// Gives an unset variable a huge value, where it is often 0 by luck. It needs g++ 12.
const UNSET: &[&str] = &["-ftrivial-auto-var-init=pattern"];

/// Stops with no message, where the sanitizer's library is missing, as it is on MinGW.
const NO_RUNTIME: &[&str] = &["-fsanitize-undefined-trap-on-error"];
