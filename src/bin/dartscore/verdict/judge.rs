//! Judges a solution, in the three steps that `test --help` gives.
//!
//! The problem's own judge gives each game a process of its own, which is too slow for all games.
//! So a long run finds the failures, and fresh processes decide whether it can be trusted.

use std::collections::BTreeMap;

use dartscore::Game;

use super::answer_tally::AnswerTally;
use super::game_tally::ALL_GAMES;
use super::{Contradiction, Findings, Verdict};
use crate::solution::ask::answer::{Answer, FreshCall};
use crate::solution::error::Error;

const FIRST_SAMPLE: usize = 20;
const SAMPLE_FOR_STATE: usize = 100;

/// A solution is asked in two ways: `call_fresh` runs one game in a process of its own, and
/// `long_run` gives so many `games` with their answers. If those are not all games, a failure in
/// the sample is the verdict, as the long run may lack that game.
pub fn judge(
    sample: &(impl Iterator<Item = Game> + Clone),
    call_fresh: &dyn Fn(Game) -> Result<FreshCall, Error>,
    long_run: impl Iterator<Item = Result<(Game, Answer), Error>>,
    games: usize,
    until: Until,
    tell: &mut dyn FnMut(Event),
) -> Result<Verdict, Error> {
    let mut judge = Judge { call_fresh, tell, fresh_calls: BTreeMap::new() };

    // 1. The sample comes first, since state can hide a bug from the long run.
    let first = judge.run_sample(sample.clone(), FIRST_SAMPLE, Until::FirstFailure)?;
    if games < ALL_GAMES && first.has_failure() {
        judge.repeat_any_hang(&first)?;
        return Ok(Verdict::Wrong(judge.on_sample_alone(sample.clone(), Until::FirstFailure)?));
    }
    // One hang proves nothing, as the machine may have been busy.
    if until == Until::FirstFailure && first.has_failure() && first.hang().is_none() {
        return Ok(Verdict::Wrong(judge.findings(&first)?));
    }

    // 2. The long run.
    let (mut all, disputed) = judge.run_long(long_run, games, until)?;
    all.add_missed(judge.fresh_calls.values());

    // 3. Each game that is blamed must get the same answer in a fresh process.
    for (game, in_long_run) in disputed.into_iter().chain(all.blamed()) {
        let fresh = judge.fresh(game)?;
        if !fresh.answer.agrees_with(&in_long_run) {
            let findings = judge.on_sample_alone(sample.clone(), until)?;
            let is_fault = |game, answer: &Answer| !answer.is_right_for(game) && !answer.is_hang();
            if !is_fault(game, &in_long_run)
                && !judge.fresh_calls.values().any(|call| is_fault(call.game, &call.answer))
            {
                return Err(Error::UnrepeatedHang(game));
            }
            return Ok(Verdict::Contradicted(Contradiction { fresh, in_long_run }, findings));
        }
    }
    Ok(if all.has_failure() { Verdict::Wrong(judge.findings(&all)?) } else { Verdict::Right })
}

/// Runs one `game` in a fresh process, and again if it hangs.
pub fn judge_one(
    game: Game,
    call_fresh: &dyn Fn(Game) -> Result<FreshCall, Error>,
) -> Result<FreshCall, Error> {
    let first = call_fresh(game)?;
    if first.answer.is_hang() { again_after_hang(game, call_fresh) } else { Ok(first) }
}

fn again_after_hang(
    game: Game,
    call_fresh: &dyn Fn(Game) -> Result<FreshCall, Error>,
) -> Result<FreshCall, Error> {
    let again = call_fresh(game)?;
    if again.is_right() { Err(Error::UnrepeatedHang(game)) } else { Ok(again) }
}

/// How far a series of games goes. A hang, a crash or an exit always ends it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    FirstFailure,
    End,
}

/// What is known before the verdict.
pub enum Event<'a> {
    Began {
        games: usize,
    },
    Answered,
    /// It comes once at most.
    FirstFailure(&'a FreshCall),
}

