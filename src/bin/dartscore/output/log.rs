//! What is said of the input: its faults as they come, and a summary at the end.

use std::io;
use std::path::Path;
use std::rc::Rc;

use dartscore::{Game, Report};

use super::console::{Console, Status};
use super::text::{count, quoted};
use crate::input::above::{Above, MAX_LINES_ABOVE};
use crate::input::lines::{Line, MAX_ROW_LEN};
use crate::input::row::{Doubt, Ignored, NoRow, Refusal, Row};

const MAX_ERRORS: u64 = 20;
const MAX_HEADINGS: usize = 20;
const MAX_QUOTED: usize = 3;

#[derive(Default)]
pub struct Log {
    rows: u64,
    errors: u64,
    refusals: u64,
    below_headings: u64,
    headings: LineTally,
    strays: LineTally,
    first_respelled: Option<(String, Game)>,
    ignored: Option<Ignored>,
}

/// A count of lines, and the first few.
#[derive(Default)]
struct LineTally {
    count: u64,
    first: Vec<String>,
}

impl Log {
    pub fn unreadable(&self) -> u64 {
        self.errors + self.refusals + self.below_headings + self.strays.count
    }

    /// Those that were unreadable count.
    pub fn rows_seen(&self) -> u64 {
        self.rows + self.unreadable()
    }

    pub fn row<T>(&mut self, row: &Row<T>) {
        self.rows += 1;
        self.respelled(row.respelled.as_deref(), row.game);
        self.ignored = self.ignored.max(row.ignored);
    }

    pub fn respelled(&mut self, typed: Option<&str>, game: Game) {
        if let (None, Some(typed)) = (&self.first_respelled, typed) {
            self.first_respelled = Some((typed.into(), game));
        }
    }

    /// Takes the lines that were held above a file's first row.
    pub fn above(&mut self, file: &str, above: &Above, console: &mut Console) -> io::Result<()> {
        let mut below = LineTally::default();
        for (line, why) in above.outcomes() {
            match why {
                NoRow::Stray if above.headings.is_some() => below.add(file, &line),
                why => self.no_row(file, &line, why, console)?,
            }
        }
        if let (Some(headings), 1..) = (above.headings, below.count) {
            self.below_headings += below.count;
            let lines = count(below.count, "line");
            let place = format!("between the headings on line {headings} and the first row");
            console.error(Status::Bad, format_args!("{file} has {lines} with no game {place}"))?;
            console.details(&below.first)?;
        }
        Ok(())
    }

    pub fn no_row(
        &mut self,
        file: &str,
        line: &Line,
        why: NoRow,
        console: &mut Console,
    ) -> io::Result<()> {
        match why {
            NoRow::Blank | NoRow::Held | NoRow::Unfinished => {}
            NoRow::Heading => self.headings.add(file, line),
            NoRow::Stray => {
                console.raise(Status::Bad);
                self.strays.add(file, line);
            }
            NoRow::Mistyped { typed, error } => {
                self.bad_game(error.report(&typed).file(file).line(line.number), console)?;
            }
            NoRow::Unreadable(doubt) => self.error(console, |console| {
                console.error(Status::Bad, format_args!("{file}:{}: {doubt}", line.number))?;
                console.details([quoted(&line.text())])
            })?,
            NoRow::Refused(refusal) => self.refusal(file, Some(line.number), &refusal, console)?,
        }
        Ok(())
    }

    pub fn refusal(
        &mut self,
        file: &str,
        line: Option<usize>,
        why: &Refusal,
        console: &mut Console,
    ) -> io::Result<()> {
        let place = line.map_or_else(|| file.into(), |line| format!("{file}:{line}"));
        let message = match why {
            Refusal::NotText => format!("{file} is not UTF-8 text, so save it as CSV in UTF-8"),
            Refusal::TooLong => format!(
                "{place}: the row is over {} KiB, perhaps for a quote that is not closed; \
                 the rest of the file is not read",
                MAX_ROW_LEN / 1024
            ),
            Refusal::TooManyAbove => format!(
                "{place}: more than {MAX_LINES_ABOVE} lines stand above the first row; \
                 the rest of the file is not read"
            ),
            Refusal::OpenQuote { line } => {
                format!("{file}:{line}: a quote in this row is still open at the end of the file")
            }
            Refusal::Drawn => {
                return console.error(Status::Trouble, format_args!("{file}: {}", Doubt::Drawn));
            }
            Refusal::SplitBySpaces => {
                let fault = "--total does not split at spaces, so save it as CSV with headings";
                return console.error(Status::Trouble, format_args!("{file}: {fault}"));
            }
            Refusal::NoHeading { name, headings } => {
                let fault = match line {
                    Some(_) => format!("{place}: the heading `{name}` is not above the first row"),
                    None => format!("{file} has no heading `{name}`"),
                };
                return bad_heading(&fault, headings, console);
            }
            Refusal::HeadingTwice { name, headings } => {
                let fault = format!("{file} has the heading `{name}` more than once");
                return bad_heading(&fault, headings, console);
            }
        };
        // It is shown however many came before it, since rows were left unread.
        self.refusals += 1;
        console.error(Status::Bad, message)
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

impl LineTally {
    fn add(&mut self, file: &str, line: &Line) {
        self.count += 1;
        if self.first.len() < MAX_QUOTED {
            self.first.push(format!("{file}:{}: {}", line.number, quoted(&line.text())));
        }
    }
}

pub fn cannot_read(file: &str, error: &io::Error, console: &mut Console) -> io::Result<()> {
    console.error(Status::Trouble, format_args!("cannot read {file}: {error}"))
}

pub fn no_game(file: &str, console: &mut Console) -> io::Result<()> {
    console.error(Status::Bad, format_args!("no game in {file}"))
}

fn bad_heading(fault: &str, headings: &[Rc<str>], console: &mut Console) -> io::Result<()> {
    let advice = if headings.is_empty() {
        "save it as CSV with the headings above all rows, as --total does not split at spaces"
    } else if headings.iter().any(|heading| heading.contains(char::REPLACEMENT_CHARACTER)) {
        "its headings are not UTF-8, so save it as CSV in UTF-8, or give the column's number"
    } else {
        "give one of these, or its number"
    };
    console.error(Status::Trouble, format_args!("{fault}; {advice}"))?;
    let listed = headings.iter().zip(1..=MAX_HEADINGS);
    console.details(listed.map(|(text, number)| format!("{number}: {}", quoted(text))))?;
    console.details(
        (headings.len() > MAX_HEADINGS)
            .then(|| format!("and {} more", headings.len() - MAX_HEADINGS)),
    )
}

fn note_on(ignored: Ignored) -> &'static str {
    match ignored {
        Ignored::OtherCells => "cells other than the game's were ignored",
        Ignored::NumberAfterGame => {
            "cells other than the game's were ignored; `dartscore check` checks totals"
        }
    }
}
