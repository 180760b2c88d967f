//! The judge, tried on a stand-in solution whose answers are scripted.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::time::Duration;

use dartscore::Game;
use fastrand::Rng;

use self::Deed::{Exits, Gives, Hangs, Raises, Right};
use super::beginners::{darts, right};
use crate::solution::ask::answer::{Answer, FreshCall};
use crate::solution::error::Error;
use crate::solution::process::stop::Stop;
use crate::verdict::game_tally::ALL_GAMES;
use crate::verdict::judge::{Event, Until, judge, judge_one};
use crate::verdict::simplicity::simplest_first;
use crate::verdict::{Findings, Verdict};

/// These stand for all games, and the tests call each by its index. The sample is the same
/// backwards, so its first 20 games are 180 to 199.
const COUNT: usize = 200;
static GAMES: LazyLock<Vec<Game>> =
    LazyLock::new(|| simplest_first().step_by(101).take(COUNT).collect());

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Right,
    /// The total plus this, which is never 0.
    Gives(i32),
    Raises,
    Exits,
    Hangs,
}

/// A game, and what the solution does on it in a fresh process and in the long run.
type Line = (usize, Deed, Deed);

/// A verdict, and how the judge came to it.
struct Trial {
    verdict: Result<Verdict, Error>,
    fresh_games: Vec<usize>,
    long_run_length: usize,
    told: Vec<usize>,
}

fn index(game: Game) -> usize {
    GAMES.iter().position(|&other| other == game).unwrap()
}

fn answer(game: Game, deed: Deed) -> Answer {
    let total = right(darts(&game.to_string()));
    match deed {
        Right => Answer::Number(total.to_string()),
        Gives(excess) => Answer::Number((total + excess).to_string()),
        Raises => Answer::Exception("Error".into()),
        Exits => Answer::Stopped(Stop::Exit(0)),
        Hangs => Answer::Stopped(Stop::Hang(Duration::ZERO)),
    }
}

fn call(game: Game, deed: Deed) -> FreshCall {
    FreshCall { game, after: None, answer: answer(game, deed), printed: String::new() }
}

/// The solution is right on each game that the `script` leaves out.
fn line_for(script: &[Line], game: usize) -> Line {
    script.iter().copied().find(|line| line.0 == game).unwrap_or((game, Right, Right))
}

fn trial(script: &[Line], until: Until) -> Trial {
    let (fresh_games, long_run_length) = (RefCell::new(Vec::new()), Cell::new(0));
    let call_fresh = |game| {
        fresh_games.borrow_mut().push(index(game));
        let (_, deed, _) = line_for(script, index(game));
        Ok(call(game, deed))
    };
    let long_run = GAMES.iter().map(|&game| {
        let (_, _, deed) = line_for(script, long_run_length.replace(long_run_length.get() + 1));
        Ok((game, answer(game, deed)))
    });
    let mut told = Vec::new();
    let mut tell = |event: Event| {
        if let Event::FirstFailure(call) = event {
            told.push(index(call.game));
        }
    };
    let sample = GAMES.iter().rev().copied();
    let verdict = judge(&sample, &call_fresh, long_run, ALL_GAMES, until, &mut tell);
    Trial { verdict, fresh_games: fresh_games.take(), long_run_length: long_run_length.get(), told }
}

fn describe(verdict: &Result<Verdict, Error>) -> String {
    match verdict {
        Err(Error::UnrepeatedHang(game)) => format!("busy at {}: no verdict", index(*game)),
        Err(error) => error.to_string(),
        Ok(Verdict::Right) => "right".into(),
        Ok(Verdict::Wrong(findings)) => describe_findings(findings),
        Ok(Verdict::Contradicted(contradiction, findings)) => {
            let cause = if contradiction.has_hang() { "busy" } else { "state" };
            let game = index(contradiction.fresh.game);
            format!("{cause} at {game}: {}", describe_findings(findings))
        }
    }
}

fn describe_findings(findings: &Findings) -> String {
    let mut parts = vec![format!("{} right, {} wrong", findings.right, findings.wrong)];
    parts.extend(findings.groups.iter().map(|(_, call)| format!("shows {}", index(call.game))));
    parts.extend(findings.stop.iter().map(|call| format!("stopped at {}", index(call.game))));
    parts.extend(findings.missed.iter().map(|call| format!("also {}", index(call.game))));
    parts.join(", ")
}

#[track_caller]
fn assert_judged(until: Until, cases: &[(&[Line], &str)]) {
    for (script, verdict) in cases {
        assert_eq!(describe(&trial(script, until).verdict), *verdict);
    }
}

/// The solution does the same in both ways.
fn always(game: usize, deed: Deed) -> Line {
    (game, deed, deed)
}

#[test]
fn right_takes_20_fresh_processes_and_the_whole_long_run() {
    for until in [Until::FirstFailure, Until::End] {
        let trial = trial(&[], until);
        assert_eq!(describe(&trial.verdict), "right");
        assert_eq!(trial.fresh_games, (180..COUNT).rev().collect::<Vec<_>>());
        assert_eq!((trial.long_run_length, trial.told.len()), (COUNT, 0));
    }
}

