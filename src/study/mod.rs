//! Questions, marking, misconceptions and progress.

pub mod progress;
