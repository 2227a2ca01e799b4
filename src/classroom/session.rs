//! A viewer's time in the class, from their admission to the farewell, over any kind of link.

use std::sync::Arc;
use std::sync::mpsc::{SyncSender, TrySendError};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::disconnect::DisconnectReason;
use super::frame_sender::{FrameSender, Link};
use super::state::Ticket;
use super::window::{EXACT_SIZE_VIEWERS, Window};
use super::{Server, remote_host};
use crate::app::Viewport;
use crate::host::{Message, message_channel};

/// How long a viewer has to take the farewell.
pub const DISCONNECT_TIME: Duration = Duration::from_secs(2);
/// How long a lock or an open question waits for a presenter whose link has dropped.
const PRESENTER_GRACE: Duration = Duration::from_secs(120);
const FULL_INBOX_RETRY: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub enum Seat {
    Presenter,
    /// A browser has a ticket, by which it is known when it comes back.
    Student(Option<Ticket>),
}

/// Someone who has given the right secret.
pub struct Guest {
    pub seat: Seat,
    pub viewport: Viewport,
    /// In columns and rows.
    pub size: (u32, u32),
}

/// The way to a viewer's thread.
pub struct Inputs {
    inbox: SyncSender<Message>,
    window: Window,
}

impl Inputs {
    /// Waits until the thread has room for it, and calls `while_full` meanwhile.
    pub async fn post(&self, mut message: Message, while_full: impl Fn()) {
        while let Err(TrySendError::Full(returned)) = self.inbox.try_send(message) {
            message = returned;
            while_full();
            sleep(FULL_INBOX_RETRY).await;
        }
    }

    pub fn resize(&mut self, size: (u32, u32)) -> Message {
        Message::Input(self.window.resize(size))
    }
}

/// Admits the guest, and carries frames until there is a reason to stop. `forward` carries their
/// input, and ends when their link does.
pub async fn run<F: Future<Output = ()>>(
    server: &Arc<Server>,
    Guest { seat, viewport, size }: Guest,
    frame_sender: &mut FrameSender<impl Link>,
    forward: impl FnOnce(Inputs) -> F,
) -> DisconnectReason {
    let (inbox, messages) = message_channel();
    let (outbox, outputs) = mpsc::unbounded_channel();
    let admission = match seat {
        Seat::Presenter => Ok(server.state.admit_presenter(inbox.clone())),
        Seat::Student(ticket) => server.state.admit_student(inbox.clone(), ticket),
    };
    let (id, dismissed) = match admission {
        Ok(admission) => admission,
        Err(refusal) => return refusal,
    };
    let is_crowded =
        !id.is_presenter && server.state.attendance(None).present() > EXACT_SIZE_VIEWERS;
    let mut window = Window::new(server.quotas.lease_memory(), is_crowded);
    remote_host::start(server.clone(), id, viewport, window.resize(size), messages, outbox);
    let reason = tokio::select! {
        ended = frame_sender.deliver(server, outputs) => ended.unwrap_or_else(|why| why),
        () = forward(Inputs { inbox, window }) => DisconnectReason::LinkLost,
        reason = dismissed => reason.unwrap_or(DisconnectReason::ClassOver),
    };
    if reason != DisconnectReason::Left {
        server.state.keep_seat(id);
    }
    server.state.leave(id);
    if id.is_presenter {
        let server = server.clone();
        tokio::spawn(async move {
            sleep(if reason == DisconnectReason::Left { Duration::ZERO } else { PRESENTER_GRACE })
                .await;
            server.state.release_after(id);
        });
    }
    reason
}
