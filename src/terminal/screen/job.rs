//! Job control: being stopped, and running behind the shell.

use std::io;
use std::time::Duration;

use nix::sys::signal::{Signal, killpg, raise};
use nix::unistd::{getpgrp, tcgetpgrp};

/// `fg` sends no signal to a job that is running, so it has to look.
const FOREGROUND_POLL: Duration = Duration::from_millis(100);

/// A job that touches the terminal from the background is stopped, and so could never act on the
/// shell's `kill`. This turns that off for the calling thread and those that it starts.
pub fn keep_running_in_background() -> io::Result<()> {
    Ok((Signal::SIGTTIN | Signal::SIGTTOU).thread_block()?)
}

/// Whether another job has the terminal.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|group| group != getpgrp())
}

/// For a read that has failed, as all do in the background. Returns `false` if the terminal is gone.
pub fn wait_for_foreground() -> bool {
    loop {
        std::thread::sleep(FOREGROUND_POLL);
        match tcgetpgrp(io::stdout()) {
            Ok(group) if group != getpgrp() => {}
            foreground => return foreground.is_ok(),
        }
    }
}

/// Sends the signal that Ctrl-Z would have sent outside raw mode.
pub fn ask_to_stop() -> io::Result<()> {
    Ok(killpg(getpgrp(), Signal::SIGTSTP)?)
}

/// Returns once the process is continued.
pub fn stop() -> io::Result<()> {
    Ok(raise(Signal::SIGSTOP)?)
}
