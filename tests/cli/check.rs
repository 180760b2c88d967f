//! The verdict of `dartscore check`.

use std::fmt::Write;

use dartscore::{Game, Modifier, evaluate};

use crate::run;

fn answers(games: impl Iterator<Item = Game>, solution: fn(Game) -> i32) -> String {
    games.fold(String::new(), |mut rows, game| {
        writeln!(rows, "{game} {}", solution(game)).unwrap();
        rows
    })
}

/// Passes the problem's seven examples, but loses the `#` on a 10.
fn wrong_solution(mut game: Game) -> i32 {
    for throw in &mut game.throws {
        if throw.points.get() == 10 && throw.modifier == Some(Modifier::Acha) {
            throw.modifier = None;
        }
    }
    evaluate(game)
}

#[test]
fn wrong_claims_come_simplest_first_with_the_working() {
    let rows = "1S2D*3T 37\n1S2T3S 23\n10S1S0S 12\n0S0S0S NaN\n1D2S3T*# 59\n1D2S0T\n";
    run(&["check"], rows)
        .gives(
            1,
            "\
1 right, 3 wrong, 2 unreadable
line 4: 0S0S0S is 0, not NaN
line 2: 1S2T3S is 12, not 23
line 3: 10S1S0S is 11, not 12

0S0S0S
  0S    0^1 = 0
  0S    0^1 = 0
  0S    0^1 = 0
  total 0 + 0 + 0 = 0
",
        )
        .says("<stdin>:5\n")
        .says("<stdin>:6: no total");
}

#[test]
fn a_solution_that_passes_the_examples_is_caught() {
    let run = run(&["check", "--all"], answers(Game::all(), wrong_solution));
    // 96 of the 99 throws are scored rightly, so 96^3 games are.
    assert!(run.out.starts_with("884736 right, 85563 wrong\n"), "{run:?}");
    let [rows, groups, working] = run.out.split("\n\n").collect::<Vec<_>>()[..] else {
        panic!("{run:?}");
    };
    let listed: Vec<_> = rows.lines().filter_map(|line| Some(line.split_once(": ")?.1)).collect();
    assert_eq!((run.code, listed.len()), (1, 10));
    assert_eq!(listed[0], "0S0S10S# is -10, not 10");
    assert_eq!(listed[9], "10D#0S0S is -100, not 100");
    assert_eq!(groups, "85563 of 85563 games with a # on a 10 are wrong: 0S0S10S# is -10, not 10");
    assert!(working.starts_with("0S0S10S#\n"));
}

#[test]
fn later_groups_and_the_remainder_are_of_other_games() {
    let solution = |game: Game| match game.to_string().as_str() {
        "2S3S4S" | "5S3S4S" => 0,
        text if text.starts_with('0') && text.contains('T') => 7777,
        _ => wrong_solution(game),
    };
    let out = run(&["check", "--all"], answers(Game::all(), solution)).out;
    let groups = "

85563 of 85563 games with a # on a 10 are wrong: 0S0S10S# is -10, not 10
58368 of 58368 other games with a 0 on throw 1, and also with a T anywhere, are wrong: 0S0S0T is 0, not 7777
2 other games are wrong: 2S3S4S is 9, not 0

";
    assert!(out.contains(groups), "{out}");
}

#[test]
fn a_handful_of_answers_get_the_last_line_only() {
    for (rows, line) in [
        ("10S1S0S 12\n10S1S0S 13\n1S2D*3T 37\n", "\n1 game is wrong: 10S1S0S is 11, not 12\n"),
        ("10S1S0S 12\n1S2D*3T x\x07\n", "\n2 games are wrong: 1S2D*3T is 37, not x<U+0007>\n"),
    ] {
        let out = run(&["check", "--all"], rows).out;
        assert!(out.contains(line) && !out.contains(" with "), "{out}");
    }
}

#[test]
fn strict_refuses_what_is_not_an_answer_key() {
    let checked = run(&["check", "--strict"], "1S2D*3T\t37\n1S2D*3T,37\n");
    checked.gives(1, "1 right, 0 wrong, 1 unreadable\n").says("<stdin>:2: --strict takes");
    for line in ["1S2D*3T, 37", "1S2D*3T 37 36", "1S2D*3T # 37"] {
        run(&["check", "--strict"], line).exits(1).says("<stdin>:1: --strict takes");
    }
    run(&["check", "--strict"], "1S2D*3X  37").exits(1).says("unexpected `X`");
    let respelled = run(&["check", "--strict"], "1s2d*3t 37");
    respelled.exits(1).says("1 | 1s2d*3t\n").says("help: write `1S2D*3T`");
}

#[test]
fn an_index_is_not_blamed_for_the_typo_beside_it() {
    for args in [&[][..], &["check"], &["check", "--total", "3"]] {
        for game in ["S2D*3T", "T20 T20 T20"] {
            let alone = run(&[], format!("1S2D*3T\n{game}")).err;
            run(args, format!("1,1S2D*3T,37\n20301,{game},37")).exits(1).says(&alone);
        }
    }
}

#[test]
fn repeated_wrong_rows_are_each_listed() {
    let out = run(&["check"], "0S0S0S 2\n0S0S0S 1\n").out;
    assert!(out.contains("line 1: 0S0S0S is 0, not 2\nline 2: 0S0S0S is 0, not 1\n"));
}

#[test]
fn all_names_the_simplest_missing_game_despite_repeats() {
    let left_out = ["10T1S1S", "9S*9S#9S"].map(|game| game.parse().unwrap());
    let rows = answers(Game::all().filter(|game| !left_out.contains(game)), evaluate);
    run(&["check", "--all"], rows + "0S0S0S 0\n0S0S0S 0\n")
        .gives(1, "970299 right, 0 wrong\nno answer for 2 games; the simplest is 10T1S1S\n");
}

#[test]
fn a_row_with_no_total_is_no_answer() {
    let run = run(&["check", "--all"], "0S0S0S\n");
    assert!(run.out.ends_with("no answer for 970299 games; the simplest is 0S0S0S\n"));
}
