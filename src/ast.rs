//! The typed tree.

/// Three throws. Every value of this type is a valid game, and [`evaluate`](crate::evaluate) gives
/// its total.
///
/// It prints as its notation, and [`str::parse`] reads it as strictly as [`parse`](crate::parse).
/// Games sort throw by throw, by points, then bonus, then modifier. That order is not by score.
///
/// ```
/// use dartscore::{Game, Modifier};
///
/// let mut game: Game = "1S2D*3T".parse()?;
/// game.throws[2].modifier = Some(Modifier::Acha);
/// assert_eq!(game.to_string(), "1S2D*3T#");
/// assert_eq!(dartscore::evaluate(game), -17);
/// # Ok::<(), dartscore::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    /// The throws, in the order they were made.
    pub throws: [Throw; 3],
}

/// One throw, such as `2D*`. Throws sort by their fields in order, not by score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Throw {
    /// The number that was hit.
    pub points: Points,
    /// The power that the points are raised to.
    pub bonus: Bonus,
    /// The `*` or `#` after the bonus, if there is one.
    pub modifier: Option<Modifier>,
}

/// A number from 0 to 10.
///
/// ```
/// use dartscore::Points;
///
/// assert_eq!(Points::new(10).map(Points::get), Some(10));
/// assert_eq!(Points::new(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u8);

/// The power that a throw's points are raised to. A cast gives it as a number.
///
/// ```
/// assert_eq!(dartscore::Bonus::Triple as u32, 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bonus {
    /// `S`: the points as they are.
    Single = 1,
    /// `D`: the points squared.
    Double = 2,
    /// `T`: the points cubed.
    Triple = 3,
}

/// What the problem calls an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Modifier {
    /// `*` (스타상): doubles its own throw and the one before it.
    Star,
    /// `#` (아차상): negates its own throw.
    Acha,
}

impl Game {
    /// The length of the longest game, `10T*10T*10T*`, in bytes.
    pub(crate) const MAX_LEN: usize = 12;

    /// Yields each game once, in no promised order.
    ///
    /// ```
    /// assert_eq!(dartscore::Game::all().count(), 970_299);
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        Throw::all().flat_map(|a| {
            Throw::all().flat_map(move |b| Throw::all().map(move |c| Self { throws: [a, b, c] }))
        })
    }
}

impl Throw {
    fn all() -> impl Iterator<Item = Self> {
        (0..=Points::TEN.0).map(Points).flat_map(|points| {
            [Bonus::Single, Bonus::Double, Bonus::Triple].into_iter().flat_map(move |bonus| {
                [None, Some(Modifier::Star), Some(Modifier::Acha)].map(|modifier| Self {
                    points,
                    bonus,
                    modifier,
                })
            })
        })
    }
}

impl Points {
    pub(crate) const TEN: Self = Self(10);

    /// Returns `None` if `points` is over 10.
    #[must_use]
    pub const fn new(points: u8) -> Option<Self> {
        if points <= Self::TEN.0 { Some(Self(points)) } else { None }
    }

    /// Returns the number.
    #[must_use]
    pub const fn get(self) -> u8 {
        self.0
    }
}
