//! `dartscore test`: runs a solution on every game.

use std::io;
use std::path::Path;
use std::time::Duration;

use dartscore::Game;

use crate::output::console::{Console, Status};
use crate::output::test;
use crate::solution::Solution;
use crate::solution::error::Error;
use crate::solution::process::catch_interrupts;
use crate::verdict::judge::{SAMPLE, Verdict, on_all_games, on_sample};
use crate::verdict::simplicity::simplest_first;

pub fn run(file: &Path, timeout: Duration, console: &mut Console) -> io::Result<()> {
    match judge(file, timeout) {
        Ok((verdict, top_level_failure)) => {
            if !verdict.is_right_on_every_game() {
                console.raise(Status::Bad);
            }
            test::verdict(&verdict, &mut console.out)?;
            top_level_failure.map_or(Ok(()), |failure| test::top_level(&failure, console))
        }
        Err(error) => test::error(file, &error, console),
    }
}

fn judge(file: &Path, timeout: Duration) -> Result<(Verdict, Option<String>), Error> {
    catch_interrupts()?;
    let solution = Solution::prepare(file, timeout)?;
    let mut run = solution.on_all(simplest_first())?;
    let top_level_failure = run.top_level_failure.take();
    let verdict = on_all_games(&solution, run, test::progress(Game::all().count()))?;
    let verdict = verdict.map_or_else(|| on_sample(&solution, test::progress(SAMPLE)), Ok)?;
    Ok((verdict, top_level_failure))
}
