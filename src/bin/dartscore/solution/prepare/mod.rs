//! From a user's file to a program that answers games.

mod adapt;
pub mod compile;
pub mod language;
pub mod locate;
pub mod source;
mod table;
mod trap;
