//! Judges a solution. No game is blamed unless it fails the same way in a process of its own.

use super::census::Census;
use super::groups::Group;
use super::sample::sample;
use super::simplicity::simplest_first;
use crate::solution::Solution;
use crate::solution::answer::{Answer, FreshCall};
use crate::solution::error::Error;

pub const SAMPLE: usize = 100;

pub enum Verdict {
    Right(Findings),
    Wrong(Findings),
    /// The findings are of the sample.
    KeepsState(Findings),
}

#[derive(Default)]
pub struct Findings {
    pub right: u64,
    pub wrong: u64,
    /// Each with its simplest game.
    pub groups: Vec<(Group, FreshCall)>,
    /// The game on which the solution hung, crashed or exited.
    pub stop: Option<FreshCall>,
}

/// What is known before the verdict.
pub enum Event {
    TopLevelFailed(String),
    Began { games: usize },
    Answered,
}

enum LongRun {
    Confirmed(Findings),
    Contradicted,
}

pub fn judge(solution: &Solution, tell: &mut impl FnMut(Event)) -> Result<Verdict, Error> {
    Ok(match long_run(solution, tell)? {
        LongRun::Confirmed(findings) if findings.wrong == 0 && findings.stop.is_none() => {
            Verdict::Right(findings)
        }
        LongRun::Confirmed(findings) => Verdict::Wrong(findings),
        LongRun::Contradicted => Verdict::KeepsState(fresh_sample(solution, tell)?),
    })
}

/// Runs all games in one process, simplest first, and each that is to be blamed in its own.
fn long_run(solution: &Solution, tell: &mut impl FnMut(Event)) -> Result<LongRun, Error> {
    let games = simplest_first;
    let mut run = solution.start_long_run(games())?;
    if let Some(failure) = run.top_level_failure.take() {
        tell(Event::TopLevelFailed(failure));
    }
    tell(Event::Began { games: dartscore::Game::all().count() });

    let mut findings = Findings::default();
    let mut census = Census::new();
    let mut stop = None;
    let mut next_to_confirm = 1;
    for game in games() {
        let answer = run.answer(solution.timeout)?;
        if let Answer::Stopped(_) = answer {
            stop = Some((game, answer));
            break;
        }
        tell(Event::Answered);
        if answer.is_right_for(game) {
            findings.right += 1;
            census.add(game, None);
            continue;
        }
        findings.wrong += 1;
        // State can slow a solution so much that it must be found long before the end.
        if findings.wrong == next_to_confirm {
            next_to_confirm *= 10;
            if !solution.call_fresh(game)?.answer.agrees_with(&answer) {
                return Ok(LongRun::Contradicted);
            }
        }
        census.add(game, Some(answer));
    }
    drop(run);

    if let Some((game, answer)) = stop {
        let call = solution.call_fresh(game)?;
        if !call.answer.agrees_with(&answer) {
            return Ok(LongRun::Contradicted);
        }
        findings.stop = Some(call);
    }
    for (group, game, answer) in census.groups() {
        let call = solution.call_fresh(game)?;
        if !call.answer.agrees_with(answer) {
            return Ok(LongRun::Contradicted);
        }
        findings.groups.push((group, call));
    }
    Ok(LongRun::Confirmed(findings))
}

/// Gives each game of the sample a process of its own.
fn fresh_sample(solution: &Solution, tell: &mut impl FnMut(Event)) -> Result<Findings, Error> {
    tell(Event::Began { games: SAMPLE });
    let mut findings = Findings::default();
    let mut census = Census::new();
    for game in sample().take(SAMPLE) {
        let call = solution.call_fresh(game)?;
        if let Answer::Stopped(_) = call.answer {
            findings.stop = Some(call);
            break;
        }
        tell(Event::Answered);
        if call.answer.is_right_for(game) {
            findings.right += 1;
            census.add(game, None);
        } else {
            findings.wrong += 1;
            census.add(game, Some(call));
        }
    }
    for (group, _, call) in census.groups() {
        findings.groups.push((group, call.clone()));
    }
    Ok(findings)
}
