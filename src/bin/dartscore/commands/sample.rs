//! `dartscore sample`: a few games that catch most mistakes.

use std::io::{self, Write};

use crate::output::score;
use crate::verdict::sample::sample;

pub fn run(count: usize, out: &mut impl Write) -> io::Result<()> {
    score::games(sample().take(count), out)
}
