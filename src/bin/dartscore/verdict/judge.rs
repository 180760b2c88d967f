//! Judges a solution. No game is blamed unless it fails the same way in a process of its own.

use dartscore::{Game, evaluate};

use super::census::Census;
use super::groups::Group;
use super::sample::sample;
use super::simplicity::simplest_first;
use crate::solution::error::Error;
use crate::solution::run::{Outcome, Run};
use crate::solution::{FreshCall, Solution};

pub const SAMPLE: usize = 100;

#[derive(Default)]
pub struct Verdict {
    pub right: u64,
    pub wrong: u64,
    /// Each with its simplest game.
    pub groups: Vec<(Group, FreshCall)>,
    /// The game on which the solution hung, crashed or exited.
    pub stop: Option<FreshCall>,
    /// If so, the rest of the verdict is of the sample.
    pub keeps_state: bool,
}

/// Takes the answers of `run`, which has all games, simplest first. Returns `None` if the solution
/// keeps state.
pub fn on_all_games(
    solution: &Solution,
    mut run: Run,
    progress: impl Fn(),
) -> Result<Option<Verdict>, Error> {
    let confirm = |game, outcome| {
        solution.alone(game).map(|alone| (alone.outcome == outcome).then_some(alone))
    };
    let (mut verdict, mut census, mut stop) = (Verdict::default(), Census::new(), None);
    let mut next_to_confirm = 1;
    for game in simplest_first() {
        let outcome = run.answer(solution.timeout)?;
        if let Outcome::Stopped(_) = outcome {
            stop = Some((game, outcome));
            break;
        }
        census.add(game, verdict.count(game, outcome).then_some(outcome));
        // State can slow a solution so much that it must be found long before the end.
        if verdict.wrong == next_to_confirm {
            next_to_confirm *= 10;
            if confirm(game, outcome)?.is_none() {
                return Ok(None);
            }
        }
        progress();
    }
    drop(run);

    if let Some((game, outcome)) = stop {
        let Some(alone) = confirm(game, outcome)? else { return Ok(None) };
        verdict.stop = Some(alone);
    }
    for (group, game, &outcome) in census.groups() {
        let Some(alone) = confirm(game, outcome)? else { return Ok(None) };
        verdict.groups.push((group, alone));
    }
    Ok(Some(verdict))
}

/// Gives each game of the sample a process of its own.
pub fn on_sample(solution: &Solution, progress: impl Fn()) -> Result<Verdict, Error> {
    let mut verdict = Verdict { keeps_state: true, ..Verdict::default() };
    let mut census = Census::new();
    for game in sample().take(SAMPLE) {
        let alone = solution.alone(game)?;
        if let Outcome::Stopped(_) = alone.outcome {
            verdict.stop = Some(alone);
            break;
        }
        census.add(game, verdict.count(game, alone.outcome).then_some(alone));
        progress();
    }
    verdict.groups = census.groups().map(|(group, _, alone)| (group, alone.clone())).collect();
    Ok(verdict)
}

impl Verdict {
    pub fn is_right_on_every_game(&self) -> bool {
        self.wrong == 0 && self.stop.is_none() && !self.keeps_state
    }

    /// Counts an answer, and returns whether it is wrong.
    fn count(&mut self, game: Game, outcome: Outcome) -> bool {
        let is_wrong = outcome != Outcome::Number(Some(evaluate(game)));
        *if is_wrong { &mut self.wrong } else { &mut self.right } += 1;
        is_wrong
    }
}
