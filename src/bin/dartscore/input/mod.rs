//! From bytes to lines to typed rows.

pub mod claim;
pub mod heading;
pub mod lines;
pub mod reader;
pub mod row;
