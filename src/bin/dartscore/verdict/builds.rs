//! The builds of a file, judged in turn up to the first that fails.

use std::sync::LazyLock;

use dartscore::Game;

use super::game_tally::ALL_GAMES;
use super::simplicity::simplest_first;
use crate::solution::ask::answer::FreshCall;
use crate::solution::error::Error;
use crate::solution::plain_build::PlainBuild;

/// A plain build runs one game in so many, as it may be several times as slow as the checked one.
/// That is enough: the rarest fault seen in one was wrong on 3% of all games, and so on some 300 of
/// these. It is a prime, so as not to keep step with a pattern in the order of the games.
const STRIDE: usize = 97;
pub const PLAIN_GAMES: usize = ALL_GAMES.div_ceil(STRIDE);

/// The long run of a plain build. It is kept, as to sort all games takes longer than to run these.
pub fn plain_games() -> impl Iterator<Item = Game> {
    static GAMES: LazyLock<Vec<Game>> =
        LazyLock::new(|| simplest_first().step_by(STRIDE).collect());
    GAMES.iter().copied()
}

/// How a plain build runs a `game` in a fresh process: alone, and if that is right, once more as a
/// second call. A long run cannot stand in for that, as the driver's work between its calls wipes
/// what one leaves for the next.
pub fn alone_then_second(
    game: Game,
    call_fresh: impl FnOnce(Game) -> Result<FreshCall, Error>,
    call_second: impl FnOnce(Game) -> Result<FreshCall, Error>,
) -> Result<FreshCall, Error> {
    let alone = call_fresh(game)?;
    if !alone.is_right() {
        return Ok(alone);
    }
    let second = call_second(game)?;
    Ok(if second.is_right() { alone } else { second })
}

/// What all the builds of a file came to.
pub struct Judged<T> {
    /// That of the build that failed, or else of the first.
    pub outcome: T,
    /// The build that failed, if the file was right with the checks.
    pub failed_plainly: Option<PlainBuild>,
}

/// `judge_build` is given the `first` build, and then each of the `plain_builds` with its name.
/// Those are made only for a file that is right in the first. None is passed over.
pub fn in_each_build<Build, T>(
    first: &Build,
    plain_builds: impl FnOnce(&Build) -> Vec<(PlainBuild, Result<Build, Error>)>,
    mut judge_build: impl FnMut(&Build, Option<PlainBuild>) -> Result<T, Error>,
    is_right: fn(&T) -> bool,
) -> Result<Judged<T>, Error> {
    let outcome = judge_build(first, None)?;
    if !is_right(&outcome) {
        return Ok(Judged { outcome, failed_plainly: None });
    }
    for (build, plain) in plain_builds(first) {
        match plain.and_then(|plain| judge_build(&plain, Some(build))) {
            Ok(outcome) if is_right(&outcome) => {}
            Ok(outcome) => return Ok(Judged { outcome, failed_plainly: Some(build) }),
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => return Err(Error::InPlainBuild { build, error: error.into() }),
        }
    }
    Ok(Judged { outcome, failed_plainly: None })
}
