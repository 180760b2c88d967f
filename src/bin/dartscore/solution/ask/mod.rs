//! Asks a program for answers: to one game in a fresh process, or to many in a long run.

pub mod answer;
pub mod long_run;
mod protocol;

use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;
use std::{io, panic};

use dartscore::Game;

use self::answer::{Answer, FreshCall};
use self::protocol::{Instance, Loading, Mode, games_file};
use super::error::Error;
use super::plain_build::PlainBuild;
use super::prepare::{Program, START};
use super::process::stop::Stop;

/// It has no 10 and no modifier.
const EASY_GAME: &str = "2S3D4T";
/// No call leaves more behind: each throw has a modifier, and no game is longer.
const FULL_GAME: &str = "10T#10T*10T#";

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
        let loading = solution.wait_until_loaded(&mut solution.start_fresh(Mode::Fresh, "")?);
        solution.loading = loading.map_err(|error| solution.program.source.advise(error))?;
        Ok(solution)
    }

    /// The file in each of its plain builds, which are made side by side.
    pub fn in_plain_builds(&self) -> Vec<(PlainBuild, Result<Self, Error>)> {
        let load = |build| Self::load(self.program.rebuilt(build, self.timeout)?, self.timeout);
        thread::scope(|scope| {
            let builds = self.program.plain_builds().iter();
            let threads: Vec<_> =
                builds.map(|&build| scope.spawn(move || (build, load(build)))).collect();
            let joined = threads.into_iter().map(ScopedJoinHandle::join);
            joined.map(|it| it.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
        })
    }

    /// A function that lacks what a failed line was to set up gives no number even for an easy
    /// game, or else lacks a name, which [`Self::answer`] sees.
    pub fn check_set_up(&self) -> Result<(), Error> {
        let Some(failure) = self.loading.outside_failure.clone() else {
            return Ok(());
        };
        let game = EASY_GAME.parse().map_err(io::Error::other)?;
        match self.call_fresh(game)?.answer {
            answer if answer.is_number() => Ok(()),
            answer => Err(Error::HalfLoaded { failure, game, answer }),
        }
    }

    /// Runs `game` in a process of its own.
    pub fn call_fresh(&self, game: Game) -> Result<FreshCall, Error> {
        self.call(game, None)
    }

    /// The same, right after a call with another game. An array that the solution leaves unset then
    /// holds that call's values. Only a plain build can be asked so.
    pub fn call_second(&self, game: Game) -> Result<FreshCall, Error> {
        self.call(game, Some(FULL_GAME))
    }

    fn call(&self, game: Game, after: Option<&'static str>) -> Result<FreshCall, Error> {
        let mut instance = match after {
            None => self.start_fresh(Mode::Fresh, &format!("{game}\n"))?,
            Some(before) => self.start_fresh(Mode::SecondCall, &format!("{before}\n{game}\n"))?,
        };
        self.wait_until_loaded(&mut instance)?;
        let mut answer = self.answer(&mut instance, game)?;
        let mut printed = instance.process.printed();
        if let Answer::Stopped(stop) = &mut answer {
            self.extract_trap(stop, &mut printed);
        }
        Ok(FreshCall { game, after, answer, printed })
    }

    /// Waits for the answer to `game`, which is the next of this `instance`.
    fn answer(&self, instance: &mut Instance, game: Game) -> Result<Answer, Error> {
        let answer = instance.answer(self.timeout)?;
        match &self.loading.outside_failure {
            Some(failure) if answer.lacks_a_name() => {
                Err(Error::HalfLoaded { failure: failure.clone(), game, answer })
            }
            _ => Ok(answer),
        }
    }

    fn start_fresh(&self, mode: Mode, games: &str) -> Result<Instance, Error> {
        self.program.workspace.write(&games_file("fresh"), games)?;
        Instance::start(&self.program, mode, "fresh")
    }

    fn wait_until_loaded(&self, instance: &mut Instance) -> Result<Loading, Error> {
        let language = self.program.source.language;
        let mut loaded = instance.load(language, self.timeout.saturating_add(START));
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
