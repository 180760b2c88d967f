//! From bytes to lines to typed rows.

pub mod lines;
mod marks;
pub mod number;
pub mod outcome;
mod parts;
pub mod reader;
#[cfg(test)]
mod tests;
mod throw_like;
mod total;
