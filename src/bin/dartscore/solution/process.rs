//! A child process that is never waited for without a limit, and never left behind.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::error::Error;
use super::stop::Stop;

const MAX_PRINTED: u64 = 8192;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Turns Ctrl-C into an error from [`Process::pause`], so that all is dropped in good order.
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// How much to keep of what a process prints, on either stream.
#[derive(Clone, Copy)]
pub enum Keep {
    Nothing,
    Start,
    After(u8),
}

pub enum State {
    Running,
    Stopped(Stop),
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    printed: Receiver<Vec<u8>>,
}

impl Process {
    pub fn spawn(mut command: Command, keep: Keep) -> io::Result<Self> {
        let (sender, printed) = mpsc::channel();
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if !matches!(keep, Keep::Nothing) {
            let (reader, writer) = io::pipe()?;
            command.stdout(writer.try_clone()?).stderr(writer);
            thread::spawn(move || capture(reader, keep, &sender));
        }
        // As a group, so that what it starts in turn ends with it.
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        let child = CommandWrap::from(command).wrap(group).spawn()?;
        Ok(Self { child, printed })
    }

    /// Waits a moment. The process hangs if it has been awaited `since` longer than `limit`.
    pub fn pause(&mut self, since: Instant, limit: Duration) -> Result<State, Error> {
        thread::sleep(Duration::from_millis(1));
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(Error::Interrupted);
        }
        Ok(match self.child.try_wait()? {
            Some(status) => State::Stopped(status.into()),
            None if since.elapsed() > limit => State::Stopped(Stop::Hang(limit)),
            None => State::Running,
        })
    }

    pub fn wait(&mut self, limit: Duration) -> Result<Stop, Error> {
        let since = Instant::now();
        loop {
            if let State::Stopped(stop) = self.pause(since, limit)? {
                return Ok(stop);
            }
        }
    }

    /// Ends the process, and returns what was kept of its output.
    pub fn printed(mut self) -> String {
        let _ = self.child.kill();
        // A process that has left the group may hold the pipe open for ever.
        let kept = self.printed.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
        String::from_utf8_lossy(&kept).into()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It fails only if the whole group has ended already.
        let _ = self.child.kill();
    }
}

fn capture(pipe: PipeReader, keep: Keep, sender: &Sender<Vec<u8>>) -> io::Result<()> {
    let mut pipe = BufReader::new(pipe);
    if let Keep::After(mark) = keep {
        pipe.skip_until(mark)?;
    }
    let mut kept = Vec::new();
    pipe.by_ref().take(MAX_PRINTED).read_to_end(&mut kept)?;
    let _ = sender.send(kept);
    // A full pipe would make the process look as if it hung.
    io::copy(&mut pipe, &mut io::sink())?;
    Ok(())
}
