//! The wording of how a file was read, why it was not, and what saving would lose.

use super::{Explain, Lang, t};
use crate::formats::{Fault, Loss, ReadError, Remark};

impl Explain for ReadError {
    fn explain(&self, lang: Lang) -> String {
        match &self.fault {
            Fault::Limit(limit) => limit.explain(lang),
            Fault::Unknown | Fault::Ambiguous(_) => t!(lang, "read-unknown"),
        }
    }
}

impl Explain for Remark {
    fn explain(&self, lang: Lang) -> String {
        let Self::Title(title) = self;
        t!(lang, "remark-title", title = title)
    }
}

impl Explain for Loss {
    fn explain(&self, lang: Lang) -> String {
        t!(lang, "loss-ends")
    }
}
