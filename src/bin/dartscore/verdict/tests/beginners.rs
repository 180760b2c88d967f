//! Wrong scorers, and the words of groups as plain tests. Both work from a game's text alone.

#[derive(Clone, Copy, PartialEq)]
pub struct Dart {
    points: i32,
    bonus: char,
    modifier: Option<char>,
}

pub type Scorer = fn([Dart; 3]) -> i32;

/// A cause, a scorer with it, and the names of its groups.
pub const WRONG_SCORERS: [(&str, Scorer, &[&str]); 16] = [
    ("a 10 shifts the modifier", |d| right(lose_on_ten(d, "*#")), &["a modifier on a 10"]),
    ("a 10 shifts the acha", |d| right(lose_on_ten(d, "#")), &["a # on a 10"]),
    ("only one 10 is replaced", |d| right(ten_as_zero_from(1, d)), &["two 10s or more"]),
    ("only two 10s are replaced", |d| right(ten_as_zero_from(2, d)), &["three 10s"]),
    ("a 10 shifts the next throw", shifted_after_ten, &["a 10 before the last throw"]),
    ("a 0 joins the 1 before it", |d| right(join_one_and_zero(d)), &["a 0 on the throw after a 1"]),
    ("a leading 0 is taken for 10", leading_zero_as_ten, &["a 0 on throw 1"]),
    (
        "digits are below '9'",
        |d| right(d.map(|d| Dart { points: if d.points == 9 { 0 } else { d.points }, ..d })),
        &["a 9 anywhere"],
    ),
    (
        "a throw is found by its text",
        |d| scored(d, |at| first(d, |dart| dart == d[at])),
        &["two modifiers or more and two throws with the same points and bonus"],
    ),
    ("equal scores go into a set", distinct_scores, &["two throws of equal worth", "a * anywhere"]),
    (
        "-10 stands for no throw",
        |d| throws(d).into_iter().filter(|&score| score != -10).sum(),
        &["a # on a 10", "a * on the throw after a #"],
    ),
    (
        "index -1 is the last throw",
        |d| right(d) + if d[0].modifier == Some('*') { throws(d)[2] } else { 0 },
        &["a * on throw 1"],
    ),
    (
        "a star doubles the running total",
        |d| right(d) + if d[2].modifier == Some('*') { throws(d)[0] } else { 0 },
        &["a * on throw 3"],
    ),
    ("a star skips an acha", star_skips_acha, &["a * on the throw after a #"]),
    (
        "a shifted acha, and a joined 0",
        |d| right(join_one_and_zero(lose_on_ten(d, "#"))),
        &["a # on a 10", "a 0 on the throw after a 1"],
    ),
    (
        "a shifted modifier, and a throw found by its points",
        |d| scored(lose_on_ten(d, "*#"), |at| first(d, |dart| dart.points == d[at].points)),
        &[
            "a modifier on a 10",
            "two modifiers or more and repeated points",
            "a * on throw 3 and repeated points",
        ],
    ),
];

pub fn darts(game: &str) -> [Dart; 3] {
    let mut darts = [Dart { points: 0, bonus: 'S', modifier: None }; 3];
    let mut at = 0;
    for c in game.chars() {
        match c.to_digit(10) {
            Some(digit) => darts[at].points = darts[at].points * 10 + digit.cast_signed(),
            None if c.is_alphabetic() => (darts[at].bonus, at) = (c, at + 1),
            None => darts[at - 1].modifier = Some(c),
        }
    }
    darts
}

pub fn right(darts: [Dart; 3]) -> i32 {
    throws(darts).iter().sum()
}

