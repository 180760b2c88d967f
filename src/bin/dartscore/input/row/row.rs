//! What a line can turn out to be: a row, or else the reason why it is none.

use std::ops::Range;
use std::rc::Rc;

use dartscore::{Game, ParseError, evaluate, parse};
use nom::Offset;
use thiserror::Error;

use super::marks::{QUOTES, is_separator};
use super::number::integer;
use crate::input::lines::{Line, MAX_LINE_LEN};

/// A game, and a [`Claim`] if one was asked for.
pub struct Row<T> {
    pub game: Game,
    pub claim: T,
    /// The game as it was typed, if more than quotes and space set that apart.
    pub respelled: Option<String>,
    pub ignored: Option<Ignored>,
}

impl Row<Claim> {
    pub fn is_right(&self) -> bool {
        self.claim.total == Some(evaluate(self.game))
    }
}

/// A game as it was `typed`, if more than quotes and space set that apart from the notation.
pub fn respelled(typed: &str) -> Option<String> {
    let bare = typed.trim_matches(|c| is_separator(c) || QUOTES.contains(&c));
    parse(bare).is_err().then(|| bare.into())
}

pub struct Claim {
    /// Where it is in the line's text.
    pub span: Range<usize>,
    /// `None` for what is no game's total, such as `NaN` or `37.5`.
    pub total: Option<i32>,
}

impl Claim {
    /// `claim` is a slice of `text`.
    pub fn within(text: &str, claim: &str) -> Self {
        let start = text.offset(claim);
        Self { span: start..start + claim.len(), total: integer(claim) }
    }

    /// What it says, with CSV's `""` as the one quote that it stands for.
    pub fn text(&self, line: &Line) -> String {
        line.text()[self.span.clone()].replace("\"\"", "\"")
    }
}

/// What a row held besides what was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ignored {
    OtherCells,
    NumberAfterGame,
}

pub enum NoRow {
    Blank,
    /// It stands above the first row, and what it is will be settled later.
    Held,
    /// Headings or a title, which are skipped.
    Heading,
    /// A quoted cell is open. The line is to come again, with the next one joined to it.
    Unfinished,
    /// No game, nothing like one, and no heading.
    Stray,
    Mistyped {
        typed: Vec<u8>,
        error: ParseError,
    },
    Unreadable(Doubt),
    Refused(Refusal),
}

impl From<Doubt> for NoRow {
    fn from(doubt: Doubt) -> Self {
        Self::Unreadable(doubt)
    }
}

impl From<Refusal> for NoRow {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What ends the holding of a file's first lines, and so the search for its headings.
#[derive(Clone, Copy, Debug)]
pub enum Until {
    FirstRow,
    /// That `line` is the first for which there is no room.
    Limit {
        line: usize,
    },
    EndOfFile,
}

/// Why the rest of a file is not read.
#[derive(Debug)]
pub enum Refusal {
    NotText,
    TooLong,
    OpenQuote { line: usize },
    Drawn,
    SplitBySpaces { until: Until },
    NoHeading { name: String, headings: Vec<Rc<str>>, until: Until },
    HeadingTwice { name: String, headings: Vec<Rc<str>> },
}

#[derive(Debug, Error)]
pub enum Doubt {
    #[error("the line is over {MAX_LINE_LEN} bytes")]
    TooLong,
    #[error("no total after the game")]
    NoTotal,
    #[error("no total, as the cell after the game is empty")]
    EmptyCell,
    #[error("no total in the cell before the game, where the file's first row has it")]
    NoTotalBefore,
    #[error("totals come first in this file, so a row is a total and a game, and nothing more")]
    MoreThanTotalAndGame,
    #[error("a word and then a number stand where the total should")]
    WordThenNumber,
    #[error("the total's quote is not closed on this line")]
    OpenTotal,
    #[error("what follows the total may be a second answer, as it is no sum or comment")]
    NoRemark,
    #[error("the column `{0:.100}` follows the total, and may be meant for a second answer")]
    FurtherHeading(Rc<str>),
    #[error("the column `{0}` stands where the total should, and is for remarks")]
    RemarkForTotal(Rc<str>),
    #[error(
        "the row leaves one of the table's {0} columns empty, which may be meant for an answer"
    )]
    EmptyColumn(usize),
    #[error("a drawn table is not read, as it may leave rows out; save it as CSV")]
    Drawn,
    #[error("the `#` may be a modifier or start a comment")]
    DetachedHash,
    #[error("the minus stands apart from the number, and may be its sign or only a dash")]
    DetachedMinus,
    #[error("a second game is on the line")]
    SecondGame,
    #[error("the game shares its cell with other text")]
    SharedCell,
    #[error(
        "the game is cut unevenly, so its start or its end may belong to another column; \
         if it is one game, write it in one piece"
    )]
    UnevenCut,
    #[error("a number follows the game; `dartscore check` checks totals")]
    NumberAfterGame,
    #[error("--strict takes a game, one tab or space, and a plain integer")]
    NotExact,
    #[error("no total in column {0}")]
    NoTotalInColumn(usize),
    #[error("column {0} holds the game; --total names the column of totals")]
    GameInColumn(usize),
    #[error("the table's delimiter (tab , ; |) does not set the game apart in a cell of its own")]
    GameIsNoCell,
    #[error("a stray quote in this row runs on into a later one")]
    StrayQuote,
    #[error("the row has {cells} cells under {headings} headings; --total also takes a number")]
    MoreCellsThanHeadings { cells: usize, headings: usize },
    #[error("the row is short, and its first bar may be an outer one or end an empty cell")]
    OpeningBar,
}
