//! From a user's source file to its answers.

pub mod answer;
pub mod error;
mod language;
pub mod process;
pub mod run;
pub mod stop;

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::iter;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use dartscore::Game;
use tempfile::TempDir;

use self::answer::FreshCall;
use self::error::Error;
use self::language::{COPY, Compiler, Language, Tool};
use self::process::{Keep, Process};
use self::run::{LOADED, Run};
use self::stop::Stop;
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

impl Solution {
    pub fn prepare(file: &Path, timeout: Duration) -> Result<Self, Error> {
        let source = BufReader::new(decoded(File::open(file)?));
        let language = Language::of(file).ok_or(Error::UnknownLanguage)?;
        // `read_to_end` may offer the decoder less room than a character takes, and lose its end.
        let source = source.bytes().collect::<io::Result<Vec<_>>>()?;

        let workspace = TempDir::with_prefix("dartscore-")?;
        let copy = format!("{COPY}.{}", language.extensions[0]);
        let adapted = (language.adapt)(&String::from_utf8_lossy(&source));
        fs::write(workspace.path().join(&copy), adapted)?;
        fs::write(workspace.path().join(language.driver.name), language.driver.text)?;

        let users_folder = path::absolute(file)?.with_file_name("");
        let solution = Self { language, users_folder, workspace, timeout };
        if let Some(compiler) = &language.compiler {
            solution.compile(compiler, &copy, file)?;
        }
        Ok(solution)
    }

    /// Starts one process on all of `games`.
    pub fn start_long_run(&self, games: impl Iterator<Item = Game>) -> Result<Run, Error> {
        self.start("all", games, Keep::Nothing)
    }

    pub fn call_fresh(&self, game: Game) -> Result<FreshCall, Error> {
        let mut run = self.start("one", iter::once(game), Keep::After(LOADED))?;
        let answer = run.answer(self.timeout)?;
        Ok(FreshCall { game, answer, printed: run.process.printed() })
    }

    fn compile(&self, compiler: &Compiler, copy: &str, file: &Path) -> Result<(), Error> {
        for &pass in compiler.passes {
            let mut command = self.command(&compiler.tool);
            if let Some(option) = compiler.include_option {
                command.arg(option).arg(&self.users_folder);
            }
            command.args(pass);
            let mut process = spawn(&compiler.tool, command, Keep::Start)?;
            match process.wait(self.timeout.saturating_add(COMPILE))? {
                Stop::Exit(0) => {}
                Stop::Exit(_) => {
                    let messages = process.printed().replace(copy, &file.to_string_lossy());
                    return Err(Error::Compile(messages));
                }
                stop => return Err(Error::CompilerStopped(stop)),
            }
        }
        Ok(())
    }

    fn start(
        &self,
        mode: &str,
        games: impl Iterator<Item = Game>,
        keep: Keep,
    ) -> Result<Run, Error> {
        let path = |extension| self.workspace.path().join(mode).with_extension(extension);
        let mut file = BufWriter::new(File::create(path("games"))?);
        for game in games {
            writeln!(file, "{game}")?;
        }
        file.flush()?;
        fs::write(path("answers"), "")?;

        let mut command = self.command(&self.language.runner);
        command.arg(&self.users_folder).arg(mode);
        let process = spawn(&self.language.runner, command, keep)?;
        Run::load(process, File::open(path("answers"))?, self.timeout.saturating_add(START))
    }

    fn command(&self, tool: &Tool) -> Command {
        let folder = self.workspace.path();
        // Platforms differ on which folder a relative program is sought in.
        let mut command = match tool.program.strip_prefix("./") {
            Some(built) => Command::new(folder.join(built)),
            None => Command::new(tool.program),
        };
        command.args(tool.arguments).current_dir(folder).env("TMPDIR", folder);
        // Java needs a UTF-8 locale for a class that is named in Hangul.
        command.env("LC_ALL", "C.UTF-8");
        command
    }
}

fn spawn(tool: &Tool, command: Command, keep: Keep) -> Result<Process, Error> {
    Process::spawn(command, keep).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::NoProgram(tool.program),
        _ => error.into(),
    })
}
