//! The public errors and remarks in English, for programs that use the crate as a library.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::{Explain, Lang};
use crate::formats::{Fault, FileError, LegendError, Loss, ReadError, Remark, SiblingError};
use crate::search::ProblemError;
use crate::world::{Limit, NodeError, OrderError, UnknownWord};

macro_rules! display_in_english {
    ($($kind:ty),+) => {$(
        impl Display for $kind {
            fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
                formatter.write_str(&self.explain(Lang::En))
            }
        }
    )+};
}

display_in_english!(
    Fault,
    FileError,
    LegendError,
    Limit,
    Loss,
    NodeError,
    OrderError,
    ProblemError,
    ReadError,
    Remark,
    SiblingError,
    UnknownWord
);

impl Error for FileError {}
impl Error for LegendError {}
impl Error for Limit {}
impl Error for NodeError {}
impl Error for OrderError {}
impl Error for ProblemError {}
impl Error for ReadError {}
impl Error for SiblingError {}
impl Error for UnknownWord {}
