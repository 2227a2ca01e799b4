//! The loop of every host that has a person at a screen: keys, slices of work, ticks and frames.

mod inbox;
mod paste;
#[cfg(test)]
mod tests;

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

pub(super) use inbox::Inbox;

use super::effects;
use super::waiting::Fate;
use crate::app::{App, Effect, Input, Key};

/// A journey this short is made in one go, with keys waiting their turn. A longer one shows its
/// progress, and any key stops it.
pub const PATIENCE: Duration = Duration::from_millis(250);
const FRAME: Duration = Duration::from_millis(40);
/// How often a resting app looks for news that is stuck behind its own keys.
const NEWS_POLL: Duration = Duration::from_millis(25);
/// A longer paste is dropped whole. The largest world that a student may have is far shorter.
const MOST_PASTED_BY_GUEST: usize = 256 << 10;
const MOST_PASTED_LOCALLY: usize = 64 << 20;

#[cfg_attr(not(unix), allow(dead_code))]
pub enum Message {
    /// One read from a terminal.
    Bytes(Vec<u8>),
    Input(Input),
    /// There is something to [`Host::catch_up`] with.
    News,
    Suspend,
    /// A signal asks the program to end.
    Stop(i32),
    /// The terminal has gone.
    Closed,
}

/// Whoever sends faster than the app can take has to wait.
pub fn mailbox() -> (SyncSender<Message>, Receiver<Message>) {
    sync_channel(32)
}

/// What differs between the local terminal, one over SSH, and either of them in a class.
pub trait Host {
    fn perform(&mut self, app: &mut App, effect: Effect);

    fn draw(&mut self, app: &App) -> io::Result<()>;

    /// Makes the next frame a whole one.
    fn forget(&mut self);

    /// Brings in what has happened elsewhere.
    fn catch_up(&mut self, _app: &mut App) {}

    /// The app has taken a key or a tick, or has travelled, and was busy for this long.
    fn moved(&mut self, _app: &mut App, _busy: Duration) {}

    /// How much longer the app must wait its turn before it works or takes a key, if it must.
    fn rest(&self) -> Option<Duration> {
        None
    }

    /// Stops until the shell continues us. `by_key` tells Ctrl-Z from the signal.
    fn suspend(&mut self, _by_key: bool) -> io::Result<()> {
        Ok(())
    }
}

/// Runs the app until it quits. Returns the signal that ended it, if one did.
pub fn drive(
    app: &mut App,
    host: &mut impl Host,
    messages: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let most_pasted = if app.access.files { MOST_PASTED_LOCALLY } else { MOST_PASTED_BY_GUEST };
    let inbox = Inbox::new(messages, most_pasted);
    let mut driver =
        Driver { app, host, inbox, next_tick: None, patience: PATIENCE, busy_since: None };
    while driver.perform_effects()?.is_continue() {
        driver.travel();
        // Keys that have piled up are handled before drawing, so a held key never lags behind.
        if !driver.inbox.has_next() {
            driver.draw_and_wait()?;
        }
        if driver.rest() {
            continue;
        }
        driver.tick_if_due();
        match driver.inbox.held.pop_front() {
            None | Some(Message::News | Message::Bytes(_)) => {}
            Some(Message::Input(input)) => driver.take(input)?,
            Some(Message::Suspend) => driver.host.suspend(false)?,
            Some(Message::Stop(signal)) => return Ok(Some(signal)),
            Some(Message::Closed) => break,
        }
    }
    Ok(None)
}

struct Driver<'a, H> {
    app: &'a mut App,
    host: &'a mut H,
    inbox: Inbox<'a>,
    /// When playing goes on.
    next_tick: Option<Instant>,
    /// How long a journey may go on before the next frame.
    patience: Duration,
    /// When the work began that the host has not been told of yet.
    busy_since: Option<Instant>,
}

