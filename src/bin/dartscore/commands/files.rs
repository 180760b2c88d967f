//! The loop over files and their lines that scoring and `check` share.

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::input::lines::{Line, Lines};
use crate::input::reader::Reader;
use crate::input::row::{NoRow, Row};
use crate::output::console::Console;
use crate::output::judged;
use crate::output::log::{self, Log};

/// Reads each line by `rule`. Passes each row to `take`, with the index of its file, and reports
/// all else. Returns how many lines were unreadable, or `None` if no file could be read at all.
pub fn read_rows<T>(
    files: &[PathBuf],
    new_reader: impl Fn() -> Reader,
    rule: impl Fn(&mut Reader, &Line) -> Result<Row<T>, NoRow>,
    console: &mut Console,
    mut take: impl FnMut(usize, &Line, Row<T>, &mut Console) -> io::Result<()>,
) -> io::Result<Option<u64>> {
    let mut log = Log::default();
    let mut read_any = false;
    for (index, path) in files.iter().enumerate() {
        let name = name(path);
        let mut reader = new_reader();
        let unreadable_before = log.unreadable();
        let end = each_line(path, console, |line, console| match rule(&mut reader, line) {
            Ok(row) => {
                log.row(&row);
                take(index, line, row, console).map(ControlFlow::Continue)
            }
            Err(why) => log.no_row(&name, line, why, console),
        })?;
        judged::notes(&name, reader.judged(), console)?;

        let is_read = reader.found_game() || log.unreadable() > unreadable_before;
        read_any |= is_read;
        match (end, reader.finish()) {
            (End::Failed(error), _) => log::cannot_read(&name, &error, console)?,
            (End::Reached, Err(refusal)) => log.refusal(&name, &refusal, console)?,
            // A bad line has its own error, and one is enough.
            (End::Reached, Ok(())) if !is_read => {
                read_any = true;
                log::no_game(&name, console)?;
            }
            (End::Reached | End::Refused, _) => {}
        }
    }
    log.summarize(console)?;
    Ok(read_any.then(|| log.unreadable()))
}

/// A failure to read ends one file. It is kept apart from a failure to write, which ends all.
enum End {
    Reached,
    Refused,
    Failed(io::Error),
}

fn each_line(
    path: &Path,
    console: &mut Console,
    mut take: impl FnMut(&Line, &mut Console) -> io::Result<ControlFlow<()>>,
) -> io::Result<End> {
    let mut lines = match open(path) {
        Ok(lines) => lines,
        Err(error) => return Ok(End::Failed(error)),
    };
    loop {
        match lines.wait() {
            Ok(true) => {}
            Ok(false) => return Ok(End::Reached),
            Err(error) => return Ok(End::Failed(error)),
        }
        while let Some(line) = lines.next_arrived() {
            if take(&line, console)?.is_break() {
                return Ok(End::Refused);
            }
        }
        // Flushing only before a wait suits both slow and fast writers.
        console.out.flush()?;
    }
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

fn open(path: &Path) -> io::Result<Lines<'static>> {
    if path == Path::new("-") {
        return Ok(Lines::new(io::stdin()));
    }
    Ok(Lines::new(File::open(path)?))
}
