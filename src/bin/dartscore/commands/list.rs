//! `dartscore list`: every game, simplest first.

use std::collections::BTreeSet;
use std::io::{self, Write};

use dartscore::Game;

use crate::verdict::simplicity::{Simplicity, Size};

pub fn run(out: &mut impl Write) -> io::Result<()> {
    // Sorting one size at a time takes a small part of the memory that sorting them all would.
    let mut sizes = BTreeSet::new();
    sizes.extend(Game::all().map(Size::of));
    for size in sizes {
        let mut batch = BTreeSet::new();
        batch.extend(Game::all().filter(|&game| Size::of(game) == size).map(Simplicity::of));
        for game in batch {
            writeln!(out, "{}", game.text)?;
        }
    }
    Ok(())
}
