//! The full report on one file.

use std::io::{self, Write};

use dartscore::{Report, evaluate};

use super::cause::{Cause, UNSET, usual_cause, usual_cause_of};
use super::{failed_build, failure, mistake, occasion, status};
use crate::output::console::{Console, Status};
use crate::output::explain::explain;
use crate::output::mistakes::{groups, working};
use crate::output::text::{escape, excerpt, first_lines};
use crate::solution::ask::answer::FreshCall;
use crate::solution::plain_build::PlainBuild;
use crate::verdict::builds::Judged;
use crate::verdict::game_tally::ALL_GAMES;
use crate::verdict::{Contradiction, Findings, Verdict};

const MAX_WARNINGS: usize = 5;

/// The `warnings` are the compiler's of unset variables, in a language that has such.
pub fn all_games(
    judged: &Judged<Verdict>,
    warnings: Option<&[String]>,
    console: &mut Console,
) -> io::Result<()> {
    let Judged { outcome: verdict, failed_plainly } = judged;
    console.raise(status(verdict));
    let out = &mut console.out;
    let (Verdict::Wrong(findings) | Verdict::Contradicted(_, findings)) = verdict else {
        return counts(ALL_GAMES, 0, out);
    };
    counts(findings.right, findings.wrong, out)?;
    if let Some(build) = *failed_plainly {
        writeln!(out, "{}", failed_build(build))?;
    }
    if let Verdict::Contradicted(contradiction, _) = verdict {
        two_answers(contradiction, *failed_plainly, out)?;
    }
    match failed_plainly {
        None => failures(findings, out)?,
        Some(_) => first_failure(verdict, out)?,
    }
    let example = findings.example();
    match warnings {
        Some(warnings @ [_, ..]) => compilers_warnings(warnings, out)?,
        // An array or a member seldom gets one. A plain build has had the usual cause.
        Some([]) if failed_plainly.is_none() && example.is_some_and(|it| it.answer.is_value()) => {
            writeln!(out, "if the code looks right for that game, look for {UNSET}")?;
        }
        _ => {}
    }
    if let Some(example) = example {
        working(example.game, out)?;
        printed(example, out)?;
    }
    Ok(())
}

pub fn one_game(judged: &Judged<FreshCall>, console: &mut Console) -> io::Result<()> {
    let call = &judged.outcome;
    let (status, word) =
        if call.is_right() { (Status::Good, "right") } else { (Status::Bad, "wrong") };
    console.raise(status);
    let out = &mut console.out;
    explain(call.game, out)?;
    writeln!(out, "\n{word}: the solution {}", escape(&call.answer.to_string()))?;
    if let Some(build) = judged.failed_plainly {
        writeln!(out, "{}", failed_build(build))?;
        if let Some(cause) = usual_cause(&[&call.answer]) {
            writeln!(out, "{cause}")?;
        }
    }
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

pub(super) fn two_answers(
    contradiction: &Contradiction,
    failed_plainly: Option<PlainBuild>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Contradiction { fresh, in_long_run } = contradiction;
    let cause = Cause::of(contradiction, failed_plainly);
    let (subject, remedy) = match cause {
        Cause::BusyMachine => ("", Some("give it more time")),
        Cause::State => ("the solution ", Some("clear the state at the start of each call")),
        Cause::Unknown => ("", None),
    };
    writeln!(out, "{subject}{cause}: {} is {}, and", fresh.game, evaluate(fresh.game))?;
    let in_fresh_process = escape(&fresh.answer.to_string());
    writeln!(out, "  in a fresh process{} it {in_fresh_process}", occasion(fresh))?;
    writeln!(out, "  in the long run it {}", escape(&in_long_run.to_string()))?;
    write!(out, "so these counts are of a sample, each game in a fresh process")?;
    // A plain build never has all games checked.
    match remedy.filter(|_| failed_plainly.is_none()) {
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
    writeln!(out, "to try one game again, add --game \"{}\"", example.game)
}

/// That of a plain build. It is no count of the wrong games, and `--game` may not repeat it.
fn first_failure(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    if let Verdict::Wrong(findings) = verdict
        && let Some(call) = findings.example()
    {
        writeln!(
            out,
            "that build is judged up to its first failure:\n  {}",
            escape(&failure(call))
        )?;
        if call.after.is_some() {
            writeln!(out, "  with no call before it, {} got its total", call.game)?;
        }
    }
    if let Some(cause) = usual_cause_of(verdict) {
        writeln!(out, "{cause}")?;
    }
    writeln!(out, "check a fix on all games, as one game may be right by luck")
}

fn compilers_warnings(warnings: &[String], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "the compiler warns of what may be unset, though a warning may be needless:")?;
    warnings.iter().take(MAX_WARNINGS).try_for_each(|line| writeln!(out, "  {}", escape(line)))
}

fn printed(call: &FreshCall, out: &mut impl Write) -> io::Result<()> {
    if !call.printed.is_empty() {
        let when =
            if call.after.is_some() { "in the process for both calls" } else { "on that game" };
        writeln!(out, "\n{when}, the solution printed:")?;
    }
    for line in first_lines(&call.printed) {
        writeln!(out, "  {}", escape(&excerpt(&line)))?;
    }
    Ok(())
}
