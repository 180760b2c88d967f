//! The command line, and its help.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  dartscore '1S2D*3T'                  prints 37
  dartscore --explain '1S2D*3T'        shows why
  dartscore --strict --file games.txt  validates and scores a file
  dartscore list | dartscore --pairs   prints the answer key";

const CHECK_EXAMPLE: &str = "\
A row is a game and its claimed total, split by spaces, a tab, a comma, a
semicolon or a pipe. Either may be quoted. A row number may come before them,
and remarks after.

Example, for a solution that prints each game that it reads with its total:
  dartscore list | python3 my_solution.py | dartscore check --all";

const EXIT_CODES: &str = "\
Exit codes:
  0  all good
  1  a bad game, a wrong or missing claim, or no game in the input
  2  a usage or I/O error";

/// Scores games of Kakao's Dart Game, a total per line
#[derive(Parser)]
#[command(version, bin_name = "dartscore", args_conflicts_with_subcommands = true)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_CODES}"))]
pub struct Args {
    /// Games to score; with none, they are read from standard input, one per line
    #[arg(value_name = "GAME")]
    pub games: Vec<OsString>,

    /// Read the games from FILE, or from standard input if it is -
    #[arg(long, conflicts_with = "games")]
    pub file: Option<PathBuf>,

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

    /// Accept the exact grammar only: no other spelling, and no heading
    #[arg(long)]
    pub strict: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print every game once, simplest first
    #[command(after_help = "\
Simplest means fewest characters, then smallest sum of points, then smallest
sum of powers, then byte order.")]
    List,

    /// Check rows of a game and its claimed total
    #[command(after_help = format!("{CHECK_EXAMPLE}\n\n{EXIT_CODES}"))]
    Check {
        /// The rows; with none, or with -, they are read from standard input
        file: Option<PathBuf>,

        /// Also demand an answer for every game
        #[arg(long)]
        all: bool,
    },
}
