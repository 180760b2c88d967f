//! One line for each of several files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::cannot_run::has_run;
use super::cause::{Cause, usual_cause_of};
use super::{failed_build, failure, occasion, status};
use crate::output::console::{Console, Status};
use crate::output::text::escape;
use crate::solution::error::Error;
use crate::solution::plain_build::PlainBuild;
use crate::verdict::builds::Judged;
use crate::verdict::game_tally::ALL_GAMES;
use crate::verdict::{Contradiction, Verdict};

pub fn verdict(file: &Path, judged: &Judged<Verdict>, console: &mut Console) -> io::Result<()> {
    console.raise(status(&judged.outcome));
    let mut clauses = vec![words(&judged.outcome, judged.failed_plainly)];
    if let Some(build) = judged.failed_plainly {
        clauses.push(failed_build(build));
        clauses.extend(usual_cause_of(&judged.outcome));
    }
    line(file, &clauses.join("; "), console)
}

pub fn cannot_run(file: &Path, error: &Error, console: &mut Console) -> io::Result<()> {
    console.raise(Status::Trouble);
    let outcome = if has_run(error) { "no verdict" } else { "cannot run" };
    line(file, &format!("{outcome}: {error}"), console)
}

/// Names what the folders held besides source files.
pub fn left_out(paths: &[PathBuf], console: &mut Console) -> io::Result<()> {
    if paths.is_empty() {
        return Ok(());
    }
    console.note("subfolders, and files of other kinds, are left out:")?;
    console.details(paths.iter().map(|path| format!("  {}", path.display())))?;
    let Some(subfolder) = paths.iter().find(|path| path.is_dir()) else {
        return Ok(());
    };
    let folder = subfolder.parent().unwrap_or(subfolder).display();
    console.details([
        "To test the files of a subfolder, name it too. In a Unix shell, this names them all:",
        &format!("  dartscore test \"{folder}\" \"{folder}\"/*/"),
    ])
}

pub(super) fn words(verdict: &Verdict, failed_plainly: Option<PlainBuild>) -> String {
    match verdict {
        Verdict::Right => format!("right on all {ALL_GAMES} games"),
        Verdict::Wrong(findings) => findings.example().map(failure).unwrap_or_default(),
        Verdict::Contradicted(contradiction, findings) => {
            let cause = Cause::of(contradiction, failed_plainly);
            match findings.example() {
                Some(call) if cause == Cause::BusyMachine && !call.answer.is_hang() => {
                    failure(call)
                }
                _ => two_answers(cause, contradiction),
            }
        }
    }
}

fn two_answers(cause: Cause, Contradiction { fresh, in_long_run }: &Contradiction) -> String {
    format!(
        "{cause}: on {} it {} in a fresh process{}, but {in_long_run} in the long run",
        fresh.game,
        fresh.answer,
        occasion(fresh),
    )
}

/// Flushes, since the next file may take a while.
fn line(file: &Path, text: &str, console: &mut Console) -> io::Result<()> {
    writeln!(console.out, "{}", escape(&format!("{}: {text}", file.display())))?;
    console.out.flush()
}
