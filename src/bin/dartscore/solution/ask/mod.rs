//! Asks a program for its answers.

pub mod answer;
pub mod long_run;
pub mod protocol;