#[test]
fn wrong_answers_are_counted_and_a_stop_ends_the_run() {
    assert_judged(
        Until::End,
        &[
            (&[always(7, Gives(1))], "199 right, 1 wrong, shows 7"),
            (&[always(7, Raises), always(190, Gives(1))], "198 right, 2 wrong, shows 7"),
            (&[always(7, Hangs), always(9, Raises)], "7 right, 0 wrong, stopped at 7"),
            (&[always(3, Raises), always(7, Exits)], "6 right, 1 wrong, shows 3, stopped at 7"),
            (&[always(190, Exits)], "190 right, 0 wrong, stopped at 190"),
            (&[(7, Exits, Hangs)], "7 right, 0 wrong, stopped at 7"),
        ],
    );
}

#[test]
fn a_failure_in_the_sample_outlives_a_stop() {
    let (stop, wrong) = (always(7, Exits), always(190, Gives(1)));
    assert_judged(
        Until::End,
        &[
            (&[stop, wrong], "7 right, 1 wrong, shows 190, stopped at 7"),
            (
                &[always(3, Raises), stop, wrong],
                "6 right, 2 wrong, shows 3, stopped at 7, also 190",
            ),
            (&[stop, always(190, Hangs)], "7 right, 0 wrong, stopped at 7, also 190"),
        ],
    );
}

#[test]
fn after_two_answers_to_one_game_only_fresh_processes_count() {
    let state = (7, Right, Gives(1));
    assert_judged(
        Until::End,
        &[
            (&[state], "state at 7: 100 right, 0 wrong"),
            (&[(7, Right, Exits)], "state at 7: 100 right, 0 wrong"),
            (&[(190, Raises, Right)], "state at 190: 99 right, 1 wrong, shows 190"),
            (&[(7, Gives(1), Gives(2))], "state at 7: 100 right, 1 wrong, shows 7"),
            (&[state, always(150, Raises)], "state at 7: 99 right, 1 wrong, shows 150"),
            (&[state, always(150, Exits)], "state at 7: 49 right, 0 wrong, stopped at 150"),
            (&[always(3, Raises), (7, Right, Exits)], "state at 7: 100 right, 1 wrong, shows 3"),
        ],
    );
}

#[test]
fn state_is_sought_at_the_first_and_the_tenth_wrong_game() {
    for (count, long_run_length) in [(1, 1), (9, COUNT), (10, 10)] {
        let mut script: Vec<_> = (0..count - 1).map(|game| always(game, Raises)).collect();
        script.push((count - 1, Right, Raises));
        assert_eq!(trial(&script, Until::End).long_run_length, long_run_length);
    }
}

#[test]
fn a_hang_that_does_not_repeat_may_be_a_busy_machine() {
    assert_judged(
        Until::End,
        &[
            (&[(7, Right, Hangs)], "busy at 7: no verdict"),
            (&[(190, Hangs, Right)], "busy at 190: no verdict"),
            (&[(7, Raises, Hangs)], "busy at 7: 100 right, 1 wrong, shows 7"),
            (&[(190, Hangs, Raises)], "busy at 190: 9 right, 0 wrong, stopped at 190"),
            (&[(7, Right, Hangs), always(150, Raises)], "busy at 7: 99 right, 1 wrong, shows 150"),
            (&[always(3, Raises), (7, Right, Hangs)], "busy at 7: 100 right, 1 wrong, shows 3"),
        ],
    );
}

#[test]
fn one_game_is_run_again_only_after_a_hang() {
    let judged = |deeds: &[Deed]| {
        let left = RefCell::new(deeds.iter());
        let call_fresh = |game| {
            let deed = *left.borrow_mut().next().unwrap();
            Ok(call(game, deed))
        };
        judge_one(GAMES[0], &call_fresh).map(|call| call.answer)
    };
    assert!(matches!(judged(&[Exits]), Ok(Answer::Stopped(Stop::Exit(0)))));
    assert!(matches!(judged(&[Hangs, Hangs]), Ok(Answer::Stopped(Stop::Hang(_)))));
    assert!(matches!(judged(&[Hangs, Raises]), Ok(Answer::Exception(_))));
    assert!(matches!(judged(&[Hangs, Right]), Err(Error::UnrepeatedHang(_))));
}

#[test]
fn the_first_failure_is_enough_unless_it_is_one_hang() {
    assert_judged(
        Until::FirstFailure,
        &[
            (&[always(7, Raises), always(190, Raises)], "9 right, 1 wrong, shows 190"),
            (&[always(7, Raises), always(190, Exits)], "9 right, 0 wrong, stopped at 190"),
            (&[always(7, Raises), always(9, Raises)], "7 right, 1 wrong, shows 7"),
            (&[(7, Right, Raises)], "state at 7: 20 right, 0 wrong"),
            (&[always(190, Hangs)], "190 right, 0 wrong, stopped at 190"),
            (&[(190, Hangs, Right)], "busy at 190: no verdict"),
        ],
    );
}

