//! Why a file gets no verdict.

use std::path::PathBuf;
use std::{env, io};

use dartscore::Game;
use thiserror::Error;

use super::ask::answer::Answer;
use super::plain_build::PlainBuild;
use super::process::stop::Stop;

const NO_SOLUTION: &str = "it has no function named `solution` that takes a string";
const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
pub const UNREPEATED_HANG: &str =
    "a hang did not repeat, so the machine may be busy: try a longer --timeout";

#[derive(Debug, Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("writing in the temporary folder {} failed: {}", temporary_folder().display(), .0)]
    Workspace(io::Error),
    #[error("its name does not end in {endings}")]
    UnknownLanguage { endings: String },
    #[error("it is a notebook or a Markdown file: copy the code into a source file")]
    Document,
    #[error("it is a game, not a file: to try a file on it, add --game \"{0}\"")]
    GameForFile(Game),
    #[error("the folder holds no {endings} file")]
    EmptyFolder { endings: String },
    #[error("it needs `{0}`, which is not on the PATH")]
    NoProgram(String),
    #[error("the command needs Python 3.8 or later, and {0} is older")]
    OldPython(String),
    #[error("it does not compile")]
    Compile { messages: String },
    #[error("it compiles, but no program could be built from it")]
    Build { messages: String },
    /// As where the folder is mounted `noexec`, which is no fault of the file's.
    #[error(
        "it was built, but the program could not be started in the temporary folder {}: {}; \
         if that folder allows no programs, set {TEMP_VARIABLE} to another",
        temporary_folder().display(),
        .0
    )]
    NotStarted(io::Error),
    #[error("the compiler {stop}")]
    CompilerStopped { stop: Stop, messages: String },
    #[error("before its first game, it {stop}")]
    StoppedLoading { stop: Stop, printed: String },
    #[error("it fails to load: {0}")]
    FailedLoading(String),
    /// Either may be at fault, so there is no verdict.
    #[error(
        "top-level code failed ({failure}), and then on {game} the solution {answer}; either the \
         function needs that line or it is wrong, so fix or remove the line and run it again"
    )]
    HalfLoaded { failure: String, game: Game, answer: Answer },
    #[error("{place}, {NO_SOLUTION}{}", and_failed(failure.as_deref()))]
    NoSolution { place: &'static str, failure: Option<String> },
    #[error("{place}, {NO_SOLUTION}, but it has {names}: rename the one to test")]
    OnlyOtherTries { place: &'static str, names: String },
    #[error("`solution` is a method of the class `{class}`: make it a function outside the class")]
    Method { class: String },
    #[error("once the file has run, `solution` is no function, but {value}")]
    NotFunction { value: String },
    /// The error of a file that has no function, with the lines that would make it one.
    #[error("{error}")]
    Script { error: Box<Self>, wrapper: [&'static str; 2] },
    /// The error of a file whose encoding may be the cause.
    #[error("{0} (it is not valid UTF-8: save it as UTF-8)")]
    NotUtf8(Box<Self>),
    /// Any error of that build but an interrupt.
    #[error("it was right with the checks, but when {build}, {error}")]
    InPlainBuild { build: PlainBuild, error: Box<Self> },
    /// No wrong answer is known, so there is no verdict.
    #[error("on {0}, {UNREPEATED_HANG}")]
    UnrepeatedHang(Game),
    #[error("its driver wrote an unexpected line: {0}")]
    Protocol(String),
    #[error("interrupted")]
    Interrupted,
}

fn and_failed(failure: Option<&str>) -> String {
    failure.map(|failure| format!(", and top-level code failed: {failure}")).unwrap_or_default()
}

/// With `TMPDIR` set but empty, it is the current folder.
fn temporary_folder() -> PathBuf {
    let folder = env::temp_dir();
    if folder.as_os_str().is_empty() { env::current_dir().unwrap_or(".".into()) } else { folder }
}
