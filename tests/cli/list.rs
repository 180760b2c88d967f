//! `dartscore list`.

use crate::run;

/// The order, worked out from the text alone.
fn simplicity(game: &str) -> (usize, usize, usize, &str) {
    let numbers = game.split(|c: char| !c.is_ascii_digit());
    let points = numbers.flat_map(str::parse::<usize>).sum();
    let powers = game.chars().filter_map(|c| "_SDT".find(c)).sum();
    (game.len(), points, powers, game)
}

#[test]
fn each_game_comes_once_simplest_first() {
    let list = run(&["list"], "");
    assert_eq!((list.code, list.out.lines().count()), (0, 970_299));
    assert!(list.out.starts_with("0S0S0S\n0D0S0S\n0S0D0S\n0S0S0D\n"));
    assert!(list.out.lines().map(simplicity).is_sorted_by(|a, b| a < b));

    let key = run(&["--strict", "--pairs"], list.out);
    run(&["check", "--all", "--strict"], key.out).gives(0, "970299 right, 0 wrong\n").says_only("");
}
