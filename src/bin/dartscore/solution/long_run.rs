//! Many games, shared among a few processes, and their answers in the order of the games.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Lines, Write};
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use dartscore::Game;

use super::answer::Answer;
use super::error::Error;
use super::run::Run;
use super::{Mode, Solution};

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

/// The names of the files of games, one for each process.
pub struct Hands(Vec<String>);

impl Hands {
    /// Gives each file a game in turn, as cards are dealt, so that each keeps the order.
    pub fn deal(solution: &Solution, games: impl Iterator<Item = Game>) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let names: Vec<_> = (0..cores.min(MAX_PROCESSES)).map(|n| format!("share-{n}")).collect();
        let mut files = Vec::new();
        for name in &names {
            files.push(BufWriter::new(File::create(solution.games_path(name))?));
        }
        for (index, game) in games.enumerate() {
            writeln!(files[index % names.len()], "{game}")?;
        }
        files.iter_mut().try_for_each(Write::flush)?;
        Ok(Self(names))
    }
}

impl LongRun {
    pub fn start(solution: &Solution, hands: &Hands) -> Result<Self, Error> {
        let mut shares = Vec::new();
        for name in &hands.0 {
            let games = BufReader::new(File::open(solution.games_path(name))?).lines();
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
