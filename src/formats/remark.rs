//! The choices made in reading a file, so that none is made in silence.

/// One thing to know about how a file was read.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// This line was taken as a title and skipped.
    Title(String),
}
