//! Any `Read` as numbered lines, in bounded memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub const MAX_LINE_LEN: usize = 4096;

/// A line without its ending.
pub struct Line<'a> {
    pub number: usize,
    /// Of a line that is too long, only one byte more than [`MAX_LINE_LEN`] is kept.
    pub bytes: &'a [u8],
}

impl Line<'_> {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes)
    }
}

/// Waiting is a step of its own, so that a caller can first pass on what it has.
pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    bytes: Vec<u8>,
    is_complete: bool,
    after_cr: bool,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        // The last line may have no ending of its own.
        let ended = decoded(source).chain(&b"\n"[..]);
        Self {
            reader: BufReader::with_capacity(1 << 16, Box::new(ended)),
            bytes: Vec::new(),
            is_complete: false,
            after_cr: false,
            number: 0,
        }
    }

    /// Waits for more input, and returns `false` at its end.
    pub fn wait(&mut self) -> io::Result<bool> {
        Ok(!self.reader.fill_buf()?.is_empty())
    }

    /// The next line, if its LF, CRLF or CR has arrived.
    pub fn next_arrived(&mut self) -> Option<Line<'_>> {
        if self.is_complete {
            self.bytes.clear();
        }
        if self.after_cr && self.reader.buffer().first()? == &b'\n' {
            self.reader.consume(1);
        }

        let arrived = self.reader.buffer();
        let end = arrived.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let piece = &arrived[..end.unwrap_or(arrived.len())];
        let room = MAX_LINE_LEN + 1 - self.bytes.len();
        self.bytes.extend_from_slice(&piece[..piece.len().min(room)]);
        self.is_complete = end.is_some();

        let Some(end) = end else {
            self.after_cr = false;
            self.reader.consume(piece.len());
            return None;
        };
        self.after_cr = arrived[end] == b'\r';
        self.reader.consume(end + 1);
        self.number += 1;
        Some(Line { number: self.number, bytes: &self.bytes })
    }
}

/// `source` without its byte-order mark, and in UTF-8 if that mark says UTF-16.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Files that were joined have a byte-order mark at each joint.
pub fn without_bom(line: &str) -> &str {
    line.trim_start_matches('\u{FEFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each of `pieces` arrives in a read of its own.
    fn lines(pieces: &[&'static [u8]]) -> Vec<String> {
        let empty: Box<dyn Read> = Box::new(io::empty());
        let mut lines =
            Lines::new(pieces.iter().fold(empty, |all, &next| Box::new(all.chain(next))));
        let mut found = Vec::new();
        while lines.wait().unwrap() {
            while let Some(line) = lines.next_arrived() {
                found.push(format!("{}:{}", line.number, line.text()));
            }
        }
        found
    }

    #[test]
    fn lines_are_the_same_wherever_the_input_pauses() {
        let text = b"one\r\n\ntwo\rthree\n\r\r\nlast";
        for pause in 0..=text.len() {
            let expected = ["1:one", "2:", "3:two", "4:three", "5:", "6:", "7:last"];
            assert_eq!(lines(&[&text[..pause], &text[pause..]]), expected, "{pause}");
        }
    }

    #[test]
    fn a_long_line_is_cut_one_byte_past_the_limit() {
        let cut = format!("1:{}", "x".repeat(4097));
        assert_eq!(lines(&[&[b'x'; 3000], &[b'x'; 3000], b"\nnext"]), [&cut, "2:next"]);
    }
}
