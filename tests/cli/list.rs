//! `dartscore list` and `dartscore sample`.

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

#[test]
fn a_sample_is_the_same_everywhere_and_the_start_of_a_larger_one() {
    let [one, default, largest] =
        [&["sample", "1"][..], &["sample"], &["sample", "1000"]].map(|args| run(args, "").out);
    assert_eq!([&one, &default, &largest].map(|games| games.lines().count()), [1, 20, 1000]);
    assert!(default.starts_with(&one) && largest.starts_with(&default));
    assert!(default.starts_with("10T#10T#7D#\n") && default.ends_with("\n0S*1S#1D#\n"));
    assert!(largest.ends_with("\n5S*10T*1S*\n"));

    let key = run(&["--strict", "--pairs"], default);
    run(&["check", "--strict"], key.out).gives(0, "20 right, 0 wrong\n");
}

#[test]
fn a_count_out_of_range_points_to_the_list() {
    for count in ["0", "-1", "1001", "99999999999999999999", "all"] {
        run(&["sample", count], "").gives(2, "").says("1 to 1000; `dartscore list`");
    }
}

#[test]
fn an_option_of_scoring_points_to_the_pipeline() {
    for args in [&["sample", "--pairs"][..], &["sample", "5", "--pairs"], &["list", "--pairs"]] {
        let run = run(args, "");
        run.gives(2, "").says(&format!("dartscore {} | dartscore --pairs", args[0]));
        assert!(!run.err.contains("-- --pairs"), "{run:?}");
    }
    for args in [&["check", "--pairs"], &["sample", "0"]] {
        assert!(!run(args, "").err.contains("| dartscore"));
    }
}
