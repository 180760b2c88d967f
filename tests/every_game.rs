//! All 970,299 games, against a reference that applies each throw to a running list.

use std::collections::{BTreeSet, HashSet};

use dartscore::{Game, ThrowScore, breakdown, evaluate, parse, parse_lenient, score};

/// Each game's text and the worth of its throws, built together so that nothing is parsed.
fn reference() -> Vec<(String, Vec<i32>)> {
    (0..3).fold(vec![(String::new(), vec![])], |games, _| {
        let mut longer = Vec::new();
        for (text, worths) in &games {
            for n in 0..=10 {
                for (bonus, worth) in [('S', n), ('D', n * n), ('T', n * n * n)] {
                    let mut starred = [worths, &[worth][..]].concat();
                    starred.iter_mut().rev().take(2).for_each(|w| *w += *w);
                    longer.extend([
                        (format!("{text}{n}{bonus}"), [worths, &[worth][..]].concat()),
                        (format!("{text}{n}{bonus}#"), [worths, &[-worth][..]].concat()),
                        (format!("{text}{n}{bonus}*"), starred),
                    ]);
                }
            }
        }
        longer
    })
}

#[test]
fn each_game_scores_as_the_reference_and_prints_back() {
    let games = reference();
    assert_eq!(games.len(), 970_299);
    for (text, worths) in games {
        let game = parse(&text).unwrap();
        assert_eq!(game.to_string(), text);
        assert_eq!(parse_lenient(&text), Ok(game));
        assert_eq!(breakdown(game).map(ThrowScore::value), *worths, "{text}");
        assert_eq!(score(&text), Ok(worths.iter().sum()), "{text}");
    }
}

#[test]
fn all_yields_each_game_once() {
    let games: HashSet<Game> = Game::all().collect();
    assert_eq!((games.len(), Game::all().count()), (970_299, 970_299));
    assert!(games.iter().all(|game| parse(game.to_string()) == Ok(*game)));
}

#[test]
fn the_totals_have_their_known_range_count_and_sum() {
    let distinct: BTreeSet<i32> = Game::all().map(evaluate).collect();
    assert_eq!(distinct.first(), Some(&-3_000));
    assert_eq!(distinct.last(), Some(&10_000));
    assert_eq!(distinct.len(), 6_907);
    assert_eq!(Game::all().map(evaluate).sum::<i32>(), 249_043_410);
}
