//! Turns a signal to end into an error, so that all is dropped in good order.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

use crate::solution::error::Error;

/// The signal that was caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch_interrupts() -> io::Result<()> {
    let catch = |signal: i32| {
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal.unsigned_abs() as usize)
    };
    for &signal in consts::TERM_SIGNALS {
        catch(signal)?;
    }
    #[cfg(windows)]
    catch(consts::SIGBREAK)?;
    #[cfg(unix)]
    {
        if !is_hang_up_ignored() {
            catch(consts::SIGHUP)?;
        }
        // Once this is caught, a write past the limit on a file's size just fails.
        flag::register(consts::SIGXFSZ, Arc::default())?;
    }
    Ok(())
}

pub fn check_interrupt() -> Result<(), Error> {
    if CAUGHT.load(Ordering::Relaxed) == 0 { Ok(()) } else { Err(Error::Interrupted) }
}

/// A shell leaves its loop only if the command dies of the signal. An exit code does not do.
#[cfg(unix)]
pub fn die_of_any_interrupt() {
    if let Ok(signal @ 1..) = CAUGHT.load(Ordering::Relaxed).try_into() {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

/// It is under `nohup`. Safe code cannot ask the system, but a child inherits the setting.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", "kill -HUP $$"]).status().is_ok_and(|status| status.success())
}
