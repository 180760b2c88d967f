//! The lines of scoring and listing.

use std::io::{self, Write};

use dartscore::{Game, evaluate};

pub fn games(mut games: impl Iterator<Item = Game>, out: &mut impl Write) -> io::Result<()> {
    games.try_for_each(|game| writeln!(out, "{game}"))
}

pub fn pair(game: Game, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{game}\t")?;
    total(game, out)
}

pub fn total(game: Game, out: &mut impl Write) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(evaluate(game)).as_bytes())?;
    out.write_all(b"\n")
}
