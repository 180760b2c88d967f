//! Any `Read` as numbered lines, in bounded memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub const MAX_LINE_LEN: usize = 4096;
/// For a row of a table, which may span lines.
pub const MAX_ROW_LEN: usize = 64 * 1024;

/// A line without its ending, or several that [`Lines::join_next`] has joined by LF.
pub struct Line<'a> {
    /// Of several, that of the first.
    pub number: usize,
    /// Of a line that is too long, only one byte more than the limit is kept.
    pub bytes: &'a [u8],
}

impl Line<'_> {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes)
    }

    /// The text of the last of several.
    pub fn last(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default())
    }
}

/// Waiting is a step of its own, so that a caller can first pass on what it has.
pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    max_len: usize,
    bytes: Vec<u8>,
    number: usize,
    state: State,
    endings: usize,
    after_cr: bool,
}

#[derive(PartialEq)]
enum State {
    BetweenLines,
    InLine,
    /// The line has been passed on as too long, and its end is still to come.
    PastLimit,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a, max_len: usize) -> Self {
        // The last line may have no ending of its own.
        let ended = decoded(source).chain(&b"\n"[..]);
        Self {
            reader: BufReader::with_capacity(1 << 16, Box::new(ended)),
            max_len,
            bytes: Vec::new(),
            number: 0,
            state: State::BetweenLines,
            endings: 0,
            after_cr: false,
        }
    }

    /// Waits for more input, and returns `false` at its end.
    pub fn wait(&mut self) -> io::Result<bool> {
        Ok(!self.reader.fill_buf()?.is_empty())
    }

    /// The next line, if its LF, CRLF or CR has arrived, or if it is already too long.
    pub fn next_arrived(&mut self) -> Option<Line<'_>> {
        if self.state == State::PastLimit && !self.read_to_ending() {
            return None;
        }
        if self.state != State::InLine {
            self.bytes.clear();
            self.number = self.endings + 1;
            self.state = State::InLine;
        }
        if self.read_to_ending() {
            self.state = State::BetweenLines;
        } else if self.bytes.len() > self.max_len {
            self.state = State::PastLimit;
        } else {
            return None;
        }
        Some(Line { number: self.number, bytes: &self.bytes })
    }

    /// Has the last line come again, with the next joined to it.
    pub fn join_next(&mut self) {
        self.bytes.push(b'\n');
        self.state = State::InLine;
    }

    /// Keeps as much as has arrived of the line and fits. Returns whether the line has ended.
    fn read_to_ending(&mut self) -> bool {
        if self.after_cr && self.reader.buffer().starts_with(b"\n") {
            self.reader.consume(1);
            self.after_cr = false;
        }
        let arrived = self.reader.buffer();
        let end = arrived.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let piece = &arrived[..end.unwrap_or(arrived.len())];
        let room = (self.max_len + 1).saturating_sub(self.bytes.len());
        self.bytes.extend_from_slice(&piece[..piece.len().min(room)]);

        let Some(end) = end else {
            self.after_cr &= piece.is_empty();
            self.reader.consume(piece.len());
            return false;
        };
        self.after_cr = arrived[end] == b'\r';
        self.reader.consume(end + 1);
        self.endings += 1;
        true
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

    /// Each of `pieces` arrives in a read of its own. A line that ends in `+` goes on.
    fn lines(pieces: &[&'static [u8]]) -> Vec<String> {
        let empty: Box<dyn Read> = Box::new(io::empty());
        let source = pieces.iter().fold(empty, |all, &next| Box::new(all.chain(next)));
        let mut lines = Lines::new(source, 9);
        let mut found = Vec::new();
        while lines.wait().unwrap() {
            while let Some(line) = lines.next_arrived() {
                if line.last().ends_with('+') {
                    lines.join_next();
                } else {
                    found.push(format!("{}:{}", line.number, line.text()));
                }
            }
        }
        found
    }

    #[track_caller]
    fn assert_lines_wherever_the_input_pauses(text: &'static [u8], expected: &[&str]) {
        for pause in 0..=text.len() {
            assert_eq!(lines(&[&text[..pause], &text[pause..]]), expected, "{pause}");
        }
    }

    #[test]
    fn a_line_has_any_of_three_endings() {
        let expected = ["1:one", "2:", "3:two", "4:three", "5:", "6:", "7:last"];
        assert_lines_wherever_the_input_pauses(b"one\r\n\ntwo\rthree\n\r\r\nlast", &expected);
    }

    #[test]
    fn joined_lines_have_the_number_of_the_first() {
        let expected = ["1:a", "2:b+\nc+\nd", "5:e"];
        assert_lines_wherever_the_input_pauses(b"a\nb+\r\nc+\rd\ne", &expected);
    }

    #[test]
    fn a_long_line_is_cut_one_byte_past_the_limit() {
        let expected = ["1:0123456789", "2:01234+\n678", "4:next"];
        assert_lines_wherever_the_input_pauses(b"0123456789abc\r\n01234+\n6789a\nnext", &expected);
    }

    #[test]
    fn a_long_line_comes_before_its_end() {
        let mut lines = Lines::new(io::repeat(b'x').take(1 << 20), 9);
        let mut lengths = Vec::new();
        // The first read may bring only the three bytes that could be a byte-order mark.
        for _ in 0..3 {
            lines.wait().unwrap();
            lengths.extend(lines.next_arrived().map(|line| line.bytes.len()));
        }
        assert_eq!(lengths, [10]);
    }
}
