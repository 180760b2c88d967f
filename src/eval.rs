//! The scoring rules: from a tree to its total.

use crate::ast::{Game, Modifier, Throw};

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
pub fn evaluate(game: Game) -> i32 {
    breakdown(game)
        .into_iter()
        .fold(0, |total, throw| total + throw.value())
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
pub fn breakdown(game: Game) -> [ThrowScore; 3] {
    let [first, second, third] = game.throws;
    [
        score_throw(first, second.modifier),
        score_throw(second, third.modifier),
        score_throw(third, None),
    ]
}

fn score_throw(throw: Throw, next_modifier: Option<Modifier>) -> ThrowScore {
    let own = match throw.modifier {
        Some(Modifier::Star) => 2,
        Some(Modifier::Acha) => -1,
        None => 1,
    };
    let from_next = match next_modifier {
        Some(Modifier::Star) => 2,
        Some(Modifier::Acha) | None => 1,
    };
    ThrowScore {
        base: i32::from(throw.points.get()).pow(throw.bonus as u32),
        multiplier: own * from_next,
    }
}