impl<H: Host> Driver<'_, H> {
    /// Breaks if the app quits. One effect may lead to another, as when a save is followed by that.
    fn perform_effects(&mut self) -> io::Result<ControlFlow<()>> {
        while let Some(effects) = Some(self.app.take_effects()).filter(|all| !all.is_empty()) {
            for effect in effects {
                match effect {
                    Effect::Quit => return Ok(ControlFlow::Break(())),
                    Effect::File(job) if self.app.access.files => {
                        let work = |app: &mut App, fate: &Fate| effects::perform(job, app, fate);
                        self.inbox.wait_for(self.app, self.host, work)?;
                    }
                    _ => self.host.perform(self.app, effect),
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn travel(&mut self) {
        self.host.catch_up(self.app);
        let (began, patience) = (Instant::now(), std::mem::replace(&mut self.patience, FRAME));
        while self.app.is_travelling() && self.host.rest().is_none() && began.elapsed() < patience {
            self.busy_since.get_or_insert(began);
            self.app.work();
        }
        if let Some(since) = self.busy_since.take() {
            self.host.moved(self.app, since.elapsed());
        }
    }

    /// Draws, and then works for a frame's time or sleeps, unless a message comes first.
    fn draw_and_wait(&mut self) -> io::Result<()> {
        self.host.draw(self.app)?;
        let (began, had_work) = (Instant::now(), self.app.has_work());
        while self.app.has_work() && !self.app.is_travelling() && began.elapsed() < FRAME {
            self.app.work();
            if self.inbox.has_next() {
                break;
            }
        }
        // The editor's path is found between frames, and followers wait for it too.
        if had_work && !self.app.has_work() && self.app.is_editing() {
            self.busy_since = Some(began);
        }
        let latest = self.app.tick_interval().map(|interval| began + interval);
        self.next_tick = latest.map(|latest| self.next_tick.unwrap_or(latest).min(latest));
        if !had_work {
            let until = |tick: Instant| tick.saturating_duration_since(Instant::now());
            self.inbox.peek_within(self.next_tick.map_or(Duration::MAX, until));
        }
        Ok(())
    }

    /// Waits out some of the rest that the host asks for, and returns whether it goes on. News gets
    /// through meanwhile, and so does the key that stops a seek, which costs nothing.
    fn rest(&mut self) -> bool {
        let Some(rest) = self.host.rest() else { return false };
        let is_seeking = self.app.is_travelling() && !self.app.play.on;
        match self.inbox.peek_within(rest) {
            None => {}
            Some(Message::Closed) => return false,
            Some(Message::News) => _ = self.inbox.held.pop_front(),
            Some(&Message::Input(Input::Key(key))) if is_seeking => {
                self.inbox.held.pop_front();
                self.busy_since = Some(Instant::now());
                self.app.handle(Input::Key(key));
            }
            Some(_) => std::thread::sleep(rest.min(NEWS_POLL)),
        }
        self.host.rest().is_some()
    }

    fn tick_if_due(&mut self) {
        let now = Instant::now();
        if self.next_tick.take_if(|tick| *tick <= now).is_some() {
            self.app.tick();
            self.busy_since = Some(now);
        }
    }

    /// Handles an input, or the whole paste that it begins.
    fn take(&mut self, input: Input) -> io::Result<()> {
        let burst = self.app.takes_lines().then(|| paste::take_burst(&input, &mut self.inbox));
        let Some(burst) = burst.flatten() else { return self.handle(input) };
        self.handle(Input::Paste(burst.text))?;
        // A notice says that the text was refused.
        if burst.ends_with_enter && self.app.notice.is_none() {
            self.handle(Input::Key(Key::Enter))?;
        }
        Ok(())
    }

    fn handle(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Key(Key::Ctrl('z')) => return self.host.suspend(true),
            Input::Key(Key::Ctrl('l')) => {
                self.host.forget();
                return Ok(());
            }
            Input::Resize(..) => self.host.forget(),
            _ => {}
        }
        (self.patience, self.busy_since) = (PATIENCE, Some(Instant::now()));
        self.host.catch_up(self.app);
        // A guest's work stays on their own thread, where its time is rationed.
        match self.app.access.files && self.app.may_take_long(&input) {
            true => self.inbox.wait_for(self.app, self.host, |app, _| app.handle(input))?,
            false => self.app.handle(input),
        }
        Ok(())
    }
}