pub fn has(words: &str, darts: [Dart; 3]) -> bool {
    let count = |test: fn(&Dart) -> bool| darts.into_iter().filter(test).count();
    let in_turn = |test: fn(Dart, Dart) -> bool| darts.windows(2).any(|two| test(two[0], two[1]));
    let repeats = |of: fn(Dart) -> i32| (0..3).any(|at| of(darts[at]) == of(darts[(at + 1) % 3]));
    match words {
        "a modifier on a 10" => count(|d| d.points == 10 && d.modifier.is_some()) > 0,
        "a # on a 10" => count(|d| d.points == 10 && d.modifier == Some('#')) > 0,
        "two 10s or more" => count(|d| d.points == 10) > 1,
        "three 10s" => count(|d| d.points == 10) == 3,
        "a 10 before the last throw" => darts[0].points == 10 || darts[1].points == 10,
        "two throws with the same points and bonus" => repeats(|d| d.points * 256 + d.bonus as i32),
        "a * anywhere" => count(|d| d.modifier == Some('*')) > 0,
        "a 9 anywhere" => count(|d| d.points == 9) > 0,
        "two modifiers or more" => count(|d| d.modifier.is_some()) > 1,
        "a 0 on throw 1" => darts[0].points == 0,
        "a * on throw 1" => darts[0].modifier == Some('*'),
        "a * on throw 3" => darts[2].modifier == Some('*'),
        "a 0 on the throw after a 1" => in_turn(|a, b| (a.points, b.points) == (1, 0)),
        "a * on the throw after a #" => {
            in_turn(|a, b| (a.modifier, b.modifier) == (Some('#'), Some('*')))
        }
        "repeated points" => repeats(|d| d.points),
        "two throws of equal worth" => repeats(worth),
        _ => panic!("no plain test for {words:?}"),
    }
}

fn worth(dart: Dart) -> i32 {
    dart.points.pow(if dart.bonus == 'S' {
        1
    } else if dart.bonus == 'D' {
        2
    } else {
        3
    })
}

/// Each throw's score, where the modifier of throw `at` goes to throw `place(at)`.
fn scores(darts: [Dart; 3], place: impl Fn(usize) -> usize) -> [i32; 3] {
    let mut scores = darts.map(worth);
    for (at, dart) in darts.iter().enumerate() {
        let at = place(at);
        match dart.modifier {
            Some('*') => scores[at.saturating_sub(1)..=at].iter_mut().for_each(|s| *s *= 2),
            Some(_) => scores[at] *= -1,
            None => {}
        }
    }
    scores
}

fn throws(darts: [Dart; 3]) -> [i32; 3] {
    scores(darts, |at| at)
}

fn scored(darts: [Dart; 3], place: impl Fn(usize) -> usize) -> i32 {
    scores(darts, place).iter().sum()
}

fn first(darts: [Dart; 3], test: impl Fn(Dart) -> bool) -> usize {
    darts.into_iter().position(test).unwrap()
}

fn lose_on_ten(darts: [Dart; 3], lost: &str) -> [Dart; 3] {
    darts.map(|dart| Dart {
        modifier: dart.modifier.filter(|&mark| dart.points != 10 || !lost.contains(mark)),
        ..dart
    })
}

fn ten_as_zero_from(replaced: usize, mut darts: [Dart; 3]) -> [Dart; 3] {
    darts
        .iter_mut()
        .filter(|dart| dart.points == 10)
        .skip(replaced)
        .for_each(|dart| dart.points = 0);
    darts
}

fn shifted_after_ten(mut darts: [Dart; 3]) -> i32 {
    if let Some(ten) = darts[..2].iter().position(|dart| dart.points == 10) {
        darts[ten + 1].points = 0;
    }
    right(darts)
}

fn join_one_and_zero(mut darts: [Dart; 3]) -> [Dart; 3] {
    for at in 1..3 {
        if (darts[at - 1].points, darts[at].points) == (1, 0) {
            darts[at].points = 10;
        }
    }
    darts
}

fn leading_zero_as_ten(mut darts: [Dart; 3]) -> i32 {
    if darts[0].points == 0 {
        darts[0].points = 10;
    }
    right(darts)
}

fn distinct_scores(darts: [Dart; 3]) -> i32 {
    let scores = throws(darts);
    (0..3).filter(|&at| !scores[..at].contains(&scores[at])).map(|at| scores[at]).sum()
}

fn star_skips_acha(darts: [Dart; 3]) -> i32 {
    let skipped =
        |&at: &usize| (darts[at].modifier, darts[at + 1].modifier) == (Some('#'), Some('*'));
    right(darts) + (0..2).filter(skipped).map(|at| worth(darts[at])).sum::<i32>()
}
