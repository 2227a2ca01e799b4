//! Why a run has no program.

use crate::lesson::Setting;
use crate::search::Algorithm;
use crate::world::keywords;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// No listing has this algorithm.
    Algorithm(Algorithm),
    /// The listing does not follow this setting at the value that it has.
    Setting(Setting),
    /// The run is wrong on purpose.
    Mistake,
    /// The world has so much of this, which is past its limit.
    TooLarge(Measure, usize),
}

keywords! {
    /// What limits the world in a program. A Java class fills its tables in one method, which may
    /// have 64 KB of code, and that is what most of the limits come from.
    pub enum Measure {
        /// Rows, or columns.
        Side = "side",
        /// Cells that a recursion could have on its stack at once.
        Depth = "depth",
        /// Cells of a grid whose costs need a table, since they are not single digits.
        CostTable = "cost-table",
        Nodes = "nodes",
        /// Edges, of which a two-way one counts twice.
        Arcs = "arcs",
        /// Bytes in a name.
        Name = "name",
    }
}

impl Measure {
    pub fn most(self) -> usize {
        match self {
            Self::Side => 256,
            Self::Depth => 10_000,
            Self::CostTable => 5000,
            Self::Nodes => 500,
            Self::Arcs => 2500,
            Self::Name => 1000,
        }
    }

    pub(super) fn check(self, amount: usize) -> Result<(), Gap> {
        if amount <= self.most() { Ok(()) } else { Err(Gap::TooLarge(self, amount)) }
    }
}
