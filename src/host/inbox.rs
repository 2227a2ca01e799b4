//! A host's messages in order, with its bytes decoded.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::interface::InputDecoder;
use super::message::Message;

pub struct Inbox<'a> {
    /// What has come and is not handled yet. It never holds [`Message::Bytes`].
    pub queue: VecDeque<Message>,
    messages: &'a Receiver<Message>,
    decoder: Box<dyn InputDecoder>,
    last_bytes: Instant,
    /// A longer paste is dropped whole.
    pub most_pasted: usize,
}

impl<'a> Inbox<'a> {
    pub fn new(
        messages: &'a Receiver<Message>,
        decoder: Box<dyn InputDecoder>,
        most_pasted: usize,
    ) -> Self {
        Self { queue: VecDeque::new(), messages, decoder, last_bytes: Instant::now(), most_pasted }
    }

    pub fn has_next(&mut self) -> bool {
        self.peek_within(Duration::ZERO).is_some()
    }

    /// Waits for the next message, and leaves it in place.
    pub fn peek_within(&mut self, wait: Duration) -> Option<&Message> {
        let began = Instant::now();
        while self.queue.is_empty() {
            let left = wait.saturating_sub(began.elapsed());
            if !self.receive(left) && left.is_zero() {
                break;
            }
        }
        self.queue.front()
    }

    /// Queues every message that has come.
    pub fn receive_all(&mut self) {
        while !matches!(self.queue.back(), Some(Message::Closed)) && self.receive(Duration::ZERO) {}
    }

    /// Returns whether the host sent anything.
    fn receive(&mut self, wait: Duration) -> bool {
        let timeout = self.decoder.timeout().unwrap_or(Duration::MAX);
        let wait = wait.min(timeout.saturating_sub(self.last_bytes.elapsed()));
        match self.messages.recv_timeout(wait) {
            Ok(Message::Bytes(bytes)) => {
                self.last_bytes = Instant::now();
                self.queue.extend(self.decoder.read(&bytes).into_iter().map(Message::Input));
            }
            Ok(message) => self.queue.push_back(message),
            Err(RecvTimeoutError::Disconnected) => self.queue.push_back(Message::Closed),
            Err(RecvTimeoutError::Timeout) => {
                if self.last_bytes.elapsed() >= timeout {
                    self.queue.extend(self.decoder.time_out().map(Message::Input));
                }
                return false;
            }
        }
        true
    }
}
