//! What the public types promise.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use dartscore::{
    Bonus, ErrorKind, Expected, Game, Modifier, ParseError, Points, Throw, ThrowScore, parse,
};

/// Losing a trait stops this file from compiling.
const _: () = {
    const fn portable<T: Clone + Debug + Eq + Send + Sync + Unpin + 'static>() {}
    const fn error<T: Error + UnwindSafe + RefUnwindSafe>() {}
    const fn value<T: Copy + Debug + Eq + Hash + Send + Sync + Unpin>() {}
    const fn printable<T: Copy + Debug + Display + Eq + Hash + Send + Sync + Unpin>() {}
    const fn ordered<T: Ord>() {}

    portable::<ParseError>();
    error::<ParseError>();
    value::<(ErrorKind, ThrowScore)>();
    printable::<Game>();
    printable::<Throw>();
    printable::<Points>();
    printable::<Bonus>();
    printable::<Modifier>();
    printable::<Expected>();
    ordered::<(Game, Throw, Points, Bonus, Modifier)>();
};

#[test]
fn an_error_fits_in_a_cache_line() {
    assert!(size_of::<Result<Game, ParseError>>() <= 64);
}

#[test]
fn points_run_from_zero_to_ten() {
    let valid = (0..=u8::MAX).filter_map(Points::new).map(Points::get);
    assert!(valid.eq(0..=10));
}

#[test]
fn games_sort_throw_by_throw_and_not_by_score() {
    let games = ["1S9T9T", "1S*0S0S", "1S#0S0S", "1D0S0S", "2S0S0S", "2S0S1S#", "10S0S0S"];
    assert!(games.map(|game| parse(game).unwrap()).is_sorted_by(|a, b| a < b));
}

#[test]
fn from_str_is_strict() {
    assert_eq!("1S2D*3T".parse::<Game>(), parse("1S2D*3T"));
    assert_eq!("1s2d*3t".parse::<Game>(), Err(parse("1s2d*3t").unwrap_err()));
}

#[test]
fn each_part_prints_as_its_notation_and_honours_a_width() {
    let game = parse("10D#2S3T").unwrap();
    let throw = game.throws[0];
    assert_eq!(format!("{game:10}|{throw:>5}"), "10D#2S3T  | 10D#");

    let (points, bonus, modifier) = (throw.points, throw.bonus, throw.modifier.unwrap());
    assert_eq!(format!("{points:>3}{bonus:>2}{modifier:>2}"), " 10 D #");
}
