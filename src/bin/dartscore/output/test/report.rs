//! The full report on one file.

use std::io::{self, Write};

use dartscore::{Report, evaluate};

use super::{TWO_ANSWERS, failure, mistake, plain_failure, status};
use crate::output::console::{Console, Status};
use crate::output::explain::explain;
use crate::output::mistakes::{groups, working};
use crate::output::text::{escape, excerpt, first_lines};
use crate::solution::ask::answer::FreshCall;
use crate::solution::error::UNREPEATED_HANG;
use crate::solution::plain_build::PlainBuild;
use crate::verdict::builds::Judged;
use crate::verdict::game_tally::ALL_GAMES;
use crate::verdict::{Contradiction, Findings, Verdict};

pub fn all_games(judged: &Judged<Verdict>, console: &mut Console) -> io::Result<()> {
    let Judged { outcome: verdict, failed_plainly } = judged;
    console.raise(status(verdict));
    let out = &mut console.out;
    match verdict {
        Verdict::Right => counts(ALL_GAMES, 0, out),
        Verdict::Wrong(findings) => {
            counts(findings.right, findings.wrong, out)?;
            failed_build(*failed_plainly, out)?;
            failures(findings, out)
        }
        Verdict::Contradicted(contradiction, findings) => {
            counts(findings.right, findings.wrong, out)?;
            failed_build(*failed_plainly, out)?;
            two_answers(contradiction, *failed_plainly, out)?;
            failures(findings, out)
        }
    }
}

pub fn one_game(judged: &Judged<FreshCall>, console: &mut Console) -> io::Result<()> {
    let call = &judged.outcome;
    let (status, word) =
        if call.is_right() { (Status::Good, "right") } else { (Status::Bad, "wrong") };
    console.raise(status);
    let out = &mut console.out;
    explain(call.game, out)?;
    writeln!(out, "\n{word}: the solution {}", escape(&call.answer.to_string()))?;
    failed_build(judged.failed_plainly, out)?;
    printed(call, out)
}

pub fn bad_game(report: Report, console: &mut Console) -> io::Result<()> {
    console.raise(Status::Trouble);
    console.report(report)
}

fn counts(right: usize, wrong: usize, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{right} right, {wrong} wrong")?;
    let not_run = ALL_GAMES - right - wrong;
    if not_run > 0 {
        write!(out, ", {not_run} not run")?;
    }
    writeln!(out)
}

fn failed_build(failed_plainly: Option<PlainBuild>, out: &mut impl Write) -> io::Result<()> {
    failed_plainly.into_iter().flat_map(plain_failure).try_for_each(|line| writeln!(out, "{line}"))
}

pub(super) fn two_answers(
    contradiction: &Contradiction,
    failed_plainly: Option<PlainBuild>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Contradiction { fresh, in_long_run } = contradiction;
    let (cause, remedy) = if contradiction.has_hang() {
        (UNREPEATED_HANG, Some("give it more time"))
    } else if failed_plainly.is_some() {
        (TWO_ANSWERS, None)
    } else {
        (
            "the solution keeps state between calls, or is random",
            Some("clear the state at the start of each call"),
        )
    };
    writeln!(out, "{cause}: {} is {}, and", fresh.game, evaluate(fresh.game))?;
    writeln!(out, "  in a fresh process it {}", escape(&fresh.answer.to_string()))?;
    writeln!(out, "  in the long run it {}", escape(&in_long_run.to_string()))?;
    write!(out, "so these counts are of a sample, each game in a fresh process")?;
    match remedy {
        Some(remedy) => writeln!(out, ";\n{remedy}, and all games can be checked"),
        None => writeln!(out),
    }
}

fn failures(findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    let Some(example) = findings.example() else {
        return Ok(());
    };
    if let Some(call) = &findings.stop {
        writeln!(out, "{}", escape(&failure(call)))?;
    }
    groups(findings.groups.iter().map(|(group, call)| (*group, mistake(call))), out)?;
    for call in &findings.missed {
        writeln!(out, "also, in a fresh process: {}", escape(&mistake(call)))?;
    }
    writeln!(out, "to try one game again, add --game \"{}\"", example.game)?;
    working(example.game, out)?;
    printed(example, out)
}

fn printed(call: &FreshCall, out: &mut impl Write) -> io::Result<()> {
    if !call.printed.is_empty() {
        writeln!(out, "\non that game, the solution printed:")?;
    }
    for line in first_lines(&call.printed) {
        writeln!(out, "  {}", escape(&excerpt(&line)))?;
    }
    Ok(())
}
