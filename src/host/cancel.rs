//! Cancelling background work, up to the point where it changes a file.

use std::sync::OnceLock;

/// Shared by the work and by the person who waits for it. The first to decide wins.
#[derive(Default)]
pub struct CancelToken(OnceLock<Decision>);

#[derive(PartialEq)]
enum Decision {
    Committed,
    Cancelled,
}

impl CancelToken {
    /// Whether the work may do what cannot be undone. If so, it can no longer be cancelled.
    pub fn commit(&self) -> bool {
        *self.0.get_or_init(|| Decision::Committed) == Decision::Committed
    }

    /// Returns `false` if it is too late.
    pub fn cancel(&self) -> bool {
        *self.0.get_or_init(|| Decision::Cancelled) == Decision::Cancelled
    }
}
