//! The flags that build C++ with as many checks as the compiler has.

use super::tool::{Attempt, Compiler, Tool, attempt};

pub const COMPILER: Compiler = Compiler {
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
    builds: BUILDS,
};

/// A compiler gets the first whose flags it takes.
const BUILDS: &[Attempt] = &[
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
