//! Which games have been answered, in memory that does not grow with the input.

use dartscore::{Game, Modifier};

use crate::verdict::simplicity::Simplicity;

/// 11 points, 3 bonuses, and 2 modifiers or none.
const THROWS: usize = 11 * 3 * 3;

pub struct Coverage {
    answered: Vec<bool>,
}

impl Coverage {
    pub fn new() -> Self {
        Self { answered: vec![false; THROWS.pow(3)] }
    }

    pub fn add(&mut self, game: Game) {
        self.answered[index(game)] = true;
    }

    /// How many games have no answer, and the simplest of them, if there are any.
    pub fn missing(&self) -> Option<(u64, Game)> {
        let mut number = 0;
        let simplest = Game::all()
            .filter(|&game| !self.answered[index(game)])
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
