//! The scoring rules: from a tree to its total.

use crate::ast::{Game, Modifier};

/// What one throw adds to the total, as [`breakdown`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ThrowScore {
    /// The points raised to the power of the bonus.
    pub base: i32,
    /// The combined effect of this throw's modifier and the next throw's: 1, 2, 4, -1 or -2.
    pub multiplier: i32,
}

impl ThrowScore {
    /// Returns `base * multiplier`.
    #[must_use]
    pub const fn value(self) -> i32 {
        self.base * self.multiplier
    }
}

/// Returns the total of a game, from -3,000 to 10,000.
///
/// ```
/// let game = dartscore::parse("1S2D*3T")?;
/// assert_eq!(dartscore::evaluate(game), 37);
/// # Ok::<(), dartscore::ParseError>(())
/// ```
#[must_use]
#[inline]
pub fn evaluate(game: Game) -> i32 {
    breakdown(game).into_iter().map(ThrowScore::value).sum()
}

/// Returns what each throw adds to the total.
///
/// ```
/// let game = dartscore::parse("1S2D*3T")?;
/// let throws = dartscore::breakdown(game).map(|throw| (throw.base, throw.multiplier));
/// assert_eq!(throws, [(1, 2), (4, 2), (27, 1)]);
/// # Ok::<(), dartscore::ParseError>(())
/// ```
#[must_use]
#[inline]
pub fn breakdown(game: Game) -> [ThrowScore; 3] {
    const NO_THROW: ThrowScore = ThrowScore { base: 0, multiplier: 1 };
    // Each throw enters on the right, and settles the score of the one before it.
    game.throws.iter().fold([NO_THROW; 3], |[_, settled, previous], throw| {
        let star = if throw.modifier == Some(Modifier::Star) { 2 } else { 1 };
        let acha = if throw.modifier == Some(Modifier::Acha) { -1 } else { 1 };
        let base = POWERS[usize::from(throw.points.get())][throw.bonus as usize];
        [
            settled,
            // A star reaches back; an acha does not.
            ThrowScore { multiplier: previous.multiplier * star, ..previous },
            ThrowScore { base, multiplier: star * acha },
        ]
    })
}

/// `POWERS[points][power]`, because `pow` branches on its exponent.
const POWERS: [[i32; 4]; 11] = {
    let mut powers = [[0; 4]; 11];
    let mut points = 0_u8;
    while points <= 10 {
        let n = points as i32;
        powers[points as usize] = [1, n, n * n, n * n * n];
        points += 1;
    }
    powers
};
