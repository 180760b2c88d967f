//! Pipes that are slow or closed.

use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{Run, command, feed};

#[test]
fn a_total_comes_out_while_the_input_is_still_open() {
    let mut child = command::<&str>(&[]).spawn().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, totals) = mpsc::channel();
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));

    for (piece, total) in [("1S2D*3T\r", "37"), ("\n1D2S0T\n1T2", "3"), ("D3D#\n1X", "-4")] {
        child.stdin.as_ref().unwrap().write_all(piece.as_bytes()).unwrap();
        // The limit only turns a hang into a failure.
        assert_eq!(totals.recv_timeout(Duration::from_secs(20)).unwrap(), total);
    }
    Run::of(child).gives(1, "").says("<stdin>:4");
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_verdict() {
    for (args, input, code) in [
        (&["list"][..], "", 0),
        (&["--help"], "", 0),
        (&[], "1S2D*3T\n", 0),
        (&["check"], "1S2D*3T 37\n", 0),
        (&["check"], "1S2D*3T 38\n", 1),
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
