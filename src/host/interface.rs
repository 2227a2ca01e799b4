//! What the event loop needs from a host.

use std::io;
use std::time::Duration;

use crate::app::{App, Effect, Input};

/// Shows the app to one person, and carries out its effects.
pub trait Host {
    /// A decoder for this host's bytes, which drops a paste of more than `most_pasted` bytes.
    fn decoder(&self, most_pasted: usize) -> Box<dyn InputDecoder>;

    /// Carries out an effect that the loop does not handle itself.
    fn perform(&mut self, app: &mut App, effect: Effect);

    fn draw(&mut self, app: &App) -> io::Result<()>;

    /// Makes the next frame a whole one.
    fn invalidate(&mut self);

    /// Updates the app from state that it shares with others, such as a class.
    fn catch_up(&mut self, _app: &mut App) {}

    /// Called after the app has handled a key, a tick or part of a seek, which took `busy`.
    fn after_work(&mut self, _app: &mut App, _busy: Duration) {}

    /// If the app is being throttled, how long until it may work or take a key again.
    fn throttle_delay(&self) -> Option<Duration> {
        None
    }

    /// Pauses the process, if this host can. `by_key` tells Ctrl-Z from a request from outside.
    fn suspend(&mut self, _by_key: bool) -> io::Result<()> {
        Ok(())
    }
}

/// Turns a host's bytes into inputs. One input may be split across reads.
pub trait InputDecoder {
    /// Takes the bytes of one read.
    fn read(&mut self, bytes: &[u8]) -> Vec<Input>;

    /// If an input is incomplete, how long to wait for the rest before [`Self::time_out`].
    fn timeout(&self) -> Option<Duration>;

    /// Drops the incomplete input, or returns it if it means something as it is.
    fn time_out(&mut self) -> Option<Input>;
}
