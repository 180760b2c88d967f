//! The input of the benchmarks.

use dartscore::Game;

/// Every game, a line each. They are shuffled because the branch predictor learns any order.
pub fn shuffled() -> String {
    let mut lines: Vec<_> = Game::all().map(|game| format!("{game}\n")).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut lines);
    lines.concat()
}
