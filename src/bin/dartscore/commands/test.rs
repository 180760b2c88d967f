//! `dartscore test`: runs solutions on every game, or on one.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dartscore::parse_lenient;

use crate::args::Test;
use crate::output::console::Console;
use crate::output::test::progress::Progress;
use crate::output::test::{cannot_run, notes, report, summary};
use crate::solution::ask::Solution;
use crate::solution::ask::answer::FreshCall;
use crate::solution::ask::long_run::LongRun;
use crate::solution::error::Error;
use crate::solution::plain_build::PlainBuild;
use crate::solution::prepare::Program;
use crate::solution::prepare::language::all_endings;
use crate::solution::prepare::source::Listing;
use crate::solution::process::interrupt::catch_interrupts;
use crate::verdict::Verdict;
use crate::verdict::builds::{Judged, PLAIN_GAMES, alone_then_second, in_each_build, plain_games};
use crate::verdict::game_tally::ALL_GAMES;
use crate::verdict::judge::{Event, Until, judge, judge_one};
use crate::verdict::sample::sample;
use crate::verdict::simplicity::simplest_first;

pub fn run(test: &Test, console: &mut Console) -> io::Result<()> {
    if let Err(error) = catch_interrupts() {
        return cannot_run::report(&test.paths[0], &error.into(), console);
    }
    match (test.only_file(), &test.game) {
        (Some(file), Some(game)) => one_game(file, game, test.timeout, console),
        (Some(file), None) => one_file(file, test.timeout, console),
        (None, _) => several_files(&test.paths, test.timeout, console),
    }
}

fn one_file(file: &Path, timeout: Duration, console: &mut Console) -> io::Result<()> {
    match judge_with_warnings(file, timeout, console) {
        Ok((judged, warnings)) => report::all_games(&judged, warnings.as_deref(), console),
        Err(error) => cannot_run::report(file, &error, console),
    }
}

/// Only a file that has a fault is worth the compiler's warnings.
fn judge_with_warnings(
    file: &Path,
    timeout: Duration,
    console: &mut Console,
) -> Result<(Judged<Verdict>, Option<Vec<String>>), Error> {
    let first = load(file, timeout, "", console)?;
    let judge_build = |solution: &Solution, build| {
        let mut progress = Progress::new();
        verdict(solution, build, Until::End, &mut |event| progress.narrate(&event, console))
    };
    let judged = in_each_build(&first, Solution::in_plain_builds, judge_build, Verdict::is_right)?;
    let warnings =
        if judged.outcome.is_right() { None } else { first.program.warnings(timeout)? };
    Ok((judged, warnings))
}

fn one_game(
    file: &Path,
    typed: &OsStr,
    timeout: Duration,
    console: &mut Console,
) -> io::Result<()> {
    let typed = typed.as_encoded_bytes();
    let game = match parse_lenient(typed) {
        Ok(game) => game,
        Err(error) => return report::bad_game(error.report(typed), console),
    };
    let judge_build = |solution: &Solution, _| judge_one(game, &|game| solution.call_fresh(game));
    let judged = load(file, timeout, "", console).and_then(|first| {
        in_each_build(&first, Solution::in_plain_builds, judge_build, FreshCall::is_right)
    });
    match judged {
        Ok(judged) => report::one_game(&judged, console),
        Err(error) => cannot_run::report(file, &error, console),
    }
}

fn several_files(paths: &[PathBuf], timeout: Duration, console: &mut Console) -> io::Result<()> {
    let judge_build = |solution: &Solution, build| {
        let mut progress = Progress::new();
        verdict(solution, build, Until::FirstFailure, &mut |event| progress.advance(&event))
    };
    for file in files(paths, console)? {
        let prefix = format!("{}: ", file.display());
        let judged = load(&file, timeout, &prefix, console).and_then(|first| {
            in_each_build(&first, Solution::in_plain_builds, judge_build, Verdict::is_right)
        });
        match judged {
            Ok(judged) => summary::verdict(&file, &judged, console)?,
            Err(error @ Error::Interrupted) => return cannot_run::report(&file, &error, console),
            Err(error) => summary::cannot_run(&file, &error, console)?,
        }
    }
    Ok(())
}

/// The `paths`, with each folder's files in its place.
fn files(paths: &[PathBuf], console: &mut Console) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut left_out = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        match Listing::of(path) {
            Ok(Listing { sources, others }) => {
                let (named, others): (Vec<_>, Vec<_>) =
                    others.into_iter().partition(|other| paths.contains(other));
                if sources.is_empty() && !named.iter().any(|other| other.is_dir()) {
                    cannot_run::report(
                        path,
                        &Error::EmptyFolder { endings: all_endings() },
                        console,
                    )?;
                }
                files.extend(sources);
                left_out.extend(others);
            }
            Err(error) => cannot_run::report(path, &error.into(), console)?,
        }
    }
    summary::left_out(&left_out, console)?;
    Ok(files)
}

/// Makes the first build of the file, and gives the notes on it.
fn load(
    file: &Path,
    timeout: Duration,
    note_prefix: &str,
    console: &mut Console,
) -> Result<Solution, Error> {
    let solution = Solution::load(Program::of(file, timeout)?, timeout)?;
    notes::on_loading(&solution, note_prefix, console)?;
    solution.check_set_up()?;
    Ok(solution)
}

/// A plain build is judged up to its first failure, whatever `until` says.
fn verdict(
    solution: &Solution,
    build: Option<PlainBuild>,
    until: Until,
    tell: &mut dyn FnMut(Event),
) -> Result<Verdict, Error> {
    let call_fresh = |game| solution.call_fresh(game);
    if build.is_none() {
        let long_run = LongRun::new(solution, simplest_first)?;
        return judge(&sample(), &call_fresh, long_run, ALL_GAMES, until, tell);
    }
    let call_twice = |game| alone_then_second(game, call_fresh, |game| solution.call_second(game));
    let long_run = LongRun::new(solution, plain_games)?;
    judge(&sample(), &call_twice, long_run, PLAIN_GAMES, Until::FirstFailure, tell)
}
