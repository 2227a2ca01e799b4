//! What the page sends, as JSON. `Message` in `assets/web/link.js` is the other end.

use serde::Deserialize;

use crate::classroom::state::Ticket;

/// The first message.
#[derive(Deserialize)]
pub struct Hello {
    pub ticket: Ticket,
    /// In columns and rows.
    pub size: (u32, u32),
    pub lang: String,
}

/// Each later one.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PageMessage {
    /// By [`Key::web_name`](crate::app::Key::web_name).
    Key(String),
    Paste(String),
    Drag(u16, u16),
    Tap(u16, u16),
    Pick(usize),
    /// Upwards if `true`.
    Wheel(bool),
    Size(u32, u32),
    /// Asks for an empty message, since a script cannot send a ping.
    Probe,
}
