//! JSON objects, one a line, written as they are made.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::output::Output;
use crate::search::{Machine, Problem};
use crate::text::{Lang, Narrator};
use crate::world::{Node, World};

/// An object that has been begun. Keys are ours, and need no escaping.
pub struct Object<'a> {
    out: &'a mut Output,
    separator: &'static [u8],
}

impl<'a> Object<'a> {
    pub fn on(out: &'a mut Output) -> Self {
        Self { out, separator: b"{\"" }
    }

    pub fn put(&mut self, key: &str, value: impl Serialize) -> io::Result<&mut Self> {
        self.out.write_all(std::mem::replace(&mut self.separator, b",\""))?;
        self.out.write_all(key.as_bytes())?;
        self.out.write_all(b"\":")?;
        serde_json::to_writer(&mut *self.out, &value)?;
        Ok(self)
    }

    /// Adds the machine's path, with its moves and cost.
    pub fn put_route(&mut self, problem: &Problem, machine: &Machine) -> io::Result<&mut Self> {
        let route = machine.route();
        self.put("path", NodeNames(&problem.world, &route.nodes))?.put("moves", route.moves())?;
        self.put("cost", Amount(problem.route_cost(machine)))
    }

    /// Adds any remarks. Like all JSON they are the same in every language, which is English.
    pub fn put_remarks(&mut self, narrator: Narrator) -> io::Result<&mut Self> {
        self.put_if_any("remarks", &Narrator { lang: Lang::En, ..narrator }.remarks())
    }

    /// Adds a list, unless it is empty.
    pub fn put_if_any(&mut self, key: &str, items: &[impl Serialize]) -> io::Result<&mut Self> {
        if items.is_empty() { Ok(self) } else { self.put(key, items) }
    }

    pub fn end(&mut self) -> io::Result<()> {
        self.out.write_all(b"}\n")
    }
}

/// A list of nodes, by name.
pub struct NodeNames<'a>(pub &'a World, pub &'a [Node]);

impl Serialize for NodeNames<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&node| self.0.name(node)))
    }
}

/// A cost, which has no decimal point if it is whole.
pub struct Amount(pub f64);

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() == 0.0 && self.0.abs() < 9e18 {
            true => serializer.serialize_i64(self.0 as i64),
            false => serializer.serialize_f64(self.0),
        }
    }
}
