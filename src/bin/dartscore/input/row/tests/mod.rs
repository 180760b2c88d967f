//! The rules of one row, as tables.

mod cuts;
mod game;
mod labels;
mod no_game;
mod total;
mod total_first;
