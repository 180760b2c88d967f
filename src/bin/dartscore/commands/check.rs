//! `dartscore check`: compares claimed totals with the right ones.

use std::io;

use super::files::{name, read_rows};
use crate::args::Check;
use crate::input::reader::Reader;
use crate::output::check;
use crate::output::console::Console;
use crate::output::text::excerpt;
use crate::verdict::game_tally::GameTally;
use crate::verdict::row_tally::{Place, RowTally};

pub fn run(arguments: &Check, console: &mut Console) -> io::Result<()> {
    let Check { files, all, strict, total } = arguments;
    let reader = || total.clone().map_or_else(|| Reader::new(*strict), Reader::of_table);
    let mut rows = RowTally::default();
    let mut games = all.then(GameTally::new);
    let unreadable = read_rows(files, reader, Reader::claim, console, |file, line, row, _| {
        let mistake = if row.is_right() {
            rows.right += 1;
            None
        } else {
            let claim = &line.text()[row.claim.span];
            rows.add_wrong(Place { file, line: line.number }, row.game, claim);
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
    let names: Vec<_> = files.iter().map(|file| name(file)).collect();
    check::report(&rows, games.as_ref(), unreadable, &names, console)
}
