//! Which lines and arguments are games, and what to say about the others.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use dartscore::{Game, ParseError, parse, parse_lenient};

use crate::input::heading::is_heading;
use crate::input::lines::Line;
use crate::input::row::trim_frame;
use crate::output::console::{Console, count};

/// Lenient by default.
#[derive(Default)]
pub struct Reader {
    strict: bool,
    found_game: bool,
    headings: u64,
    first_respelled: Option<(String, Game)>,
}

impl Reader {
    pub fn new(strict: bool) -> Self {
        Self { strict, ..Self::default() }
    }

    /// Returns the game that `argument` is, or rejects it.
    pub fn argument(
        &mut self,
        argument: &OsStr,
        console: &mut Console,
    ) -> io::Result<Option<Game>> {
        let (text, path) = (argument.as_encoded_bytes(), Path::new(argument));
        match self.parse(text) {
            Ok(game) => return Ok(Some(game)),
            Err(_) if path.exists() && !path.is_dir() => console.reject_because(format_args!(
                "`{}` is a file, not a game; put --file before it to score its lines",
                path.display(),
            ))?,
            Err(error) => console.reject_game(error.report(text))?,
        }
        Ok(None)
    }

    /// Returns the game in `cell`, which is all or part of `line`, or skips or rejects the line.
    pub fn line(
        &mut self,
        line: &Line,
        cell: &[u8],
        console: &mut Console,
    ) -> io::Result<Option<Game>> {
        let error = match self.parse(cell) {
            Ok(game) => return Ok(Some(game)),
            Err(error) => error,
        };
        let text = String::from_utf8_lossy(line.text);
        let lenient = !self.strict;
        if text.is_empty() || lenient && trim_frame(&text).is_empty() {
            return Ok(None);
        }
        if lenient && !self.found_game && is_heading(&text) {
            self.headings += 1;
        } else {
            console.reject_game(error.report(cell).file(line.file).line(line.number))?;
        }
        Ok(None)
    }

    pub fn found_game(&self) -> bool {
        self.found_game
    }

    /// Says what was skipped or respelled.
    pub fn write_notes(&self, console: &mut Console) -> io::Result<()> {
        if self.headings > 0 {
            console.note(format_args!("skipped {}", count(self.headings, "heading line")))?;
        }
        if let Some((typed, game)) = &self.first_respelled {
            console.note(format_args!("some input was respelled, first `{typed}` as `{game}`"))?;
        }
        Ok(())
    }

    fn parse(&mut self, text: &[u8]) -> Result<Game, ParseError> {
        let game = match parse(text) {
            Err(error) if !self.strict => {
                // With no suggestion, the lenient error is the one that blames the real fault.
                let game = error.suggestion().map_or_else(|| parse_lenient(text), Ok)?;
                self.remember_respelling(text, game);
                game
            }
            exact => exact?,
        };
        self.found_game = true;
        Ok(game)
    }

    fn remember_respelling(&mut self, text: &[u8], game: Game) {
        let text = String::from_utf8_lossy(text);
        let typed = trim_frame(&text);
        if self.first_respelled.is_none() && parse(typed).is_err() {
            self.first_respelled = Some((typed.into(), game));
        }
    }
}
