//! One process of a driver, and its answers.
//!
//! A driver's arguments are the folder of the user's file and a mode, `all` or `one`. It reads games
//! from `MODE.games`, and writes a short line to `MODE.answers` for each step, at once, so that a
//! hang is blamed on the right game:
//!
//! | Line | Means |
//! |---|---|
//! | `failed TEXT` | top-level code raised an exception |
//! | `ready`, or else `missing` | `solution` is defined, and the games begin |
//! | `number TEXT`, `value TEXT` | it returned a number, or something else |
//! | `raised TEXT` | it raised an exception |
//!
//! So nothing that a solution prints can be taken for an answer. A line is cut to `MAX_LINE`
//! characters, because a million of them go to disk. A driver prints [`LOADED`] before the first
//! game. In mode `all` nobody reads what is printed, and it may save that work.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use super::answer::Answer;
use super::error::Error;
use super::process::{Process, State};
use super::stop::Stop;

pub const LOADED: u8 = 0x1E;

pub struct Run {
    pub process: Process,
    /// The exception that top-level code raised after it had defined `solution`.
    pub top_level_failure: Option<String>,
    answers: BufReader<File>,
}

/// What a driver does next.
enum Step {
    Wrote { tag: String, text: String },
    Stopped(Stop),
}

impl Run {
    /// Waits for the file to load.
    pub fn load(process: Process, answers: File, limit: Duration) -> Result<Self, Error> {
        let mut run = Self { process, top_level_failure: None, answers: BufReader::new(answers) };
        loop {
            let (tag, text) = match run.next_step(limit)? {
                Step::Wrote { tag, text } => (tag, text),
                Step::Stopped(stop) => return Err(Error::StoppedLoading(stop)),
            };
            match (tag.as_str(), &run.top_level_failure) {
                ("failed", _) => run.top_level_failure = Some(text),
                ("ready", _) => return Ok(run),
                ("missing", None) => return Err(Error::NoSolution),
                ("missing", Some(failure)) => return Err(Error::FailedLoading(failure.clone())),
                _ => return Err(Error::Protocol(tag)),
            }
        }
    }

    /// Waits for the answer to the next game.
    pub fn answer(&mut self, limit: Duration) -> Result<Answer, Error> {
        match self.next_step(limit)? {
            Step::Stopped(stop) => Ok(Answer::Stopped(stop)),
            Step::Wrote { tag, text } => match tag.as_str() {
                "number" => Ok(Answer::Number(text)),
                "value" => Ok(Answer::OtherValue(text)),
                "raised" => Ok(Answer::Exception(text)),
                _ => Err(Error::Protocol(tag)),
            },
        }
    }

    fn next_step(&mut self, limit: Duration) -> Result<Step, Error> {
        let since = Instant::now();
        let mut line = Vec::new();
        let mut state = State::Running;
        loop {
            // A stop counts only after one more read, since a line may have come just before it.
            self.answers.read_until(b'\n', &mut line)?;
            if line.ends_with(b"\n") {
                let line = String::from_utf8_lossy(line.trim_ascii());
                let (tag, text) = line.split_once(' ').unwrap_or((&line, ""));
                return Ok(Step::Wrote { tag: tag.into(), text: text.trim_ascii().into() });
            }
            match state {
                State::Running => state = self.process.pause(since, limit)?,
                State::Stopped(stop) => return Ok(Step::Stopped(stop)),
            }
        }
    }
}
