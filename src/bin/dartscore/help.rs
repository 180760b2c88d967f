//! What `-h` prints below the options, and the rules that `--help` adds.

use crate::solution::prepare::language::LANGUAGES;

/// A table with a line for each language.
pub fn languages() -> String {
    let lines = LANGUAGES.iter().map(|language| {
        let endings = language.endings.join(" ");
        format!("  {:12}{endings:15}needs {}\n", language.name, language.needs())
    });
    format!("Languages:\n{}", lines.collect::<String>())
}

pub const EXAMPLES: &str = "\
Examples:
  dartscore '1S2D*3T'                  prints 37
  dartscore --explain '1S2D*3T'        shows why
  dartscore --strict --file games.txt  validates and scores a file
  dartscore list | dartscore --pairs   prints the answer key";

pub const CHECK_USES: &str = "\
For a solution that prints each game that it reads with its total:
  dartscore list | ./my_solution | dartscore check --all

For a table with more columns than those two, name the one to check:
  dartscore check --total got results.csv";

pub const CHECK_RULES: &str = "\
Without --total, a row is: label? game gap total remark?
  label   Anything but what looks like a throw, as 1X, 1 S and T20 do. If the game
          fills a cell, any earlier cell, such as 3A, but for two throws or more.
  game    The leftmost, longest stretch that reads as a game. It starts the line,
          or follows a space, a delimiter (tab , ; |), a quote, ( [ { : or =.
          Unless quoted, it needs the same delimiter or none between its throws, and
          likewise before its letters: 1S2D*,3D is not read. Nor is it if only its
          first number stands apart, as in 7 S2D*3T.
  gap     Spaces, delimiters, closing quotes and brackets, dashes, arrows, = : // #.
          A minus that touches the total is its sign. A detached one behind a tab or
          other mark is unreadable, as in GAME = - 4; -- and :- are one mark.
  total   The next word, quoted or not. 37.0 and 3.7e1 are 37; 1,000 is a thousand
          and 1.000 is one; a word such as NaN is wrong. Whatever splits the cells
          ends it: GAME;37,5 claims 37.5, but GAME,1,250 is unreadable.
  remark  - one sum with two plus signs, as 2 + 8 + 27
          - a comment, behind `# ` or `//`
          - in delimited rows, a cell under note, remark, comment, memo, description,
            explanation (any case, or plural), 설명, 비고 or 메모; it is never a total
          - marks with no letter or digit, under no heading or an empty one
Anything else may be a second answer, and makes the row unreadable. So does an empty or
absent cell under a heading such as `got`, a fourth throw, an empty cell after the game,
an open quote, a word and then a number for the total, or a detached # that fits only
as a comment. Under padded headings, a row must fill a column for each heading or group
of dashes, remarks aside. If the first row is like 37,GAME, all have just those two cells.

With --total, a row is a CSV record, split by tab, comma, ; or |. A quoted cell may
span lines, and \"\" in it is a quote. The game is the only cell that reads as one,
and the total is the cell in COLUMN, where a word is wrong. A row is unreadable if:
  - that cell is empty, absent or the game, or the row has no game or two
  - COLUMN is a heading, and the row has more cells than headings
  - a quoted cell that spans lines hides a game, has text behind it, or never ends
  - it is over 64 KiB, which ends the file
A heading for COLUMN may be in any case. It must stand above the first row, and only
once in its line, or the exit code is 2.

The headings are a line above the first row, unless that is code. A line fits if:
  - the row has a |, and a ---|--- rule is below the line; such lines go first
  - a delimiter splits the row, and the line is as wide and counts 0,1,2 or has text
    above the total, or next after a gap there. If none is, the last with words serves
  - both are padded (two spaces running, or one at the row's end), and no heading
    starts with a number, unless they count from 0
  - single spaces split the row, and the line has as many words and names the game
The last that fits and names the game counts, or else the first that fits. To name the
game is to head it game, games, darts, dartResult, throws, input, 게임, 입력 or 문제;
case, spaces and underscores aside. If COLUMN is a heading, the last line with it counts.
The next line joins the headings if it only names an index, as `game,` below `,total`.

Lines above the headings' first copy are skipped as titles; with no headings, so is all
down to the last line with words. Unless COLUMN is a heading, a title like a mistyped
game (`Class 3A`) is an error, and titles may repeat; headings always may. Any other line
with a letter or digit must be a row. Over 1000 non-empty lines above the first row are
an error; later rows are still judged, but under no headings unless COLUMN is one.

These may pass: a column that is always empty, under no heading or single-spaced ones;
and words above the first row, if no line above them fits or they too name the game, as
`input error` below `game total` does. A heading for COLUMN closes these gaps, but a
legend that has it may pass. So may a word that reads as an index's name.

Outer bars or a rule mark Markdown: nothing is quoted, and \\| is no delimiter. Outer
bars, a > in front and a list mark that the rule has no column for make no cells.
A table drawn with │ is not read.

Files are UTF-8, or UTF-16 with a byte-order mark. Without --total, a line has up to
4096 bytes. A NUL before the first game ends a file. Scoring reads as with no --total or
headings, but a game must be its line's only one and fill its cell, list marks aside.";

pub const TEST_USES: &str = "\
Save your code as you would submit it, and run:
  dartscore test solution.py
It runs with your own rights, in no sandbox: test only code that you trust.

`970299 right, 0 wrong` means that `solution` gave the total of every game.
Otherwise the report says what the wrong games have in common, and shows the
simplest. After a fix, try that game alone:
  dartscore test solution.py --game \"0S1S0S*\"

Exit codes, of which the highest stands:
  0  right
  1  a fault of the solution: a wrong answer, a stop, or state between calls; in C++,
     in any of its builds
  2  no verdict: the file could not be run, a top-level line failed that it may need,
     a hang did not repeat, a plain build of C++ could not be made or run, or GAME is
     no game";

pub const TEST_RULES: &str = "\
`solution` takes a game as a string, and only a number is an answer. In any other
language, print each game with its total:
  dartscore list | ./my_solution | dartscore check --all

Several files, or a folder, get a line each, and each stops at its first failure.
A note names a folder's subfolders and other files, which are left out, as is all
that is hidden.

A solution has no cap on memory, and a process that it detaches may outlive the command.
After a SIGKILL of the command, the solution may run on, and its temporary folder stays.

How it is judged:
Right means right on every game in a long run, and on 20 in fresh processes. The
verdict is about the answers: a site may still refuse a file for its class's name,
its return type or its top-level code.
  1. The games of `dartscore sample` run each in a fresh process, up to the first
     failure. That failure is in the verdict, however the long run ends.
  2. All games run, simplest first, shared among up to four processes. A hang, a
     crash, an exit, endless recursion or a lack of memory stops the run.
  3. Each game that is blamed runs again in a fresh process. If any game gets two
     different answers, the solution keeps state or is random, and is judged on a
     sample of 100 in fresh processes. But a hang is a fault only if it repeats.

How it is loaded:
Python and Node are those that the current folder selects, as under pyenv or Volta.
Python must be 3.8 or later.
Top-level code runs once in each process, in a temporary folder and with one game
on its standard input; no `main` is called. A note names a line that fails. Python
goes on after it, JavaScript skips the rest, and `solution` is judged by its
answers. There is no verdict if:
  - the line failed outside `solution`, which then lacks a name or gives no number
    for 2S3D4T
  - in Python, the line that failed was to give `solution` a value
  - in JavaScript, that line or one below it starts by assigning `solution`
Python does not run what is under `__main__`, nor anything below an exit once
`solution` exists. So a later `solution` there is not seen, and the earlier is judged.

In JavaScript, `solution` is declared, exported by name, or the whole export; after
a failure, only a declared one counts. A .js file runs as CommonJS if it can once
`export` is dropped, and otherwise as an ES module, which needs Node 18.19, 20.6
or later. In Java, a class named Solution comes before others with the method, even
if it only inherits it, and a top-level one comes before a nested one. The class is
made anew for each game; if that fails, there is no verdict.

C++:
It is built as C++17, or else as C++20, with checks for indexes, iterators and a
missing `return`. That build also fills unset variables and memory from `new`, so
that a sum with them is far off. A note names the checks that the compiler lacks.
With g++ on Linux, a check inside the library gives your line too; an exception
gives none.

The filling can hide an unset value that is only compared. So a file that is right
with the checks is built twice more, plainly, with none of our checks: with -O0 and
with -O2. Under --game, each runs that game once. Otherwise each is judged as above
up to its first failure, with two changes:
  - its long run has every 97th game
  - a game that is right in a fresh process runs in another, right after a call with
    10T#10T*10T#, whose values an unset array may still hold
A failure in either build is the verdict, and the report names the build. Check a fix
on all games, as one game may be right by luck. If a plain build does not compile or
link, whatever the reason, there is no verdict.

The full report on one file with a fault shows up to five of the compiler's warnings
of unset variables. They decide nothing: one may be needless, as after an `if` and
`else if` over S, D and T, and an unset array or member seldom gets one.

This catches common undefined behaviour, not all of it. It still passes if no check
stops it and the answers are right in these builds, as may happen with:
  - an unset value that does no harm here
  - an index through a raw pointer, or an iterator of a string or a std::array;
    with libc++, any iterator but that of a vector
  - an integer that overflows";

pub const EXIT_CODES: &str = "\
Exit codes:
  0  all good
  1  a bad game, a wrong or missing claim, or no game in the input
  2  a usage or I/O error";
