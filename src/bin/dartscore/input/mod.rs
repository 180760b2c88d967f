//! From bytes to lines to typed rows.

mod cells;
mod further;
pub mod judged;
pub mod lines;
mod marks;
mod no_game;
pub mod number;
mod parts;
pub mod reader;
pub mod row;
pub mod table;
#[cfg(test)]
mod tests;
mod throw_like;
mod total;
mod total_first;
