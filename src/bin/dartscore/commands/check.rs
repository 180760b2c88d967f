//! `dartscore check`: compares claimed totals with the right ones.

use std::io;

use super::files::{name, read_rows};
use crate::args::Check;
use crate::input::{Claim, ClaimReader, Reader, TableReader};
use crate::output::check;
use crate::output::console::Console;
use crate::output::task::Task;
use crate::output::text::excerpt;
use crate::verdict::game_tally::GameTally;
use crate::verdict::row_tally::{Place, RowTally};

pub fn run(arguments: &Check, console: &mut Console) -> io::Result<()> {
    match &arguments.total {
        Some(column) => run_with(|| TableReader::new(column.clone()), arguments, console),
        None => run_with(|| ClaimReader::new(arguments.strict), arguments, console),
    }
}

fn run_with<R: Reader<Claim = Claim>>(
    new_reader: impl Fn() -> R,
    Check { files, total, all, verbose, .. }: &Check,
    console: &mut Console,
) -> io::Result<()> {
    let mut rows = RowTally::default();
    let mut games = all.then(GameTally::new);
    let task = Task::Check { is_table: total.is_some(), is_verbose: *verbose };
    let names: Vec<_> = files.iter().map(|file| name(file)).collect();
    let unreadable = read_rows(files, new_reader, task, console, |file, line, row, console| {
        let mistake = if row.is_right() {
            rows.right += 1;
            None
        } else {
            let claim = &row.claim.text(line);
            let place = Place { file, line: line.number };
            rows.add_wrong(place, row.game, claim);
            if *verbose {
                check::wrong_row(place, row.game, claim, &names, console)?;
            }
            Some(excerpt(claim))
        };
        if let Some(games) = &mut games {
            games.add(row.game, mistake);
        }
        Ok(())
    })?;
    let Some(unreadable) = unreadable else {
        return Ok(());
    };
    check::report(&rows, games.as_ref(), unreadable, &names, task, console)
}
