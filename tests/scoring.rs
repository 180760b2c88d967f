//! The scoring rules, one by one, and the problem's own examples.

use dartscore::{breakdown, parse, score};

fn multipliers(game: &str) -> [i32; 3] {
    breakdown(parse(game).unwrap()).map(|throw| throw.multiplier)
}

#[test]
fn the_problems_examples() {
    assert_eq!(score("1S2D*3T"), Ok(37));
    assert_eq!(score("1D2S#10S"), Ok(9));
    assert_eq!(score("1D2S0T"), Ok(3));
    assert_eq!(score("1S*2T*3S"), Ok(23));
    assert_eq!(score("1D#2S*3S"), Ok(5));
    assert_eq!(score("1T2D3D#"), Ok(-4));
    assert_eq!(score("1D2S3T*"), Ok(59));
}

#[test]
fn a_bonus_is_a_power_not_a_factor() {
    let bases = breakdown(parse("5S5D5T").unwrap()).map(|throw| throw.base);
    assert_eq!(bases, [5, 25, 125]);
}

#[test]
fn the_total_is_the_sum_of_the_throws() {
    assert_eq!(score("1S2S4S"), Ok(7));
}

#[test]
fn a_star_doubles_its_own_throw_and_only_the_one_before() {
    assert_eq!(multipliers("1S1S1S*"), [1, 2, 2]);
}

#[test]
fn a_star_on_the_first_throw_doubles_it_alone() {
    assert_eq!(multipliers("1S*1S1S"), [2, 1, 1]);
}

#[test]
fn an_acha_negates_its_own_throw_alone() {
    assert_eq!(multipliers("1S1S#1S"), [1, -1, 1]);
}

#[test]
fn an_acha_applies_after_the_power() {
    assert_eq!(score("3D#0S0S"), Ok(-9));
}

#[test]
fn a_starred_throw_before_a_star_counts_four_times() {
    assert_eq!(multipliers("1S*1S*1S"), [4, 2, 1]);
}

#[test]
fn an_acha_throw_before_a_star_counts_minus_twice() {
    assert_eq!(multipliers("1S#1S*1S"), [-2, 2, 1]);
}

#[test]
fn a_ten_takes_a_modifier() {
    assert_eq!(score("0S0S10S#"), Ok(-10));
    assert_eq!(score("10S#2S*3S"), Ok(-13));
}

#[test]
fn equal_throws_are_told_apart() {
    assert_eq!(score("1S0S1S*"), Ok(3));
}

#[test]
fn zero_points_may_come_first() {
    assert_eq!(score("0S0S0S"), Ok(0));
}

#[test]
fn the_highest_and_lowest_totals() {
    assert_eq!(score("10T*10T*10T*"), Ok(10_000));
    assert_eq!(score("10T#10T#10T#"), Ok(-3_000));
}
