//! Parse plus score over every game, beside other ways to do it.

mod by_hand;
mod games;
mod plain_nom;
mod with_regex;

use std::time::Duration;

use divan::{Bencher, Divan, black_box};

fn main() {
    // Long enough for each scorer to meet a quiet moment on a shared machine.
    let time = Duration::from_secs(10);
    Divan::default().min_time(time).max_time(time).config_with_args().main();
}

/// Checks that `scorer` agrees with plain nom on every game and some non-games, then times it.
fn time(bencher: Bencher, mut scorer: impl FnMut(&str) -> Option<i32>) {
    let text = games::shuffled();
    let games: Vec<_> = text.lines().collect();
    let bad = ["", "1S2D", "11S2D3T", "01S2D3T", "1S2D10X", "1S**2D3T", "1S2D3T4S", "1X2D3T"];
    for &input in games.iter().chain(&bad) {
        assert_eq!(sum(&[input], &mut scorer), plain_nom::score(input), "{input}");
    }
    bencher.counter(games.len()).bench_local(|| sum(black_box(&games), &mut scorer));
}

/// The only caller of each scorer, so that all have the same chance to be inlined.
#[inline(never)]
fn sum(games: &[&str], scorer: &mut impl FnMut(&str) -> Option<i32>) -> Option<i32> {
    let mut sum = 0;
    for game in games {
        sum += scorer(game)?;
    }
    Some(sum)
}

#[divan::bench]
fn score(bencher: Bencher) {
    time(bencher, |game| dartscore::score(game).ok());
}

#[divan::bench]
fn parse_then_evaluate(bencher: Bencher) {
    time(bencher, |game| dartscore::parse(game).ok().map(dartscore::evaluate));
}

#[divan::bench]
fn parse_lenient_then_evaluate(bencher: Bencher) {
    time(bencher, |game| dartscore::parse_lenient(game).ok().map(dartscore::evaluate));
}

#[divan::bench]
fn by_hand_with_byte_tables(bencher: Bencher) {
    time(bencher, by_hand::with_byte_tables);
}

#[divan::bench]
fn by_hand_with_a_pair_table(bencher: Bencher) {
    time(bencher, by_hand::with_a_pair_table);
}

#[divan::bench]
fn plain_nom(bencher: Bencher) {
    time(bencher, plain_nom::score);
}

#[divan::bench]
fn regex(bencher: Bencher) {
    time(bencher, with_regex::scorer());
}
