//! Many games, shared among a few processes, and their answers in the order of the games.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Lines, Write};
use std::num::NonZero;
use std::panic;
use std::thread::{self, JoinHandle};

use dartscore::Game;

use super::Solution;
use super::answer::Answer;
use super::protocol::{Instance, Mode, games_file};
use crate::solution::error::Error;

const MAX_PROCESSES: usize = 4;

/// It gives each game with its answer, or else an error. No process starts until it is asked.
pub struct LongRun<'a> {
    solution: &'a Solution,
    /// Writes the files of the shares, and counts the games.
    writer: Option<JoinHandle<io::Result<usize>>>,
    names: Vec<String>,
    shares: Vec<Share>,
    games: usize,
    answered: usize,
}

/// One process, and its games. Reading those back is quicker than putting them in order again.
struct Share {
    instance: Instance,
    games: Lines<BufReader<File>>,
}

impl<'a> LongRun<'a> {
    /// Sorting and writing the games takes a tenth of a run. A thread does it from now on, while
    /// the fresh processes that come first leave a core idle.
    pub fn new<Games>(solution: &'a Solution, games: fn() -> Games) -> Result<Self, Error>
    where
        Games: Iterator<Item = Game> + 'static,
    {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let names: Vec<_> = (0..cores.min(MAX_PROCESSES)).map(|n| format!("share-{n}")).collect();
        let mut files = Vec::new();
        for name in &names {
            let path = solution.program.workspace.path(&games_file(name));
            files.push(BufWriter::new(File::create(path).map_err(Error::Workspace)?));
        }
        let writer = Some(thread::spawn(move || write_in_turn(games(), files)));
        Ok(Self { solution, writer, names, shares: Vec::new(), games: 0, answered: 0 })
    }

    fn next_answer(&mut self) -> Result<Option<(Game, Answer)>, Error> {
        if let Some(writer) = self.writer.take() {
            let written = writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            self.games = written.map_err(Error::Workspace)?;
            self.start_processes()?;
        }
        if self.answered == self.games {
            return Ok(None);
        }
        let share = &mut self.shares[self.answered % self.names.len()];
        self.answered += 1;
        // A file that was cut short must not pass for the end of the games.
        let line = share.games.next().ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))??;
        let game = line.parse().map_err(io::Error::other)?;
        let mut answer = self.solution.answer(&mut share.instance, game)?;
        if let Answer::Stopped(stop) = &mut answer {
            self.solution.extract_trap(stop, &mut share.instance.process.printed());
        }
        Ok(Some((game, answer)))
    }

    fn start_processes(&mut self) -> Result<(), Error> {
        let program = &self.solution.program;
        for name in &self.names {
            let path = program.workspace.path(&games_file(name));
            let games = BufReader::new(File::open(path)?).lines();
            let instance = Instance::start(program, Mode::LongRun, name)?;
            self.shares.push(Share { instance, games });
        }
        for share in &mut self.shares {
            self.solution.wait_until_loaded(&mut share.instance)?;
        }
        Ok(())
    }
}

impl Iterator for LongRun<'_> {
    type Item = Result<(Game, Answer), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_answer().transpose()
    }
}

impl Drop for LongRun<'_> {
    /// Windows may not remove the folder while the files are open.
    fn drop(&mut self) {
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}

/// Gives each file a game in turn, so that each keeps the order. Returns the number of games.
fn write_in_turn(
    games: impl Iterator<Item = Game>,
    mut files: Vec<BufWriter<File>>,
) -> io::Result<usize> {
    let mut written = 0;
    for game in games {
        let turn = written % files.len();
        writeln!(files[turn], "{game}")?;
        written += 1;
    }
    files.iter_mut().try_for_each(Write::flush)?;
    Ok(written)
}
