//! The games that have been answered. Each counts once, so the wrong ones can be grouped and the
//! missing ones found, in memory that does not grow with the input.

use std::collections::HashMap;

use dartscore::{Game, Modifier};

use super::groups::{Counts, Group, groups};
use super::properties::PropertySet;
use super::simplicity::Simplicity;

/// 11 points, 3 bonuses, and 2 modifiers or none.
const THROWS: usize = 11 * 3 * 3;
pub const ALL_GAMES: usize = THROWS.pow(3);

/// `T` is a wrong answer. One is kept for each set of properties, so it should be small.
pub struct GameTally<T> {
    marks: Vec<Mark>,
    counts: HashMap<PropertySet, Counts>,
    simplest_wrong: HashMap<PropertySet, (Simplicity, T)>,
}

/// The games that have no answer.
pub struct Missing {
    pub games: u64,
    pub simplest: Game,
}

/// A game is wrong if any answer to it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unanswered,
    Right,
    Wrong,
}

impl<T> GameTally<T> {
    pub fn new() -> Self {
        let marks = vec![Mark::Unanswered; ALL_GAMES];
        Self { marks, counts: HashMap::new(), simplest_wrong: HashMap::new() }
    }

    /// Counts an answer, which is right if there is no `mistake`.
    pub fn add(&mut self, game: Game, mistake: Option<T>) {
        let mark = &mut self.marks[index(game)];
        let properties = PropertySet::of(game);
        let counts = self.counts.entry(properties).or_default();
        if *mark == Mark::Unanswered {
            *mark = Mark::Right;
            counts.games += 1;
        }
        if let (Mark::Right, Some(mistake)) = (*mark, mistake) {
            *mark = Mark::Wrong;
            counts.wrong += 1;
            let key = Simplicity::of(game);
            if self.simplest_wrong.get(&properties).is_none_or(|(simplest, _)| key < *simplest) {
                self.simplest_wrong.insert(properties, (key, mistake));
            }
        }
    }

    /// Each group of wrong games, with its simplest game and the answer to that.
    pub fn groups(&self) -> Vec<(Group, Game, &T)> {
        let mut ungrouped: Vec<_> = self.simplest_wrong.iter().collect();
        let mut found = Vec::new();
        for group in groups(self.counts.clone()) {
            let members =
                ungrouped.extract_if(.., |(properties, _)| properties.contains(group.shared));
            let simplest = members.map(|(_, wrong)| wrong).min_by_key(|(key, _)| key);
            if let Some((key, mistake)) = simplest {
                found.push((group, key.game, mistake));
            }
        }
        found
    }

    pub fn has_answer(&self, game: Game) -> bool {
        self.marks[index(game)] != Mark::Unanswered
    }

    pub fn missing(&self) -> Option<Missing> {
        let unanswered = || Game::all().filter(|&game| !self.has_answer(game));
        let simplest = unanswered().min_by_key(|&game| Simplicity::of(game))?;
        Some(Missing { games: unanswered().count() as u64, simplest })
    }
}

/// The game as a three-digit number in base [`THROWS`].
fn index(game: Game) -> usize {
    game.throws.iter().fold(0, |index, throw| {
        let points = usize::from(throw.points.get());
        let bonus = throw.bonus as usize - 1;
        let modifier = match throw.modifier {
            None => 0,
            Some(Modifier::Star) => 1,
            Some(Modifier::Acha) => 2,
        };
        index * THROWS + (points * 3 + bonus) * 3 + modifier
    })
}
