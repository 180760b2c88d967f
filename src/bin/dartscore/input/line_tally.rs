//! Lines that are reported together at the end of their file.

use super::lines::Line;

pub const MAX_QUOTED: usize = 3;

/// A count of lines, and the first few with their numbers.
#[derive(Default)]
pub struct LineTally {
    pub count: u64,
    pub first: Vec<(usize, String)>,
}

impl LineTally {
    pub fn add(&mut self, line: &Line) {
        self.count += 1;
        if self.first.len() < MAX_QUOTED {
            self.first.push((line.number, line.text().into()));
        }
    }

    /// `last` are the last that were added.
    pub fn take_back(&mut self, last: &Self) {
        self.count -= last.count;
        self.first.retain(|line| !last.first.contains(line));
    }
}
