//! A child process that is never waited for without a limit, and never left behind.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use thiserror::Error;

use super::error::Error;

const MAX_PRINTED: u64 = 8192;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Turns Ctrl-C into an error from [`Process::wait_for`], so that all is dropped in good order.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Stop {
    #[error("hangs (timeout after {0:?})")]
    Hang(Duration),
    #[error("crashed ({0})")]
    Crash(ExitStatus),
    #[error("exited with code {0}")]
    Exit(i32),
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
            thread::spawn(move || {
                let (mut reader, mut kept) = (BufReader::new(reader), Vec::new());
                if let Keep::After(mark) = keep {
                    reader.skip_until(mark)?;
                }
                reader.by_ref().take(MAX_PRINTED).read_to_end(&mut kept)?;
                let _ = sender.send(kept);
                // A full pipe would make the process look as if it hung.
                io::copy(&mut reader, &mut io::sink())
            });
        }
        // As a group, so that what it starts in turn ends with it.
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        Ok(Self { child: CommandWrap::from(command).wrap(group).spawn()?, printed })
    }

    /// Polls `result` until it gives something, the process ends, or `limit` has passed.
    pub fn wait_for<T>(
        &mut self,
        limit: Duration,
        mut result: impl FnMut() -> io::Result<Option<T>>,
    ) -> Result<Result<T, Stop>, Error> {
        let started = Instant::now();
        let mut stop = None;
        while !INTERRUPTED.load(Ordering::Relaxed) {
            // A stop counts only after one more poll, since a result may have come just before it.
            if let Some(end) = result()?.map(Ok).or(stop.map(Err)) {
                return Ok(end);
            }
            thread::sleep(Duration::from_millis(1));
            stop = match self.child.try_wait()? {
                // Windows gives a crash a negative code, and Unix gives it none.
                Some(status) => Some(match status.code() {
                    Some(code @ 0..) => Stop::Exit(code),
                    _ => Stop::Crash(status),
                }),
                None => (started.elapsed() > limit).then_some(Stop::Hang(limit)),
            };
        }
        Err(Error::Interrupted)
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
