//! What a driver is given, and what it says.
//!
//! A driver's arguments are the path of the user's file, a mode (`fresh` or `long-run`) and a
//! name. It reads games from `NAME.games`, and writes a short line to `NAME.answers` for each step,
//! at once, so that a hang is blamed on the right game:
//!
//! | Line | Means |
//! |---|---|
//! | `failed TEXT` | a top-level line raised an exception |
//! | `failed-inside TEXT` | the same, in a call of `solution` |
//! | `skipped` | the lines below that did not run |
//! | `exited TEXT` | a top-level line ended the loading |
//! | `chose TEXT` | several classes have a `solution`, and this one's is called |
//! | `missing-checks TEXT` | the library that it was built with lacks these checks |
//! | `broken TEXT` | this failure leaves no `solution` to call |
//! | `missing`, `method TEXT`, `other TEXT` | there is none, or it is in this class, or is this value |
//! | `ready` | there is one, and the games begin |
//! | `number TEXT`, `value TEXT` | it returned a number, or something else |
//! | `raised TEXT` | it raised an exception; the text starts with the type, if that is known |
//! | `out-of-stack TEXT`, `out-of-memory TEXT` | it raised one that is too slow to repeat |
//! | `trapped TEXT` | it failed a check that prints nothing |
//!
//! So nothing that a solution prints can be taken for an answer. A driver cuts each line to 300
//! bytes, because a million go to disk and thousands stay in memory. It prints the byte 0x1E before
//! the first game, to mark the end of what top-level code printed. In a long run nobody reads what
//! the solution prints, and it may save that work. A driver that cannot write a line exits.
//!
//! A plain build of C++ has a third mode, `second-call`. It is as `fresh`, but reads two games,
//! calls `solution` with one right after the other, and writes one line for both: the second
//! answer, or an exception of either call.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::time::{Duration, Instant};

use super::answer::Answer;
use crate::solution::error::Error;
use crate::solution::prepare::Program;
use crate::solution::prepare::language::Language;
use crate::solution::process::interrupt::check_interrupt;
use crate::solution::process::stop::Stop;
use crate::solution::process::{Output, Process, State};

/// What an instance is asked. All that it prints is kept, unless it has a share of a long run.
#[derive(Clone, Copy)]
pub enum Mode {
    Fresh,
    SecondCall,
    LongRun,
}

/// One process of a [`Program`].
pub struct Instance {
    pub process: Process,
    answers: BufReader<File>,
}

/// What an instance says before its first game.
#[derive(Default)]
pub struct Loading {
    /// The exceptions of top-level code, each with its line.
    pub failures: Vec<String>,
    /// The first of them that was not inside `solution`.
    pub outside_failure: Option<String>,
    /// Whether the lines below the failure did not run.
    pub skipped_the_rest: bool,
    /// The exit that ended the loading, with its line.
    pub exit: Option<String>,
    /// The class whose `solution` is called, if several have one.
    pub chosen_class: Option<String>,
    /// The checks that the compiler took the flags for, but did not build in.
    pub missing_checks: Vec<String>,
}

/// What an instance does next.
enum Step {
    Wrote(String),
    Stopped(Stop),
}

impl Instance {
    /// Starts it on the games in the [`games_file`] of that `name`.
    pub fn start(program: &Program, mode: Mode, name: &str) -> Result<Self, Error> {
        let (mode, output) = match mode {
            Mode::Fresh => ("fresh", Output::All),
            Mode::SecondCall => ("second-call", Output::All),
            Mode::LongRun => ("long-run", Output::Errors),
        };
        let file = format!("{name}.answers");
        program.workspace.write(&file, "")?;
        let answers =
            File::options().read(true).append(true).open(program.workspace.path(&file))?;
        let answers = BufReader::new(answers);
        let mut command = program.command();
        command.arg(&program.source.path).args([mode, name]);
        Ok(Self { process: program.workspace.spawn(command, output)?, answers })
    }

    /// Waits for the file to load.
    pub fn load(&mut self, language: &Language, limit: Duration) -> Result<Loading, Error> {
        let mut loading = Loading::default();
        loop {
            match self.next_step(limit)? {
                Step::Wrote(line) => match tag_and_text(&line) {
                    ("failed", text) => {
                        loading.outside_failure.get_or_insert(text.clone());
                        loading.failures.push(text);
                    }
                    ("failed-inside", text) => loading.failures.push(text),
                    ("skipped", _) => loading.skipped_the_rest = true,
                    ("exited", text) => loading.exit = Some(text),
                    ("chose", text) => loading.chosen_class = Some(text),
                    ("missing-checks", text) => loading.missing_checks.push(text),
                    ("broken", text) => return Err(Error::FailedLoading(text)),
                    ("missing", _) => {
                        let place = language.place_of_solution();
                        return Err(Error::NoSolution { place, failure: loading.outside_failure });
                    }
                    ("method", class) => return Err(Error::Method { class }),
                    ("other", value) => return Err(Error::NotFunction { value }),
                    ("ready", _) => return Ok(loading),
                    _ => return Err(Error::Protocol(line)),
                },
                Step::Stopped(stop) => {
                    return Err(Error::StoppedLoading { stop, printed: self.process.printed() });
                }
            }
        }
    }

    /// Waits for the answer to the next game.
    pub fn answer(&mut self, limit: Duration) -> Result<Answer, Error> {
        match self.next_step(limit)? {
            Step::Wrote(line) => answer_in(line),
            Step::Stopped(stop) => Ok(Answer::Stopped(stop)),
        }
    }

    fn next_step(&mut self, limit: Duration) -> Result<Step, Error> {
        check_interrupt()?;
        let since = Instant::now();
        let mut line = Vec::new();
        let mut state = State::Running;
        loop {
            // A stop counts only after one more read, since a line may have come just before it.
            self.answers.read_until(b'\n', &mut line)?;
            if line.ends_with(b"\n") {
                return Ok(Step::Wrote(String::from_utf8_lossy(line.trim_ascii()).into()));
            }
            match state {
                State::Running => state = self.process.pause(since, limit)?,
                State::Stopped(stop) => {
                    self.check_room()?;
                    return Ok(Step::Stopped(stop));
                }
            }
        }
    }

    /// An instance that cannot write stops, and cannot say why. So a stop is blamed on the
    /// solution only if the file of answers takes more.
    fn check_room(&mut self) -> Result<(), Error> {
        self.answers.get_mut().write_all(&[0; 16_384]).map_err(Error::Workspace)
    }
}

pub fn games_file(name: &str) -> String {
    format!("{name}.games")
}

fn answer_in(line: String) -> Result<Answer, Error> {
    Ok(match tag_and_text(&line) {
        ("number", text) => Answer::Number(text),
        ("value", text) => Answer::OtherValue(text),
        ("raised", text) => Answer::Exception(text),
        ("out-of-stack", text) => Answer::Stopped(Stop::OutOfStack(text)),
        ("out-of-memory", text) => Answer::Stopped(Stop::OutOfMemory(text)),
        ("trapped", text) => Answer::Stopped(Stop::Trap(text)),
        ("broken", text) => return Err(Error::FailedLoading(text)),
        _ => return Err(Error::Protocol(line)),
    })
}

fn tag_and_text(line: &str) -> (&str, String) {
    let (tag, text) = line.split_once(' ').unwrap_or((line, ""));
    (tag, text.trim_ascii().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_no_answer_is_an_error() {
        for line in ["", "37", "numbers 37", "ready"] {
            assert!(matches!(answer_in(line.into()), Err(Error::Protocol(_))), "{line}");
        }
    }
}
