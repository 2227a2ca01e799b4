//! A typed error on its way through `anyhow`, which needs it to have a message.

use std::fmt::{self, Debug, Display, Formatter};

use crate::text::{Explain, Lang};

/// An error with the language to print it in.
#[derive(Debug)]
pub struct LocalizedError<E> {
    pub error: E,
    pub lang: Lang,
}

impl<E: Explain> Display for LocalizedError<E> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.error.explain(self.lang))
    }
}

impl<E: Explain + Debug> std::error::Error for LocalizedError<E> {}