#[test]
fn a_failure_in_the_sample_counts_though_the_long_run_lacks_its_game() {
    // The `deeds` are those of the sample's third game, in one fresh process after another.
    let judged = |deeds: &[Deed], until| {
        let left = RefCell::new(deeds.iter());
        let call_fresh = |game| {
            let deed = if index(game) == 197 { *left.borrow_mut().next().unwrap() } else { Right };
            Ok(call(game, deed))
        };
        let long_run = GAMES[..100].iter().map(|&game| Ok((game, answer(game, Right))));
        let sample = GAMES.iter().rev().copied();
        describe(&judge(&sample, &call_fresh, long_run, 100, until, &mut |_| {}))
    };
    for (deeds, verdict) in [
        (&[Right][..], "right"),
        (&[Gives(1)], "2 right, 1 wrong, shows 197"),
        (&[Exits], "2 right, 0 wrong, stopped at 197"),
        (&[Hangs, Hangs], "2 right, 0 wrong, stopped at 197"),
        (&[Hangs, Raises], "2 right, 1 wrong, shows 197"),
        (&[Hangs, Right], "busy at 197: no verdict"),
    ] {
        for until in [Until::FirstFailure, Until::End] {
            assert_eq!(judged(deeds, until), verdict);
        }
    }
}

#[test]
fn an_error_gives_no_verdict() {
    let sample = GAMES.iter().copied();
    let right = |game| Ok(call(game, Right));
    let broken_run = [Err(Error::Interrupted)].into_iter();
    assert!(judge(&sample, &right, broken_run, 1, Until::End, &mut |_| {}).is_err());
    let broken = |_| Err(Error::Interrupted);
    assert!(judge(&sample, &broken, [].into_iter(), 0, Until::End, &mut |_| {}).is_err());
}

/// Half of its games are among the first 20 of the sample.
fn random_script(rng: &mut Rng) -> Vec<Line> {
    let deeds = [Right, Right, Gives(1), Gives(2), Raises, Exits, Hangs];
    let mut script = Vec::new();
    for _ in 0..rng.usize(..6) {
        let game = if rng.bool() { rng.usize(180..COUNT) } else { rng.usize(..COUNT) };
        let fresh = rng.choice(deeds).unwrap();
        let in_long_run = if rng.u8(..4) == 0 { rng.choice(deeds).unwrap() } else { fresh };
        script.push((game, fresh, in_long_run));
    }
    script
}

#[test]
fn no_script_is_passed_wrongly_or_loses_a_known_wrong_answer() {
    let mut passed = 0;
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let script = random_script(&mut rng);
        let trial = trial(&script, rng.choice([Until::FirstFailure, Until::End]).unwrap());
        let fresh = |game: usize| line_for(&script, game).1;
        let in_long_run = |game: usize| line_for(&script, game).2;

        let is_right = (0..COUNT).all(|game| in_long_run(game) == Right)
            && (180..COUNT).all(|game| fresh(game) == Right);
        assert_eq!(matches!(trial.verdict, Ok(Verdict::Right)), is_right, "seed {seed}");

        let failed = trial.fresh_games.iter().copied().filter(|&game| fresh(game) != Right);
        assert_eq!(trial.told, failed.clone().take(1).collect::<Vec<_>>(), "seed {seed}");

        // A game of the long run counts only if no fresh process contradicted that run.
        let (findings, trusted) = match &trial.verdict {
            Ok(Verdict::Right) => {
                passed += 1;
                continue;
            }
            Err(error) => {
                assert!(matches!(error, Error::UnrepeatedHang(_)), "seed {seed}");
                assert!(failed.clone().all(|game| fresh(game) == Hangs), "seed {seed}");
                continue;
            }
            Ok(Verdict::Wrong(findings)) => (findings, 0..trial.long_run_length),
            Ok(Verdict::Contradicted(_, findings)) => (findings, 0..0),
        };
        let is_wrong = |deed| matches!(deed, Gives(_) | Raises);
        let mut wrong: BTreeSet<_> = failed.clone().filter(|&game| is_wrong(fresh(game))).collect();
        wrong.extend(trusted.clone().filter(|&game| is_wrong(in_long_run(game))));
        assert_eq!(findings.wrong, wrong.len(), "seed {seed}");
        let grouped: u32 = findings.groups.iter().map(|(group, _)| group.counts.wrong).sum();
        assert_eq!(grouped as usize, wrong.len(), "seed {seed}");

        let examples = findings.groups.iter().map(|(_, call)| call);
        let shown = examples.chain(&findings.stop).chain(&findings.missed);
        let shown: Vec<_> = shown.map(|call| index(call.game)).collect();
        assert!(shown.iter().all(|&game| fresh(game) != Right), "seed {seed}");
        // Of the wrong games that a series reached, the simplest stands for the rest.
        let sampled = if trusted.is_empty() { 100..COUNT } else { 0..0 };
        for game in failed.filter(|game| !trusted.contains(game) && !sampled.contains(game)) {
            assert!(shown.contains(&game), "seed {seed}");
        }
    }
    assert!((100..900).contains(&passed), "{passed}");
}
