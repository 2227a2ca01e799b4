//! The neighbours and costs in one node's list.

use super::Divider;
use crate::formats::Fault;
use crate::formats::builder::{Builder, Way};
use crate::formats::names::{is_numbered, name_and_cost};
use crate::formats::number::{is_digits, is_number, number, unquoted};
use crate::formats::prose::sample;
use crate::world::Node;

/// The parts of a text between dividers that are outside quotes and brackets.
pub(super) fn pieces<'a>(text: &'a str, dividers: &[char]) -> Vec<&'a str> {
    let (mut depth, mut quoted) = (0_usize, false);
    let divides = |c: char| {
        match c {
            '"' => quoted = !quoted,
            '(' | '[' | '{' if !quoted => depth += 1,
            ')' | ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && !quoted && dividers.contains(&c)
    };
    text.split(divides).map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// Whether a word is like `B,5`.
pub(super) fn is_pair(word: &str) -> bool {
    word.split_once(',').is_some_and(|(name, cost)| {
        !name.is_empty() && !name.contains(';') && !cost.contains(',') && is_number(cost)
    })
}

/// A list without the brackets around all of it.
fn unbracketed(list: &str) -> &str {
    let list = list.trim_end_matches([',', ';']);
    let inside = list.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    inside.filter(|_| pieces(list, &[',', ' ']).len() == 1).unwrap_or(list)
}

/// A node, its name as written, and the text of its neighbours.
pub(super) struct Row<'a> {
    pub node: Node,
    pub head: &'a str,
    pub list: &'a str,
}

/// How one file writes its lists.
pub(super) struct Lists {
    pub builder: Builder,
    /// How many nodes have a row. They are the first ones.
    heads: usize,
    /// Some of those have a space in their name.
    has_spaced_heads: bool,
    /// Commas part the neighbours, so a name may have spaces.
    has_commas: bool,
    /// Each neighbour is `name,cost`.
    has_pairs: bool,
    way: Way,
}

impl Lists {
    /// `builder` has the nodes of the rows, and no others.
    pub fn new(builder: Builder, rows: &[Row], divider: Divider) -> Self {
        let are_pairs = |list: &str| list.split_whitespace().all(is_pair);
        let is_listed = |list: &str| {
            list.bytes().any(|byte| byte == b',' || byte == b';')
                && pieces(list, &[',', ';']).len() > 1
                && !are_pairs(list)
        };
        Self {
            heads: builder.nodes().len(),
            has_spaced_heads: rows.iter().any(|row| row.head.contains(' ')),
            has_commas: rows.iter().any(|row| is_listed(unbracketed(row.list))),
            has_pairs: divider == Divider::Space
                || sample(rows).iter().all(|row| are_pairs(row.list))
                    && rows.iter().any(|row| row.list.contains([' ', '\t'])),
            way: if divider == Divider::Arrow { Way::One } else { Way::Unsaid },
            builder,
        }
    }

    /// Adds the edges of a row.
    pub fn add(&mut self, row: &Row) -> Result<(), Fault> {
        let list = unbracketed(row.list);
        if let Some(mut names) = self.bare_names(row.head, list) {
            return names.try_for_each(|name| self.link(row.node, name, None));
        }
        let neighbours = self.neighbours(row.head, list)?;
        neighbours.into_iter().try_for_each(|(name, cost)| self.link(row.node, name, cost))
    }

    fn link(&mut self, from: Node, name: &str, cost: Option<f64>) -> Result<(), Fault> {
        let to = self.builder.node(name)?;
        self.builder.edge(from, to, cost, self.way)
    }

    fn is_head(&self, name: &str) -> bool {
        self.builder.nodes().find(name).is_some_and(|node| (node as usize) < self.heads)
    }

    /// The names of the commonest list, which needs no thought: several words that cannot be costs.
    fn bare_names<'t>(
        &self,
        head: &str,
        list: &'t str,
    ) -> Option<impl Iterator<Item = &'t str> + use<'t>> {
        let divider = if self.has_commas { ',' } else { ' ' };
        let names = list.split([divider]).map(str::trim_ascii).filter(|name| !name.is_empty());
        let is_numbered = is_digits(head);
        let is_bare = |name: &str| match name.as_bytes() {
            [b'0'..=b'9', ..] => is_numbered && is_digits(name),
            bytes => {
                !self.has_spaced_heads
                    && bytes.iter().all(|&b| b.is_ascii_alphanumeric() || b == b'_')
            }
        };
        // A word alone may mean that there is no neighbour.
        let is_plain = !self.has_pairs && list.contains(divider) && names.clone().all(is_bare);
        is_plain.then_some(names)
    }

    fn neighbours<'t>(
        &self,
        head: &str,
        list: &'t str,
    ) -> Result<Vec<(&'t str, Option<f64>)>, Fault> {
        if self.has_pairs {
            return list.split_whitespace().map(name_and_cost).collect();
        }
        let is_nothing = ["-", "∅", "/", "none", "null", "nil"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(list));
        if is_nothing && !self.is_head(list) {
            return Ok(Vec::new());
        }
        let mut neighbours: Vec<(&str, Option<f64>)> = Vec::new();
        for item in pieces(list, &[',', ';', '→']).into_iter().flat_map(|item| item.split("->")) {
            if self.is_head(unquoted(item)) || is_numbered(head) && is_numbered(item) {
                neighbours.push((unquoted(item), None));
                continue;
            }
            let words = pieces(item, &[' ', '\t']);
            let is_one = name_and_cost(item).is_ok_and(|(name, _)| {
                let is_name = self.is_head(name) || (self.has_commas && !name.contains([':', '(']));
                is_name && (self.has_commas || item.contains([':', '(', '=']) || !is_number(head))
            });
            for word in if is_one { vec![item] } else { words } {
                let (name, cost) = name_and_cost(word.trim_end_matches([':', '=']))?;
                // Among named nodes, a number is the cost of the neighbour before it.
                let is_cost = word.starts_with('(') || !is_number(head) && !self.is_head(name);
                match (neighbours.last_mut(), number(name)) {
                    (Some((_, last @ None)), Some(value)) if is_cost && cost.is_none() => {
                        *last = Some(value)
                    }
                    _ if name.is_empty() => {}
                    _ => neighbours.push((name, cost)),
                }
            }
        }
        Ok(neighbours)
    }
}
