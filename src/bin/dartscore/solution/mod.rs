//! From a user's source file to its answers.
//!
//! [`prepare`] turns the file into a program, by joining it to the driver of its language, from
//! `drivers/`. [`ask`] gets answers from that program. Both run other programs with [`process`].

pub mod ask;
pub mod error;
pub mod plain_build;
pub mod prepare;
pub mod process;
