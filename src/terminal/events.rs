//! Keys and signals, each read on a thread of its own so that the idle program sleeps.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;

use super::screen;
use crate::host::Message;

#[cfg_attr(not(unix), allow(unused_variables))]
pub fn listen_for_signals(sender: SyncSender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
        let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        let mut signals = signal_hook::iterator::Signals::new(wanted)?;
        let message = |signal| match signal {
            SIGTSTP => Message::Suspend,
            SIGCONT | SIGWINCH => Message::Input(screen::size()),
            _ => Message::Stop(signal),
        };
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| sender.send(message(signal))).is_ok()
        });
    }
    Ok(())
}

pub fn listen_for_keys(sender: SyncSender<Message>) {
    thread::spawn(move || {
        // However the reading ends, no more keys will come.
        let _ = forward_keys(&sender);
        sender.send(Message::Closed).is_ok()
    });
}

#[cfg(unix)]
fn forward_keys(sender: &SyncSender<Message>) -> anyhow::Result<()> {
    use std::io::{IsTerminal, Read};

    // Standard input may be a pipe that brought the world.
    let mut keyboard: Box<dyn Read> = match io::stdin().is_terminal() {
        true => Box::new(io::stdin()),
        false => Box::new(std::fs::File::open("/dev/tty")?),
    };
    let mut buffer = [0; 4096];
    loop {
        match keyboard.read(&mut buffer) {
            Ok(0) => return Ok(()),
            Ok(count) => sender.send(Message::Bytes(buffer[..count].to_vec()))?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(_) if screen::job::wait_for_foreground() => {
                sender.send(Message::Input(screen::size()))?;
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// A Windows console reports events, not bytes.
#[cfg(windows)]
fn forward_keys(sender: &SyncSender<Message>) -> anyhow::Result<()> {
    use termina::windows::InputReaderMode;
    use termina::{Event, PlatformTerminal, Terminal};

    let reader = PlatformTerminal::with_mode(InputReaderMode::Legacy)?.event_reader();
    loop {
        let input = match reader.read(|_| true)? {
            Event::WindowResized(_) => Some(screen::size()),
            event => super::keymap::input(event),
        };
        if let Some(input) = input {
            sender.send(Message::Input(input))?;
        }
    }
}

/// Ends the process as the signal would have, so that a shell reports it as usual.
pub fn die_of(signal: i32) -> anyhow::Result<()> {
    Ok(signal_hook::low_level::emulate_default_handler(signal)?)
}
