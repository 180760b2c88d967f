//! One file a command. Each wires input, verdict and output together.

pub mod check;
mod files;
pub mod list;
pub mod sample;
pub mod score;
pub mod test;
