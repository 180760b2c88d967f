//! `dartscore check`: compares claimed totals with the right ones.

use std::io::{self, Write};
use std::path::PathBuf;

use dartscore::evaluate;

use super::files;
use crate::input::reader::Reader;
use crate::output::console::{Console, Status};
use crate::output::mistakes;
use crate::output::text::excerpt;
use crate::verdict::census::Census;
use crate::verdict::tally::{Place, Tally};

pub fn run(files: &[PathBuf], all: bool, strict: bool, console: &mut Console) -> io::Result<()> {
    let mut tally = Tally::default();
    let mut census = all.then(Census::new);
    let unreadable =
        files::read_rows(files, strict, Reader::claim, console, |file, line, row, _| {
            let mut mistake = None;
            if row.claim.total == Some(evaluate(row.game)) {
                tally.right += 1;
            } else {
                let claim = &line.text()[row.claim.span];
                tally.add_wrong(Place { file, line: line.number }, row.game, claim);
                mistake = Some(excerpt(claim));
            }
            if let Some(census) = &mut census {
                census.add(row.game, mistake);
            }
            Ok(())
        })?;
    let Some(unreadable) = unreadable else { return Ok(()) };

    // The status comes before any output, so that a closed pipe cannot change it.
    let missing = census.as_ref().and_then(Census::missing);
    if tally.wrong > 0 || missing.is_some() {
        console.raise(Status::Bad);
    }

    let out = &mut console.out;
    mistakes::counts(tally.right, tally.wrong, unreadable, out)?;
    mistakes::rows(&tally, &files.iter().map(|file| files::name(file)).collect::<Vec<_>>(), out)?;
    if let Some(census) = census.filter(|_| tally.wrong > 0) {
        writeln!(out)?;
        mistakes::groups(census.groups(), out)?;
    }
    if let Some((_, simplest, _)) = tally.simplest().next() {
        mistakes::working(simplest, out)?;
    }
    missing.map_or(Ok(()), |(games, simplest)| mistakes::missing(games, simplest, out))
}
