//! The order in which games are listed and failures are shown.

use std::collections::{BTreeMap, BTreeSet};

use dartscore::{Game, Throw};

/// A game that sorts simplest first. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Simplicity {
    size: u16,
    powers: u8,
    text: String,
    pub game: Game,
}

impl Simplicity {
    pub fn of(game: Game) -> Self {
        Self {
            size: game.throws.into_iter().map(size).sum(),
            powers: game.throws.iter().map(|throw| throw.bonus as u8).sum(),
            text: game.to_string(),
            game,
        }
    }
}

/// Sorts one size at a time, in a small part of the memory that sorting all games would take.
pub fn simplest_first() -> impl Iterator<Item = Game> {
    let mut throws_by_size: BTreeMap<u16, BTreeSet<Throw>> = BTreeMap::new();
    let mut sizes = BTreeSet::new();
    for Game { throws } in Game::all() {
        throws_by_size.entry(size(throws[0])).or_default().insert(throws[0]);
        sizes.insert(throws.into_iter().map(size).sum());
    }
    sizes.into_iter().flat_map(move |size| sorted_games(&throws_by_size, size)).map(|key| key.game)
}

/// The games of the `wanted` size.
fn sorted_games(throws_by_size: &BTreeMap<u16, BTreeSet<Throw>>, wanted: u16) -> Vec<Simplicity> {
    let mut games = Vec::new();
    for &first in throws_by_size.values().flatten() {
        for &second in throws_by_size.values().flatten() {
            let left = wanted.saturating_sub(size(first) + size(second));
            for &third in throws_by_size.get(&left).into_iter().flatten() {
                games.push(Simplicity::of(Game { throws: [first, second, third] }));
            }
        }
    }
    games.sort_unstable();
    games
}

/// Characters, and then points: one character outweighs all the points of a game.
fn size(throw: Throw) -> u16 {
    let points = u16::from(throw.points.get());
    let characters = 2 + u16::from(points == 10) + u16::from(throw.modifier.is_some());
    characters * 100 + points
}
