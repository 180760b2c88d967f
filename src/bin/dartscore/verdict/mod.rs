//! From answers to counts and the simplest game.

pub mod coverage;
pub mod simplicity;
pub mod tally;
