//! What a run takes, shows and leaves behind.

use std::io::Read;
use std::path::Path;
use std::process::Child;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::Learner;
use crate::Run;
use crate::linux::{account, terminal};

/// On its last game it starts a process, adds both their numbers to `PIDS`, and prints for ever.
const RUNAWAY: &str = "import os, subprocess
def solution(game):
    if game != LAST: return '𝐱' * 400
    pids = f'{os.getpid()} {subprocess.Popen([\"sleep\", \"600\"]).pid} '
    with open(os.environ['PIDS'], 'a') as file: file.write(pids)
    while True: print('x' * 9999)
";

/// Starts the command on [`RUNAWAY`], calls `meanwhile` once that hangs in so many `processes`,
/// and checks that nothing is left at the end.
fn runaway(last: &str, timeout: &str, processes: usize, meanwhile: fn(&Child)) -> Run {
    let learner = Learner::writes("a.py", RUNAWAY.replace("LAST", &format!("'{last}'")));
    let (pid_file, temporary) = (learner.folder.path().join("pids"), TempDir::new().unwrap());
    let mut command = learner.command(&["--timeout", timeout]);
    let child = command.env("PIDS", &pid_file).env("TMPDIR", temporary.path()).spawn().unwrap();
    let pids = || fs::read_to_string(&pid_file).unwrap_or_default();
    eventually(|| pids().split_whitespace().count() == 2 * processes);
    meanwhile(&child);
    let run = Run::of(child);

    // A zombie has ended too, and has no program.
    eventually(|| {
        pids().split_whitespace().all(|pid| !Path::new(&format!("/proc/{pid}/exe")).exists())
    });
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    run
}

/// The limit only turns a hang into a failure.
#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    assert!((0..1200).any(|_| {
        thread::sleep(Duration::from_millis(100));
        holds()
    }));
}

#[test]
#[ignore = "needs python3"]
fn a_timeout_leaves_nothing_and_endless_output_takes_under_16_mb() {
    let run = runaway("10T*10T*10T*", "2", 2, |child| {
        thread::sleep(Duration::from_secs(1));
        let peak_kb = account(child, "status", "VmHWM:");
        assert!(peak_kb < 16_000, "{peak_kb} kB");
    });
    assert!(run.out.starts_with("0 right, 970298 wrong\nstopped at 10T*10T*10T*"), "{run:?}");
}

#[test]
#[ignore = "needs python3"]
fn ctrl_c_leaves_nothing() {
    let interrupt = |child: &Child| kill_process(Pid::from_child(child), Signal::INT).unwrap();
    runaway("0S0S0S", "600", 1, interrupt).gives(130, "").says_only("error: interrupted\n");
}

#[test]
#[ignore = "needs python3"]
fn a_terminal_gets_a_progress_bar() {
    let learner =
        Learner::writes("a.py", "solution = lambda game: 0 if game[0] == '0' else exit()");
    let (mut screen, terminal) = terminal();
    let child = learner.command(&[]).stderr(terminal).spawn().unwrap();
    let mut shown = String::new();
    screen.read_to_string(&mut shown).unwrap_err();
    assert!(shown.contains("/970299") && shown.ends_with("\x1B[2K"), "{shown:?}");
    assert_eq!(Run::of(child).code, 1);
}
