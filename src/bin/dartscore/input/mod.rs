//! From bytes to lines to typed rows.

pub mod lines;
mod marks;
pub mod number;
pub mod outcome;
pub mod reader;
mod row;
#[cfg(test)]
mod tests;
mod throw_like;
mod total;
