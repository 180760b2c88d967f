//! From a user's source file to its answers.

pub mod error;
mod language;
pub mod process;
pub mod run;

use std::convert::Infallible;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::iter;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use dartscore::Game;
use tempfile::TempDir;

use self::error::Error;
use self::language::{COPY, FOLDER, Language};
use self::process::{Keep, Process, Stop};
use self::run::{LOADED, Outcome, Run};
use crate::input::lines::decoded;

/// What starting up, and compiling, may take beyond the limit for one game.
const START: Duration = Duration::from_secs(10);
const COMPILE: Duration = Duration::from_secs(120);

/// A file that is ready to run. All that is written goes into its temporary folder.
pub struct Solution {
    language: &'static Language,
    users_folder: PathBuf,
    workspace: TempDir,
    pub timeout: Duration,
}

/// What happened to a game that had a process to itself.
#[derive(Clone)]
pub struct FreshCall {
    pub game: Game,
    pub outcome: Outcome,
    pub answer: String,
    pub printed: String,
}

impl Solution {
    pub fn prepare(file: &Path, timeout: Duration) -> Result<Self, Error> {
        let source = BufReader::new(decoded(File::open(file)?));
        let language = Language::of(file).ok_or(Error::UnknownLanguage)?;
        let source = source.bytes().collect::<io::Result<Vec<_>>>()?;

        let workspace = TempDir::with_prefix("dartscore-")?;
        let copy = format!("{COPY}.{}", language.extensions[0]);
        let adapted = (language.adapt)(&String::from_utf8_lossy(&source));
        fs::write(workspace.path().join(&copy), adapted)?;
        fs::write(workspace.path().join(language.driver.0), language.driver.1)?;

        let users_folder = path::absolute(file)?.with_file_name("");
        let solution = Self { language, users_folder, workspace, timeout };
        language.compile.iter().try_for_each(|command| solution.compile(command, &copy, file))?;
        Ok(solution)
    }

    /// Starts one process on all of `games`.
    pub fn on_all(&self, games: impl Iterator<Item = Game>) -> Result<Run, Error> {
        self.start("all", games, Keep::Nothing)
    }

    pub fn alone(&self, game: Game) -> Result<FreshCall, Error> {
        let mut run = self.start("one", iter::once(game), Keep::After(LOADED))?;
        let outcome = run.answer(self.timeout)?;
        Ok(FreshCall { game, outcome, answer: run.text(), printed: run.process.printed() })
    }

    fn compile(&self, command: &'static str, copy: &str, file: &Path) -> Result<(), Error> {
        let mut compiler = self.spawn(command, None, Keep::Start)?;
        let limit = self.timeout.saturating_add(COMPILE);
        let Err(stop) = compiler.wait_for(limit, || Ok(None::<Infallible>))?;
        match stop {
            Stop::Exit(0) => Ok(()),
            Stop::Exit(_) => {
                Err(Error::Compile(compiler.printed().replace(copy, &file.to_string_lossy())))
            }
            _ => Err(Error::CompilerStopped(stop)),
        }
    }

    fn start(
        &self,
        mode: &'static str,
        mut games: impl Iterator<Item = Game>,
        keep: Keep,
    ) -> Result<Run, Error> {
        let path = |extension| self.workspace.path().join(mode).with_extension(extension);
        let mut file = BufWriter::new(File::create(path("games"))?);
        games.try_for_each(|game| writeln!(file, "{game}"))?;
        file.flush()?;

        let answers = File::create(path("answers")).and_then(|_| File::open(path("answers")))?;
        let process = self.spawn(self.language.run, Some(mode), keep)?;
        Run::load(process, answers, self.timeout.saturating_add(START))
    }

    fn spawn(
        &self,
        line: &'static str,
        mode: Option<&'static str>,
        keep: Keep,
    ) -> Result<Process, Error> {
        let (folder, mut words) = (self.workspace.path(), line.split(' '));
        let program = words.next().unwrap_or_default();
        // Platforms differ on which folder a relative program is sought in.
        let mut command =
            Command::new(program.strip_prefix("./").map_or(program.into(), |own| folder.join(own)));
        for word in words.chain(mode) {
            command.arg(if word == FOLDER { &self.users_folder } else { Path::new(word) });
        }
        // Java needs a UTF-8 locale for a class that is named in Hangul.
        command.current_dir(folder).env("TMPDIR", folder).env("LC_ALL", "C.UTF-8");
        Process::spawn(command, keep).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoProgram(program),
            _ => error.into(),
        })
    }
}
