//! A few games that between them cover much: a greedy covering array.
//!
//! A mistake shows when two or three things meet, such as a 10, a `*` on it and a `#` before it.
//! So a game is described by a dozen factors, and each next game is the one whose combinations of
//! three factors have been seen least.

use std::collections::BinaryHeap;
use std::{array, iter};

use dartscore::{Bonus, Game, Modifier};

const FACTORS: usize = 12;
/// How many values a factor may take.
const LEVELS: usize = 4;
/// One game in so many is a candidate. It shares no divisor with the 99 throws.
const STRIDE: usize = 47;

/// The games in the order in which they are worth trying. No float decides it, so it is the same
/// on every platform.
pub fn sample() -> impl Iterator<Item = Game> {
    let mut weights = vec![1_u64 << 48; (FACTORS * LEVELS).pow(3)];
    let mut candidates: BinaryHeap<_> =
        Game::all().step_by(STRIDE).map(|game| (u64::MAX, game)).collect();
    iter::from_fn(move || {
        // Weights only fall, so a candidate whose last gain still holds is the best.
        loop {
            let (last_gain, game) = candidates.pop()?;
            let gain = combinations(game).map(|index| weights[index]).sum();
            if gain == last_gain {
                combinations(game).for_each(|index| weights[index] /= 4);
                return Some(game);
            }
            candidates.push((gain, game));
        }
    })
}

/// A number for each three of the game's factors, with their levels.
fn combinations(game: Game) -> impl Iterator<Item = usize> {
    let levels = levels(game);
    let with = move |index, factor| (index * FACTORS + factor) * LEVELS + levels[factor];
    (0..FACTORS).flat_map(move |a| {
        (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c].into_iter().fold(0, with)))
    })
}

/// Each throw's points, bonus and modifier, and how like the next throw it is.
fn levels(game: Game) -> [usize; FACTORS] {
    array::from_fn(|factor| {
        let (throw, next) = (game.throws[factor % 3], game.throws[(factor + 1) % 3]);
        match factor / 3 {
            0 => level(&throw.points.get(), &[0, 1, 10]),
            1 => level(&throw.bonus, &[Bonus::Single, Bonus::Double]),
            2 => level(&throw.modifier, &[Some(Modifier::Star), Some(Modifier::Acha)]),
            _ if throw.points != next.points => 0,
            _ => 1 + usize::from(throw.bonus == next.bonus),
        }
    })
}

/// Each `special` value is a level, and all the others share one.
fn level<T: Eq>(value: &T, special: &[T]) -> usize {
    special.iter().take_while(|&special| special != value).count()
}
