//! Caret reports, in the manner of rustc.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use core::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::{Alternatives, Expected, Fault, ParseError};
use crate::text::{characters, is_visible};

/// How many characters are shown of the span, and of the input on each side of it.
const MAX_SHOWN: usize = 24;

/// A [`ParseError`] drawn over its input, from [`ParseError::report`].
///
/// It prints as several lines with no final newline. Control and invisible characters and invalid
/// UTF-8 are spelled out, and a long input is cut down to the part around the fault.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report<'a> {
    error: &'a ParseError,
    input: &'a [u8],
    file: Option<&'a str>,
    line: Option<usize>,
    color: bool,
}

impl ParseError {
    /// Shows this error under `input`, which should be the input that failed. Any other input
    /// gives a misleading report, but no panic. Needs the `report` feature.
    ///
    /// ```
    /// let input = "1S**2D3T";
    /// let error = dartscore::parse(input).unwrap_err();
    /// let report = error.report(input).file("games.txt").line(7);
    /// assert_eq!(report.to_string(), "\
    /// error: unexpected second modifier `*`
    ///  --> games.txt:7
    ///   |
    /// 7 | 1S**2D3T
    ///   |    ^ expected points (0 to 10)
    ///   |
    ///   = help: a throw takes one modifier; keep only one");
    /// ```
    pub fn report<'a>(&'a self, input: &'a (impl AsRef<[u8]> + ?Sized)) -> Report<'a> {
        Report { error: self, input: input.as_ref(), file: None, line: None, color: false }
    }
}

impl<'a> Report<'a> {
    /// Names the file that the input came from.
    pub fn file(mut self, file: &'a str) -> Self {
        self.file = Some(file);
        self
    }

    /// Gives the number of the line that the input came from.
    pub fn line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// Turns ANSI colour on or off. It starts off.
    pub fn color(mut self, color: bool) -> Self {
        self.color = color;
        self
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = Level::ERROR.primary_title(self.error.fault.to_string());

        let (source, span) = excerpt(self.input, self.error.span());
        let label = format!("expected {}", Alternatives(self.error.expected));
        let snippet = Snippet::source(source)
            .line_numbering(self.line.is_some())
            .line_start(self.line.unwrap_or(1))
            .annotation(AnnotationKind::Primary.span(span).label(label));
        let body = Group::with_level(Level::ERROR)
            .element(snippet)
            .elements(help(self.error).map(|help| Level::HELP.message(help)));

        let renderer = if self.color { Renderer::styled() } else { Renderer::plain() };
        writeln!(f, "{}", renderer.render(&[Group::with_title(title)]))?;
        // The snippet could print this line, but would add a column counted in the excerpt.
        if let Some(file) = self.file {
            let file: String = spell_out(file.as_bytes()).collect();
            match self.line.map(|line| line.to_string()) {
                Some(line) => writeln!(f, "{}--> {file}:{line}", " ".repeat(line.len()))?,
                None => writeln!(f, "--> {file}")?,
            }
        }
        f.write_str(&renderer.render(&[body]))
    }
}

/// The fix, where the error does not already make it plain.
fn help(error: &ParseError) -> Option<String> {
    let help = match (&error.fault, error.suggestion) {
        (Fault::UnexpectedCharacter('ㄱ'..='ㅣ'), Some(game)) => {
            &format!("the keyboard is in Korean mode; switch it to English and write `{game}`")
        }
        // Elsewhere, English letters would be no better.
        (Fault::UnexpectedCharacter('ㄱ'..='ㅣ'), None) if error.expected == [Expected::Bonus] => {
            "the keyboard is in Korean mode; switch it to English"
        }
        (_, Some(game)) => &format!("write `{game}`"),
        (Fault::ExtraModifier(_), _) => "a throw takes one modifier; keep only one",
        _ if error.is_dartboard_notation => {
            "points come first here, as in `2D`; real dartboard notation is scored differently"
        }
        // UTF-16 taken for UTF-8 is full of NULs, and U+FFFD is what a failed decoding leaves.
        (Fault::InvalidUtf8(_) | Fault::UnexpectedCharacter('\0' | '\u{FFFD}'), _) => {
            "save the text as UTF-8"
        }
        _ => return None,
    };
    Some(help.into())
}

/// One safe line of the input around `span`, and where the span lies in that line.
fn excerpt(input: &[u8], span: Range<usize>) -> (String, Range<usize>) {
    let (rest, after) = input.split_at(span.end.min(input.len()));
    let (before, inside) = rest.split_at(span.start.min(rest.len()));
    let (before, inside, after) = (tail(before), head(inside), head(after));
    let span = before.len()..before.len() + inside.len();
    (before + &inside + &after, span)
}

fn head(text: &[u8]) -> String {
    let mut pieces = spell_out(text);
    let shown: String = pieces.by_ref().take(MAX_SHOWN).collect();
    shown + pieces.next().map_or("", |_| "...")
}

fn tail(text: &[u8]) -> String {
    let cut = characters(text).count().saturating_sub(MAX_SHOWN);
    let shown: String = spell_out(text).skip(cut).collect();
    String::from(if cut > 0 { "..." } else { "" }) + &shown
}

/// Each character of `text` in a form that is safe to print.
fn spell_out(text: &[u8]) -> impl Iterator<Item = String> {
    characters(text).map(|character| match character.value {
        Some(c) if is_visible(c) => c.into(),
        Some(c) => format!("<U+{:04X}>", u32::from(c)),
        None => {
            let bytes = text[character.span].iter();
            bytes.fold(String::new(), |shown, byte| shown + &format!("<{byte:#04X}>"))
        }
    })
}
