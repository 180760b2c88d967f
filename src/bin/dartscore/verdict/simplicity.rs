//! The order in which games are listed and failures are shown.

use std::collections::BTreeSet;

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
    let (mut throws, mut sizes) = (BTreeSet::new(), BTreeSet::new());
    for game in Game::all() {
        throws.insert(game.throws[0]);
        sizes.insert(game.throws.into_iter().map(size).sum());
    }
    let throws: Vec<_> = throws.into_iter().map(|throw| (throw, size(throw))).collect();
    sizes.into_iter().flat_map(move |wanted: u16| {
        let mut batch = BTreeSet::new();
        for &(a, first) in &throws {
            for &(b, second) in &throws {
                let endings = throws.iter().filter(|(_, third)| first + second + third == wanted);
                batch.extend(endings.map(|&(c, _)| Simplicity::of(Game { throws: [a, b, c] })));
            }
        }
        batch.into_iter().map(|key| key.game)
    })
}

/// Characters, and then points: one character outweighs all the points of a game.
fn size(throw: Throw) -> u16 {
    let points = u16::from(throw.points.get());
    let characters = 2 + u16::from(points == 10) + u16::from(throw.modifier.is_some());
    characters * 100 + points
}
