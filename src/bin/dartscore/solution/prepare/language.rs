//! The languages that a solution may be written in. Each is an entry here and a driver.

use super::tool::{Compiler, Dialect, Tool};
use super::trap::{self, Trap};
use super::{adapt, cpp};
use crate::solution::process::workspace::Environment;

pub const LANGUAGES: [Language; 5] = [PYTHON, JAVASCRIPT, JAVA, CPP, SWIFT];

pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// The user's file is copied to this name, so that its own never meets a compiler.
    pub copy: &'static str,
    pub adapt: fn(&str) -> String,
    pub driver: &'static [OwnFile],
    pub compiler: Option<Compiler>,
    pub runner: Runner,
    pub arguments: &'static [&'static str],
    /// For the compiler and the driver alike.
    pub environment: Environment,
    pub find_trap: fn(&str) -> Option<Trap>,
    /// Whether `solution` is a method, where most languages want it outside any class.
    pub takes_method: bool,
    /// The lines that make a function of a script.
    pub wrapper: [&'static str; 2],
}

pub struct OwnFile {
    pub name: &'static str,
    pub text: &'static str,
}

/// What runs the driver.
pub enum Runner {
    OnPath(&'static str),
    Built(&'static str),
    /// The first of these that is installed prints its path. That spares each later process the
    /// launcher or version manager, which can take longer to start than the interpreter.
    FoundBy(&'static [Tool]),
}

impl Language {
    /// Where in a file `solution` is looked for.
    pub fn place_of_solution(&self) -> &'static str {
        if self.takes_method { "in its classes" } else { "at its top level" }
    }

    /// The programs that must be on the `PATH`.
    pub fn needs(&self) -> String {
        let compiler = self.compiler.as_ref().map(|compiler| compiler.tool.program.to_owned());
        let runner = match self.runner {
            Runner::OnPath(program) => Some(program.to_owned()),
            Runner::Built(_) => None,
            Runner::FoundBy(tools) => Some(one_of(tools.iter().map(|tool| tool.program))),
        };
        compiler.into_iter().chain(runner).collect::<Vec<_>>().join(" and ")
    }
}

pub fn all_names() -> String {
    one_of(LANGUAGES.iter().map(|language| language.name))
}

pub fn all_endings() -> String {
    one_of(LANGUAGES.iter().flat_map(|language| language.endings).copied())
}

/// "a, b or c".
fn one_of(words: impl Iterator<Item = impl Into<String>>) -> String {
    let words: Vec<String> = words.map(Into::into).collect();
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

const ONE_DIALECT: &[Dialect] = &[Dialect { standard: &[], checks: &[], missing_checks: None }];

const PYTHON: Language = Language {
    name: "Python",
    endings: &[".py"],
    copy: "dartscore_input.py",
    adapt: str::to_owned,
    driver: &[OwnFile { name: "driver.py", text: include_str!("../drivers/driver.py") }],
    compiler: None,
    runner: Runner::FoundBy(PYTHONS),
    arguments: &["-B", "-u", "-X", "utf8", "driver.py"],
    // With this set, the path would lack the first entry, which the driver replaces.
    environment: &[("PYTHONSAFEPATH", "")],
    find_trap: trap::none,
    takes_method: false,
    wrapper: ["def solution(dartResult):", "    return answer"],
};

/// On Windows `python3`, and often `python`, only offers to install Python from the Microsoft
/// Store. `py` is the launcher that comes with Python itself.
const PYTHONS: &[Tool] = if cfg!(windows) {
    &[
        Tool { program: "python", arguments: &["-X", "utf8", "-c", PRINT_PATH] },
        Tool { program: "py", arguments: &["-3", "-X", "utf8", "-c", PRINT_PATH] },
    ]
} else {
    &[Tool { program: "python3", arguments: &["-X", "utf8", "-c", PRINT_PATH] }]
};
const PRINT_PATH: &str =
    "import sys; print(sys.executable); sys.exit(38 if sys.version_info < (3, 8) else 0)";
/// How [`PRINT_PATH`] exits on a Python that could not load the driver.
pub const OLD_PYTHON: i32 = 38;

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    endings: &[".js", ".cjs", ".mjs"],
    copy: "dartscore_input.js",
    adapt: str::to_owned,
    driver: &[
        OwnFile { name: "driver.cjs", text: include_str!("../drivers/javascript/driver.cjs") },
        OwnFile { name: "load.cjs", text: include_str!("../drivers/javascript/load.cjs") },
        OwnFile { name: "hooks.mjs", text: include_str!("../drivers/javascript/hooks.mjs") },
    ],
    compiler: None,
    runner: Runner::FoundBy(&[Tool {
        program: "node",
        arguments: &["--no-warnings", "-p", "process.execPath"],
    }]),
    // A warning would pass for something that the solution printed.
    arguments: &["--no-warnings", "driver.cjs"],
    environment: &[],
    find_trap: trap::none,
    takes_method: false,
    wrapper: ["function solution(dartResult) {", "    return answer; }"],
};

const JAVA: Language = Language {
    name: "Java",
    endings: &[".java"],
    copy: "dartscore_input.java",
    adapt: adapt::without_public_types,
    driver: &[OwnFile { name: "Driver.java", text: include_str!("../drivers/Driver.java") }],
    compiler: Some(Compiler {
        tool: Tool {
            program: "javac",
            arguments: &[
                "-J-XX:-UsePerfData",
                // The machine's own warnings would crowd out the errors.
                "-J-XX:-PrintWarnings",
                "-J-Dfile.encoding=UTF-8",
                "-J-Dstdout.encoding=UTF-8",
                "-J-Dstderr.encoding=UTF-8",
            ],
        },
        include_option: None,
        // Java 8 wants a folder for the classes that exists.
        first_pass: &["-encoding", "UTF-8", "-d", ".", "dartscore_input.java", "Driver.java"],
        dialects: ONE_DIALECT,
        program: &[],
        builds: &[],
        plain_builds: &[],
        plain_flags: &[],
    }),
    runner: Runner::OnPath("java"),
    arguments: &[
        // Its file would be left outside the temporary folder.
        "-XX:-UsePerfData",
        // The first sets what is printed up to Java 17, and the others after it.
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-cp",
        ".",
        "dartscore.Driver",
    ],
    // A class that is named in Hangul needs a UTF-8 locale. Only Linux has this one.
    environment: if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] },
    find_trap: trap::none,
    takes_method: true,
    wrapper: ["class Solution { int solution(String dartResult) {", "    return answer; } }"],
};

