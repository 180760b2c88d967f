//! From a user's source file to its answers.

pub mod ask;
pub mod error;
pub mod prepare;
pub mod process;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use dartscore::Game;

use self::ask::answer::{Answer, FreshCall};
use self::ask::protocol::{Loading, Run};
use self::error::Error;
use self::prepare::compile::compile;
use self::prepare::locate::locate;
use self::prepare::source::Source;
use self::process::Output;
use self::process::stop::Stop;
use self::process::workspace::Workspace;

/// What starting up, and compiling, may take beyond the limit for one game.
const START: Duration = Duration::from_secs(10);
const COMPILE: Duration = Duration::from_secs(120);

/// A file that compiles and loads.
pub struct Solution {
    source: Source,
    workspace: Workspace,
    program: PathBuf,
    timeout: Duration,
    pub loading: Loading,
    /// The checks that the compiler could not build in.
    pub missing_checks: Vec<&'static str>,
}

/// Whether a driver has one game, for which all that is printed is kept, or its share of all.
#[derive(Clone, Copy)]
enum Mode {
    One,
    All,
}

impl Solution {
    pub fn prepare(file: &Path, timeout: Duration) -> Result<Self, Error> {
        let source = Source::read(file)?;
        Self::of(source.clone(), timeout).map_err(|error| source.advise(error))
    }

    /// Runs `game` in a process of its own. A failure that the function may not be to blame for
    /// is an error.
    pub fn call_fresh(&self, game: Game) -> Result<FreshCall, Error> {
        let mut run = self.start_fresh(&format!("{game}\n"))?;
        let loading = self.load(&mut run)?;
        let mut answer = run.answer(self.timeout)?;
        if let Some(failure) = loading.needed_failure
            && !answer.is_right_for(game)
        {
            return Err(Error::HalfLoaded(failure));
        }
        let mut printed = run.process.printed();
        if let Answer::Stopped(stop) = &mut answer {
            self.explain(stop, &mut printed);
        }
        Ok(FreshCall { game, answer, printed })
    }

    fn of(source: Source, timeout: Duration) -> Result<Self, Error> {
        let language = source.language;
        let workspace = Workspace::new()?;
        workspace.write(language.copy, &(language.adapt)(&source.text))?;
        for file in language.driver {
            workspace.write(file.name, file.text)?;
        }
        let missing_checks = match &language.compiler {
            Some(compiler) => {
                compile(compiler, &source, &workspace, timeout.saturating_add(COMPILE))?
            }
            None => Vec::new(),
        };
        let program = locate(&language.program, &workspace, timeout.saturating_add(START))?;

        let mut solution = Self {
            source,
            workspace,
            program,
            timeout,
            missing_checks,
            loading: Loading::default(),
        };
        // With no game, so that what goes wrong in loading is known before all else.
        solution.loading = solution.load(&mut solution.start_fresh("")?)?;
        Ok(solution)
    }

    fn start_fresh(&self, games: &str) -> Result<Run, Error> {
        fs::write(self.games_path("fresh"), games)?;
        self.start(Mode::One, "fresh")
    }

    /// Starts a driver on the games in the file of that `name`.
    fn start(&self, mode: Mode, name: &str) -> Result<Run, Error> {
        let (mode, output) = match mode {
            Mode::One => ("one", Output::Captured),
            Mode::All => ("all", Output::Discarded),
        };
        let answers = format!("{name}.answers");
        self.workspace.write(&answers, "")?;
        let answers = File::open(self.workspace.path(&answers))?;
        let mut command = Command::new(&self.program);
        command.args(self.source.language.arguments).arg(&self.source.path).args([mode, name]);
        Ok(Run::new(self.workspace.spawn(command, output)?, answers))
    }

    fn games_path(&self, name: &str) -> PathBuf {
        self.workspace.path(&format!("{name}.games"))
    }

    fn load(&self, run: &mut Run) -> Result<Loading, Error> {
        let mut loaded = run.load(self.timeout.saturating_add(START));
        if let Err(Error::StoppedLoading { stop, printed }) = &mut loaded {
            self.explain(stop, printed);
        }
        loaded
    }

    /// Moves the report of a failed check out of what was `printed`, and into the `stop`.
    fn explain(&self, stop: &mut Stop, printed: &mut String) {
        if let Stop::Crash(_) | Stop::Exit(_) = stop
            && let Some(trap) = (self.source.language.find_trap)(printed)
        {
            *stop = Stop::Trap(self.source.renamed_in(&trap.reason));
            printed.truncate(trap.start);
        }
        *printed = self.source.renamed_in(printed);
    }
}