struct Judge<'a> {
    call_fresh: &'a dyn Fn(Game) -> Result<FreshCall, Error>,
    tell: &'a mut dyn FnMut(Event),
    fresh_calls: BTreeMap<Game, FreshCall>,
}

impl Judge<'_> {
    /// Gives each of the first `games` of the sample a process of its own.
    fn run_sample(
        &mut self,
        sample: impl Iterator<Item = Game>,
        games: usize,
        until: Until,
    ) -> Result<AnswerTally, Error> {
        (self.tell)(Event::Began { games });
        let mut tally = AnswerTally::new();
        for game in sample.take(games) {
            tally.add(game, &self.fresh(game)?.answer);
            (self.tell)(Event::Answered);
            if is_over(&tally, until) {
                break;
            }
        }
        Ok(tally)
    }

    /// If a hang ended the `sample`, what that game does in another fresh process takes its place.
    fn repeat_any_hang(&mut self, sample: &AnswerTally) -> Result<(), Error> {
        if let Some(game) = sample.hang() {
            self.fresh_calls.insert(game, again_after_hang(game, self.call_fresh)?);
        }
        Ok(())
    }

    /// Ends early at an answer that a fresh process disputes, and returns that answer too.
    fn run_long(
        &mut self,
        long_run: impl Iterator<Item = Result<(Game, Answer), Error>>,
        games: usize,
        until: Until,
    ) -> Result<(AnswerTally, Option<(Game, Answer)>), Error> {
        (self.tell)(Event::Began { games });
        let mut tally = AnswerTally::new();
        // State can slow a solution so much that it must be found long before the end.
        let mut next_spot_check = 1;
        for answered in long_run {
            let (game, answer) = answered?;
            tally.add(game, &answer);
            (self.tell)(Event::Answered);
            if is_over(&tally, until) {
                break;
            }
            let is_spot_check = tally.wrong == next_spot_check;
            if is_spot_check {
                next_spot_check *= 10;
            }
            if (is_spot_check || self.fresh_calls.contains_key(&game))
                && !self.fresh(game)?.answer.agrees_with(&answer)
            {
                return Ok((tally, Some((game, answer))));
            }
        }
        Ok((tally, None))
    }

    /// What fresh processes show, where the long run cannot be trusted.
    fn on_sample_alone(
        &mut self,
        sample: impl Iterator<Item = Game>,
        until: Until,
    ) -> Result<Findings, Error> {
        let games = match until {
            Until::FirstFailure => FIRST_SAMPLE,
            Until::End => SAMPLE_FOR_STATE,
        };
        let mut tally = self.run_sample(sample, games, until)?;
        tally.add_missed(self.fresh_calls.values());
        self.findings(&tally)
    }

    fn findings(&mut self, tally: &AnswerTally) -> Result<Findings, Error> {
        let mut groups = Vec::new();
        for (group, game, _) in tally.games.groups() {
            groups.push((group, self.fresh(game)?));
        }
        let stop = match tally.stop {
            Some((game, _)) => Some(self.fresh(game)?),
            None => None,
        };
        let mut missed = tally.missed.clone();
        missed.retain(|call| groups.iter().all(|(_, shown)| shown.game != call.game));
        Ok(Findings { right: tally.right, wrong: tally.wrong, groups, stop, missed })
    }

    /// Runs no game twice. A game is known to be wrong only once it fails here.
    fn fresh(&mut self, game: Game) -> Result<FreshCall, Error> {
        if let Some(call) = self.fresh_calls.get(&game) {
            return Ok(call.clone());
        }
        let call = (self.call_fresh)(game)?;
        if !call.is_right() && self.fresh_calls.values().all(FreshCall::is_right) {
            (self.tell)(Event::FirstFailure(&call));
        }
        self.fresh_calls.insert(game, call.clone());
        Ok(call)
    }
}

fn is_over(tally: &AnswerTally, until: Until) -> bool {
    match until {
        Until::FirstFailure => tally.has_failure(),
        Until::End => tally.stop.is_some(),
    }
}
