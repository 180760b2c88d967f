//! The languages that a solution may be written in. Each is an entry here and a driver.

use std::path::Path;

/// The user's file is copied to this name, so that its own never meets a compiler. The drivers and
/// the commands below know it by that name.
pub const COPY: &str = "dartscore_input";

pub struct Language {
    /// The copy gets the first.
    pub extensions: &'static [&'static str],
    pub driver: SourceFile,
    pub adapt: fn(&str) -> String,
    pub compiler: Option<Compiler>,
    pub runner: Tool,
}

pub struct SourceFile {
    pub name: &'static str,
    pub text: &'static str,
}

pub struct Tool {
    pub program: &'static str,
    pub arguments: &'static [&'static str],
}

pub struct Compiler {
    pub tool: Tool,
    /// The option that finds headers in the folder of the user's file.
    pub include_option: Option<&'static str>,
    /// The further arguments of each call.
    pub passes: &'static [&'static [&'static str]],
}

const LANGUAGES: [Language; 4] = [PYTHON, JAVASCRIPT, JAVA, CPP];

const PYTHON: Language = Language {
    extensions: &["py"],
    driver: SourceFile { name: "driver.py", text: include_str!("drivers/driver.py") },
    adapt: str::to_owned,
    compiler: None,
    runner: Tool {
        // On Windows, `python3` is often a stub that opens a shop.
        program: if cfg!(windows) { "python" } else { "python3" },
        arguments: &["-B", "-u", "-X", "utf8", "driver.py"],
    },
};

const JAVASCRIPT: Language = Language {
    extensions: &["js"],
    driver: SourceFile { name: "driver.cjs", text: include_str!("drivers/driver.cjs") },
    adapt: str::to_owned,
    compiler: None,
    runner: Tool { program: "node", arguments: &["driver.cjs"] },
};

const JAVA: Language = Language {
    extensions: &["java"],
    driver: SourceFile { name: "Driver.java", text: include_str!("drivers/Driver.java") },
    adapt: without_public_types,
    compiler: Some(Compiler {
        tool: Tool { program: "javac", arguments: &["-J-XX:-UsePerfData", "-encoding", "UTF-8"] },
        include_option: None,
        passes: &[&["-d", "classes", "dartscore_input.java", "Driver.java"]],
    }),
    runner: Tool {
        program: "java",
        arguments: &[
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-cp",
            "classes",
            "dartscore.Driver",
        ],
    },
};

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx"],
    driver: SourceFile { name: "driver.cpp", text: include_str!("drivers/driver.cpp") },
    adapt: str::to_owned,
    compiler: Some(Compiler {
        tool: Tool { program: "c++", arguments: &["-std=gnu++17", "-w"] },
        include_option: Some("-iquote"),
        // Alone first, so that no fault of the file's is reported inside the driver. There its
        // `main` is renamed, and needs `-fpermissive` if it has no return type.
        passes: &[
            &["-fsyntax-only", "dartscore_input.cpp"],
            &["-fpermissive", "-O1", "-o", "driver", "driver.cpp"],
        ],
    }),
    runner: Tool { program: "./driver", arguments: &[] },
};

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// `javac` wants a public type in a file of its name. Spaces keep the columns of its messages.
fn without_public_types(source: &str) -> String {
    let mut adapted = source.to_owned();
    for (at, public) in source.match_indices("public") {
        let mut words = source[at..].split_whitespace().skip(1);
        let kind = words.find(|word| !matches!(*word, "final" | "abstract"));
        if matches!(kind, Some("class" | "interface" | "enum" | "record")) {
            adapted.replace_range(at..at + public.len(), "      ");
        }
    }
    adapted
}
