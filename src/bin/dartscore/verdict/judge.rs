//! Judges a solution.
//!
//! The problem's own judge gives each game a process of its own, which is too slow for all games.
//! So a long run finds the failures, and fresh processes decide whether it can be trusted.

use std::collections::BTreeMap;
use std::{panic, thread};

use dartscore::Game;

use super::census::ALL_GAMES;
use super::groups::Group;
use super::record::Record;
use super::sample::sample;
use super::simplicity::{Simplicity, simplest_first};
use crate::solution::Solution;
use crate::solution::answer::{Answer, FreshCall};
use crate::solution::error::Error;
use crate::solution::long_run::{Hands, LongRun};

const FIRST_SAMPLE: usize = 20;
const SAMPLE_FOR_STATE: usize = 100;

pub fn judge(
    solution: &Solution,
    until: Until,
    tell: &mut dyn FnMut(Event),
) -> Result<Verdict, Error> {
    let mut judge = Judge { solution, tell, fresh_calls: BTreeMap::new() };

    // Fresh processes come first, since state can hide a bug from the long run. They leave
    // a core free to deal its games.
    let (first_sample, hands) = side_by_side(
        || judge.run_sample(FIRST_SAMPLE, Until::FirstFailure),
        || Hands::deal(solution, simplest_first()),
    );
    let (first_sample, hands) = (first_sample?, hands?);
    if until == Until::FirstFailure && first_sample.has_failure() {
        return Ok(Verdict::Wrong(judge.findings(&first_sample)?));
    }

    match judge.run_all_games(&hands, until)? {
        Evidence::Consistent(all) if all.right == ALL_GAMES => Ok(Verdict::Right),
        Evidence::Consistent(all) => Ok(Verdict::Wrong(judge.findings(&all)?)),
        Evidence::Contradictory(contradiction) => {
            let sample = match until {
                Until::FirstFailure => first_sample,
                Until::End => judge.run_sample(SAMPLE_FOR_STATE, until)?,
            };
            Ok(Verdict::KeepsState(contradiction, judge.findings(&sample)?))
        }
    }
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

pub enum Verdict {
    Right,
    Wrong(Findings),
    /// Or it is random. The findings are of fresh processes alone.
    KeepsState(Contradiction, Findings),
}

/// One game with two answers.
pub struct Contradiction {
    pub fresh: FreshCall,
    pub in_long_run: Answer,
}

pub struct Findings {
    pub right: usize,
    pub wrong: usize,
    /// Each with its simplest game.
    pub groups: Vec<(Group, FreshCall)>,
    /// The game that ended the run.
    pub stop: Option<FreshCall>,
}

impl Findings {
    /// The simplest wrong game, or else the one that ended the run.
    pub fn example(&self) -> Option<&FreshCall> {
        let wrong = self.groups.iter().map(|(_, call)| call);
        wrong.min_by_key(|call| Simplicity::of(call.game)).or(self.stop.as_ref())
    }
}

/// Whether fresh processes bear the long run out.
enum Evidence {
    Consistent(Record),
    Contradictory(Contradiction),
}

struct Judge<'a> {
    solution: &'a Solution,
    tell: &'a mut dyn FnMut(Event),
    fresh_calls: BTreeMap<Game, FreshCall>,
}

impl Judge<'_> {
    /// Gives each game of the sample a process of its own.
    fn run_sample(&mut self, games: usize, until: Until) -> Result<Record, Error> {
        (self.tell)(Event::Began { games });
        let mut record = Record::new();
        for game in sample().take(games) {
            record.add(game, &self.call_fresh(game)?.answer);
            (self.tell)(Event::Answered);
            if is_over(&record, until) {
                break;
            }
        }
        Ok(record)
    }

    /// Compares the long run with each fresh call so far, and with one for each game that it blames.
    fn run_all_games(&mut self, hands: &Hands, until: Until) -> Result<Evidence, Error> {
        (self.tell)(Event::Began { games: ALL_GAMES });
        let mut run = LongRun::start(self.solution, hands)?;
        let mut record = Record::new();
        // State can slow a solution so much that it must be found long before the end.
        let mut next_spot_check = 1;
        while let Some((game, answer)) = run.next_answer()? {
            record.add(game, &answer);
            (self.tell)(Event::Answered);
            if is_over(&record, until) {
                break;
            }
            let is_spot_check = record.wrong == next_spot_check;
            if is_spot_check {
                next_spot_check *= 10;
            }
            if (is_spot_check || self.fresh_calls.contains_key(&game))
                && let Some(contradiction) = self.contradiction(game, &answer)?
            {
                return Ok(Evidence::Contradictory(contradiction));
            }
        }
        drop(run);

        for (game, answer) in record.blamed() {
            if let Some(contradiction) = self.contradiction(game, answer)? {
                return Ok(Evidence::Contradictory(contradiction));
            }
        }
        Ok(Evidence::Consistent(record))
    }

    fn contradiction(
        &mut self,
        game: Game,
        in_long_run: &Answer,
    ) -> Result<Option<Contradiction>, Error> {
        let fresh = self.call_fresh(game)?;
        if fresh.answer.agrees_with(in_long_run) {
            return Ok(None);
        }
        Ok(Some(Contradiction { fresh, in_long_run: in_long_run.clone() }))
    }

    fn findings(&mut self, record: &Record) -> Result<Findings, Error> {
        let mut groups = Vec::new();
        for (group, game, _) in record.census.groups() {
            groups.push((group, self.call_fresh(game)?));
        }
        let stop = match record.stop {
            Some((game, _)) => Some(self.call_fresh(game)?),
            None => None,
        };
        Ok(Findings { right: record.right, wrong: record.wrong, groups, stop })
    }

    /// Runs no game twice. A game is known to be wrong only once it fails here.
    fn call_fresh(&mut self, game: Game) -> Result<FreshCall, Error> {
        if let Some(call) = self.fresh_calls.get(&game) {
            return Ok(call.clone());
        }
        let call = self.solution.call_fresh(game)?;
        if !call.is_right() && self.fresh_calls.values().all(FreshCall::is_right) {
            (self.tell)(Event::FirstFailure(&call));
        }
        self.fresh_calls.insert(game, call.clone());
        Ok(call)
    }
}

fn is_over(record: &Record, until: Until) -> bool {
    match until {
        Until::FirstFailure => record.has_failure(),
        Until::End => record.stop.is_some(),
    }
}

fn side_by_side<A, B: Send>(here: impl FnOnce() -> A, there: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(there);
        (here(), other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}
