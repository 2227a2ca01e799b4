//! Finds a graph's names in running text, whatever stands between them or inside them.

use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

use super::typed::is_number;
use crate::world::{Graph, Node, NodeError, World, fold};

/// Words and single marks, each with its offset. Chinese has no spaces, so each sign is a word.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let joins = |c: char| {
        (c.is_alphanumeric() || c == '_' || is_combining_mark(c))
            && !matches!(c, '\u{3040}'..='\u{9fff}')
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start();
        let first = rest.chars().next()?;
        let length = rest.find(|c| !joins(c)).unwrap_or(rest.len()).max(first.len_utf8());
        end = text.len() - rest.len() + length;
        Some((end - length, &rest[..length]))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    None,
    One(Node),
    /// Names that differ only in case, accents or spaces.
    Several,
}

/// Names and labels by their folded tokens. State 0 is the root.
pub(super) struct NameTrie {
    edges: FxHashMap<(u32, String), u32>,
    endings: Vec<Ending>,
    single_letters: bool,
    has_numerals: bool,
}

impl NameTrie {
    pub fn new(graph: &Graph) -> Self {
        let names = || graph.nodes().map(|node| graph.name(node));
        let mut trie = Self {
            edges: FxHashMap::default(),
            endings: vec![Ending::None],
            single_letters: names().all(|name| name.chars().count() == 1),
            has_numerals: names().any(|name| name.starts_with(char::is_numeric)),
        };
        for node in graph.nodes() {
            trie.add(graph.name(node), node);
            if graph.label(node) != graph.name(node) {
                trie.add(graph.label(node), node);
            }
        }
        trie
    }

    fn add(&mut self, name: &str, node: Node) {
        let mut state = 0;
        for (_, token) in tokens(name) {
            state = *self.edges.entry((state, fold(token))).or_insert_with(|| {
                self.endings.push(Ending::None);
                self.endings.len() as u32 - 1
            });
        }
        let ending = &mut self.endings[state as usize];
        let is_alone = [Ending::None, Ending::One(node)].contains(ending);
        *ending = if is_alone { Ending::One(node) } else { Ending::Several };
    }

    /// The nodes that the lines name, and whether numbers stood between them.
    pub fn read(&self, lines: &[&str], world: &World) -> Result<(Vec<Node>, bool), NodeError> {
        let (mut nodes, mut has_numbers) = (Vec::new(), false);
        for line in lines {
            let mut entries = self.split(line);
            // A name may hold a colon, so only a line with other words can have a heading.
            let is_stray = |entry: &(&str, Ending)| entry.1 == Ending::None && !is_number(entry.0);
            if entries.iter().any(is_stray)
                && let Some((heading, list)) = line.split_once([':', '：', '=', '['])
                && self.split(heading).iter().any(is_stray)
            {
                entries = self.split(list);
            }
            for (text, ending) in entries {
                let letters = || text.chars().map(|c| world.find(c.encode_utf8(&mut [0; 4])));
                match ending {
                    Ending::One(node) => nodes.push(node),
                    Ending::None if is_number(text) && !self.has_numerals => has_numbers = true,
                    Ending::None if self.single_letters && letters().all(|node| node.is_ok()) => {
                        nodes.extend(letters().flatten());
                    }
                    _ => nodes.push(world.find(text)?),
                }
            }
        }
        Ok((nodes, has_numbers))
    }

    /// Each longest name, and each word that begins none. Other marks only separate them.
    fn split<'a>(&self, line: &'a str) -> Vec<(&'a str, Ending)> {
        let mut entries = Vec::new();
        let mut rest = tokens(line);
        while let Some((start, word)) = rest.clone().next() {
            let (mut state, mut ahead, mut longest) = (0, rest.clone(), None);
            while let Some((at, token)) = ahead.next()
                && let Some(&next) = self.edges.get(&(state, fold(token)))
            {
                state = next;
                if self.endings[state as usize] != Ending::None {
                    let name = (&line[start..at + token.len()], self.endings[state as usize]);
                    longest = Some((name, ahead.clone()));
                }
            }
            match longest {
                Some((name, after)) => {
                    entries.push(name);
                    rest = after;
                }
                None => {
                    entries.extend(
                        word.contains(char::is_alphanumeric).then_some((word, Ending::None)),
                    );
                    rest.next();
                }
            }
        }
        entries
    }
}
