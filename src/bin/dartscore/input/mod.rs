//! From bytes to lines to typed rows.
//!
//! `lines.rs` cuts a file into lines, and each goes to the one [`reader::Reader`] that the command
//! chose. It comes back as a row, or as the reason why it is none; `row.rs` has both.
//!
//! - Scoring, `games.rs`: `parts.rs` cuts the line around its game.
//! - `check`, `claims.rs`: the same; then `total.rs` or `total_first.rs` finds the total,
//!   `place.rs` its column, and `remark.rs` refuses what may be a second answer.
//! - `check --total`, `table.rs`: `cells.rs` splits each row.
//!
//! In all three, `above.rs` keeps the lines above the first row in `held.rs` until it comes. For
//! `check`, `headings.rs` then chooses among them. `skipped.rs` says which are skipped, and
//! `no_game.rs` what any other line is.
//!
//! The words of this grammar are in `marks.rs`, `number.rs` and `throw_like.rs`.

pub mod above;
mod candidate;
mod cells;
pub mod claims;
mod cuts;
pub mod games;
mod headings;
pub mod held;
mod layout;
pub mod lines;
mod marks;
pub mod named;
mod no_game;
pub mod number;
mod padded;
mod parts;
pub mod place;
pub mod reader;
mod remark;
pub mod row;
pub mod skipped;
pub mod table;
#[cfg(test)]
mod tests;
mod throw_like;
mod total;
mod total_first;
