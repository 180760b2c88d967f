//! From bytes to lines to typed rows.

mod further;
pub mod lines;
mod marks;
mod no_game;
pub mod number;
mod parts;
pub mod reader;
pub mod row;
#[cfg(test)]
mod tests;
mod throw_like;
mod total;
mod total_first;
