//! The loop over files and their lines that scoring and `check` share.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::input::lines::{Line, Lines};
use crate::input::reader::Reader;
use crate::input::row::{Outcome, Row};
use crate::output::console::{Console, Status};
use crate::output::log::Log;

/// Passes each row to `take`, with the index of its file, and reports all else. Returns how many
/// lines were unreadable, or `None` if no file could be read at all.
pub fn read_rows<T>(
    files: &[PathBuf],
    strict: bool,
    rule: impl Fn(&mut Reader, &Line) -> Outcome<T>,
    console: &mut Console,
    mut take: impl FnMut(usize, &Line, Row<T>, &mut Console) -> io::Result<()>,
) -> io::Result<Option<u64>> {
    let mut log = Log::default();
    let mut read_any = false;
    for (index, path) in files.iter().enumerate() {
        let (name, mut reader) = (name(path), Reader::new(strict));
        let failure = match open(path) {
            Err(error) => Some(error),
            Ok(mut lines) => loop {
                match lines.wait() {
                    Ok(true) => read_any = true,
                    end => break end.err(),
                }
                while let Some(line) = lines.next_arrived() {
                    match rule(&mut reader, &line) {
                        Ok(row) => {
                            log.row(&row);
                            take(index, &line, row, console)?;
                        }
                        Err(why) => log.no_row(&name, &line, why, console)?,
                    }
                }
                // Flushing only before a wait suits both slow and fast writers.
                console.out.flush()?;
            },
        };
        if let Some(error) = failure {
            console.error(Status::Trouble, format_args!("cannot read {name}: {error}"))?;
        } else if !reader.found_game() {
            console.error(Status::Bad, format_args!("no game in {name}"))?;
        }
    }
    log.summarize(console)?;
    Ok(read_any.then(|| log.unreadable()))
}

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

fn open(path: &Path) -> io::Result<Lines<'static>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(Lines::new(source))
}
