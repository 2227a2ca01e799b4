//! What all hosts share: the event loop, and the effects that touch files.
//!
//! A host implements [`Host`], sends [`Message`]s, and calls [`run_loop`]. Nothing here knows how
//! input arrives or how a frame is shown.

mod background;
mod calendar;
mod cancel;
mod effects;
mod event_loop;
mod exporting;
mod inbox;
mod interface;
mod job_error;
mod message;
mod paste;
mod saving;
#[cfg(test)]
mod tests;

pub use background::BUSY_AFTER;
pub use calendar::today;
pub use effects::{note_opened, perform_inline};
pub use event_loop::{MOST_PASTED_BY_GUEST, run_loop};
pub use interface::{Host, InputDecoder};
pub use message::{Message, message_channel};
