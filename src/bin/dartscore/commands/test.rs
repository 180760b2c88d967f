//! `dartscore test`: runs a solution on every game.

use std::io;
use std::path::Path;
use std::time::Duration;

use crate::output::console::Console;
use crate::output::test::{self, Progress};
use crate::solution::Solution;
use crate::solution::error::Error;
use crate::solution::process::catch_interrupts;
use crate::verdict::judge::{Verdict, judge};

pub fn run(file: &Path, timeout: Duration, console: &mut Console) -> io::Result<()> {
    let mut progress = Progress::default();
    let verdict = prepare_and_judge(file, timeout, &mut progress);
    let top_level_failure = progress.finish();
    match verdict {
        Ok(verdict) => test::report(&verdict, top_level_failure.as_deref(), console),
        Err(error) => test::error(file, &error, console),
    }
}

fn prepare_and_judge(
    file: &Path,
    timeout: Duration,
    progress: &mut Progress,
) -> Result<Verdict, Error> {
    catch_interrupts()?;
    let solution = Solution::prepare(file, timeout)?;
    judge(&solution, &mut |event| progress.show(event))
}
