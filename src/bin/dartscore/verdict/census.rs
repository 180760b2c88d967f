//! Which games have been answered, and how, in memory that does not grow with the input.

use std::collections::HashMap;

use dartscore::{Game, Modifier};

use super::groups::{Counts, Group, groups};
use super::simplicity::Simplicity;
use super::traits::TraitSet;

/// 11 points, 3 bonuses, and 2 modifiers or none.
const THROWS: usize = 11 * 3 * 3;

/// `T` is a wrong answer. One is kept for each set of traits, so it should be small.
pub struct Census<T> {
    marks: Vec<Mark>,
    counts: HashMap<TraitSet, Counts>,
    simplest_wrong: HashMap<TraitSet, (Simplicity, T)>,
}

/// A game is wrong if any answer to it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unanswered,
    Right,
    Wrong,
}

impl<T> Census<T> {
    pub fn new() -> Self {
        let marks = vec![Mark::Unanswered; THROWS.pow(3)];
        Self { marks, counts: HashMap::new(), simplest_wrong: HashMap::new() }
    }

    /// Counts an answer, which is right if there is no `mistake`.
    pub fn add(&mut self, game: Game, mistake: Option<T>) {
        let mark = &mut self.marks[index(game)];
        let traits = TraitSet::of(game);
        let counts = self.counts.entry(traits).or_default();
        if *mark == Mark::Unanswered {
            *mark = Mark::Right;
            counts.games += 1;
        }
        if let (Mark::Right, Some(mistake)) = (*mark, mistake) {
            *mark = Mark::Wrong;
            counts.wrong += 1;
            let key = Simplicity::of(game);
            if self.simplest_wrong.get(&traits).is_none_or(|(simplest, _)| key < *simplest) {
                self.simplest_wrong.insert(traits, (key, mistake));
            }
        }
    }

    /// Each group of wrong games, with its simplest game and the answer to that.
    pub fn groups(&self) -> impl Iterator<Item = (Group, Game, &T)> {
        let mut left: Vec<_> = self.simplest_wrong.iter().collect();
        groups(self.counts.clone()).into_iter().filter_map(move |group| {
            let members = left.extract_if(.., |(traits, _)| traits.contains(group.shared));
            let (_, (key, mistake)) = members.min_by_key(|(_, (key, _))| key)?;
            Some((group, key.game, mistake))
        })
    }

    /// How many games have no answer, and the simplest of them, if there are any.
    pub fn missing(&self) -> Option<(u64, Game)> {
        let mut number = 0;
        let simplest = Game::all()
            .filter(|&game| self.marks[index(game)] == Mark::Unanswered)
            .inspect(|_| number += 1)
            .min_by_key(|&game| Simplicity::of(game))?;
        Some((number, simplest))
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
