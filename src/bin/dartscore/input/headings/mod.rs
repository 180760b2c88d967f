//! From the lines above a file's first row to its layout.
//!
//! Those lines go into [`Above`], which holds them until that row comes. Out come the [`Layout`]
//! that the rows are held to, and the held lines, [`Settled`] as skipped or as faults.
//!
//! Start at `above.rs`. `choose.rs` then picks the headings, and `skipped.rs` says what goes with
//! them. `known.rs` has the words that head a game or a remark.

mod above;
mod candidate;
mod choose;
mod held;
mod known;
mod layout;
mod named;
mod padded;
mod skipped;
#[cfg(test)]
mod tests;

pub use self::above::Above;
pub use self::choose::{Clue, choose};
pub use self::held::{HeadingLine, MAX_LINES_ABOVE, Outcome, Settled};
pub use self::known::is_for_remarks;
pub use self::layout::{Delimited, Layout};
pub use self::named::{Column, why_missing};
pub use self::skipped::KnownBy;
