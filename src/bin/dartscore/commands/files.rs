//! The loop over files and their lines that scoring and `check` share.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::input::lines::{Line, Lines};
use crate::input::{Above, NoRow, Reader, Refusal, Row};
use crate::output::console::Console;
use crate::output::judged;
use crate::output::log::{self, Log};
use crate::output::task::Task;

/// Passes each row to `take`, with the index of its file, and reports all else. Returns how many
/// lines were unreadable, or `None` if no file could be read at all.
pub fn read_rows<R: Reader>(
    files: &[PathBuf],
    new_reader: impl Fn() -> R,
    task: Task,
    console: &mut Console,
    mut take: impl FnMut(usize, &Line, Row<R::Claim>, &mut Console) -> io::Result<()>,
) -> io::Result<Option<u64>> {
    let mut log = Log::new(task);
    let mut a_file_had_no_game = false;
    for (index, path) in files.iter().enumerate() {
        let name = name(path);
        let mut reader = new_reader();
        log.start_file();
        let rows_before = log.rows_seen();
        let end = read_file(path, &mut reader, &mut log, console, |line, row, console| {
            take(index, line, row, console)
        })?;
        if let Some(column) = reader.judged_column() {
            judged::note(&name, column, console)?;
        }
        if reader.has_spaced_columns() {
            judged::note_on_spaces(&name, console)?;
        }
        match end {
            End::Failed(error) => log::cannot_read(&name, &error, console)?,
            End::Refused { refusal, line } => log.refusal(&name, line, &refusal, console)?,
            // A bad line has its own error, and one is enough.
            End::Reached if log.rows_seen() > rows_before => {}
            End::Reached => {
                a_file_had_no_game = true;
                log::no_game(&name, console)?;
            }
        }
    }
    log.summarize(console)?;
    Ok((a_file_had_no_game || log.rows_seen() > 0).then(|| log.unreadable()))
}

/// A failure to read ends one file. It is kept apart from a failure to write, which ends all.
enum End {
    Reached,
    /// There is no `line` if only the end of the file shows the fault.
    Refused {
        refusal: Refusal,
        line: Option<usize>,
    },
    Failed(io::Error),
}

fn read_file<R: Reader>(
    path: &Path,
    reader: &mut R,
    log: &mut Log,
    console: &mut Console,
    mut take: impl FnMut(&Line, Row<R::Claim>, &mut Console) -> io::Result<()>,
) -> io::Result<End> {
    let file = name(path);
    let mut lines = match open(path, R::MAX_LEN) {
        Ok(lines) => lines,
        Err(error) => return Ok(End::Failed(error)),
    };
    let mut above = Above::default();
    loop {
        match lines.wait() {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => return Ok(End::Failed(error)),
        }
        while let Some(line) = lines.next_arrived() {
            let read = reader.read(&line, &mut above);
            if let Some(settled) = above.take_settled() {
                log.settled(&file, settled, console)?;
            }
            match read {
                Ok(row) => {
                    log.row(&row);
                    take(&line, row, console)?;
                }
                Err(NoRow::Unfinished) => lines.join_next(),
                Err(NoRow::Refused(refusal)) => {
                    return Ok(End::Refused { refusal, line: Some(line.number) });
                }
                Err(why) => log.no_row(&file, &line, why, console)?,
            }
        }
        // Flushing only before a wait suits both slow and fast writers.
        console.out.flush()?;
    }
    if let Err(refusal) = reader.finish(&mut above) {
        return Ok(End::Refused { refusal, line: None });
    }
    if let Some(settled) = above.take_settled() {
        log.settled(&file, settled, console)?;
    }
    Ok(End::Reached)
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

fn open(path: &Path, max_len: usize) -> io::Result<Lines<'static>> {
    if path == Path::new("-") {
        return Ok(Lines::new(io::stdin(), max_len));
    }
    Ok(Lines::new(File::open(path)?, max_len))
}
