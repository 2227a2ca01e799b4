//! The public errors as standard ones, in English, for programs that use the crate as a library.

use std::fmt::{self, Display, Formatter};

use super::{Explain, Lang};
use crate::formats::ReadError;
use crate::search::ProblemError;
use crate::world::{Limit, NodeError, OrderError, UnknownWord};

macro_rules! standard_errors {
    ($($error:ty),+) => {$(
        impl Display for $error {
            fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
                formatter.write_str(&self.explain(Lang::En))
            }
        }

        impl std::error::Error for $error {}
    )+};
}

standard_errors!(Limit, NodeError, OrderError, ProblemError, ReadError, UnknownWord);
