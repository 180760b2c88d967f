//! The command, through the built binary.

mod check;
mod input;
#[cfg(target_os = "linux")]
mod linux;
mod list;
#[cfg(unix)]
mod readme;
mod score;
mod streams;
mod table;
mod test;
mod verbose;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::{fs, thread};

const BINARY: &str = env!("CARGO_BIN_EXE_dartscore");

/// The exit code, standard output and standard error of a run.
#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    fn of(child: Child) -> Self {
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    fn gives(&self, code: i32, out: &str) -> &Self {
        assert_eq!((self.code, &*self.out), (code, out), "{}", self.err);
        self
    }

    #[track_caller]
    fn shows(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "{text:?} is not in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{self:?}");
        self
    }

    #[track_caller]
    fn says(&self, message: &str) -> &Self {
        assert!(self.err.contains(message), "{message:?} is not in:\n{}", self.err);
        self
    }

    #[track_caller]
    fn says_only(&self, messages: &str) {
        assert_eq!(self.err, messages);
    }
}

fn command<S: AsRef<OsStr>>(args: &[S]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).env("TERM", "xterm");
    // Each of these has a say in colour.
    for setting in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI"] {
        command.env_remove(setting);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(args), input.as_ref())
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The command may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        Run::of(child)
    })
}

fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path
}
