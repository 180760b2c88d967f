//! All printing and escaping, and the exit code.

pub mod check;
pub mod console;
pub mod explain;
pub mod judged;
mod line_list;
pub mod log;
mod mistakes;
mod refusal;
pub mod score;
pub mod task;
pub mod test;
pub mod text;
