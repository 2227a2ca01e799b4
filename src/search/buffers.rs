//! The memory that a search holds: how much it is, and copying it without asking for more.
//!
//! At a million cells, fresh memory costs ten times what the copy itself does.

use std::collections::BinaryHeap;
use std::sync::Arc;

use super::FoundPaths;
use crate::world::{GridSpace, Space};

/// A value that owns memory. A struct lists the fields that do in [`buffers!`].
pub(super) trait Buffers: Clone {
    /// Roughly how much it holds.
    fn bytes(&self) -> usize;

    /// A clone that lives in the memory of `spare`, where it can.
    fn copy_into(&self, mut spare: Self) -> Self {
        spare.clone_from(self);
        spare
    }
}

/// Implements [`Buffers`] for a struct, from its fields that are not `Copy`. It does not compile if
/// one is left out.
macro_rules! buffers {
    ($name:ident: $($field:ident),+) => {
        impl $crate::search::Buffers for $name {
            fn bytes(&self) -> usize {
                0 $(+ self.$field.bytes())+
            }

            #[allow(clippy::needless_update)]
            fn copy_into(&self, spare: Self) -> Self {
                Self { $($field: self.$field.copy_into(spare.$field),)+ ..*self }
            }
        }
    };
}
pub(super) use buffers;

impl<T: Copy> Buffers for Vec<T> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl<T: Copy> Buffers for BinaryHeap<T> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl<T: Buffers> Buffers for Option<T> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, T::bytes)
    }

    fn copy_into(&self, spare: Self) -> Self {
        match (self, spare) {
            (Some(value), Some(spare)) => Some(value.copy_into(spare)),
            _ => self.clone(),
        }
    }
}

impl Buffers for FoundPaths {
    fn bytes(&self) -> usize {
        self.latest().chain(self.cheapest()).map(|path| path.nodes.bytes()).sum()
    }
}

impl<T> Buffers for Arc<[T]> {
    /// Clones share it.
    fn bytes(&self) -> usize {
        0
    }
}

impl Buffers for Arc<GridSpace> {
    fn bytes(&self) -> usize {
        self.size() * GridSpace::BYTES_PER_CELL
    }
}
