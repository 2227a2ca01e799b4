//! From a name to its node, which is most of the work of reading a large graph.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::world::{Graph, Limit, Node, Room, printable};

/// In [`Nodes::numbered`], a number that names no node yet.
const UNUSED: Node = Node::MAX;

/// The nodes of a graph being read.
#[derive(Default)]
pub struct Nodes {
    graph: Graph,
    /// What the first name has before its number: the `v` of `v1`, or nothing.
    stem: String,
    /// The nodes named by that stem and a small number, which are found without hashing.
    numbered: Vec<Node>,
    /// The nodes with short names. With the name inside the table, finding one of a million nodes
    /// misses the cache once and not twice.
    short: FxHashMap<(u32, u32, u32), Node>,
    room: Room,
}

/// Where a name is looked up.
enum Key {
    Number(usize),
    Short((u32, u32, u32)),
    Long,
}

impl Nodes {
    pub fn new(room: Room) -> Self {
        Self { room, ..Self::default() }
    }

    fn key(&self, name: &str) -> Key {
        let digit = |number: u64, byte: &u8| {
            byte.is_ascii_digit().then(|| number * 10 + u64::from(byte - b'0'))
        };
        if let Some((stem, digits @ ([b'0'] | [b'1'..=b'9', ..]))) =
            name.as_bytes().split_at_checked(self.stem.len())
            && digits.len() < 10
            && stem.iter().copied().eq(self.stem.bytes())
            && let Some(number) = digits.iter().try_fold(0, digit)
            && number <= self.room.most(Limit::Nodes)
        {
            return Key::Number(number as usize);
        }
        if name.len() > 12 {
            return Key::Long;
        }
        // The padding is a byte that no text has.
        let packed = name.bytes().fold(u128::MAX, |packed, byte| packed << 8 | u128::from(byte));
        Key::Short(((packed >> 64) as u32, (packed >> 32) as u32, packed as u32))
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        match self.key(name) {
            Key::Number(index) => self.numbered.get(index).copied().filter(|&node| node != UNUSED),
            Key::Short(key) => self.short.get(&key).copied(),
            Key::Long => self.graph.named(&printable(name)),
        }
    }

    /// The node of this name, which is added if it is new.
    pub fn add(&mut self, name: &str) -> Result<Node, Limit> {
        if self.len() == 0 {
            self.stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
        }
        Ok(match self.key(name) {
            Key::Number(index) => {
                if self.numbered.len() <= index {
                    self.numbered.resize(index + 1, UNUSED);
                }
                if self.numbered[index] == UNUSED {
                    self.numbered[index] = self.graph.add_node(name)?;
                }
                self.numbered[index]
            }
            Key::Short(key) => match self.short.entry(key) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(self.graph.add_node(name)?),
            },
            Key::Long => self.graph.add_node(name)?,
        })
    }

    pub fn len(&self) -> usize {
        self.graph.size()
    }

    /// The graph of these nodes, for their labels and positions.
    pub fn graph(&mut self) -> &mut Graph {
        &mut self.graph
    }

    /// A graph of these nodes, with no edges.
    pub fn into_graph(self) -> Graph {
        self.graph
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn each_name_has_the_node_that_a_plain_graph_gives_it(
            names in prop::collection::vec("(|v|é|a-long-stem-)(|0|1|01|10|1000000|1000001)a?", 0..60)
        ) {
            let (mut nodes, mut graph) = (Nodes::default(), Graph::default());
            for name in &names {
                prop_assert_eq!(nodes.find(name), graph.named(name));
                prop_assert_eq!(nodes.add(name), graph.add_node(name));
            }
        }
    }
}