const CPP: Language = Language {
    name: "C++",
    endings: &[".cpp", ".cc", ".cxx"],
    copy: "dartscore_input.cpp",
    adapt: adapt::with_typed_main,
    driver: &[
        OwnFile { name: "driver.cpp", text: include_str!("../drivers/cpp/driver.cpp") },
        OwnFile { name: "call.cpp", text: include_str!("../drivers/cpp/call.cpp") },
        OwnFile {
            name: "dartscore_driver.h",
            text: include_str!("../drivers/cpp/dartscore_driver.h"),
        },
        OwnFile { name: "include/bits/stdc++.h", text: include_str!("../drivers/cpp/stdc++.h") },
    ],
    compiler: Some(cpp::COMPILER),
    runner: Runner::Built("program"),
    arguments: &[],
    // For the line of the user's on which a check inside the library failed.
    environment: &[("UBSAN_OPTIONS", "print_stacktrace=1:stack_trace_format='%s:%l'")],
    find_trap: trap::in_cpp,
    takes_method: false,
    wrapper: ["int solution(std::string dartResult) {", "    return answer; }"],
};

const SWIFT: Language = Language {
    name: "Swift",
    endings: &[".swift"],
    // Only a file of this name may have top-level code.
    copy: "main.swift",
    adapt: adapt::with_call_of_swift_driver,
    driver: &[OwnFile { name: "driver.swift", text: include_str!("../drivers/driver.swift") }],
    compiler: Some(Compiler {
        tool: Tool {
            program: "swiftc",
            // Under `-O` alone, a trap gives no reason.
            arguments: &["-O", "-assert-config", "Debug", "-suppress-warnings"],
        },
        include_option: None,
        first_pass: &[
            // The usual style also quotes the lines around an error, and the last one is ours.
            "-diagnostic-style=llvm",
            "-module-name",
            "dartscore",
            "-o",
            "program",
            "main.swift",
            "driver.swift",
        ],
        dialects: ONE_DIALECT,
        program: &[],
        builds: &[],
        plain_builds: &[],
        plain_flags: &[],
    }),
    runner: Runner::Built("program"),
    arguments: &[],
    // It would take seconds over a trace, or stop to ask about one.
    environment: &[("SWIFT_BACKTRACE", "enable=no")],
    find_trap: trap::in_swift,
    takes_method: false,
    wrapper: ["func solution(_ dartResult: String) -> Int {", "    return answer }"],
};
