//! The builds of a file, judged in turn up to the first that fails.

use std::sync::LazyLock;

use dartscore::Game;

use super::game_tally::ALL_GAMES;
use super::simplicity::simplest_first;
use crate::solution::ask::Solution;
use crate::solution::error::Error;
use crate::solution::plain_build::PlainBuild;

/// A plain build runs one game in so many. It may be several times as slow as the checked one, and
/// the faults that it shows are common.
const STRIDE: usize = 97;
pub const PLAIN_GAMES: usize = ALL_GAMES.div_ceil(STRIDE);

/// The long run of a plain build. It is kept, as to sort all games takes longer than to run these.
pub fn plain_games() -> impl Iterator<Item = Game> {
    static GAMES: LazyLock<Vec<Game>> =
        LazyLock::new(|| simplest_first().step_by(STRIDE).collect());
    GAMES.iter().copied()
}

/// What all the builds of a file came to.
pub struct Judged<T> {
    /// That of the build that failed, or else of the first.
    pub outcome: T,
    /// The build that failed, if the file was right with the checks.
    pub failed_plainly: Option<PlainBuild>,
    pub left_out: Vec<LeftOut>,
}

/// A build that does not compile or link, which says nothing of the file's answers.
pub struct LeftOut {
    pub build: PlainBuild,
    pub messages: String,
}

/// `judge` is given each build of the file in turn, and is told which plain one it is.
pub fn in_each_build<T>(
    first: &Solution,
    mut judge: impl FnMut(&Solution, Option<PlainBuild>) -> Result<T, Error>,
    is_right: fn(&T) -> bool,
) -> Result<Judged<T>, Error> {
    let outcome = judge(first, None)?;
    let mut left_out = Vec::new();
    if !is_right(&outcome) {
        return Ok(Judged { outcome, failed_plainly: None, left_out });
    }
    for (build, plain) in first.in_plain_builds() {
        match plain.and_then(|plain| judge(&plain, Some(build))) {
            Ok(outcome) if is_right(&outcome) => {}
            Ok(outcome) => return Ok(Judged { outcome, failed_plainly: Some(build), left_out }),
            Err(Error::Build { messages }) => left_out.push(LeftOut { build, messages }),
            Err(error @ Error::StoppedLoading { .. }) => {
                return Err(Error::InPlainBuild { build, error: error.into() });
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Judged { outcome, failed_plainly: None, left_out })
}
