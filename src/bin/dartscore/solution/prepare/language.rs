//! The languages that a solution may be written in. Each is an entry here and a driver.

use std::process::Command;

use super::adapt;
use super::trap::{self, Trap};

pub const LANGUAGES: [Language; 5] = [PYTHON, JAVASCRIPT, JAVA, CPP, SWIFT];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The user's file is copied to this name, so that its own never meets a compiler.
    pub copy: &'static str,
    pub adapt: fn(&str) -> String,
    pub driver: &'static [OwnFile],
    pub compiler: Option<Compiler>,
    pub runner: Runner,
    pub arguments: &'static [&'static str],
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

/// In groups, which attempts share.
type Flags = &'static [&'static [&'static str]];

pub struct Attempt {
    pub flags: Flags,
    pub missing_checks: Option<&'static str>,
}

impl Language {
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

    pub fn endings(&self) -> impl Iterator<Item = String> {
        self.extensions.iter().map(|extension| format!(".{extension}"))
    }
}

impl Tool {
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.arguments);
        command
    }
}

pub fn all_names() -> String {
    one_of(LANGUAGES.iter().map(|language| language.name))
}

pub fn all_endings() -> String {
    one_of(LANGUAGES.iter().flat_map(Language::endings))
}

/// "a, b or c".
fn one_of(words: impl Iterator<Item = impl Into<String>>) -> String {
    let words: Vec<String> = words.map(Into::into).collect();
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

const fn attempt(flags: Flags, missing_checks: Option<&'static str>) -> Attempt {
    Attempt { flags, missing_checks }
}

const ONE_DIALECT: &[Attempt] = &[attempt(&[], None)];

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    copy: "dartscore_input.py",
    adapt: str::to_owned,
    driver: &[OwnFile { name: "driver.py", text: include_str!("../drivers/driver.py") }],
    compiler: None,
    runner: Runner::FoundBy(PYTHONS),
    arguments: &["-B", "-u", "-X", "utf8", "driver.py"],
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
const PRINT_PATH: &str = "import sys; print(sys.executable)";

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    copy: "dartscore_input.js",
    adapt: str::to_owned,
    driver: &[
        OwnFile { name: "driver.cjs", text: include_str!("../drivers/javascript/driver.cjs") },
        OwnFile { name: "load.cjs", text: include_str!("../drivers/javascript/load.cjs") },
        OwnFile { name: "hooks.mjs", text: include_str!("../drivers/javascript/hooks.mjs") },
    ],
    compiler: None,
    runner: Runner::OnPath("node"),
    // A warning would pass for something that the solution printed.
    arguments: &["--no-warnings", "driver.cjs"],
    find_trap: trap::none,
    takes_method: false,
    wrapper: ["function solution(dartResult) {", "    return answer; }"],
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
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
        builds: &[],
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
    find_trap: trap::none,
    takes_method: true,
    wrapper: ["class Solution { int solution(String dartResult) {", "    return answer; } }"],
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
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
    compiler: Some(Compiler {
        tool: Tool {
            program: "c++",
            arguments: &[
                "-w",
                // The driver has the real `main`. Under another name, it may also return `void`.
                "-Dmain=__dartscore_main",
                // The rest make clang with libc++ accept what g++ does.
                "-Wno-narrowing",
                "-Wno-register",
                "-idirafter",
                "include",
            ],
        },
        include_option: Some("-iquote"),
        // Alone, so that no fault of the file's is reported inside the driver.
        first_pass: &["-fsyntax-only", "dartscore_input.cpp"],
        // C++20 and the checks of iterators each declare names that a file may have used.
        dialects: &[
            attempt(&[CPP_17, ITERATORS], None),
            attempt(&[CPP_20, ITERATORS], None),
            attempt(&[CPP_17], Some("iterators")),
            attempt(&[CPP_20], Some("iterators")),
        ],
        builds: CPP_BUILDS,
    }),
    runner: Runner::Built("program"),
    arguments: &[],
    find_trap: trap::in_cpp,
    takes_method: false,
    wrapper: ["int solution(std::string dartResult) {", "    return answer; }"],
};

/// A compiler gets the first whose flags it takes.
const CPP_BUILDS: &[Attempt] = &[
    attempt(&[PROGRAM, CHECKS, UNSET, GCC], None),
    attempt(&[PROGRAM, CHECKS, UNSET, GCC, NO_RUNTIME], None),
    attempt(&[PROGRAM, CHECKS, UNSET, CLANG, CLANG_15], None),
    attempt(&[PROGRAM, CHECKS, UNSET, CLANG, CLANG_15, NO_RUNTIME], None),
    attempt(&[PROGRAM, CHECKS, UNSET, CLANG, NO_RUNTIME], Some("the last array of a class")),
    attempt(&[PROGRAM, CHECKS, GCC], Some("unset variables")),
    attempt(&[PROGRAM, CHECKS, GCC, NO_RUNTIME], Some("unset variables")),
    attempt(&[PROGRAM, CHECKS, NO_RUNTIME], Some("the last array of a class, unset variables")),
    attempt(&[PROGRAM], Some("indexes, a missing `return`, unset variables")),
];

const CPP_17: &[&str] = &["-std=gnu++17"];
/// By the name that compilers from before 2020 know too.
const CPP_20: &[&str] = &["-std=gnu++2a"];

/// For libstdc++, and for libc++.
const ITERATORS: &[&str] = &["-D_GLIBCXX_DEBUG", "-D_LIBCPP_ABI_BOUNDED_ITERATORS_IN_VECTOR"];

const PROGRAM: &[&str] = &[
    "-O1",
    // Lines, for the stack of a failed check.
    "-g1",
    // Keeps a global of the file's, such as `int read`, from replacing the system's function.
    if cfg!(windows) { "-fwhole-program" } else { "-fvisibility=hidden" },
    // On Windows the compiler's libraries may not be found when the program starts.
    #[cfg(windows)]
    "-static",
    "-o",
    "program",
    "call.cpp",
    "driver.cpp",
];

/// A missing `return` is caught as it happens, since a right file may have one that never does.
const CHECKS: &[&str] = &[
    "-fsanitize=bounds,return",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// Gives an unset variable a huge value, where it is often 0 by luck. It needs g++ 12.
const UNSET: &[&str] = &["-ftrivial-auto-var-init=pattern"];

/// g++ drops the filling of an object before its constructor, and does not check an array that is
/// the last member of its class. clang refuses these flags.
const GCC: &[&str] = &["-fno-lifetime-dse", "-fsanitize=bounds-strict"];

/// clang may drop a `new` whose memory is unset, and so its filling. g++ refuses this flag.
const CLANG: &[&str] = &["-Xclang", "-fno-builtin"];

/// Checks an array that is the last member of its class.
const CLANG_15: &[&str] = &["-fstrict-flex-arrays=1"];

/// Stops with no message, where the sanitizer's library is missing, as it is on MinGW.
const NO_RUNTIME: &[&str] = &["-fsanitize-undefined-trap-on-error", "-D__DARTSCORE_NO_RUNTIME"];

const SWIFT: Language = Language {
    name: "Swift",
    extensions: &["swift"],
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
        builds: &[],
    }),
    runner: Runner::Built("program"),
    arguments: &[],
    find_trap: trap::in_swift,
    takes_method: false,
    wrapper: ["func solution(_ dartResult: String) -> Int {", "    return answer }"],
};
