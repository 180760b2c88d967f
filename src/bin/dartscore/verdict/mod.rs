//! From answers to counts, groups and the simplest game; and the games worth asking about.

pub mod census;
pub mod groups;
pub mod judge;
mod record;
pub mod sample;
pub mod simplicity;
pub mod tally;
#[cfg(test)]
mod tests;
mod traits;
