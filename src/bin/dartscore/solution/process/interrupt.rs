//! Turns a signal to end into an error, so that all is dropped in good order.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

use crate::solution::error::Error;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch_interrupts() -> io::Result<()> {
    let catch = |signal| flag::register(signal, Arc::clone(&INTERRUPTED));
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
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}

/// It is under `nohup`. Safe code cannot ask the system, but a child inherits the setting.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", "kill -HUP $$"]).status().is_ok_and(|status| status.success())
}
