//! The size at which a viewer's window is drawn.

use ratatui::buffer::Cell;

use super::quotas::MemoryLease;
use crate::app::{Input, Viewport};

/// Students who come after this many are drawn at a round size, so that they share frames.
pub const EXACT_SIZE_VIEWERS: usize = 64;
const ROUND: (u16, u16) = (10, 4);
const CLASSIC: (u16, u16) = (80, 24);
/// A larger window counts against the server's memory.
const ORDINARY: (u16, u16) = (130, 40);

pub struct Window {
    memory: MemoryLease,
    is_crowded: bool,
}

impl Window {
    pub fn new(memory: MemoryLease, is_crowded: bool) -> Self {
        Self { memory, is_crowded }
    }

    /// A terminal that reports no size is taken to be the classic one.
    pub fn resize(&mut self, (width, height): (u32, u32)) -> Input {
        let side = |length: u32, classic: u16, round: u16| match u16::try_from(length) {
            _ if width == 0 || height == 0 => classic,
            Ok(length) if self.is_crowded && length > classic => length - length % round,
            length => length.unwrap_or(u16::MAX),
        };
        let mut viewport = Viewport::default();
        viewport.resize(side(width, CLASSIC.0, ROUND.0), side(height, CLASSIC.1, ROUND.1));
        let area = viewport.area();
        let beyond = (area.area() as usize).saturating_sub((ORDINARY.0 * ORDINARY.1).into());
        // The frame on screen, and the next one.
        if self.memory.resize(2 * size_of::<Cell>() * beyond) {
            return Input::Resize(area.width, area.height);
        }
        self.memory.resize(0);
        Input::Resize(area.width.min(ORDINARY.0), area.height.min(ORDINARY.1))
    }
}
