//! `dartscore list`: every game, simplest first.

use std::io::{self, Write};

use crate::output::score;
use crate::verdict::simplicity::simplest_first;

pub fn run(out: &mut impl Write) -> io::Result<()> {
    score::games(simplest_first(), out)
}
