//! How many the server takes, and how long it waits for them.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The presenter is not one of these.
    pub students: usize,
    /// Long enough to read the fingerprint and type "yes".
    pub login: Duration,
    /// A viewer who takes no frame for this long has gone.
    pub stall: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { students: 1000, login: Duration::from_secs(120), stall: Duration::from_secs(120) }
    }
}
