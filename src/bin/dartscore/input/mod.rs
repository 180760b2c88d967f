//! From bytes to lines to typed rows. Start at `readers/`. The loop that gives a reader the lines
//! of a file is in `commands/files.rs`.
//!
//! Each of these imports only those below it:
//!
//! | Part | From | To |
//! |---|---|---|
//! | `readers/` | the lines of a file | its rows |
//! | `headings/` | the lines above the first row | a layout |
//! | `row/` | one line | its game and total |
//! | `lines.rs` | bytes | lines |

mod headings;
pub mod lines;
mod readers;
mod row;
#[cfg(test)]
mod testing;

pub use self::headings::{Above, Column, HeadingLine, KnownBy, MAX_LINES_ABOVE, Outcome, Settled};
pub use self::readers::{ClaimReader, GameReader, JudgedColumn, Reader, Side, TableReader};
pub use self::row::{
    Claim, Doubt, Ignored, NoRow, Refusal, Row, Until, integer, is_number, respelled,
};
