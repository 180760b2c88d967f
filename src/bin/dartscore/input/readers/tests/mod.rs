//! The rules of each reader, and whole files.

mod claims;
mod damage;
mod games;
mod judged;
mod remarks;
mod table;
mod written;
