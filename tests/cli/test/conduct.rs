//! What a run takes, shows and leaves behind.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Output;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
use tempfile::TempDir;

use super::{Learner, javascript, returning_text};
use crate::linux::terminal;
use crate::{Run, feed};

/// Each process starts another, and adds both their numbers to `PIDS`. A game for which `HANGS`
/// holds adds a full stop, and prints for ever.
const RUNAWAY: &str = "import os, subprocess
def log(text):
    with open(os.environ['PIDS'], 'a') as file: file.write(text)
log(f\"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid} \")
def solution(game):
    if HANGS: log('.')
    while HANGS: print('x' * 9999)
";

/// It gives long answers to games of all kinds. On the last game it prints 100 MB, and then
/// exits with the command's peak memory in MB.
const WASTEFUL: &str = "import os
def solution(game):
    if game != '10T*10T*10T*': return '𝐱' * 400 if hash(tuple(game.encode())) % 29 == 0 else -7777
    for _ in range(10_000): print('x' * 9999)
    status = open(f'/proc/{os.getppid()}/status').read()
    exit(int(status.split('VmHWM:')[1].split()[0]) // 1000)
";

/// Starts the command on [`RUNAWAY`], sends it any `signal` once that hangs, and checks that nothing
/// is left at the end.
fn runaway(hangs: &str, options: &[&str], signal: Option<Signal>) -> Output {
    let learner = Learner::writes("a.py", RUNAWAY.replace("HANGS", hangs));
    let (pid_file, temporary) = (learner.folder.path().join("pids"), TempDir::new().unwrap());
    let mut command = learner.command(options);
    let child = command.env("PIDS", &pid_file).env("TMPDIR", temporary.path()).spawn().unwrap();
    let pids = || fs::read_to_string(&pid_file).unwrap_or_default();
    if let Some(signal) = signal {
        eventually(|| pids().contains('.'));
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    let output = child.wait_with_output().unwrap();

    // A zombie has ended too, and has no program.
    let pids = pids().replace('.', "");
    let is_running = |pid| Path::new(&format!("/proc/{pid}/exe")).exists();
    assert!(!pids.is_empty());
    eventually(|| !pids.split_whitespace().any(is_running));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    output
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
fn a_timeout_leaves_nothing() {
    let run = Run::from(runaway("True", &["--timeout", "0.1"], None));
    assert!(run.out.contains("\nstopped at 0S0S0S: the solution hangs"), "{run:?}");
}

#[test]
#[ignore = "needs python3"]
fn a_signal_to_end_leaves_nothing_and_is_then_died_of() {
    let in_the_long_run = "game == '0S0S0S'";
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM] {
        let output = runaway(in_the_long_run, &[], Some(signal));
        assert_eq!((output.status.signal(), &*output.stdout), (Some(signal.as_raw()), &b""[..]));
        assert!(output.stderr.ends_with(b"\nerror: interrupted\n"), "{output:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_hang_up_ends_the_run_unless_it_is_ignored() {
    let source = "import os, signal, time
def solution(game):
    os.kill(os.getppid(), signal.SIGHUP)
    time.sleep(1)
    return 37";
    let learner = Learner::writes("a.py", source);
    for (starter, code) in [("env --default-signal=HUP", 129), ("nohup", 0)] {
        learner.tests_in_shell(&format!("{starter} \"$@\" --game 1S2D*3T; exit $?")).exits(code);
    }
}

#[test]
#[ignore = "needs python3, node, javac and c++"]
fn a_driver_that_cannot_write_blames_no_game() {
    // Each answer takes more room than its game, so the driver is the first to run out.
    for (file, source) in returning_text(&"x".repeat(200)) {
        Learner::writes(file, source).runs_out_of_room(20_000);
    }
}

#[test]
#[ignore = "needs python3"]
fn no_room_for_the_driver_or_the_games_names_the_temporary_folder() {
    for blocks in [1, 100] {
        Learner::writes("a.py", "def solution(game): return 0").runs_out_of_room(blocks);
    }
}

#[test]
#[ignore = "needs node"]
fn the_verdict_is_the_same_on_one_core() {
    let body = "if (game.includes('9S')) return 0; if (game.includes('#')) process.exit(total & 7)";
    let learner = Learner::writes("a.js", javascript(body));
    let on_all_cores = learner.tests(&[]);
    on_all_cores.shows("\nstopped at 0S#0S0S");

    // The command inherits this from the test's own thread.
    let mut one_core = CpuSet::new();
    one_core.set(sched_getcpu());
    sched_setaffinity(None, &one_core).unwrap();
    learner.tests(&[]).gives(1, &on_all_cores.out).says_only(&on_all_cores.err);
}

#[test]
#[ignore = "needs node"]
fn each_core_up_to_four_gets_a_process() {
    let log = "require('fs').appendFileSync(process.env.LOG, 'x')";
    let body = format!("if (calls == 50) {log}; if (game == '9S9S9S') process.exit(0)");
    let learner = Learner::writes("a.js", javascript(&body));
    let log = learner.folder.path().join("log");
    feed(learner.command(&[]).env("LOG", &log), b"").exits(1);
    let cores = thread::available_parallelism().unwrap().get();
    assert_eq!(fs::read(log).unwrap().len(), cores.min(4));
}

#[test]
#[ignore = "needs python3"]
fn long_answers_and_a_flood_of_output_take_under_20_mb() {
    let run = Learner::writes("a.py", WASTEFUL).tests(&[]);
    assert!(run.out.starts_with("0 right, 970298 wrong"), "{run:?}");
    let (_, rest) = run.out.split_once("exited with code ").unwrap();
    let peak_mb: u32 = rest.lines().next().unwrap().parse().unwrap();
    assert!(peak_mb < 20, "{peak_mb} MB");
}

/// The run, and what its standard error showed.
fn test_on_a_terminal(learner: &Learner) -> (Run, String) {
    let (mut screen, terminal) = terminal();
    let child = learner.command(&[]).stderr(terminal).spawn().unwrap();
    let mut shown = String::new();
    screen.read_to_string(&mut shown).unwrap_err();
    (Run::of(child), shown)
}

#[test]
#[ignore = "needs python3"]
fn a_terminal_is_shown_the_progress() {
    let learner =
        Learner::writes("a.py", "solution = lambda game: 0 if game[0] == '0' else exit()");
    let (run, shown) = test_on_a_terminal(&learner);
    assert!(shown.contains("970299"), "{shown:?}");
    assert_eq!(run.code, 1);
}

#[test]
#[ignore = "needs c++"]
fn the_bar_of_a_plain_cpp_build_has_the_length_of_its_run() {
    let learner = Learner::writes("a.cpp", super::cpp(""));
    let (run, shown) = test_on_a_terminal(&learner);
    assert!(shown.contains("/10004"), "{shown:?}");
    run.gives(0, super::RIGHT);
}

#[test]
fn an_empty_tmpdir_is_named_as_the_current_folder() {
    let learner = Learner::writes("a.py", "");
    let folder = learner.folder.path().canonicalize().unwrap();
    let run = learner.tests_in_shell("ulimit -f 1; TMPDIR= exec \"$@\"");
    run.gives(2, "").says(&format!("in the temporary folder {} failed: ", folder.display()));
}

#[test]
fn only_its_owner_may_read_the_temporary_folder() {
    let (_folder, path) = super::path_with("python3", r#"ls -ld "$TMPDIR"; exit 1"#);
    let script = format!("umask 022; PATH='{path}' exec \"$@\"");
    Learner::writes("a.py", "").tests_in_shell(&script).gives(2, "").says("\n  drwx------");
}
