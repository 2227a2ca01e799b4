//! All that goes out to one viewer: their own frames, and shared ones.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::Server;
use super::disconnect::DisconnectReason;
use super::frame_cache::ViewerScreen;
use crate::app::{Edition, Viewport};
use crate::text::Lang;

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

/// The way to one viewer. Each method returns `None` if it has failed.
pub trait Link: Send + Sync {
    fn send(&self, bytes: Vec<u8>) -> impl Future<Output = Option<()>> + Send;

    /// Waits until the viewer has read all that was sent.
    fn round_trip(&self) -> impl Future<Output = Option<()>> + Send;
}

pub struct FrameSender<L> {
    pub link: L,
    /// The language that the viewer last had.
    pub lang: Lang,
    in_flight: usize,
    /// How long one frame may take to arrive.
    stall_timeout: Duration,
}

impl<L: Link> FrameSender<L> {
    pub fn new(link: L, lang: Lang, stall_timeout: Duration) -> Self {
        Self { link, lang, in_flight: 0, stall_timeout }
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
            let output = tokio::select! {
                biased;
                output = outputs.recv() => Some(output.ok_or(DisconnectReason::Crashed)?),
                Ok(()) = lectures.changed(), if relay.is_some() => None,
            };
            match output {
                Some(Outgoing::Bytes(bytes, lang)) => {
                    self.lang = lang;
                    self.send(bytes).await?;
                }
                Some(Outgoing::StoreScreen(kept, relayed)) => {
                    screen = kept;
                    relay = relayed;
                    lectures.mark_changed();
                }
                Some(Outgoing::TakeScreen(thread)) => {
                    relay = None;
                    let _ = thread.send(std::mem::take(&mut screen));
                }
                Some(Outgoing::Quit) => return Ok(DisconnectReason::Left),
                None => {
                    let lecture = lectures.borrow_and_update().clone();
                    // A new epoch is for the thread, which has been woken for it.
                    let due = relay.as_ref().filter(|Relay { edition, is_painted, .. }| {
                        edition.epoch == lecture.epoch
                            && !(*is_painted && edition.edition == lecture.edition)
                    });
                    if let Some(Relay { viewport, .. }) = due {
                        let painted =
                            server.frame_cache.paint(&lecture, viewport, &mut screen).await;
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
            self.link.send(bytes).await?;
            if self.in_flight > MOST_IN_FLIGHT {
                self.link.round_trip().await?;
                self.in_flight = 0;
            }
            Some(())
        };
        timeout(self.stall_timeout, carry).await.ok().flatten().ok_or(DisconnectReason::LinkLost)
    }
}
