//! The languages that a solution may be written in. Each is an entry here and a driver.

use super::language::{Build, Compiler, Language, OwnFile, Program, Tool};
use super::{adapt, trap};

pub const LANGUAGES: [Language; 5] = [PYTHON, JAVASCRIPT, JAVA, CPP, SWIFT];

const PYTHON: Language = Language {
    extensions: &["py"],
    copy: "dartscore_input.py",
    adapt: str::to_owned,
    driver: &[
        OwnFile { name: "driver.py", text: include_str!("drivers/driver.py") },
        OwnFile { name: "dartscore_blame.py", text: include_str!("drivers/dartscore_blame.py") },
    ],
    compiler: None,
    program: Program::FoundBy(PYTHONS),
    arguments: &["-B", "-u", "-X", "utf8", "driver.py"],
    find_trap: trap::none,
    wrapper: ["def solution(dartResult):", "    return answer"],
};

/// On Windows `python3` is a stub that opens a shop, and `python` may be. `py` is the launcher.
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
    extensions: &["js", "mjs"],
    copy: "dartscore_input.js",
    adapt: str::to_owned,
    driver: &[
        OwnFile { name: "driver.cjs", text: include_str!("drivers/driver.cjs") },
        OwnFile { name: "load.cjs", text: include_str!("drivers/load.cjs") },
        OwnFile { name: "blame.cjs", text: include_str!("drivers/blame.cjs") },
    ],
    compiler: None,
    program: Program::OnPath("node"),
    // Node has no other way to run a text as an ES module. The flag would cause a warning.
    arguments: &["--experimental-vm-modules", "--no-warnings", "driver.cjs"],
    find_trap: trap::none,
    wrapper: ["function solution(dartResult) {", "    return answer; }"],
};

const JAVA: Language = Language {
    extensions: &["java"],
    copy: "dartscore_input.java",
    adapt: adapt::without_public_types,
    driver: &[OwnFile { name: "Driver.java", text: include_str!("drivers/Driver.java") }],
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
        builds: &[],
    }),
    program: Program::OnPath("java"),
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
    wrapper: ["class Solution { int solution(String dartResult) {", "    return answer; } }"],
};

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    copy: "dartscore_input.cpp",
    adapt: adapt::with_typed_main,
    driver: &[
        OwnFile { name: "driver.cpp", text: include_str!("drivers/driver.cpp") },
        OwnFile { name: "include/bits/stdc++.h", text: include_str!("drivers/stdc++.h") },
    ],
    compiler: Some(Compiler {
        tool: Tool {
            program: "c++",
            arguments: &[
                "-std=gnu++17",
                "-w",
                // The driver has the real `main`. Under another name, it may also return `void`.
                "-Dmain=users_main",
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
        builds: &[
            Build { flags: &[PROGRAM, CHECKS, UNSET], lacks: None },
            Build { flags: &[PROGRAM, CHECKS, UNSET, NO_RUNTIME], lacks: None },
            Build { flags: &[PROGRAM, CHECKS], lacks: Some("unset variables") },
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

/// On Windows the compiler's libraries may not be found when the program starts.
const PROGRAM: &[&str] = if cfg!(windows) {
    &["-O1", "-o", "driver", "driver.cpp", "-static"]
} else {
    &["-O1", "-o", "driver", "driver.cpp"]
};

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

const SWIFT: Language = Language {
    extensions: &["swift"],
    // Only a file of this name may have top-level code.
    copy: "main.swift",
    adapt: adapt::with_call_of_swift_driver,
    driver: &[OwnFile { name: "driver.swift", text: include_str!("drivers/driver.swift") }],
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
            "driver",
            "main.swift",
            "driver.swift",
        ],
        builds: &[],
    }),
    program: Program::Built("driver"),
    arguments: &[],
    find_trap: trap::in_swift,
    wrapper: ["func solution(_ dartResult: String) -> Int {", "    return answer }"],
};
