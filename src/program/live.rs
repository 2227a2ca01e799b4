//! Which tag marks the lines that the latest step carried out.

use crate::search::{Event, Machine, Refusal};
use crate::world::{Blocked, Keyword};

/// Code that `reopens` nodes has no test for a finished one: such a node is just no cheaper.
pub fn live_tag(machine: &Machine, reopens: bool) -> Option<&'static str> {
    let is_root = |node| machine.look(node).parent.is_none();
    Some(match machine.last_event()? {
        Event::Stage => machine.status().phase.word(),
        Event::Enqueue(node) | Event::Wave(node, _) if is_root(node) => "first",
        Event::Wave(..) => "enqueue",
        Event::Descend(_) if machine.route().moves() == 0 => "set-out",
        Event::Descend(_) => "down",
        Event::Found(_) if machine.status().visited == 0 => "found-start",
        Event::Refuse(from, Refusal::Blocked(slot)) => {
            match machine.ground().grid()?.blocked(from, slot).1 {
                Blocked::Cell(_) | Blocked::TooTight => "wall",
                why @ (Blocked::Outside | Blocked::Corner) => why.word(),
            }
        }
        Event::Refuse(_, Refusal::Seen(_) | Refusal::NotReopened(..)) if !reopens => "seen",
        Event::Refuse(..) => "no-cheaper",
        event => event.name(),
    })
}
