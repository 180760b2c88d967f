//! The two output streams, and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use annotate_snippets::{Group, Level, Renderer};
use dartscore::Report;

use super::text::escape;

/// The exit code. The worst that is met stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Good = 0,
    /// A bad game, or a wrong or missing answer.
    Bad = 1,
    /// The command could not do what was asked.
    Trouble = 2,
    /// What a shell gives for Ctrl-C. On Unix the command dies of the signal instead.
    Interrupted = 130,
}

/// Its methods fail only if standard output does.
pub struct Console {
    pub out: BufWriter<StdoutLock<'static>>,
    status: Status,
}

impl Console {
    pub fn new() -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, io::stdout().lock()), status: Status::Good }
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn error(&mut self, status: Status, message: impl Display) -> io::Result<()> {
        self.raise(status);
        self.tell(titled(Level::ERROR, message))
    }

    pub fn note(&mut self, message: impl Display) -> io::Result<()> {
        self.tell(titled(Level::NOTE, message))
    }

    /// Adds lines to the last error or note.
    pub fn details(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        for line in lines {
            self.tell(format!("  {}", escape(line.as_ref())))?;
        }
        Ok(())
    }

    pub fn report(&mut self, report: Report) -> io::Result<()> {
        self.tell(format!("{}\n", report.color(true)))
    }

    pub fn usage(&mut self, error: &clap::Error) -> io::Result<()> {
        if !error.use_stderr() {
            return write!(self.out, "{error}");
        }
        self.raise(Status::Trouble);
        // clap quotes the arguments as they were given.
        error.to_string().lines().try_for_each(|line| self.tell(escape(line)))
    }

    pub fn finish(mut self, written: io::Result<()>) -> ExitCode {
        // A closed pipe means that the reader has seen enough, as `head` has.
        if let Err(error) = written.and_then(|()| self.out.flush())
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            let _ =
                self.error(Status::Trouble, format!("cannot write to standard output: {error}"));
        }
        ExitCode::from(self.status as u8)
    }

    /// Flushes first, so that a terminal shows totals and messages in the order of the input.
    fn tell(&mut self, message: impl Display) -> io::Result<()> {
        let flushed = self.out.flush();
        // anstream drops the colour where it is not wanted. Its failure has nowhere to be reported.
        let _ = writeln!(anstream::stderr(), "{message}");
        flushed
    }
}

fn titled(level: Level, message: impl Display) -> String {
    let title = level.primary_title(escape(&message.to_string()));
    Renderer::styled().render(&[Group::with_title(title)])
}
