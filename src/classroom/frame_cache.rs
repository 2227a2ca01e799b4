//! Followers with equal viewports see the same, so their frame is drawn and encoded once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use ratatui::buffer::Buffer;
use tokio::sync::OnceCell;
use tokio::task::{JoinError, spawn_blocking};

use super::locked;
use crate::app::{App, Lecture, Viewport};
use crate::view::{Frame, Painter, render_frame};

/// Frames that nobody shows any more are swept out when there are this many keys.
const MOST_KEYS: usize = 3000;

/// By the lecture's edition and the viewport. A frame lives only while some viewer shows it.
#[derive(Default)]
pub struct FrameCache(Mutex<HashMap<(u64, Viewport), Weak<LazyFrame>>>);

type LazyFrame = OnceCell<SharedFrame>;

struct SharedFrame {
    picture: Frame,
    /// What its first viewer showed before, the bytes that led from there, and the result.
    before: Option<Weak<Buffer>>,
    bytes: Vec<u8>,
    after: Painter,
}

/// What one viewer's terminal shows.
#[derive(Default)]
pub struct ViewerScreen {
    pub painter: Painter,
    shared: Option<Arc<LazyFrame>>,
}

impl ViewerScreen {
    /// The bytes for a frame that is this viewer's alone.
    pub fn paint_own(&mut self, app: &App) -> Vec<u8> {
        self.shared = None;
        self.painter.paint_frame(&render_frame(app))
    }
}

impl FrameCache {
    /// The bytes that bring a follower's terminal up to date. It fails if drawing panics.
    pub async fn paint(
        &self,
        lecture: &Arc<Lecture>,
        viewport: &Viewport,
        screen: &mut ViewerScreen,
    ) -> Result<Vec<u8>, JoinError> {
        let slot = screen.shared.insert(self.slot(lecture.edition, viewport));
        let before = screen.painter.shown().map(Arc::downgrade);
        // A layout can take long, and only those who need this one wait for it.
        let draw = || {
            let (lecture, viewport) = (lecture.clone(), viewport.clone());
            let (before, mut after) = (before.clone(), screen.painter.clone());
            spawn_blocking(move || {
                let picture = render_frame(&App::stand_in(&lecture, viewport));
                SharedFrame { bytes: after.paint_frame(&picture), picture, before, after }
            })
        };
        let frame = slot.get_or_try_init(draw).await?;
        if before.as_ref().map(Weak::as_ptr) != frame.before.as_ref().map(Weak::as_ptr) {
            return Ok(screen.painter.paint_frame(&frame.picture));
        }
        screen.painter = frame.after.clone();
        Ok(frame.bytes.clone())
    }

    fn slot(&self, edition: u64, viewport: &Viewport) -> Arc<LazyFrame> {
        let mut slots = locked(&self.0);
        if slots.len() >= MOST_KEYS {
            slots.retain(|_, slot| slot.strong_count() > 0);
        }
        let known = slots.entry((edition, viewport.clone())).or_default();
        known.upgrade().unwrap_or_else(|| {
            let slot = Arc::default();
            *known = Arc::downgrade(&slot);
            slot
        })
    }
}
