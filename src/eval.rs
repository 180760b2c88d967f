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
#[inline]
pub fn evaluate(game: Game) -> i32 {
    breakdown(game).into_iter().fold(0, |total, throw| total + throw.value())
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
#[inline(always)]
pub fn breakdown(game: Game) -> [ThrowScore; 3] {
    let [first, second, third] = game.throws;
    [
        score_throw(first, second.modifier),
        score_throw(second, third.modifier),
        score_throw(third, None),
    ]
}

#[inline]
fn score_throw(throw: Throw, next_modifier: Option<Modifier>) -> ThrowScore {
    ThrowScore {
        base: POWERS[usize::from(throw.points.get())][throw.bonus as usize],
        multiplier: effect(throw.modifier).on_own * effect(next_modifier).on_previous,
    }
}

/// What a modifier multiplies its own throw by, and the throw before it.
#[derive(Clone, Copy)]
struct Effect {
    on_own: i32,
    on_previous: i32,
}

#[inline]
fn effect(modifier: Option<Modifier>) -> Effect {
    #[rustfmt::skip]
    const EFFECTS: [Effect; 3] = [
        Effect { on_own: 2, on_previous: 2 },  // star
        Effect { on_own: -1, on_previous: 1 }, // acha
        Effect { on_own: 1, on_previous: 1 },  // none
    ];
    // A `match` here compiles to branches, which varied games mispredict.
    EFFECTS[modifier.map_or(2, |modifier| modifier as usize)]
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
