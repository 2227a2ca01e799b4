//! All that goes out to one viewer: their own frames, shared ones, and the closing message.

use std::time::Duration;

use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::Server;
use super::disconnect::DisconnectReason;
use super::frame_cache::ViewerScreen;
use crate::app::{Edition, Report, Viewport};
use crate::text::{Lang, t};
use crate::view::LEAVE_SCREEN;
use crate::world::Keyword;

/// After this many bytes, the next frame waits until they have arrived. So nothing queues up on a
/// slow link, and what is drawn next is the newest state.
const MOST_IN_FLIGHT: usize = 8 << 10;

/// What a viewer's thread asks of their sender. If it ends without `Quit`, it has panicked.
pub enum Outgoing {
    /// With the language of the closing message.
    Bytes(Vec<u8>, Lang),
    /// Holds the screen until the next frame.
    StoreScreen(ViewerScreen, Option<Relay>),
    /// Hands the screen back, once the link is ready for more.
    TakeScreen(oneshot::Sender<ViewerScreen>),
    Quit,
}

/// For someone who only watches, the sender paints each step itself, and their thread sleeps on.
pub struct Relay {
    pub viewport: Viewport,
    pub edition: Edition,
    /// Whether that edition of the lecture is on the screen already.
    pub is_painted: bool,
}

pub struct FrameSender {
    handle: Handle,
    channel: ChannelId,
    lang: Lang,
    in_flight: usize,
    /// How long one frame may take to arrive.
    stall_timeout: Duration,
}

impl FrameSender {
    pub fn new(handle: Handle, channel: ChannelId, lang: Lang, stall_timeout: Duration) -> Self {
        Self { handle, channel, lang, in_flight: 0, stall_timeout }
    }

    /// Runs until there is a reason to stop.
    pub async fn deliver(
        &mut self,
        server: &Server,
        mut outputs: mpsc::UnboundedReceiver<Outgoing>,
    ) -> Result<DisconnectReason, DisconnectReason> {
        let mut screen = ViewerScreen::default();
        let mut relay = None::<Relay>;
        let mut lectures = server.state.lectures();
        loop {
            tokio::select! {
                            biased;
                            output = outputs.recv() => match output.ok_or(DisconnectReason::Crashed)? {
                                Outgoing::Bytes(bytes, lang) => {
                                    self.lang = lang;
                                    self.send(bytes).await?;
                                }
                                Outgoing::StoreScreen(kept, relayed) => {
                                    screen = kept;
            relay = relayed;
                                    lectures.mark_changed();
                                }
                                Outgoing::TakeScreen(thread) => {
                                    relay = None;
                                    let _ = thread.send(std::mem::take(&mut screen));
                                }
                                Outgoing::Quit => return Ok(DisconnectReason::Left),
                            },
                            Ok(()) = lectures.changed(), if relay.is_some() => {
                                let lecture = lectures.borrow_and_update().clone();
                                // A new epoch is for the thread, which has been woken for it.
                                let due = relay.as_ref().filter(|Relay { edition, is_painted, .. }| {
                                    edition.epoch == lecture.epoch && !(*is_painted && edition.edition == lecture.edition)
                                });
                                if let Some(Relay { viewport, .. }) = due {
                                    let painted = server.frame_cache.paint(&lecture, viewport, &mut screen).await;
                                    drop(lecture);
                                    self.send(painted.map_err(|_| DisconnectReason::Crashed)?).await?;
                                }
                            }
                        }
        }
    }

    async fn send(&mut self, bytes: Vec<u8>) -> Result<(), DisconnectReason> {
        if bytes.is_empty() {
            return Ok(());
        }
        self.in_flight += bytes.len();
        let carry = async {
            self.handle.data(self.channel, bytes).await.ok()?;
            if self.in_flight > MOST_IN_FLIGHT {
                // russh has no ping here, but a client must answer this request, with a no, and
                // can do so only when it has read all that came before.
                let _ = self.handle.cancel_forward_tcpip(String::new(), 0).await;
                self.in_flight = 0;
            }
            Some(())
        };
        timeout(self.stall_timeout, carry).await.ok().flatten().ok_or(DisconnectReason::LinkLost)
    }

    /// Gives the terminal back, says why, and prints the report. Errors are ignored: the viewer may be gone.
    pub async fn disconnect(&self, reason: DisconnectReason, report: &Report) {
        let (handle, channel) = (&self.handle, self.channel);
        let why = t!(self.lang, &format!("farewell-{}", reason.word()));
        let text = match reason {
            DisconnectReason::NoTerminal => format!("{why}\n"),
            DisconnectReason::Closed | DisconnectReason::Full => format!("{why}\r\n"),
            // A terminal with no second screen would keep the last frame.
            _ => format!("\x1b[m\x1b[2J\x1b[H{LEAVE_SCREEN}{why}\r\n"),
        };
        let text = report.lines(self.lang).iter().fold(text, |text, line| text + line + "\r\n");
        let is_orderly = matches!(reason, DisconnectReason::Left | DisconnectReason::ClassOver);
        let _ = handle.data(channel, text).await;
        let _ = handle.exit_status_request(channel, u32::from(!is_orderly)).await;
        let _ = handle.eof(channel).await;
        let _ = handle.close(channel).await;
    }
}
