//! From a tree back to its notation.

use core::fmt;

use crate::ast::{Bonus, Game, Modifier, Points, Throw};

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_throws(&self.throws, f)
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad_throws(&[*self], f)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(bonus(*self))
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(modifier(*self))
    }
}

/// Gathers the notation first, so that a width such as `{game:12}` applies to the whole.
fn pad_throws(throws: &[Throw], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut text = [0; Game::MAX_LEN];
    let mut len = 0;
    for throw in throws {
        for token in [points(throw.points), bonus(throw.bonus), throw.modifier.map_or("", modifier)]
        {
            text[len..][..token.len()].copy_from_slice(token.as_bytes());
            len += token.len();
        }
    }
    f.pad(str::from_utf8(&text[..len]).map_err(|_| fmt::Error)?)
}

fn points(points: Points) -> &'static str {
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"][usize::from(points.get())]
}

fn bonus(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::Single => "S",
        Bonus::Double => "D",
        Bonus::Triple => "T",
    }
}

fn modifier(modifier: Modifier) -> &'static str {
    match modifier {
        Modifier::Star => "*",
        Modifier::Acha => "#",
    }
}
