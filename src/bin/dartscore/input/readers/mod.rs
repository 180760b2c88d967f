//! From a file to its rows.
//!
//! The lines go, in order, into the one [`Reader`] that the command chose. Each comes out as a row,
//! or as the reason why it is none. Start at `reader.rs`.
//!
//! - Scoring, `games.rs`, takes the game alone.
//! - `check`, `claims.rs`, takes the total beside it. `place.rs` finds that total's column, and
//!   `remark.rs` refuses what may be a second answer.
//! - `check --total`, `table.rs`, takes the total in the named column.

mod claims;
mod games;
mod place;
mod reader;
mod remark;
mod table;
#[cfg(test)]
mod tests;

pub use self::claims::ClaimReader;
pub use self::games::GameReader;
pub use self::place::{JudgedColumn, Side};
pub use self::reader::Reader;
pub use self::table::TableReader;
