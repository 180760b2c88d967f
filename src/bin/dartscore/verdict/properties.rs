//! What a game can have, in the words that name a group. A new property is one more line.

use dartscore::Bonus::{self, Double, Triple};
use dartscore::Modifier::{self, Acha, Star};
use dartscore::{Game, breakdown, evaluate};

/// Words that follow "games with", and their test. They say where in the game they hold, so that
/// in a pair neither can be read with the other's throw.
type Property = (&'static str, fn(&Facts) -> bool);

/// Where two properties fit equally well, the earlier one names the group.
const PROPERTIES: &[Property] = &[
    ("a 10 anywhere", |g| g.points.contains(&10)),
    ("a 10 on throw 1", |g| g.points[0] == 10),
    ("two 10s or more", |g| twice(g.points.map(|points| points == 10))),
    ("three 10s", |g| g.points == [10; 3]),
    ("a 10 before the last throw", |g| g.points[..2].contains(&10)),
    ("a modifier on a 10", |g| any(|at| g.points[at] == 10 && g.modifiers[at].is_some())),
    ("a * on a 10", |g| any(|at| g.points[at] == 10 && g.modifiers[at] == Some(Star))),
    ("a # on a 10", |g| any(|at| g.points[at] == 10 && g.modifiers[at] == Some(Acha))),
    ("a modifier on a later throw than a 10", |g| {
        any(|at| g.points[..at].contains(&10) && g.modifiers[at].is_some())
    }),
    ("a 0 anywhere", |g| g.points.contains(&0)),
    ("a 0 on throw 1", |g| g.points[0] == 0),
    ("a 0 on the throw after a 1", |g| in_turn(g.points, 1, 0)),
    ("a 9 anywhere", |g| g.points.contains(&9)),
    ("a * anywhere", |g| g.modifiers.contains(&Some(Star))),
    ("a # anywhere", |g| g.modifiers.contains(&Some(Acha))),
    ("a * on throw 1", |g| g.modifiers[0] == Some(Star)),
    ("a * on throw 2", |g| g.modifiers[1] == Some(Star)),
    ("a * on throw 3", |g| g.modifiers[2] == Some(Star)),
    ("a # on throw 1", |g| g.modifiers[0] == Some(Acha)),
    ("a # on throw 2", |g| g.modifiers[1] == Some(Acha)),
    ("a # on throw 3", |g| g.modifiers[2] == Some(Acha)),
    ("no modifier on throw 3", |g| g.modifiers[2].is_none()),
    ("a * on the throw after a *", |g| in_turn(g.modifiers, Some(Star), Some(Star))),
    ("a * on the throw after a #", |g| in_turn(g.modifiers, Some(Acha), Some(Star))),
    ("two modifiers or more", |g| twice(g.modifiers.map(|modifier| modifier.is_some()))),
    ("two #s or more", |g| twice(g.modifiers.map(|modifier| modifier == Some(Acha)))),
    ("a D anywhere", |g| g.bonuses.contains(&Double)),
    ("a T anywhere", |g| g.bonuses.contains(&Triple)),
    ("repeated points", |g| repeats(g.points)),
    ("two throws with the same points and bonus", |g| {
        repeats([0, 1, 2].map(|at| (g.points[at], g.bonuses[at])))
    }),
    ("two throws of equal worth", |g| repeats(g.worths)),
    ("a negative total", |g| g.total < 0),
];

/// A set of properties, with a bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PropertySet(u64);

impl PropertySet {
    pub const NONE: Self = Self(0);

    pub fn of(game: Game) -> Self {
        let facts = Facts::of(game);
        let mut bits = 0;
        for (bit, (_, test)) in PROPERTIES.iter().enumerate() {
            bits |= u64::from(test(&facts)) << bit;
        }
        Self(bits)
    }

    pub fn singles_and_pairs() -> impl Iterator<Item = Self> {
        (0..PROPERTIES.len())
            .flat_map(|one| (0..=one).map(move |other| Self(1 << one | 1 << other)))
    }

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn words(self) -> Vec<&'static str> {
        let members =
            PROPERTIES.iter().enumerate().filter(|(bit, _)| self.contains(Self(1 << bit)));
        members.map(|(_, &(words, _))| words).collect()
    }
}

/// A game, column by column.
struct Facts {
    points: [u8; 3],
    bonuses: [Bonus; 3],
    modifiers: [Option<Modifier>; 3],
    /// Before any modifier.
    worths: [i32; 3],
    total: i32,
}

impl Facts {
    fn of(game: Game) -> Self {
        Self {
            points: game.throws.map(|throw| throw.points.get()),
            bonuses: game.throws.map(|throw| throw.bonus),
            modifiers: game.throws.map(|throw| throw.modifier),
            worths: breakdown(game).map(|throw| throw.base),
            total: evaluate(game),
        }
    }
}

fn any(holds_at: impl Fn(usize) -> bool) -> bool {
    (0..3).any(holds_at)
}

fn twice(holds: [bool; 3]) -> bool {
    holds.into_iter().filter(|&holds| holds).count() >= 2
}

fn in_turn<T: Copy + Eq>([a, b, c]: [T; 3], earlier: T, later: T) -> bool {
    [(a, b), (b, c)].contains(&(earlier, later))
}

fn repeats<T: Copy + Eq>([a, b, c]: [T; 3]) -> bool {
    a == b || b == c || a == c
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_has_the_properties_that_describe_it() {
        for (game, words) in [
            ("2S3S4S", "no modifier on throw 3"),
            (
                "0S1S10S*",
                "a 10 anywhere; a modifier on a 10; a * on a 10; a 0 anywhere; a 0 on throw 1; a * anywhere; a * on throw 3",
            ),
            (
                "10S#1T0S#",
                "a 10 anywhere; a 10 on throw 1; a 10 before the last throw; a modifier on a 10; a # on a 10; a modifier on a later throw than a 10; a 0 anywhere; a 0 on the throw after a 1; a # anywhere; a # on throw 1; a # on throw 3; two modifiers or more; two #s or more; a T anywhere; a negative total",
            ),
            (
                "9S*3D*0S",
                "a 0 anywhere; a 9 anywhere; a * anywhere; a * on throw 1; a * on throw 2; no modifier on throw 3; a * on the throw after a *; two modifiers or more; a D anywhere; two throws of equal worth",
            ),
            (
                "10S*2S#10D*",
                "a 10 anywhere; a 10 on throw 1; two 10s or more; a 10 before the last throw; a modifier on a 10; a * on a 10; a modifier on a later throw than a 10; a * anywhere; a # anywhere; a * on throw 1; a * on throw 3; a # on throw 2; a * on the throw after a #; two modifiers or more; a D anywhere; repeated points",
            ),
            (
                "10S10D10S",
                "a 10 anywhere; a 10 on throw 1; two 10s or more; three 10s; a 10 before the last throw; no modifier on throw 3; a D anywhere; repeated points; two throws with the same points and bonus; two throws of equal worth",
            ),
            ("2S3S5S#", "a # anywhere; a # on throw 3"),
        ] {
            assert_eq!(PropertySet::of(game.parse().unwrap()).words().join("; "), words);
        }
    }
}
