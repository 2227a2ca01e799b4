//! Worlds as text.

use super::Format;
use crate::world::{Node, World};

/// A world as text.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What reading it would not bring back.
    pub losses: Vec<Loss>,
}

/// Something that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The start or the goal.
    Ends,
}

/// The world in a format, or `None` if the format cannot hold this kind of world.
pub fn write(
    world: &World,
    start: Option<Node>,
    goal: Option<Node>,
    format: Format,
) -> Option<Written> {
    let grid = world.grid().filter(|_| format == Format::Grid)?;
    let mut text: String = grid.text_rows().map(|row| row + "\n").collect();
    for (end, mark) in [(goal, "G"), (start, "S")] {
        if let Some(at) = end.map(|node| node as usize + grid.place(node).0) {
            text.replace_range(at..=at, mark);
        }
    }
    let losses = Vec::from_iter((start.is_some() && start == goal).then_some(Loss::Ends));
    Some(Written { text, losses })
}
