//! The day, which the app cannot look up for itself.

use crate::study::review::Day;

const SECONDS_A_DAY: i64 = 24 * 60 * 60;

/// By the local clock, so that "tomorrow" begins at the student's midnight.
pub fn today() -> Day {
    let now = jiff::ZonedDateTime::now();
    let seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    Day((seconds / SECONDS_A_DAY).try_into().unwrap_or(0))
}
