//! The rows that `check` reads. A game counts as often as it has a row, and the simplest wrong
//! rows are kept with their places.

use std::collections::BTreeMap;

use dartscore::Game;

use super::simplicity::Simplicity;

const MAX_KEPT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The index of the file among those that were given.
    pub file: usize,
    pub line: usize,
}

#[derive(Default)]
pub struct RowTally {
    pub right: u64,
    pub wrong: u64,
    /// The place keeps repeated games apart.
    kept: BTreeMap<(Simplicity, Place), String>,
}

impl RowTally {
    pub fn add_wrong(&mut self, place: Place, game: Game, claim: &str) {
        self.wrong += 1;
        self.kept.insert((Simplicity::of(game), place), claim.into());
        if self.kept.len() > MAX_KEPT {
            self.kept.pop_last();
        }
    }

    /// How many wrong rows are not among the simplest.
    pub fn not_kept(&self) -> u64 {
        self.wrong - self.kept.len() as u64
    }

    pub fn simplest(&self) -> impl Iterator<Item = (Place, Game, &str)> {
        self.kept.iter().map(|((key, place), claim)| (*place, key.game, claim.as_str()))
    }
}
