//! All that the command prints, and its exit code.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use annotate_snippets::{Group, Level, Renderer};
use dartscore::Report;
use thiserror::Error;

const MAX_REPORTS: u64 = 20;

/// What stops the command, with exit code 2.
#[derive(Debug, Error)]
pub enum Fatal {
    #[error(transparent)]
    Usage(clap::Error),
    #[error("cannot read {file}: {source}")]
    Read { file: String, source: io::Error },
    #[error("cannot write to standard output: {0}")]
    Write(#[from] io::Error),
}

pub struct Console {
    pub out: BufWriter<StdoutLock<'static>>,
    color: bool,
    rejected: u64,
    failed: bool,
}

impl Console {
    pub fn new() -> Self {
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            color: io::stderr().is_terminal() && !no_color,
            rejected: 0,
            failed: false,
        }
    }

    /// Makes the exit code 1.
    pub fn fail(&mut self) {
        self.failed = true;
    }

    /// How many lines or arguments were rejected, shown or not.
    pub fn rejected(&self) -> u64 {
        self.rejected
    }

    /// Rejects a line or an argument that is no game.
    pub fn reject_game(&mut self, report: Report) -> io::Result<()> {
        self.reject(|console| report.color(console.color).to_string())
    }

    /// Rejects a line or an argument for a reason that needs no caret.
    pub fn reject_because(&mut self, reason: impl Display) -> io::Result<()> {
        self.reject(|console| console.titled(Level::ERROR, reason))
    }

    pub fn error(&mut self, message: impl Display) -> io::Result<()> {
        self.fail();
        self.tell(self.titled(Level::ERROR, message))
    }

    pub fn note(&mut self, message: impl Display) -> io::Result<()> {
        self.tell(self.titled(Level::NOTE, message))
    }

    pub fn finish(mut self, result: Result<(), Fatal>) -> ExitCode {
        let flushed = self.out.flush().map_err(Fatal::Write);
        let unshown = self.rejected.saturating_sub(MAX_REPORTS);
        if unshown > 0 {
            let message = format!("{} not shown", count(unshown, "more error"));
            to_stderr(self.titled(Level::NOTE, message));
        }
        match result.and(flushed) {
            Ok(()) => {}
            // The reader has seen enough, as `head` has.
            Err(Fatal::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(Fatal::Usage(error)) => {
                // clap quotes the arguments as they were given.
                error.to_string().lines().map(escape).for_each(to_stderr);
                return ExitCode::from(2);
            }
            Err(error) => {
                to_stderr(self.titled(Level::ERROR, error));
                return ExitCode::from(2);
            }
        }
        ExitCode::from(u8::from(self.failed))
    }

    /// Calls `render` only for a report that is shown.
    fn reject(&mut self, render: impl FnOnce(&Self) -> String) -> io::Result<()> {
        self.fail();
        self.rejected += 1;
        if self.rejected > MAX_REPORTS {
            return Ok(());
        }
        self.tell(render(self) + "\n")
    }

    /// Flushes first, so that a terminal shows totals and messages in the order of the input.
    fn tell(&mut self, message: impl Display) -> io::Result<()> {
        let flushed = self.out.flush();
        to_stderr(message);
        flushed
    }

    fn titled(&self, level: Level, message: impl Display) -> String {
        let renderer = if self.color { Renderer::styled() } else { Renderer::plain() };
        let title = level.primary_title(escape(&message.to_string()));
        renderer.render(&[Group::with_title(title)])
    }
}

/// Unlike `eprintln!`, it does not panic. A failure here has nowhere left to be reported.
fn to_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Spells out whatever a terminal would hide or obey.
pub fn escape(text: &str) -> String {
    text.chars()
        .map(|c| match c {
            ' '..='~' => c.to_string(),
            _ => c.escape_debug().to_string(),
        })
        .collect()
}

/// "1 line" or "2 lines".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
