//! Followers with equal viewports see the same, so their frame is drawn and encoded once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use ratatui::buffer::Buffer;

use super::locked;
use crate::app::{App, Viewport};
use crate::view::{Painter, render};

/// Frames that nobody shows any more are swept out when there are this many keys.
const MOST_KEYS: usize = 3000;

/// By the lecture's edition and the viewport. A frame lives only while some viewer shows it.
#[derive(Default)]
pub struct Frames(Mutex<HashMap<(u64, Viewport), Weak<Slot>>>);

type Slot = OnceLock<Frame>;

struct Frame {
    picture: Arc<Buffer>,
    /// What its first viewer showed before, the bytes that led from there, and the result.
    before: Option<Weak<Buffer>>,
    bytes: Vec<u8>,
    after: Painter,
}

/// What one viewer's terminal shows.
#[derive(Default)]
pub struct Canvas {
    pub painter: Painter,
    shared: Option<Arc<Slot>>,
}

impl Frames {
    /// The bytes that bring a viewer's terminal up to date.
    pub fn paint(&self, app: &App, canvas: &mut Canvas) -> Vec<u8> {
        canvas.shared = app.shared_edition().map(|edition| self.slot(edition, &app.viewport));
        let Some(slot) = &canvas.shared else { return canvas.painter.paint(Arc::new(render(app))) };
        let before = canvas.painter.shown().map(Arc::downgrade);
        let frame = slot.get_or_init(|| {
            let (picture, mut after) = (Arc::new(render(app)), canvas.painter.clone());
            Frame { bytes: after.paint(picture.clone()), picture, before: before.clone(), after }
        });
        if before.as_ref().map(Weak::as_ptr) != frame.before.as_ref().map(Weak::as_ptr) {
            return canvas.painter.paint(frame.picture.clone());
        }
        canvas.painter = frame.after.clone();
        frame.bytes.clone()
    }

    fn slot(&self, edition: u64, viewport: &Viewport) -> Arc<Slot> {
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
