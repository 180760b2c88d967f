//! Asks a program for answers: to one game in a fresh process, or to all in a long run.

pub mod answer;
pub mod long_run;
mod protocol;

use std::fs;
use std::time::Duration;

use dartscore::Game;

use self::answer::{Answer, FreshCall};
use self::protocol::{Driver, Loading, Mode, games_file};
use super::error::Error;
use super::prepare::{Program, START};
use super::process::stop::Stop;

/// A program that loads, and has a `solution` to call.
pub struct Solution {
    pub program: Program,
    pub loading: Loading,
    timeout: Duration,
}

impl Solution {
    /// Runs the program with no game, so that what goes wrong in loading is known before all else.
    pub fn load(program: Program, timeout: Duration) -> Result<Self, Error> {
        let mut solution = Self { program, loading: Loading::default(), timeout };
        let loading = solution.wait_until_loaded(&mut solution.start_fresh("")?);
        solution.loading = loading.map_err(|error| solution.program.source.advise(error))?;
        Ok(solution)
    }

    /// Runs `game` in a process of its own. A failure that the function may not be to blame for
    /// is an error.
    pub fn call_fresh(&self, game: Game) -> Result<FreshCall, Error> {
        let mut driver = self.start_fresh(&format!("{game}\n"))?;
        let loading = self.wait_until_loaded(&mut driver)?;
        let mut answer = driver.answer(self.timeout)?;
        if let Some(failure) = loading.needed_failure
            && !answer.is_right_for(game)
        {
            return Err(Error::HalfLoaded(failure));
        }
        let mut printed = driver.process.printed();
        if let Answer::Stopped(stop) = &mut answer {
            self.extract_trap(stop, &mut printed);
        }
        Ok(FreshCall { game, answer, printed })
    }

    fn start_fresh(&self, games: &str) -> Result<Driver, Error> {
        fs::write(games_file(&self.program, "fresh"), games)?;
        Driver::start(&self.program, Mode::One, "fresh")
    }

    fn wait_until_loaded(&self, driver: &mut Driver) -> Result<Loading, Error> {
        let mut loaded = driver.load(self.timeout.saturating_add(START));
        if let Err(Error::StoppedLoading { stop, printed }) = &mut loaded {
            self.extract_trap(stop, printed);
        }
        loaded
    }

    /// Moves the message of a failed check out of what was `printed`, and into the `stop`.
    fn extract_trap(&self, stop: &mut Stop, printed: &mut String) {
        let source = &self.program.source;
        if let Stop::Crash(_) | Stop::Exit(_) = stop
            && let Some(trap) = (source.language.find_trap)(printed)
        {
            *stop = Stop::Trap(source.renamed_in(&trap.reason));
            printed.truncate(trap.start);
        }
        *printed = source.renamed_in(printed);
    }
}
