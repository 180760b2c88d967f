//! What is said of the input: its faults as they come, and a summary at the end.

use std::io;
use std::path::Path;

use dartscore::{Game, Report};

use super::console::{Console, Status};
use super::text::{count, excerpt};
use crate::input::lines::Line;
use crate::input::row::{Doubt, Ignored, NoRow, Row};

const MAX_ERRORS: u64 = 20;
const MAX_QUOTED: usize = 3;

#[derive(Default)]
pub struct Log {
    errors: u64,
    headings: Quoted,
    strays: Quoted,
    first_respelled: Option<(String, Game)>,
    ignored: Option<Ignored>,
}

/// A count of lines, and the first few.
#[derive(Default)]
struct Quoted {
    count: u64,
    first: Vec<String>,
}

impl Log {
    pub fn unreadable(&self) -> u64 {
        self.errors + self.strays.count
    }

    pub fn row<T>(&mut self, row: &Row<T>) {
        self.respelled(row.respelled.as_deref(), row.game);
        self.ignored = self.ignored.max(row.ignored);
    }

    pub fn respelled(&mut self, typed: Option<&str>, game: Game) {
        if let (None, Some(typed)) = (&self.first_respelled, typed) {
            self.first_respelled = Some((typed.into(), game));
        }
    }

    pub fn no_row(
        &mut self,
        file: &str,
        line: &Line,
        why: NoRow,
        console: &mut Console,
    ) -> io::Result<()> {
        let located = || format!("{file}:{}: {}", line.number, quoted(&line.text()));
        match why {
            NoRow::Blank => {}
            NoRow::Heading => self.headings.add(located),
            NoRow::Stray => {
                console.raise(Status::Bad);
                self.strays.add(located);
            }
            NoRow::Mistyped { typed, error } => {
                self.bad_game(error.report(&typed).file(file).line(line.number), console)?;
            }
            NoRow::Unreadable(doubt) => self.error(console, |console| {
                console.error(Status::Bad, format_args!("{file}:{}: {doubt}", line.number))?;
                if let Doubt::NotRepeated { text, .. } = &doubt {
                    console.details([quoted(text)])?;
                }
                console.details([quoted(&line.text())])
            })?,
        }
        Ok(())
    }

    pub fn bad_game(&mut self, report: Report, console: &mut Console) -> io::Result<()> {
        self.error(console, |console| console.report(report))
    }

    pub fn mistyped_command(
        &mut self,
        report: Report,
        command: &str,
        console: &mut Console,
    ) -> io::Result<()> {
        self.error(console, |console| {
            console.report(report)?;
            console
                .note(format_args!("there is a command of a similar name: `dartscore {command}`"))
        })
    }

    pub fn file_for_game(&mut self, file: &Path, console: &mut Console) -> io::Result<()> {
        let file = file.display();
        let message = format!(
            "`{file}` is a file, not a game; `--file` scores its lines, and `test` runs it"
        );
        self.error(console, |console| console.error(Status::Bad, message))
    }

    pub fn summarize(&self, console: &mut Console) -> io::Result<()> {
        if self.errors > MAX_ERRORS {
            console.note(format_args!(
                "{} not shown",
                count(self.errors - MAX_ERRORS, "more error")
            ))?;
        }
        if self.strays.count > 0 {
            let lines = count(self.strays.count, "line");
            console
                .error(Status::Bad, format_args!("{lines} with no game, perhaps debug output"))?;
            console.details(&self.strays.first)?;
        }
        if self.headings.count > 0 {
            console.note(format_args!("skipped {}", count(self.headings.count, "heading line")))?;
            console.details(&self.headings.first)?;
        }
        if let Some((typed, game)) = &self.first_respelled {
            let typed = excerpt(typed);
            console.note(format_args!("some input was respelled, first `{typed}` as `{game}`"))?;
        }
        if let Some(ignored) = self.ignored {
            console.note(note_on(ignored))?;
        }
        Ok(())
    }

    /// Counts an error, and calls `show` only for the first few.
    fn error(
        &mut self,
        console: &mut Console,
        show: impl FnOnce(&mut Console) -> io::Result<()>,
    ) -> io::Result<()> {
        console.raise(Status::Bad);
        self.errors += 1;
        if self.errors > MAX_ERRORS { Ok(()) } else { show(console) }
    }
}

impl Quoted {
    fn add(&mut self, quote: impl Fn() -> String) {
        self.count += 1;
        if self.first.len() < MAX_QUOTED {
            self.first.push(quote());
        }
    }
}

pub fn cannot_read(file: &str, error: &io::Error, console: &mut Console) -> io::Result<()> {
    console.error(Status::Trouble, format_args!("cannot read {file}: {error}"))
}

pub fn no_game(file: &str, console: &mut Console) -> io::Result<()> {
    console.error(Status::Bad, format_args!("no game in {file}"))
}

pub fn totals_come_first(file: &str, console: &mut Console) -> io::Result<()> {
    console.note(format_args!("totals come first in {file}, as they do in its first row"))
}

pub fn when_totals_come_first(console: &mut Console) -> io::Result<()> {
    console.note(
        "a row that failed has its right total before the game, but totals come first only where \
         no cell follows the game, not even an empty one, from a file's first row on",
    )
}

fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

fn note_on(ignored: Ignored) -> &'static str {
    match ignored {
        Ignored::OtherCells => "cells other than the game's were ignored",
        Ignored::NumberAfterGame => {
            "cells other than the game's were ignored; `dartscore check` checks totals"
        }
    }
}
