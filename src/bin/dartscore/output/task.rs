//! What the input is read for, as far as that changes what is said of it.

use super::text::count;

#[derive(Clone, Copy, Default)]
pub enum Task {
    #[default]
    Score,
    Check {
        is_table: bool,
        is_verbose: bool,
    },
}

impl Task {
    pub fn is_verbose(self) -> bool {
        matches!(self, Self::Check { is_verbose: true, .. })
    }

    /// For input that has lines, but no row.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Score => "each line needs a game, as in `1S2D*3T`",
            Self::Check { is_table: false, .. } => "each row needs its game, as in `1S2D*3T 37`",
            Self::Check { is_table: true, .. } => "each row needs its game, as in `1S2D*3T,37`",
        }
    }

    /// The note below a list that is cut.
    pub fn not_shown(self, left_out: u64, noun: &str) -> String {
        let left_out = count(left_out, &format!("more {noun}"));
        match self {
            Self::Score => format!("{left_out} not shown"),
            Self::Check { .. } => format!("{left_out} not shown; --verbose shows all"),
        }
    }
}
