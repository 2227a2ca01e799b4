//! Why a connection ends.

use crate::world::keywords;

keywords! {
    /// Each word names the message that the viewer is left with.
    pub enum DisconnectReason {
        Left = "left",
        ClassOver = "class-over",
        Replaced = "replaced",
        LinkLost = "link-lost",
        Crashed = "fault",
        NoTerminal = "no-terminal",
        WrongCode = "wrong-code",
        Closed = "closed",
        Full = "full",
    }
}
