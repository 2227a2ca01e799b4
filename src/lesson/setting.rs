//! The names of a run's settings, and why a value can be refused.

use crate::world::{Limit, NodeError, OrderError, UnknownWord, keywords};

const LARGEST_SIDE: u16 = 4096;

keywords! {
    /// Listed in the order that they apply: cells are named only once the mesh and the coordinates
    /// are known, and a unit's own ends give way to ends that were asked for.
    pub enum Setting {
        Algorithm = "algorithm",
        CellSize = "cell-size",
        Coords = "coords",
        CountFrom = "count-from",
        Moves = "moves",
        Unit = "unit",
        Terrain = "terrain",
        From = "from",
        To = "to",
        Order = "order",
        GoalTest = "goal-test",
        Stride = "stride",
    }
}

/// Why a setting's value was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingError {
    Word(UnknownWord),
    Node(NodeError),
    Order(OrderError),
    Limit(Limit),
    /// It is not a whole number from 1 to 4096.
    Size(String),
    /// It is neither 0 nor 1.
    FirstNumber(String),
    /// The nodes have names of their own, which do not count from this.
    NamedNodes(u8),
}

/// The number that counting begins with.
pub fn first_number(text: &str) -> Result<u8, SettingError> {
    text.trim()
        .parse()
        .ok()
        .filter(|&first| first <= 1)
        .ok_or(SettingError::FirstNumber(text.to_owned()))
}

/// A side, written as `2` or `2x2`.
pub(super) fn size(text: &str) -> Result<u16, SettingError> {
    let side = text.split_once(['x', '×']).filter(|(a, b)| a == b).map_or(text, |(side, _)| side);
    side.trim()
        .parse()
        .ok()
        .filter(|side| (1..=LARGEST_SIDE).contains(side))
        .ok_or(SettingError::Size(text.to_owned()))
}
