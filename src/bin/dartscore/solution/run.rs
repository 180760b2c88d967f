//! One process of a driver, and its answers.
//!
//! A driver's last argument is a mode, `all` or `one`. It reads games from `MODE.games`, and writes
//! a short line to `MODE.answers` for each step, at once, so that a hang is blamed on the right game:
//!
//! | Line | Means |
//! |---|---|
//! | `failed TEXT` | top-level code raised an exception |
//! | `ready`, or else `missing` | `solution` is defined, and the games begin |
//! | `number TEXT`, `value TEXT` | it returned a number, or something else |
//! | `raised TEXT` | it raised an exception |
//!
//! So nothing that a solution prints can be taken for an answer. A driver prints [`LOADED`] before
//! the first game. In mode `all` nobody reads what is printed, and it may save that work.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use super::error::Error;
use super::process::{Process, Stop};
use crate::input::number::integer;

pub const LOADED: u8 = 0x1E;

/// What a call came to. It leaves out text, which may hold an address that differs in each process.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// `None` for what is no game's total, such as `NaN` or `37.5`.
    Number(Option<i32>),
    OtherValue,
    Exception,
    Stopped(Stop),
}

pub struct Run {
    pub process: Process,
    /// The exception that top-level code raised after it had defined `solution`.
    pub top_level_failure: Option<String>,
    answers: BufReader<File>,
    line: Vec<u8>,
}

impl Run {
    /// Waits for the file to load.
    pub fn load(process: Process, answers: File, limit: Duration) -> Result<Self, Error> {
        let answers = BufReader::new(answers);
        let mut run = Self { process, top_level_failure: None, answers, line: Vec::new() };
        loop {
            run.read_line(limit)?.map_err(Error::StoppedLoading)?;
            match run.tag() {
                b"failed" => run.top_level_failure = Some(run.text()),
                b"ready" => return Ok(run),
                _ => {
                    return Err(run
                        .top_level_failure
                        .map_or(Error::NoSolution, Error::FailedLoading));
                }
            }
        }
    }

    /// Waits for the answer to the next game.
    pub fn answer(&mut self, limit: Duration) -> Result<Outcome, Error> {
        Ok(match (self.read_line(limit)?, self.tag()) {
            (Err(stop), _) => Outcome::Stopped(stop),
            (_, b"number") => Outcome::Number(integer(&self.text())),
            (_, b"raised") => Outcome::Exception,
            _ => Outcome::OtherValue,
        })
    }

    /// The last answer, as the language shows it.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.line[self.tag().len()..].trim_ascii()).into()
    }

    fn tag(&self) -> &[u8] {
        self.line.split(u8::is_ascii_whitespace).next().unwrap_or_default()
    }

    fn read_line(&mut self, limit: Duration) -> Result<Result<(), Stop>, Error> {
        self.line.clear();
        self.process.wait_for(limit, || {
            self.answers.read_until(b'\n', &mut self.line)?;
            Ok(self.line.ends_with(b"\n").then_some(()))
        })
    }
}
