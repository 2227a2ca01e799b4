//! Work that cannot be cut into slices, such as reading a file or rebuilding a huge run. It is done
//! on another thread, while a copy of the app shows the wait and is there to fall back on.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::cancel::CancelToken;
use super::inbox::Inbox;
use super::interface::Host;
use super::message::Message;
use crate::app::{App, Input, Key};
use crate::view::render;

/// Keys wait for work up to this long. Longer work shows its progress, and can be stopped.
pub const BUSY_AFTER: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(100);

/// Does `work` on the app, unless it is cancelled. The app is then as it was.
pub fn run(
    app: &mut App,
    host: &mut impl Host,
    inbox: &mut Inbox,
    work: impl FnOnce(&mut App, &CancelToken) + Send + 'static,
) -> io::Result<()> {
    let began = Instant::now();
    let token = Arc::<CancelToken>::default();
    let (sender, result) = channel();
    // The original does the work, since it holds memory that is ready for the next step.
    let mut original = std::mem::replace(app, app.clone());
    let shared = token.clone();
    std::thread::Builder::new().spawn(move || {
        work(&mut original, &shared);
        // The first frame of a graph lays it out.
        render(&original);
        sender.send(original).is_ok()
    })?;
    let mut wait = BUSY_AFTER;
    loop {
        match result.recv_timeout(std::mem::replace(&mut wait, REFRESH)) {
            Ok(finished) => break *app = finished,
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) if is_cancelled(inbox, &token) => break,
            Err(RecvTimeoutError::Timeout) => {
                app.set_waited(Some(began.elapsed()));
                host.draw(app)?;
            }
        }
    }
    app.set_waited(None);
    Ok(())
}

/// Queues the messages that have come, and looks among them for one that ends the wait.
fn is_cancelled(inbox: &mut Inbox, token: &CancelToken) -> bool {
    inbox.receive_all();
    let is_escape = |message: &Message| matches!(message, Message::Input(Input::Key(Key::Esc)));
    let is_the_end = |message: &Message| {
        matches!(
            message,
            Message::Input(Input::Key(Key::Ctrl('c'))) | Message::Stop(_) | Message::Closed
        )
    };
    let end = inbox.queue.iter().position(|message| is_escape(message) || is_the_end(message));
    let Some(end) = end.filter(|_| token.cancel()) else { return false };
    // Keys that were typed ahead were meant for what will now not happen.
    let before: Vec<_> = inbox.queue.drain(..=end).collect();
    for message in before.into_iter().rev() {
        let is_typed =
            matches!(&message, Message::Input(input) if !matches!(input, Input::Resize(..)));
        if !is_typed || is_the_end(&message) {
            inbox.queue.push_front(message);
        }
    }
    true
}
