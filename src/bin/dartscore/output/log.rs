//! What is said of the input: its faults as they come, and a summary at the end.

use std::fmt::Display;
use std::io;
use std::path::Path;

use dartscore::{Game, Report};

use super::console::{Console, Status};
use super::line_list::LineList;
use super::refusal;
use super::task::Task;
use super::text::{count, quoted};
use crate::input::lines::Line;
use crate::input::{
    HeadingLine, Ignored, KnownBy, MAX_LINES_ABOVE, NoRow, Outcome, Refusal, Row, Settled, Until,
};

const MAX_ERRORS: u64 = 20;

#[derive(Default)]
pub struct Log {
    task: Task,
    rows: u64,
    errors_shown: u64,
    errors_not_shown: u64,
    refusals: u64,
    strays_below_headings: u64,
    skipped: LineList,
    strays: LineList,
    file_has_a_bad_row: bool,
    a_file_lacked_games: bool,
    first_respelled: Option<(String, Game)>,
    ignored: Option<Ignored>,
}

impl Log {
    pub fn new(task: Task) -> Self {
        Self { task, ..Self::default() }
    }

    pub fn unreadable(&self) -> u64 {
        let errors = self.errors_shown + self.errors_not_shown;
        errors + self.refusals + self.strays_below_headings + self.strays.count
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

    pub fn start_file(&mut self) {
        self.file_has_a_bad_row = false;
    }

    /// Takes the lines that were held at the top of a file.
    pub fn settled(
        &mut self,
        file: &str,
        settled: Settled,
        console: &mut Console,
    ) -> io::Result<()> {
        let Settled { until, heading_line, outcomes } = settled;
        if let (Until::FirstRow, Some(heading_line)) = (until, heading_line) {
            return self.above_a_table(file, heading_line, outcomes, console);
        }
        let has_lines = !outcomes.is_empty();
        let has_strays = outcomes.iter().any(Outcome::is_stray);
        for Outcome { number, text, why } in outcomes {
            self.no_row(file, &Line { number, bytes: text.as_bytes() }, why, console)?;
        }
        // A row whose game is only mistyped has its own error, and does not lack a game.
        let lacks_games = has_strays || (has_lines && !self.file_has_a_bad_row);
        match until {
            Until::FirstRow => {}
            Until::EndOfFile => self.a_file_lacked_games |= lacks_games,
            Until::Limit { line } => {
                let fault = format!("no row has come within the limit of {MAX_LINES_ABOVE} lines");
                let hint =
                    if lacks_games { format!("; {}", self.task.hint()) } else { String::new() };
                console.error(Status::Bad, format_args!("{file}:{line}: {fault}{hint}"))?;
            }
        }
        Ok(())
    }

    /// A line with no game may have been meant as the headings, so its error says which those are.
    fn above_a_table(
        &mut self,
        file: &str,
        HeadingLine { number, known_by }: HeadingLine,
        outcomes: Vec<Outcome>,
        console: &mut Console,
    ) -> io::Result<()> {
        let fault = format!("no game between the headings on line {number} and the first row");
        let has_strays = outcomes.iter().any(Outcome::is_stray);
        let mut strays = LineList::default();
        for Outcome { number, text, why } in outcomes {
            let line = Line { number, bytes: text.as_bytes() };
            match why {
                NoRow::Stray if self.task.is_verbose() => {
                    self.bad_line(file, &line, format_args!("a line with {fault}"), console)?;
                }
                NoRow::Stray => strays.add(file, &line),
                why => self.no_row(file, &line, why, console)?,
            }
        }
        if strays.count > 0 {
            self.strays_below_headings += strays.count;
            let lines = count(strays.count, "line");
            console.error(Status::Bad, format_args!("{file} has {lines} with {fault}"))?;
            strays.show(self.task, console)?;
        }
        if has_strays && let Some(advice) = advice_on_strays(known_by) {
            console.note(advice)?;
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
        self.file_has_a_bad_row |= matches!(why, NoRow::Mistyped { .. } | NoRow::Unreadable(_));
        match why {
            NoRow::Blank | NoRow::Held | NoRow::Unfinished => {}
            NoRow::Heading if self.task.is_verbose() => {
                console.note(format_args!("{file}:{}: skipped a heading line", line.number))?;
                console.details([quoted(&line.text())])?;
            }
            NoRow::Heading => self.skipped.add(file, line),
            NoRow::Stray if self.task.is_verbose() => {
                self.bad_line(file, line, "a line with no game", console)?;
            }
            NoRow::Stray => {
                console.raise(Status::Bad);
                self.strays.add(file, line);
            }
            NoRow::Mistyped { typed, error } => {
                self.bad_game(error.report(&typed).file(file).line(line.number), console)?;
            }
            NoRow::Unreadable(doubt) => self.bad_line(file, line, doubt, console)?,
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
        if refusal::status(why) == Status::Bad {
            self.refusals += 1;
        }
        // It is shown however many errors came before it, since rows were left unread.
        refusal::report(file, line, why, console)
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
        if self.errors_not_shown > 0 {
            console.note(self.task.not_shown(self.errors_not_shown, "error"))?;
        }
        if self.strays.count > 0 {
            let lines = count(self.strays.count, "line");
            console
                .error(Status::Bad, format_args!("{lines} with no game, perhaps debug output"))?;
            self.strays.show(self.task, console)?;
        }
        if self.a_file_lacked_games && matches!(self.task, Task::Check { .. }) {
            console.note(self.task.hint())?;
        }
        if self.skipped.count > 0 {
            console.note(format_args!("skipped {}", count(self.skipped.count, "heading line")))?;
            self.skipped.show(self.task, console)?;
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

    fn bad_line(
        &mut self,
        file: &str,
        line: &Line,
        fault: impl Display,
        console: &mut Console,
    ) -> io::Result<()> {
        self.error(console, |console| {
            console.error(Status::Bad, format_args!("{file}:{}: {fault}", line.number))?;
            console.details([quoted(&line.text())])
        })
    }

    /// Counts an error. Without `--verbose`, it calls `show` only for the first few.
    fn error(
        &mut self,
        console: &mut Console,
        show: impl FnOnce(&mut Console) -> io::Result<()>,
    ) -> io::Result<()> {
        console.raise(Status::Bad);
        if self.errors_shown == MAX_ERRORS && !self.task.is_verbose() {
            self.errors_not_shown += 1;
            return Ok(());
        }
        self.errors_shown += 1;
        show(console)
    }
}

pub fn cannot_read(file: &str, error: &io::Error, console: &mut Console) -> io::Result<()> {
    console.error(Status::Trouble, format_args!("cannot read {file}: {error}"))
}

pub fn no_game(file: &str, console: &mut Console) -> io::Result<()> {
    console.error(Status::Bad, format_args!("no game in {file}"))
}

/// For lines with no game between the headings and the first row.
fn advice_on_strays(headings: KnownBy) -> Option<&'static str> {
    match headings {
        // That heading decides alone, whatever the game's column is called.
        KnownBy::Name => None,
        KnownBy::GameHeading => Some(
            "if a line between the headings and the first row is not meant as a row, \
             remove that line",
        ),
        KnownBy::Shape => Some(
            "if a later line is the headings, call the game's column `game`, \
             or remove the lines above it",
        ),
    }
}

fn note_on(ignored: Ignored) -> &'static str {
    match ignored {
        Ignored::OtherCells => "cells other than the game's were ignored",
        Ignored::NumberAfterGame => {
            "cells other than the game's were ignored; `dartscore check` checks totals"
        }
    }
}
