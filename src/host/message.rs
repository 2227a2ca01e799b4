//! What a host sends to the event loop.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::app::Input;

const CHANNEL_CAPACITY: usize = 32;

#[cfg_attr(not(unix), allow(dead_code))]
pub enum Message {
    /// One read of input, for the host's [`InputDecoder`](super::InputDecoder).
    Bytes(Vec<u8>),
    Input(Input),
    /// Shared state has changed, so the loop should call [`Host::catch_up`](super::Host::catch_up).
    Wake,
    /// The process is asked to pause.
    Suspend,
    /// The process is asked to end, by this signal.
    Stop(i32),
    /// No more input will come.
    Closed,
}

/// The channel is bounded, so a sender that is faster than the app has to wait.
pub fn message_channel() -> (SyncSender<Message>, Receiver<Message>) {
    sync_channel(CHANNEL_CAPACITY)
}
