//! Many games, shared among a few processes, and their answers in the order of the games.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Lines, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use dartscore::Game;

use super::answer::Answer;
use super::error::Error;
use super::run::Run;
use super::{Mode, Solution, games_file};

const MAX_PROCESSES: usize = 4;

pub struct LongRun {
    shares: Vec<Share>,
    turn: usize,
    timeout: Duration,
}

/// One process, and its games. Reading those back is quicker than putting them in order again.
struct Share {
    run: Run,
    games: Lines<BufReader<File>>,
}

impl LongRun {
    pub fn start(solution: &Solution, games: impl Iterator<Item = Game>) -> Result<Self, Error> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let names: Vec<_> = (0..cores.min(MAX_PROCESSES)).map(|n| format!("share-{n}")).collect();
        let files: Vec<_> =
            names.iter().map(|name| solution.workspace.path(&games_file(name))).collect();
        deal(games, &files)?;

        let mut shares = Vec::new();
        for (name, file) in names.iter().zip(files) {
            let games = BufReader::new(File::open(file)?).lines();
            shares.push(Share { run: solution.start(Mode::All, name)?, games });
        }
        for share in &mut shares {
            solution.load(&mut share.run)?;
        }
        Ok(Self { shares, turn: 0, timeout: solution.timeout })
    }

    /// Waits for the answer to the next game, if there is one.
    pub fn next_answer(&mut self) -> Result<Option<(Game, Answer)>, Error> {
        let turn = self.turn;
        self.turn = (turn + 1) % self.shares.len();
        let share = &mut self.shares[turn];
        let Some(line) = share.games.next() else {
            return Ok(None);
        };
        let game = line?.parse().map_err(io::Error::other)?;
        Ok(Some((game, share.run.answer(self.timeout)?)))
    }
}

/// Gives each file a game in turn, as cards are dealt, so that each keeps the order.
fn deal(games: impl Iterator<Item = Game>, files: &[PathBuf]) -> io::Result<()> {
    let mut hands = Vec::new();
    for file in files {
        hands.push(BufWriter::new(File::create(file)?));
    }
    for (index, game) in games.enumerate() {
        writeln!(hands[index % files.len()], "{game}")?;
    }
    hands.iter_mut().try_for_each(Write::flush)
}
