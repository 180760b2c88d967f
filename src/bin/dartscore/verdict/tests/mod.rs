//! Groups and the sample, tried on wrong scorers.

mod beginners;
mod builds;
mod judge;

use std::collections::HashSet;

use dartscore::Game;
use fastrand::Rng;

use self::beginners::{WRONG_SCORERS, darts, has, right};
use super::game_tally::GameTally;
use super::groups::Counts;
use super::sample::sample;
use super::simplicity::simplest_first;

/// The name and the wrong games of each group, where each answer says whether it is wrong.
fn grouped(answers: impl Iterator<Item = (Game, bool)>) -> Vec<(String, u32)> {
    let mut tally = GameTally::new();
    answers.for_each(|(game, is_wrong)| tally.add(game, is_wrong.then_some(())));
    tally
        .groups()
        .into_iter()
        .map(|(group, ..)| (group.shared.words().join(" and "), group.counts.wrong))
        .collect()
}

fn has_ten(game: Game) -> bool {
    game.to_string().contains("10")
}

#[test]
fn each_cause_is_named_and_counted_exactly() {
    let games: Vec<_> = simplest_first().map(|game| (game, darts(&game.to_string()))).collect();
    for (cause, scorer, names) in WRONG_SCORERS {
        let mut tally = GameTally::new();
        for &(game, darts) in games.iter().rev() {
            tally.add(game, Some(scorer(darts)).filter(|&claim| claim != right(darts)));
        }

        let mut left = games.clone();
        let mut named = Vec::new();
        for (group, simplest, &claim) in tally.groups() {
            let words = group.shared.words();
            let members: Vec<_> = left
                .extract_if(.., |&mut (_, darts)| words.iter().all(|words| has(words, darts)))
                .collect();
            let wrong: Vec<_> = members.iter().filter(|(_, d)| scorer(*d) != right(*d)).collect();
            let [games, count] = [members.len(), wrong.len()].map(|n| n.try_into().unwrap());
            assert_eq!(group.counts, Counts { games, wrong: count }, "{cause}");
            assert_eq!((simplest, claim), (wrong[0].0, scorer(wrong[0].1)), "{cause}");
            named.extend((!words.is_empty()).then(|| words.join(" and ")));
        }
        assert_eq!(named, names, "{cause}");
        assert!(left.iter().all(|&(_, darts)| scorer(darts) == right(darts)), "{cause}");
    }
}

#[test]
fn failures_with_nothing_in_common_earn_no_name() {
    let mut rng = Rng::with_seed(1);
    for (stride, one_in) in [(1, 2), (1, 20_000), (1_009, 10), (1_009, 30), (10_007, 3)] {
        let groups =
            grouped(Game::all().step_by(stride).map(|game| (game, rng.u32(..one_in) == 0)));
        assert!(matches!(&groups[..], [(name, 20..)] if name.is_empty()), "{groups:?}");
    }
}

#[test]
fn always_answering_0_earns_no_name() {
    let answers = Game::all().map(|game| (game, dartscore::evaluate(game) != 0));
    assert_eq!(grouped(answers), [(String::new(), 963_643)]);
}

#[test]
fn a_name_needs_twenty_wrong_games() {
    let (tens, others): (Vec<_>, Vec<_>) = Game::all().step_by(1_009).partition(|&g| has_ten(g));
    for (count, name) in [(19, ""), (20, "a 10 anywhere")] {
        let wrong = tens.iter().step_by(11).take(count as usize).map(|&game| (game, true));
        let answers = wrong.chain(others.iter().map(|&game| (game, false)));
        assert_eq!(grouped(answers), [(name.into(), count)]);
    }
}

#[test]
fn a_name_needs_twice_the_rate_of_the_rest() {
    let mut rng = Rng::with_seed(1);
    for (percent, name) in [(19, ""), (22, "a 10 anywhere")] {
        let answers = Game::all()
            .map(|game| (game, rng.u32(..100) < if has_ten(game) { percent } else { 10 }));
        assert_eq!(grouped(answers)[0].0, name);
    }
}

#[test]
fn at_most_three_groups_are_named() {
    let is_wrong = |text: &str| {
        ["9", "10S#", "10D#", "10T#"].iter().any(|part| text.contains(part))
            || ["0", "10"].iter().any(|start| text.starts_with(start))
    };
    let groups = grouped(Game::all().map(|game| (game, is_wrong(&game.to_string()))));
    let names: Vec<_> = groups.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["a 9 anywhere", "a 10 on throw 1", "a 0 on throw 1", ""]);
}

#[test]
fn a_game_counts_once_and_is_wrong_if_any_answer_is() {
    let [one, other] = ["1S1S1S", "2S2S2S"].map(|game| game.parse().unwrap());
    let mut tally = GameTally::new();
    for mistake in [None, Some("first"), Some("second"), None] {
        tally.add(one, mistake);
        tally.add(other, None);
    }
    let groups: Vec<_> = tally
        .groups()
        .into_iter()
        .map(|(group, game, &claim)| (group.counts, game, claim))
        .collect();
    assert_eq!(groups, [(Counts { games: 2, wrong: 1 }, one, "first")]);
}

#[test]
fn a_sample_of_20_catches_seven_scorers_in_eight_and_one_of_100_all() {
    let games: Vec<_> = sample().take(100).map(|game| darts(&game.to_string())).collect();
    let caught = |count| {
        let scorers = WRONG_SCORERS.iter().map(|(_, scorer, _)| scorer);
        scorers.filter(|scorer| games[..count].iter().any(|&d| scorer(d) != right(d))).count()
    };
    assert!(caught(20) * 8 >= WRONG_SCORERS.len() * 7, "{}", caught(20));
    assert_eq!(caught(100), WRONG_SCORERS.len());
}

#[test]
fn the_largest_sample_repeats_no_game() {
    assert_eq!(sample().take(1000).collect::<HashSet<_>>().len(), 1000);
}
