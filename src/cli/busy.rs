//! A line on standard error while a command has nothing to show yet.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Instant;

use unicode_width::UnicodeWidthStr;

use crate::host::BUSY_AFTER;
use crate::text::{Lang, t};

/// Does `work`, and counts the seconds if it turns out long and someone is there to see it.
pub fn during<T>(lang: Lang, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        let (began, (_until_done, done)) = (Instant::now(), channel::<()>());
        scope.spawn(move || {
            let mut width = 0;
            while done.recv_timeout(BUSY_AFTER) == Err(RecvTimeoutError::Timeout) {
                let line = t!(
                    lang,
                    "busy-command",
                    seconds = format!("{:.1}", began.elapsed().as_secs_f64())
                );
                width = line.width();
                let _ = write!(io::stderr(), "\r{line}");
            }
            if width > 0 {
                let _ = write!(io::stderr(), "\r{:width$}\r", "");
            }
        });
        work()
    })
}
