//! The order in which games are listed and failures are shown.

use dartscore::Game;

/// A key that sorts the simplest game first. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Simplicity {
    size: Size,
    powers: u8,
    pub text: String,
}

/// The part of [`Simplicity`] that is compared first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    characters: u8,
    points: u8,
}

impl Simplicity {
    pub fn of(game: Game) -> Self {
        Self {
            size: Size::of(game),
            powers: game.throws.map(|throw| throw.bonus as u8).iter().sum(),
            text: game.to_string(),
        }
    }
}

impl Size {
    pub fn of(game: Game) -> Self {
        let characters = game.throws.map(|throw| {
            2 + u8::from(throw.points.get() == 10) + u8::from(throw.modifier.is_some())
        });
        Self {
            characters: characters.iter().sum(),
            points: game.throws.map(|throw| throw.points.get()).iter().sum(),
        }
    }
}
