//! Why a file could not be read.

use super::Format;
use crate::world::Limit;

/// A fault, and where it is.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    /// What is wrong.
    pub fault: Fault,
    /// The line at fault, if it is one line.
    pub line: Option<Line>,
}

/// A line of a file, to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its number, from 1.
    pub number: usize,
    /// Its text.
    pub text: String,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It is in no known format.
    Unknown,
    /// These readings are all likely.
    Ambiguous(Vec<Format>),
    /// The world is too large.
    Limit(Limit),
}

impl ReadError {
    /// The formats to choose between, when two readings are both likely. Otherwise it is empty.
    pub fn candidates(&self) -> &[Format] {
        if let Fault::Ambiguous(formats) = &self.fault { formats } else { &[] }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { fault, line: None }
    }
}

impl From<Limit> for ReadError {
    fn from(limit: Limit) -> Self {
        Fault::Limit(limit).into()
    }
}
