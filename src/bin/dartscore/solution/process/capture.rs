//! What a process prints, in bounded memory.

use std::io::{self, PipeReader, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// So much is kept of the start, which is shown, and of the end, where a crash gives its reason.
const MAX_KEPT: usize = 8192;

/// Top-level code has finished where a driver prints this.
const LOADED: u8 = 0x1E;

pub struct Capture(Receiver<Vec<u8>>);

impl Capture {
    /// Reads all the time, since a full pipe would make the process look as if it hung.
    pub fn start(mut pipe: PipeReader) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut kept = Kept::default();
            // After a failure to read, what has come is still worth showing.
            let _ = io::copy(&mut pipe, &mut kept);
            sender.send(kept.bytes)
        });
        Self(receiver)
    }

    /// What came after [`LOADED`], or all if that never came. The process must have ended.
    pub fn text(&self) -> String {
        // A process that has left the group may hold the pipe open for ever.
        let bytes = self.0.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
    }
}

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    is_loaded: bool,
}

impl Write for Kept {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(more);
        if !self.is_loaded
            && let Some(mark) = self.bytes.iter().position(|&byte| byte == LOADED)
        {
            self.is_loaded = true;
            self.bytes.drain(..=mark);
        }
        if self.bytes.len() > 2 * MAX_KEPT {
            let middle = MAX_KEPT..self.bytes.len() - MAX_KEPT;
            self.bytes.splice(middle, *b"\n...\n");
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(pieces: &[&str]) -> String {
        let mut kept = Kept::default();
        for piece in pieces {
            kept.write_all(piece.as_bytes()).unwrap();
        }
        String::from_utf8(kept.bytes).unwrap()
    }

    #[test]
    fn what_precedes_the_first_mark_is_dropped() {
        assert_eq!(kept(&["no ", "mark"]), "no mark");
        assert_eq!(kept(&["top", "level\x1Egame", "\x1E"]), "game\x1E");
    }

    #[test]
    fn a_flood_loses_its_middle() {
        let [start, middle, end] = ["a", "b", "c"].map(|letter| letter.repeat(8192));
        assert_eq!(kept(&[&start, &end]), format!("{start}{end}"));
        assert_eq!(kept(&[&start, &middle, &middle, &end]), format!("{start}\n...\n{end}"));
    }
}
