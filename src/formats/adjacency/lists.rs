//! The neighbours and costs in one node's list.

use rustc_hash::FxHashSet;

use crate::formats::Fault;
use crate::formats::builder::{Builder, Way};
use crate::formats::names::{is_numbered, name_and_cost};
use crate::formats::number::{is_digits, is_number, number, unquoted};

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
pub(super) fn unbracketed(list: &str) -> &str {
    let list = list.trim_end_matches([',', ';']);
    let inside = list.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    inside.filter(|_| pieces(list, &[',', ' ']).len() == 1).unwrap_or(list)
}

/// How one file writes its lists.
pub(super) struct Lists<'a> {
    pub heads: FxHashSet<&'a str>,
    /// Commas part the neighbours, so a name may have spaces.
    pub has_commas: bool,
    /// Each neighbour is `name,cost`.
    pub has_pairs: bool,
    pub way: Way,
    pub builder: Builder,
}

impl Lists<'_> {
    pub fn add(&mut self, head: &str, tail: &str) -> Result<(), Fault> {
        let from = self.builder.node(head)?;
        for (name, cost) in self.neighbours(head, unbracketed(tail))? {
            let to = self.builder.node(name)?;
            self.builder.edge(from, to, cost, self.way)?;
        }
        Ok(())
    }

    fn neighbours<'t>(
        &self,
        head: &str,
        list: &'t str,
    ) -> Result<Vec<(&'t str, Option<f64>)>, Fault> {
        if self.has_pairs {
            return list.split_whitespace().map(name_and_cost).collect();
        }
        // The commonest list needs no thought: bare numbers beside a numbered node.
        if is_digits(head)
            && list.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
            && !self.has_commas
        {
            return Ok(list.split_whitespace().map(|name| (name, None)).collect());
        }
        let is_nothing = ["-", "∅", "/", "none", "null", "nil"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(list));
        if is_nothing && !self.heads.contains(list) {
            return Ok(Vec::new());
        }
        let mut neighbours: Vec<(&str, Option<f64>)> = Vec::new();
        for item in pieces(list, &[',', ';', '→']).into_iter().flat_map(|item| item.split("->")) {
            if self.heads.contains(unquoted(item)) || is_numbered(head) && is_numbered(item) {
                neighbours.push((unquoted(item), None));
                continue;
            }
            let words = pieces(item, &[' ', '\t']);
            let is_one = name_and_cost(item).is_ok_and(|(name, _)| {
                let is_name =
                    self.heads.contains(name) || (self.has_commas && !name.contains([':', '(']));
                is_name && (self.has_commas || item.contains([':', '(', '=']) || !is_number(head))
            });
            for word in if is_one { vec![item] } else { words } {
                let (name, cost) = name_and_cost(word.trim_end_matches([':', '=']))?;
                // Among named nodes, a number is the cost of the neighbour before it.
                let is_cost =
                    word.starts_with('(') || !is_number(head) && !self.heads.contains(name);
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
