//! The languages that a solution may be written in. Each is an entry here and a driver.

use std::path::Path;

/// The user's file is copied to this name, so that its own never meets a compiler. The drivers and
/// the commands below know it by that name.
pub const COPY: &str = "dartscore_input";

/// In a command, this stands for the folder of the user's file, which may hold what it imports.
pub const FOLDER: &str = "FOLDER";

pub struct Language {
    /// The copy gets the first.
    pub extensions: &'static [&'static str],
    /// Its file's name and text.
    pub driver: (&'static str, &'static str),
    pub adapt: fn(&str) -> String,
    pub compile: &'static [&'static str],
    pub run: &'static str,
}

const LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["py"],
        driver: ("driver.py", include_str!("drivers/driver.py")),
        adapt: str::to_owned,
        compile: &[],
        // On Windows, `python3` is often a stub that opens a shop.
        run: if cfg!(windows) {
            "python -B -u -X utf8 driver.py FOLDER"
        } else {
            "python3 -B -u -X utf8 driver.py FOLDER"
        },
    },
    Language {
        extensions: &["js"],
        driver: ("driver.cjs", include_str!("drivers/driver.cjs")),
        adapt: str::to_owned,
        compile: &[],
        run: "node driver.cjs FOLDER",
    },
    Language {
        extensions: &["java"],
        driver: ("Driver.java", include_str!("drivers/Driver.java")),
        adapt: without_public_types,
        compile: &[
            "javac -J-XX:-UsePerfData -encoding UTF-8 -d classes dartscore_input.java Driver.java",
        ],
        run: "java -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp classes dartscore.Driver",
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        driver: ("driver.cpp", include_str!("drivers/driver.cpp")),
        adapt: str::to_owned,
        // FreshCall first, so that no fault of the file's is reported inside the driver. There its
        // `main` is renamed, and needs `-fpermissive` if it has no return type.
        compile: &[
            "c++ -std=gnu++17 -w -iquote FOLDER -fsyntax-only dartscore_input.cpp",
            "c++ -std=gnu++17 -w -iquote FOLDER -fpermissive -O1 -o driver driver.cpp",
        ],
        run: "./driver",
    },
];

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
