//! One file for each command, which wires `input`, `solution`, `verdict` and `output` together.
//! `files` is the loop that scoring and `check` share.

pub mod check;
mod files;
pub mod list;
pub mod sample;
pub mod score;
pub mod test;
