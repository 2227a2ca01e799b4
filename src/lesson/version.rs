//! The versions of the lesson format.

use super::error::LessonError;
use super::fields::TomlField;

/// The version that this release writes, and the newest that it reads.
pub(super) const FORMAT_VERSION: u64 = 2;

/// The version that a lesson file is in. Version 1 did not require the key.
pub(super) fn version(root: TomlField) -> Result<u64, LessonError> {
    Ok(root.read("format", TomlField::number)?.unwrap_or(1))
}
