//! Pipes that are slow or closed.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::{Run, command, feed};

/// The limit only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(20);

fn lines_of(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let stream = BufReader::new(stream);
    thread::spawn(move || stream.lines().try_for_each(|line| sender.send(line.unwrap())));
    lines
}

#[test]
fn a_total_comes_out_while_the_input_is_still_open() {
    let mut child = command::<&str>(&[]).spawn().unwrap();
    let totals = lines_of(child.stdout.take().unwrap());

    for (piece, total) in [("1S2D*3T\r", "37"), ("\n1D2S0T\n1T2", "3"), ("D3D#\n1X", "-4")] {
        child.stdin.as_ref().unwrap().write_all(piece.as_bytes()).unwrap();
        assert_eq!(totals.recv_timeout(PATIENCE).unwrap(), total);
    }
    Run::of(child).gives(1, "").says("<stdin>:4");
}

#[test]
fn the_limit_and_a_verbose_wrong_row_come_out_while_the_input_is_still_open() {
    let mut child = command(&["check", "-v"]).spawn().unwrap();
    let out = lines_of(child.stdout.take().unwrap());
    let err = lines_of(child.stderr.take().unwrap());

    child.stdin.as_ref().unwrap().write_all("title\n".repeat(1001).as_bytes()).unwrap();
    for _ in 0..1000 {
        assert!(err.recv_timeout(PATIENCE).unwrap().contains("skipped"));
        assert_eq!(err.recv_timeout(PATIENCE).unwrap(), "  `title`");
    }
    assert!(err.recv_timeout(PATIENCE).unwrap().contains("limit of 1000 lines"));
    child.stdin.as_ref().unwrap().write_all(b"1S2D*3T 36\n").unwrap();
    assert_eq!(out.recv_timeout(PATIENCE).unwrap(), "line 1002: 1S2D*3T is 37, not 36");
    Run::of(child).exits(1);
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_verdict() {
    for (args, input, code) in [
        (&["list"][..], "", 0),
        (&["--help"], "", 0),
        (&[], "1S2D*3T\n", 0),
        (&["check"], "1S2D*3T 37\n", 0),
        (&["check"], "1S2D*3T 38\n", 1),
        (&["check", "-v"], "1S2D*3T 38\n", 1),
    ] {
        let (_, closed) = io::pipe().unwrap();
        feed(command(args).stdout(closed), input.as_bytes()).gives(code, "").says_only("");
    }
}

#[test]
fn a_closed_standard_error_loses_no_total() {
    let (_, closed) = io::pipe().unwrap();
    feed(command(&["1X", "1S2D*3T"]).stderr(closed), b"").gives(1, "37\n");
}
