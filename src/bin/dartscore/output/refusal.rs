//! Why a file, or the rest of it, is not read.

use std::io;
use std::rc::Rc;

use super::console::{Console, Status};
use super::text::quoted;
use crate::input::lines::MAX_ROW_LEN;
use crate::input::{Doubt, MAX_LINES_ABOVE, Refusal, Until};

const MAX_HEADINGS: usize = 20;

/// `Bad` where a row is at fault, and `Trouble` where `--total` does not fit the file.
pub fn status(why: &Refusal) -> Status {
    match why {
        Refusal::NotText | Refusal::TooLong | Refusal::OpenQuote { .. } => Status::Bad,
        Refusal::Drawn
        | Refusal::SplitBySpaces { .. }
        | Refusal::NoHeading { .. }
        | Refusal::HeadingTwice { .. } => Status::Trouble,
    }
}

pub fn report(
    file: &str,
    line: Option<usize>,
    why: &Refusal,
    console: &mut Console,
) -> io::Result<()> {
    console.error(status(why), message(file, line, why))?;
    let (Refusal::NoHeading { headings, .. } | Refusal::HeadingTwice { headings, .. }) = why else {
        return Ok(());
    };
    let listed = headings.iter().zip(1..=MAX_HEADINGS);
    console.details(listed.map(|(text, number)| format!("{number}: {}", quoted(text))))?;
    if headings.len() > MAX_HEADINGS {
        console.details([format!("and {} more", headings.len() - MAX_HEADINGS)])?;
    }
    Ok(())
}

fn message(file: &str, line: Option<usize>, why: &Refusal) -> String {
    let place = line.map_or_else(|| file.into(), |line| format!("{file}:{line}"));
    match why {
        Refusal::NotText => format!("{file} is not UTF-8 text, so save it as CSV in UTF-8"),
        Refusal::TooLong => format!(
            "{place}: the row is over {} KiB, perhaps for a quote that is not closed; \
             the rest of the file is not read",
            MAX_ROW_LEN / 1024
        ),
        Refusal::OpenQuote { line } => {
            format!("{file}:{line}: a quote in this row is still open at the end of the file")
        }
        Refusal::Drawn => format!("{file}: {}", Doubt::Drawn),
        Refusal::SplitBySpaces { until } => {
            let fault = "--total does not split at spaces, so save it as CSV with headings";
            match until {
                Until::Limit { .. } => {
                    format!("{file}: {fault}; only its first {MAX_LINES_ABOVE} lines were searched")
                }
                Until::FirstRow | Until::EndOfFile => format!("{file}: {fault}"),
            }
        }
        Refusal::NoHeading { name, headings, until } => {
            let fault = match until {
                Until::FirstRow => {
                    format!("{place}: the heading `{name}` is not above the first row")
                }
                Until::Limit { .. } => format!(
                    "{file} has no heading `{name}` in its first {MAX_LINES_ABOVE} lines, \
                     and only those were searched"
                ),
                Until::EndOfFile => format!("{file} has no heading `{name}`"),
            };
            format!("{fault}; {}", advice_on(headings))
        }
        Refusal::HeadingTwice { name, headings } => {
            format!("{file} has the heading `{name}` more than once; {}", advice_on(headings))
        }
    }
}

fn advice_on(headings: &[Rc<str>]) -> &'static str {
    if headings.is_empty() {
        "save it as CSV with the headings above all rows, as --total does not split at spaces"
    } else if headings.iter().any(|heading| heading.contains(char::REPLACEMENT_CHARACTER)) {
        "its headings are not UTF-8, so save it as CSV in UTF-8, or give the column's number"
    } else {
        "give one of these, or its number"
    }
}
