//! Every word that users read: translations, narration and the wording of errors.

mod format_errors;
mod language;
mod world_errors;

pub(crate) use language::t;
pub use language::{Lang, Value};

/// Something that can be put into words, such as a typed error from a lower layer.
pub trait Explain {
    /// One short message in `lang`.
    fn explain(&self, lang: Lang) -> String;
}
