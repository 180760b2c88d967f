//! `dartscore check`: compares claimed totals with the right ones.

use std::collections::BTreeMap;
use std::io::{self, Write};

use dartscore::{Game, evaluate};

use crate::input::claim;
use crate::input::lines::Lines;
use crate::input::reader::Reader;
use crate::input::row::Row;
use crate::output::console::{Console, Fatal, count, escape};
use crate::output::explain::explain;
use crate::verdict::coverage::Coverage;
use crate::verdict::simplicity::Simplicity;

const MAX_LISTED: usize = 10;

pub fn run(mut lines: Lines, all: bool, console: &mut Console) -> Result<(), Fatal> {
    let mut reader = Reader::default();
    let mut tally = Tally::default();
    let mut coverage = Coverage::new();
    while let Some(line) = lines.next(console)? {
        let text = String::from_utf8_lossy(line.text);
        let row = Row::split(&text);
        let Some(game) = reader.line(&line, row.game.as_bytes(), console)? else {
            continue;
        };
        if row.claim.is_empty() {
            console.reject_because(format_args!("{line}: no total in the cell after `{game}`"))?;
        } else {
            tally.add(game, row.claim, line.number);
            coverage.add(game);
        }
    }

    // The verdict comes before any output, so that a closed pipe cannot change it.
    let missing = all.then(|| coverage.missing()).flatten();
    if tally.wrong > 0 || missing.is_some() {
        console.fail();
    }
    reader.write_notes(console)?;
    if !reader.found_game() {
        let file = lines.name();
        console.error(format_args!("no game in {file}; a row is a game, then its total"))?;
    }

    tally.write(console.rejected(), &mut console.out)?;
    if let Some((number, simplest)) = missing {
        let games = count(number, "game");
        writeln!(console.out, "no answer for {games}; the simplest is {simplest}")?;
    }
    if tally.listed.values().any(|(_, claim)| claim.contains(',')) {
        console.note("digits after a comma count as part of the total unless it is quoted")?;
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    right: u64,
    wrong: u64,
    /// The simplest wrong claims. The key's line number keeps repeated games apart.
    listed: BTreeMap<(Simplicity, usize), (Game, String)>,
}

impl Tally {
    fn add(&mut self, game: Game, claim: &str, line: usize) {
        if claim::equals(claim, evaluate(game)) {
            self.right += 1;
            return;
        }
        self.wrong += 1;
        self.listed.insert((Simplicity::of(game), line), (game, claim.into()));
        if self.listed.len() > MAX_LISTED {
            self.listed.pop_last();
        }
    }

    fn write(&self, unreadable: u64, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{} right, {} wrong", self.right, self.wrong)?;
        if unreadable > 0 {
            write!(out, ", {unreadable} unreadable")?;
        }
        writeln!(out)?;
        for ((_, line), (game, claim)) in &self.listed {
            let (claim, total) = (escape(claim), evaluate(*game));
            writeln!(out, "line {line}: {game} is {total}, not {claim}")?;
        }
        if let Some((simplest, _)) = self.listed.values().next() {
            writeln!(out)?;
            explain(*simplest, out)?;
        }
        Ok(())
    }
}
