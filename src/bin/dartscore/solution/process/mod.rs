//! A child process that is never waited for without a limit, and is killed when it is dropped.
//!
//! `interrupt.rs` turns the usual signals to end into such a drop. If the command dies of another,
//! such as `SIGKILL`, the child is not killed and the temporary folder stays.

mod capture;
pub mod interrupt;
pub mod stop;
pub mod workspace;

use std::io;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use self::capture::Capture;
use self::interrupt::check_interrupt;
use self::stop::Stop;
use crate::solution::error::Error;

/// What is captured of all that a process prints.
#[derive(Clone, Copy)]
pub enum Output {
    /// Standard error, on which a failed check says why.
    Errors,
    All,
}

pub enum State {
    Running,
    Stopped(Stop),
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    capture: Capture,
}

impl Process {
    pub fn spawn(mut command: Command, output: Output) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        match output {
            Output::Errors => command.stdout(Stdio::null()),
            Output::All => command.stdout(writer.try_clone()?),
        };
        command.stderr(writer);
        // As a group, so that what it starts in turn ends with it.
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        let child = CommandWrap::from(command).wrap(group).spawn()?;
        Ok(Self { child, capture: Capture::start(reader) })
    }

    /// Waits a moment. The process hangs if it has been awaited `since` longer than `limit`.
    pub fn pause(&mut self, since: Instant, limit: Duration) -> Result<State, Error> {
        thread::sleep(Duration::from_millis(1));
        check_interrupt()?;
        // The process itself: a Windows job would wait for all that it has started, too.
        Ok(match self.child.inner_mut().try_wait()? {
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
    pub fn printed(&mut self) -> String {
        let _ = self.child.kill();
        self.capture.text()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It fails only if the whole group has ended already.
        let _ = self.child.kill();
    }
}
