//! What needs a terminal, a full disk or the kernel's accounts of a process.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Child, Stdio};

use dartscore::Game;
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::{Run, command, feed};

/// The screen to read from, and the terminal to give to the command.
pub fn terminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    let terminal = ioctl_tiocgptpeer(&screen, flags).unwrap();
    (screen.into(), terminal.into())
}

/// What a terminal shows for `args`, with one variable of the environment set.
fn screen(args: &[&str], (name, value): (&str, &str)) -> String {
    let (mut screen, terminal) = terminal();
    let stdout = terminal.try_clone().unwrap();
    feed(command(args).env(name, value).stdout(stdout).stderr(terminal), b"");
    let mut shown = String::new();
    // A terminal that has closed gives an error where a file would end.
    screen.read_to_string(&mut shown).unwrap_err();
    shown
}

#[test]
fn a_terminal_gets_colour_unless_it_is_turned_off() {
    for args in [&["1X"][..], &["--file", "missing.txt"]] {
        assert!(screen(args, ("NO_COLOR", "")).starts_with("\x1B["));
        for setting in [("NO_COLOR", "1"), ("TERM", "dumb"), ("CLICOLOR", "0")] {
            let plain = screen(args, setting);
            assert!(plain.starts_with("error: ") && !plain.contains('\x1B'), "{setting:?}");
        }
    }
}

#[test]
fn a_terminal_shows_totals_and_reports_in_order() {
    let shown = screen(&["1S2D*3T", "1X", "1T2D3D#"], ("NO_COLOR", "1"));
    assert!(shown.starts_with("37\r\nerror") && shown.ends_with("\n-4\r\n"), "{shown}");
}

#[test]
fn a_terminal_as_input_gets_the_usage() {
    for args in [&[][..], &["--strict"], &["check"]] {
        let (mut keyboard, terminal) = terminal();
        // Ctrl-D, so that a command that does read fails this test rather than hanging it.
        keyboard.write_all(b"\x04").unwrap();
        let child = command(args).stdin(terminal).spawn().unwrap();
        Run::of(child).gives(2, "").says("Usage: dartscore");
    }
}

#[test]
fn a_game_in_an_argument_is_scored_at_a_terminal() {
    let (_keyboard, terminal) = terminal();
    let child = command(&["1S2D*3T"]).stdin(terminal).spawn().unwrap();
    Run::of(child).gives(0, "37\n");
}

#[test]
fn a_full_disk_exits_with_2() {
    for args in [&["1S2D3T"][..], &["list"], &["check"], &["--help"]] {
        let full = File::create("/dev/full").unwrap();
        let run = feed(command(args).stdout(full), b"1S2D3T 32");
        run.gives(2, "").says("cannot write to standard output");
    }
}

#[test]
fn an_argument_that_is_not_utf8_gets_a_parse_error() {
    let args = [OsStr::from_bytes(b"1S\xFF"), OsStr::new("1S2D*3T")];
    feed(&mut command(&args), b"").gives(1, "37\n").says("invalid UTF-8");
}

/// Starts the command and writes `piece` to it many `times`, leaving its input open.
fn stream(args: &[&str], piece: &str, times: usize) -> Child {
    let child = command(args).stdout(Stdio::null()).spawn().unwrap();
    let block = piece.repeat(times / 100);
    for _ in 0..100 {
        child.stdin.as_ref().unwrap().write_all(block.as_bytes()).unwrap();
    }
    child
}

pub fn account(child: &Child, file: &str, key: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
    let (_, value) = text.split_once(key).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn memory_stays_under_8_mb() {
    for (args, piece, times, code) in [
        (&[][..], "9", 100_000_000, 1),
        (&[], "1S2D*3T\n", 2_000_000, 0),
        (&["check"], "1S2D*3T 38\n", 300_000, 1),
        (&["check", "--verbose"], "1S2D*3T 38\n", 300_000, 1),
        (&["check"], "37\n", 1_000_000, 1),
        (&["check"], "1S2D*3T,37,37\n1S2D*3T,37,None\n", 150_000, 1),
        (&["check", "--total", "3"], "1S2D*3T,37,38\n", 300_000, 1),
    ] {
        let child = stream(args, piece, times);
        let peak_kb = account(&child, "status", "VmHWM:");
        assert!(peak_kb < 8_000, "{peak_kb} kB for {piece:?}");
        Run::of(child).gives(code, "");
    }
}

#[test]
fn wide_titles_take_under_32_mb() {
    let mut child = command(&["check", "--total", "2"]).spawn().unwrap();
    let titles: Vec<_> = (0..98).map(|more| "a,".repeat(32_000 + more)).collect();
    // More rows than a pipe holds, so that the first has been read.
    let table = format!("{}\ngame,got\n{}", titles.join("\n"), "1S2D*3T,37\n".repeat(100_000));
    child.stdin.as_mut().unwrap().write_all(table.as_bytes()).unwrap();
    let peak_kb = account(&child, "status", "VmHWM:");
    assert!(peak_kb < 32_000, "{peak_kb} kB");
    Run::of(child).gives(0, "100000 right, 0 wrong\n");
}

#[test]
fn the_groups_take_under_16_mb_however_long_the_claims_are() {
    let child = command(&["check", "--all"]).spawn().unwrap();
    let claim = "𝐱".repeat(1000);
    for game in Game::all().step_by(29) {
        child.stdin.as_ref().unwrap().write_all(format!("{game} {claim}\n").as_bytes()).unwrap();
    }
    let peak_kb = account(&child, "status", "VmHWM:");
    assert!(peak_kb < 16_000, "{peak_kb} kB");
    assert!(Run::of(child).out.starts_with("0 right, 33459 wrong\n"));
}

#[test]
fn a_fast_writer_causes_no_write_per_line() {
    let child = stream(&[], "1S2D*3T\n", 1_000_000);
    assert!(account(&child, "io", "syscw:") < 10_000);
    Run::of(child).gives(0, "");
}
