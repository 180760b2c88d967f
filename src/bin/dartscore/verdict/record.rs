//! A solution's answers to a series of games.

use dartscore::Game;

use super::census::Census;
use crate::solution::answer::Answer;

pub struct Record {
    pub right: usize,
    pub wrong: usize,
    pub census: Census<Answer>,
    /// The game that ended the series. It counts as neither right nor wrong.
    pub stop: Option<(Game, Answer)>,
}

impl Record {
    pub fn new() -> Self {
        Self { right: 0, wrong: 0, census: Census::new(), stop: None }
    }

    pub fn add(&mut self, game: Game, answer: &Answer) {
        if let Answer::Stopped(_) = answer {
            self.stop = Some((game, answer.clone()));
        } else if answer.is_right_for(game) {
            self.right += 1;
            self.census.add(game, None);
        } else {
            self.wrong += 1;
            self.census.add(game, Some(answer.clone()));
        }
    }

    pub fn has_failure(&self) -> bool {
        self.wrong > 0 || self.stop.is_some()
    }

    /// The games that a report would show.
    pub fn blamed(&self) -> Vec<(Game, &Answer)> {
        let stop = self.stop.iter().map(|(game, answer)| (*game, answer));
        let groups = self.census.groups().into_iter().map(|(_, game, answer)| (game, answer));
        stop.chain(groups).collect()
    }
}
