//! From one line to its game and its total.
//!
//! A line's text goes in. Out come its [`Parts`], its cells or its total, or else the reason why it
//! is no row. Nothing here remembers another line.
//!
//! Start at `parts.rs`, which finds the game; `cuts.rs` refuses one that is cut unevenly, and
//! `total.rs` or `total_first.rs` then finds the total. `cells.rs` splits a row as CSV or Markdown,
//! and `no_game.rs` says what any other line is.
//!
//! `row.rs` has the results, and `marks.rs`, `number.rs` and `throw_like.rs` the grammar's words.

mod cells;
mod cuts;
mod marks;
mod no_game;
mod number;
mod parts;
#[expect(clippy::module_inception, reason = "it holds `Row`, and is private")]
mod row;
#[cfg(test)]
mod tests;
mod throw_like;
mod total;
mod total_first;

pub use self::cells::{
    Dialect, Style, dialects_of_row, dialects_with, game_in, has_opening_bar, is_drawn_row,
    is_markdown_rule,
};
pub use self::marks::{
    DELIMITERS, MINUSES, has_odd_quotes, is_closer, is_letter_or_digit, is_separator, is_space,
};
pub use self::no_game::{is_worded_as_heading, numbered_columns, why_no_row};
pub use self::number::{integer, is_number, unquoted};
pub use self::parts::{Parts, holds_game, is_list_mark};
pub use self::row::{Claim, Doubt, Ignored, NoRow, Refusal, Row, Until, respelled};
pub use self::total::{delimiter_after_game, is_followed_by_number, total_after_game};
pub use self::total_first::{delimiter_before_game, puts_total_first, total_before_game};
