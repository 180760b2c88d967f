//! The name of a build that has none of our checks, as a learner or a judge would make it.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub struct PlainBuild {
    /// The flag in which it differs from the other plain builds.
    pub level: &'static str,
}

impl fmt::Display for PlainBuild {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "built plainly with {}", self.level)
    }
}
