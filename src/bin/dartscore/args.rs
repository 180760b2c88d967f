//! The command line.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::help::{
    CHECK_RULES, CHECK_USES, EXAMPLES, EXIT_CODES, TEST_RULES, TEST_USES, languages,
};
use crate::input::Column;
use crate::solution::prepare::language::all_names;

/// Scores games of Kakao's Dart Game, a total per line
#[derive(Parser)]
#[command(version, bin_name = "dartscore", args_conflicts_with_subcommands = true)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}"))]
pub struct Args {
    /// Games to score; with none, they are read from standard input, one per line
    #[arg(value_name = "GAME")]
    pub games: Vec<OsString>,

    /// Read the games from each FILE; - is standard input
    #[arg(long = "file", value_name = "FILE", num_args = 1.., conflicts_with = "games")]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub scoring: Scoring,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Scoring {
    /// Show the working, throw by throw
    #[arg(long)]
    pub explain: bool,

    /// Print GAME<TAB>TOTAL, with the game in canonical form
    #[arg(long, conflicts_with = "explain")]
    pub pairs: bool,

    /// Accept only lines that are exactly a game; a BOM, UTF-16, CRLF and empty lines still pass
    #[arg(long)]
    pub strict: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = format!("Run a solution in {} on every game", all_names()))]
    #[command(after_help = TEST_USES)]
    #[command(after_long_help = format!("{TEST_USES}\n\n{}\n{TEST_RULES}", languages()))]
    Test(Test),

    /// Print every game once, simplest first
    #[command(after_help = "\
Simplest means fewest characters, then smallest sum of points, then smallest
sum of powers, then byte order.")]
    List,

    /// Print a few games that catch most mistakes
    #[command(after_help = "\
The games are chosen to cover combinations of points, bonuses and modifiers.
They are the same on every run, and a smaller sample is the start of a larger.
For a test set with answers: dartscore sample | dartscore --pairs")]
    Sample {
        /// How many games, from 1 to 1000
        #[arg(default_value_t = 20, value_parser = sample_count, allow_negative_numbers = true)]
        count: usize,
    },

    /// Check rows of a game and its claimed total
    #[command(after_help = format!("{CHECK_USES}\n\n{EXIT_CODES}"))]
    #[command(after_long_help = format!("{CHECK_USES}\n\n{EXIT_CODES}\n\n{CHECK_RULES}"))]
    Check(Check),
}

#[derive(clap::Args)]
pub struct Check {
    /// The rows; with none, or with -, they are read from standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Read each file as a table whose totals are in COLUMN: a heading, or a number from 1
    #[arg(long, value_name = "COLUMN", value_parser = column, conflicts_with = "strict")]
    pub total: Option<Column>,

    /// Also demand an answer for every game, and say what the wrong games have in common
    #[arg(long)]
    pub all: bool,

    /// Print every wrong row, unreadable line and skipped line as it is read
    #[arg(short, long)]
    pub verbose: bool,

    /// Accept only lines of the exact game, one tab or space, and a plain integer; a BOM,
    /// UTF-16, CRLF and empty lines still pass
    #[arg(long)]
    pub strict: bool,
}

#[derive(clap::Args)]
pub struct Test {
    /// A source file with a function named `solution`, or a folder of them
    #[arg(value_name = "FILE", required = true)]
    pub paths: Vec<PathBuf>,

    /// Run this one game in a fresh process, and show all that happens
    #[arg(long)]
    pub game: Option<OsString>,

    /// How long one game may take; starting up gets longer
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    pub timeout: Duration,
}

impl Test {
    /// The file, if just one was named.
    pub fn only_file(&self) -> Option<&Path> {
        match &self.paths[..] {
            [path] if !path.is_dir() => Some(path),
            _ => None,
        }
    }
}

impl Args {
    /// Parses the command line. Where it gives nothing to read, the one file is `-`.
    pub fn read() -> Result<Self, clap::Error> {
        let mut args = Self::try_parse().map_err(point_to_pipeline)?;
        // After an option, clap takes the name of a command for a game.
        if let Some(name) = args.games.first().and_then(|game| game.to_str())
            && Command::has_subcommand(name)
        {
            return Err(misuse(&format!("`{name}` is a command, and must come first")));
        }
        match &mut args.command {
            Some(Command::Check(check)) => default_to_stdin(&mut check.files)?,
            Some(Command::Test(test)) if test.game.is_some() && test.only_file().is_none() => {
                return Err(misuse("--game takes one file, not several or a folder"));
            }
            None if args.games.is_empty() => default_to_stdin(&mut args.files)?,
            _ => {}
        }
        Ok(args)
    }
}

/// `list` and `sample` take no option, and clap's own tip would pass it to them as a value.
fn point_to_pipeline(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(command) = env::args_os().nth(1)
        && (command == "list" || command == "sample")
    {
        let command = command.display();
        let tip =
            format!("for the games with their totals: dartscore {command} | dartscore --pairs");
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn default_to_stdin(files: &mut Vec<PathBuf>) -> Result<(), clap::Error> {
    if !files.is_empty() {
        return Ok(());
    }
    // Waiting in silence for the keyboard would look like a hang.
    if io::stdin().is_terminal() {
        let message = "nothing to read; give a game such as '1S2D*3T', a file, or piped input";
        return Err(misuse(message));
    }
    files.push("-".into());
    Ok(())
}

fn misuse(message: &str) -> clap::Error {
    Args::command().error(ErrorKind::InvalidValue, message)
}

fn column(text: &str) -> Result<Column, &'static str> {
    let text = text.trim();
    if text.contains(|c: char| !c.is_ascii_digit()) {
        return Ok(Column::Heading(text.into()));
    }
    text.parse().map(Column::Number).map_err(|_| "give a heading, or a number from 1")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("give a number of seconds above 0"),
    }
}

fn sample_count(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(count @ 1..=1000) => Ok(count),
        _ => Err("give a number from 1 to 1000; `dartscore list` prints every game"),
    }
}

/// The command that clap would suggest for `argument`, if it could not be a game.
pub fn similar_command(argument: &OsStr) -> Option<String> {
    let commands = Command::augment_subcommands(clap::Command::new("").no_binary_name(true));
    let error = commands.try_get_matches_from([argument]).err()?;
    match error.get(ContextKind::SuggestedSubcommand)? {
        ContextValue::Strings(closest_last) => closest_last.last().cloned(),
        _ => None,
    }
}
