//! All printing and escaping, and the exit code.

pub mod console;
pub mod explain;
pub mod log;
pub mod mistakes;
pub mod score;
pub mod test;
pub mod text;
