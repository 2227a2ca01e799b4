//! Work that cannot be cut into slices, such as reading a file or rebuilding a huge run. It is done
//! on another thread, while a copy of the app shows the wait and is there to fall back on.

use std::io;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::drive::Inbox;
use super::{Host, Message, PATIENCE};
use crate::app::{App, Input, Key};
use crate::view::render;

const REFRESH: Duration = Duration::from_millis(100);

/// Settles the race between a person who gives up and work that is about to change a file.
#[derive(Default)]
pub struct Fate(OnceLock<bool>);

impl Fate {
    /// Whether the work may go on to what cannot be taken back. If so, it can no longer be given up.
    pub fn commit(&self) -> bool {
        *self.0.get_or_init(|| true)
    }

    fn give_up(&self) -> bool {
        !*self.0.get_or_init(|| false)
    }
}

impl Inbox<'_> {
    /// Does `work` on the app, unless it is given up. The app is then as it was.
    pub fn wait_for(
        &mut self,
        app: &mut App,
        host: &mut impl Host,
        work: impl FnOnce(&mut App, &Fate) + Send + 'static,
    ) -> io::Result<()> {
        let (began, fate, (sender, result)) = (Instant::now(), Arc::<Fate>::default(), channel());
        // The original goes, since it holds memory that is ready for the next step.
        let (mut original, shared) = (std::mem::replace(app, app.clone()), fate.clone());
        std::thread::Builder::new().spawn(move || {
            work(&mut original, &shared);
            // The first frame of a graph lays it out.
            render(&original);
            sender.send(original).is_ok()
        })?;
        let mut wait = PATIENCE;
        loop {
            match result.recv_timeout(std::mem::replace(&mut wait, REFRESH)) {
                Ok(finished) => break *app = finished,
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if self.is_given_up(&fate) => break,
                Err(RecvTimeoutError::Timeout) => {
                    app.waited = Some(began.elapsed());
                    host.draw(app)?;
                }
            }
        }
        app.waited = None;
        Ok(())
    }

    /// Holds back the messages that have come, and looks among them for one that ends the wait.
    fn is_given_up(&mut self, fate: &Fate) -> bool {
        self.receive_all();
        let is_escape = |message: &Message| matches!(message, Message::Input(Input::Key(Key::Esc)));
        let is_the_end = |message: &Message| {
            matches!(
                message,
                Message::Input(Input::Key(Key::Ctrl('c'))) | Message::Stop(_) | Message::Closed
            )
        };
        let end = self.held.iter().position(|message| is_escape(message) || is_the_end(message));
        let Some(end) = end.filter(|_| fate.give_up()) else { return false };
        // Keys that were typed ahead were meant for what will now not happen.
        let before: Vec<_> = self.held.drain(..=end).collect();
        for message in before.into_iter().rev() {
            let is_typed =
                matches!(&message, Message::Input(input) if !matches!(input, Input::Resize(..)));
            if !is_typed || is_the_end(&message) {
                self.held.push_front(message);
            }
        }
        true
    }
}
