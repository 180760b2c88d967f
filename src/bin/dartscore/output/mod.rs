//! All printing and escaping, and the exit code.

pub mod console;
pub mod explain;
