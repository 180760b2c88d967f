//! A solution's answers to a series of games: a [`GameTally`], and how the series ended.

use dartscore::Game;

use super::game_tally::GameTally;
use crate::solution::ask::answer::{Answer, FreshCall};

pub struct AnswerTally {
    pub right: usize,
    pub wrong: usize,
    pub games: GameTally<Answer>,
    /// The game that ended the series. It counts as neither right nor wrong.
    pub stop: Option<(Game, Answer)>,
    /// The failures, in fresh processes, of games that the series did not reach.
    pub missed: Vec<FreshCall>,
}

impl AnswerTally {
    pub fn new() -> Self {
        Self { right: 0, wrong: 0, games: GameTally::new(), stop: None, missed: Vec::new() }
    }

    pub fn add(&mut self, game: Game, answer: &Answer) {
        if let Answer::Stopped(_) = answer {
            self.stop = Some((game, answer.clone()));
        } else if answer.is_right_for(game) {
            self.right += 1;
            self.games.add(game, None);
        } else {
            self.wrong += 1;
            self.games.add(game, Some(answer.clone()));
        }
    }

    /// Adds each failure among `calls` that the series did not reach, so that none is lost.
    pub fn add_missed<'a>(&mut self, calls: impl Iterator<Item = &'a FreshCall>) {
        for call in calls {
            if call.is_right() || self.has_reached(call.game) {
                continue;
            }
            if !matches!(call.answer, Answer::Stopped(_)) {
                self.add(call.game, &call.answer);
            }
            self.missed.push(call.clone());
        }
    }

    pub fn has_failure(&self) -> bool {
        self.wrong > 0 || self.stop.is_some()
    }

    /// The game on which the series hung.
    pub fn hang(&self) -> Option<Game> {
        self.stop.as_ref().filter(|(_, answer)| answer.is_hang()).map(|&(game, _)| game)
    }

    /// The games that a report would show.
    pub fn blamed(&self) -> impl Iterator<Item = (Game, Answer)> {
        let groups = self.games.groups().into_iter();
        self.stop.clone().into_iter().chain(groups.map(|(_, game, answer)| (game, answer.clone())))
    }

    fn has_reached(&self, game: Game) -> bool {
        self.games.has_answer(game) || self.stop.as_ref().is_some_and(|(last, _)| *last == game)
    }
}
