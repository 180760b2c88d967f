//! The builds of C++: one with as many checks as the compiler has, and two plain ones.
//!
//! The checked build fills unset memory. That shows a value that is added, but hides one that is
//! compared: the filling is never `*`, `#` or a digit, while a plain build may find the last
//! throw's value there. So the checked build alone proves no file right.

use super::tool::{Attempt, Compiler, Dialect, Flags, Tool};
use crate::solution::plain_build::PlainBuild;

pub const COMPILER: Compiler = Compiler {
    tool: Tool {
        program: "c++",
        arguments: &[
            // The driver has the real `main`. Under another name, it may also return `void`.
            "-Dmain=__dartscore_main",
            // Lets a narrowing in braces pass. g++ refuses that of a constant, and clang any.
            "-Wno-narrowing",
            // The rest make clang with libc++ accept what g++ does.
            "-Wno-register",
            "-idirafter",
            "include",
        ],
    },
    include_option: Some("-iquote"),
    // Alone, so that no fault of the file's is reported inside the driver.
    first_pass: &[QUIET, "-fsyntax-only", "dartscore_input.cpp"],
    // C++20 and the checks of iterators each declare names that a file may have used.
    dialects: &[
        Dialect { standard: CPP_17, checks: ITERATORS, missing_checks: None },
        Dialect { standard: CPP_20, checks: ITERATORS, missing_checks: None },
        Dialect { standard: CPP_17, checks: &[], missing_checks: Some("iterators") },
        Dialect { standard: CPP_20, checks: &[], missing_checks: Some("iterators") },
    ],
    program: PROGRAM,
    builds: CHECKED_BUILDS,
    // A learner's own build, and that of most judges. Each shows faults that the other does not.
    plain_builds: &[PlainBuild { level: "-O0" }, PlainBuild { level: "-O2" }],
    plain_flags: PLAIN_DRIVER,
};

/// A compiler gets the first whose flags it takes.
const CHECKED_BUILDS: &[Attempt] = &[
    attempt(&[BASE, CHECKS, UNSET, GCC], None),
    attempt(&[BASE, CHECKS, UNSET, GCC, NO_RUNTIME], None),
    on_clang(&[BASE, CHECKS, UNSET, CLANG, CLANG_15], None),
    on_clang(&[BASE, CHECKS, UNSET, CLANG, CLANG_15, NO_RUNTIME], None),
    on_clang(&[BASE, CHECKS, UNSET, CLANG, NO_RUNTIME], Some("the last array of a class")),
    attempt(&[BASE, CHECKS, GCC], Some("unset variables")),
    attempt(&[BASE, CHECKS, GCC, NO_RUNTIME], Some("unset variables")),
    on_clang(&[BASE, CHECKS, NO_RUNTIME], Some("the last array of a class, unset variables")),
    attempt(&[BASE], Some("indexes, a missing `return`, unset variables")),
];

const fn attempt(flags: Flags, missing_checks: Option<&'static str>) -> Attempt {
    Attempt { flags, warnings: &[WARNINGS], missing_checks }
}

/// clang needs a further flag for a variable that only some paths set, and g++ refuses that flag.
const fn on_clang(flags: Flags, missing_checks: Option<&'static str>) -> Attempt {
    Attempt { flags, warnings: &[WARNINGS, &["-Wconditional-uninitialized"]], missing_checks }
}

const CPP_17: &[&str] = &["-std=gnu++17"];
/// By the name that compilers from before 2020 know too.
const CPP_20: &[&str] = &["-std=gnu++2a"];

/// For libstdc++, and for libc++.
const ITERATORS: &[&str] = &["-D_GLIBCXX_DEBUG", "-D_LIBCPP_ABI_BOUNDED_ITERATORS_IN_VECTOR"];

/// Warnings push an error out of sight, and a pragma of the file's can make one an error.
const QUIET: &str = "-w";

const PROGRAM: &[&str] = &[
    QUIET,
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

/// g++ warns only as it makes code, so `-fsyntax-only` would not do. The program stays as it is.
const WARNINGS: &[&str] = &["-Wuninitialized", "-c", "call.cpp"];

/// Leaves out the driver's `operator new`, and its reports of failed checks.
const PLAIN_DRIVER: &[&str] = &["-D__DARTSCORE_PLAIN"];

/// What each checked build starts from. `-g1` gives lines to the stack of a failed check.
const BASE: &[&str] = &["-O1", "-g1"];

/// A missing `return` is caught as it happens, since a right file may have one that never does.
const CHECKS: &[&str] = &[
    "-fsanitize=bounds,return",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// Makes a sum with an unset variable huge, where it is often right by luck. It needs g++ 12.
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
