//! A file or standard input as numbered lines, in bounded memory.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::output::console::{Console, Fatal};

const MAX_LINE_LEN: usize = 4096;

pub struct Lines {
    file: String,
    reader: BufReader<Box<dyn Read>>,
    text: Vec<u8>,
    number: usize,
    after_cr: bool,
}

/// A line without its ending. It prints as `file:number`.
pub struct Line<'a> {
    pub file: &'a str,
    pub number: usize,
    pub text: &'a [u8],
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.number)
    }
}

impl Lines {
    pub fn stdin() -> Self {
        Self::new("<stdin>".into(), io::stdin())
    }

    pub fn file(path: &Path) -> Result<Self, Fatal> {
        let file = path.display().to_string();
        match File::open(path) {
            Ok(opened) => Ok(Self::new(file, opened)),
            Err(source) => Err(Fatal::Read { file, source }),
        }
    }

    fn new(file: String, bytes: impl Read + 'static) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Self {
            file,
            reader: BufReader::with_capacity(1 << 16, Box::new(decoded)),
            text: Vec::new(),
            number: 0,
            after_cr: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.file
    }

    /// The next line that is not too long. Those that are, it rejects.
    pub fn next(&mut self, console: &mut Console) -> Result<Option<Line<'_>>, Fatal> {
        while self.read_line(&mut console.out)? {
            self.number += 1;
            if self.text.len() <= MAX_LINE_LEN {
                return Ok(Some(self.line()));
            }
            let line = self.line();
            console
                .reject_because(format_args!("{line}: the line is over {MAX_LINE_LEN} bytes"))?;
        }
        Ok(None)
    }

    fn line(&self) -> Line<'_> {
        Line { file: &self.file, number: self.number, text: &self.text }
    }

    /// Reads past the next LF, CRLF or CR, and keeps at most one byte more than a line may have.
    /// Returns `false` at the end of the input.
    fn read_line(&mut self, out: &mut impl Write) -> Result<bool, Fatal> {
        self.text.clear();
        loop {
            // Flushing only before a read that may wait suits both slow and fast writers.
            if self.reader.buffer().is_empty() {
                out.flush()?;
            }
            let chunk = self
                .reader
                .fill_buf()
                .map_err(|source| Fatal::Read { file: self.file.clone(), source })?;
            if chunk.is_empty() {
                return Ok(!self.text.is_empty());
            }

            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (len, ending) = (end.unwrap_or(chunk.len()), end.map(|end| chunk[end]));
            let room = MAX_LINE_LEN + 1 - self.text.len();
            self.text.extend_from_slice(&chunk[..len.min(room)]);
            self.reader.consume(len + usize::from(ending.is_some()));

            let completes_crlf = self.after_cr && len == 0 && ending == Some(b'\n');
            self.after_cr = ending == Some(b'\r');
            if ending.is_some() && !completes_crlf {
                return Ok(true);
            }
        }
    }
}
