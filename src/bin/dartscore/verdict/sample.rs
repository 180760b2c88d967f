//! A few games that between them cover much: a greedy covering array.
//!
//! A mistake shows when two or three things meet, such as a 10, a `*` on it and a `#` before it.
//! So a game is described by a dozen factors, and each next game is the one whose combinations of
//! three factors have been seen least.

use std::collections::BinaryHeap;
use std::{array, iter};

use dartscore::{Bonus, Game, Modifier, Throw};

/// Four for each throw: see [`levels`].
const FACTORS: usize = 12;
const COMBINATIONS: usize = FACTORS * (FACTORS - 1) * (FACTORS - 2) / 6;
/// How many values a factor may take.
const LEVELS: usize = 4;
/// One game in so many is a candidate. It shares no divisor with the 99 throws.
const STRIDE: usize = 47;
/// What a combination that no game has shown is worth. It can be quartered 24 times.
const UNSEEN_WEIGHT: u64 = 1 << 48;

/// The games in the order in which they are worth trying. No float decides it, so it is the same
/// on every platform.
pub fn sample() -> impl Iterator<Item = Game> + Clone {
    let mut weights = vec![UNSEEN_WEIGHT; (FACTORS * LEVELS).pow(3)];
    let mut candidates: BinaryHeap<_> =
        Game::all().step_by(STRIDE).map(|game| (u64::MAX, game)).collect();
    iter::from_fn(move || {
        // Weights only fall, so a candidate whose last gain still holds is the best.
        loop {
            let (last_gain, game) = candidates.pop()?;
            let combinations = combinations(game);
            let gain = combinations.iter().map(|&index| weights[index]).sum();
            if gain == last_gain {
                for index in combinations {
                    weights[index] /= 4;
                }
                return Some(game);
            }
            candidates.push((gain, game));
        }
    })
}

/// A number for each three of the game's factors, with their levels.
fn combinations(game: Game) -> Vec<usize> {
    const BASE: usize = FACTORS * LEVELS;
    let levels = levels(game);
    let digits: [_; FACTORS] =
        array::from_fn(|factor| factor * LEVELS + levels.as_flattened()[factor]);
    let mut numbers = Vec::with_capacity(COMBINATIONS);
    for (index, a) in digits.iter().enumerate() {
        for (index, b) in digits[..index].iter().enumerate() {
            for c in &digits[..index] {
                numbers.push((a * BASE + b) * BASE + c);
            }
        }
    }
    numbers
}

/// Each throw's points, bonus and modifier, and how like the next throw it is.
fn levels(game: Game) -> [[usize; 4]; 3] {
    let [first, second, third] = game.throws;
    [(first, second), (second, third), (third, first)].map(|(throw, next)| {
        [
            points_level(throw),
            bonus_level(throw),
            modifier_level(throw),
            likeness_level(throw, next),
        ]
    })
}

fn points_level(throw: Throw) -> usize {
    match throw.points.get() {
        0 => 0,
        1 => 1,
        10 => 2,
        _ => 3,
    }
}

fn bonus_level(throw: Throw) -> usize {
    match throw.bonus {
        Bonus::Single => 0,
        Bonus::Double => 1,
        Bonus::Triple => 2,
    }
}

fn modifier_level(throw: Throw) -> usize {
    match throw.modifier {
        Some(Modifier::Star) => 0,
        Some(Modifier::Acha) => 1,
        None => 2,
    }
}

fn likeness_level(throw: Throw, next: Throw) -> usize {
    if throw.points != next.points {
        0
    } else if throw.bonus != next.bonus {
        1
    } else {
        2
    }
}
