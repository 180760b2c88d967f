//! The order in which games are listed and failures are shown.

use std::collections::BTreeSet;

use dartscore::Game;

/// A game that sorts simplest first. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Simplicity {
    size: Size,
    powers: u8,
    text: String,
    pub game: Game,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    characters: u8,
    points: u8,
}

pub fn simplest_first() -> impl Iterator<Item = Game> {
    // Sorting one size at a time takes a small part of the memory that sorting them all would.
    let mut sizes = BTreeSet::new();
    sizes.extend(Game::all().map(Size::of));
    sizes.into_iter().flat_map(|size| {
        let mut batch = BTreeSet::new();
        batch.extend(Game::all().filter(|&game| Size::of(game) == size).map(Simplicity::of));
        batch.into_iter().map(|key| key.game)
    })
}

impl Simplicity {
    pub fn of(game: Game) -> Self {
        Self {
            size: Size::of(game),
            powers: game.throws.map(|throw| throw.bonus as u8).iter().sum(),
            text: game.to_string(),
            game,
        }
    }
}

impl Size {
    fn of(game: Game) -> Self {
        let characters = game.throws.map(|throw| {
            2 + u8::from(throw.points.get() == 10) + u8::from(throw.modifier.is_some())
        });
        Self {
            characters: characters.iter().sum(),
            points: game.throws.map(|throw| throw.points.get()).iter().sum(),
        }
    }
}
