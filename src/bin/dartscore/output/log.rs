//! What is said of the input: its faults as they come, and a summary at the end.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use dartscore::{Game, Report};

use super::console::{Console, Status};
use super::text::{count, quoted};
use crate::input::lines::Line;
use crate::input::row::{Doubt, Ignored, NoRow, Refusal, Row};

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

    /// Breaks if the rest of the file is not to be read.
    pub fn no_row(
        &mut self,
        file: &str,
        line: &Line,
        why: NoRow,
        console: &mut Console,
    ) -> io::Result<ControlFlow<()>> {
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
            NoRow::Refused(refusal) => {
                return self.refusal(file, &refusal, console).map(ControlFlow::Break);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    pub fn refusal(&mut self, file: &str, why: &Refusal, console: &mut Console) -> io::Result<()> {
        let (fault, headings) = match why {
            Refusal::NotText => {
                let message = format!("{file} is not UTF-8 text, so save it as CSV in UTF-8");
                return self.error(console, |console| console.error(Status::Bad, message));
            }
            Refusal::NoHeading { name, headings } => (format!("no heading `{name}`"), headings),
            Refusal::HeadingTwice { name, headings } => {
                (format!("the heading `{name}` more than once"), headings)
            }
        };
        let advice = if headings.is_empty() {
            "no line above its rows is split by tabs, commas, semicolons or bars"
        } else {
            "give one of these, or its number"
        };
        console.error(Status::Trouble, format_args!("{file} has {fault}; {advice}"))?;
        console.details(headings.iter().zip(1..).map(|(text, n)| format!("{n}: {}", quoted(text))))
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
            let typed = quoted(typed);
            console.note(format_args!("some input was respelled, first {typed} as `{game}`"))?;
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

fn note_on(ignored: Ignored) -> &'static str {
    match ignored {
        Ignored::OtherCells => "cells other than the game's were ignored",
        Ignored::NumberAfterGame => {
            "cells other than the game's were ignored; `dartscore check` checks totals"
        }
    }
}
