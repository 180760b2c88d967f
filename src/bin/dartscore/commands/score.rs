//! `dartscore [GAME]...`: a total for each game.

use std::ffi::OsString;
use std::io::{self, Write};

use dartscore::{Game, evaluate};

use crate::args::Scoring;
use crate::input::lines::Lines;
use crate::input::reader::Reader;
use crate::output::console::{Console, Fatal};
use crate::output::explain::explain;

pub fn arguments(games: &[OsString], scoring: Scoring, console: &mut Console) -> io::Result<()> {
    let mut reader = Reader::new(scoring.strict);
    for argument in games {
        if let Some(game) = reader.argument(argument, console)? {
            print(game, scoring, &mut console.out)?;
        }
    }
    reader.write_notes(console)
}

pub fn lines(mut lines: Lines, scoring: Scoring, console: &mut Console) -> Result<(), Fatal> {
    let mut reader = Reader::new(scoring.strict);
    while let Some(line) = lines.next(console)? {
        if let Some(game) = reader.line(&line, line.text, console)? {
            print(game, scoring, &mut console.out)?;
        }
    }
    reader.write_notes(console)?;
    if !reader.found_game() {
        console.error(format_args!("no game in {}", lines.name()))?;
    }
    Ok(())
}

fn print(game: Game, scoring: Scoring, out: &mut impl Write) -> io::Result<()> {
    if scoring.explain {
        return explain(game, out);
    }
    if scoring.pairs {
        write!(out, "{game}\t")?;
    }
    out.write_all(itoa::Buffer::new().format(evaluate(game)).as_bytes())?;
    out.write_all(b"\n")
}
