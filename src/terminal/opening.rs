//! Opening a file from the menu. A large one shows that it is being read, and any key gives up.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::{Host, Message, PATIENCE};
use crate::app::{App, Asking, Input};
use crate::formats::ReadOptions;
use crate::store::{self, OpenError};
use crate::text::t;

/// Returns the message that cut it short, unless that was a key.
pub fn open(
    (name, options): (String, ReadOptions),
    app: &mut App,
    host: &mut impl Host,
    messages: &Receiver<Message>,
) -> io::Result<Option<Message>> {
    let (lang, began, (sender, result)) = (app.viewport.lang, Instant::now(), channel());
    // Standard input is the keyboard by now.
    let path = store::expand_home(if name == "-" { "./-" } else { &name });
    std::thread::spawn(move || sender.send(store::open(&path, None, &options, lang)).is_ok());
    let mut wait = PATIENCE;
    let opened = loop {
        match result.recv_timeout(std::mem::replace(&mut wait, Duration::from_millis(50))) {
            Err(RecvTimeoutError::Timeout) => {}
            received => break received.ok(),
        }
        match messages.try_recv() {
            Ok(Message::Input(Input::Key(_))) => break None,
            Ok(Message::Input(resize @ Input::Resize(..))) => app.handle(resize),
            Ok(Message::Input(_) | Message::News) | Err(_) => {}
            Ok(urgent) => return Ok(Some(urgent)),
        }
        let seconds = format!("{:.1}", began.elapsed().as_secs_f64());
        app.notice = Some(t!(lang, "busy-opening", name = &name, seconds = seconds));
        host.draw(app)?;
    };
    app.notice = None;
    match opened {
        Some(Ok(lesson)) => app.open(lesson).unwrap_or_else(|message| app.notice = Some(message)),
        Some(Err(OpenError { doubt: Some((formats, _)), .. })) => {
            app.ask(Asking::Format(name, formats))
        }
        Some(Err(error)) => app.notice = Some(error.message),
        None => {}
    }
    Ok(None)
}
