//! What is said of a game with one key missing, added or mistaken is true of it.

use dartscore::{Game, parse, parse_lenient};
use fastrand::Rng;

/// Each key of the notation, and some of every other kind.
const KEYS: &str = "0123456789SDT*#sdtX ,!";

fn slips(game: &str) -> Vec<String> {
    let mut slips = Vec::new();
    for at in 0..=game.len() {
        let (before, rest) = game.split_at(at);
        slips.extend(KEYS.chars().map(|added| format!("{before}{added}{rest}")));
        if let Some(after) = rest.get(1..) {
            slips.push(format!("{before}{after}"));
            slips.extend(KEYS.chars().map(|mistaken| format!("{before}{mistaken}{after}")));
        }
    }
    slips
}

/// Each slip of a sample of games whose report has `words`, with that report, in both readings.
fn reports_with(words: &str) -> Vec<(String, String)> {
    let games = Rng::with_seed(1).choose_multiple(Game::all(), 100);
    let mut reports = Vec::new();
    for slip in games.iter().flat_map(|game| slips(&game.to_string())) {
        for error in [parse(&slip), parse_lenient(&slip)].into_iter().filter_map(Result::err) {
            reports.push((slip.clone(), error.report(&slip).to_string()));
        }
    }
    assert!(!reports.is_empty());
    reports.retain(|(_, report)| report.contains(words));
    reports
}

fn bonuses(text: &str) -> usize {
    text.to_uppercase().matches(['S', 'D', 'T']).count()
}

#[test]
fn no_slip_is_taken_for_dartboard_notation() {
    assert_eq!(reports_with("dartboard").first(), None);
}

#[test]
fn a_game_is_said_to_end_where_it_does() {
    let reports = reports_with("the game ends");
    assert!(!reports.is_empty());
    for (slip, report) in reports {
        let ends_in_digit = slip.trim_end_matches([' ', ',']).ends_with(char::is_numeric);
        let place = match (bonuses(&slip), ends_in_digit) {
            (2, true) => "in the middle of its third throw",
            (2, false) => "after two of three throws",
            _ => panic!("one key takes one bonus at most:\n{report}"),
        };
        assert!(report.contains(place), "{report}");
    }
}

#[test]
fn a_digit_is_said_to_follow_the_third_throw_only_if_it_does() {
    let reports = reports_with("digit after the third throw");
    assert!(!reports.is_empty());
    for (slip, report) in reports {
        let (before_last_digit, _) = slip.rsplit_once(char::is_numeric).unwrap();
        assert!(bonuses(before_last_digit) >= 3, "{report}");
    }
}
