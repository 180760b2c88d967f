//! The rules of the lines above the first row, as tables.

mod above;
mod bad_line;
mod choice;
mod likeliest;
mod padded;
