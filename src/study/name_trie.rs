//! Finds a graph's names in running text, whatever stands between them or inside them.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::char::is_combining_mark;

use super::figures::Figure;
use super::typed::{List, is_number, numbers_in};
use crate::world::{Graph, Node, NodeError, World, fold};

/// "And" in each language, as it stands before the last entry of a list.
const CONJUNCTIONS: [&str; 4] = ["and", "e", "y", "和"];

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

/// A name or another word, and the numbers that follow a name.
struct Entry<'a> {
    text: &'a str,
    ending: Ending,
    figures: Vec<Figure>,
}

/// Names and labels by their folded tokens. State 0 is the root.
pub(super) struct NameTrie {
    edges: FxHashMap<(u32, String), u32>,
    endings: Vec<Ending>,
    single_letters: bool,
    has_numerals: bool,
}

impl NameTrie {
    /// Holds only the names whose words are all in `lines`, since a graph may have a million.
    pub fn new(graph: &Graph, lines: &[&str]) -> Self {
        // A name may follow a figure with no space between them.
        let words: FxHashSet<String> = (lines.iter().flat_map(|line| tokens(line)))
            .flat_map(|(_, word)| [word, word.trim_start_matches(|c: char| c.is_ascii_digit())])
            .map(fold)
            .collect();
        let is_mentioned = |name| tokens(name).all(|(_, word)| words.contains(&fold(word)));
        let names = || graph.nodes().map(|node| graph.name(node));
        let mut trie = Self {
            edges: FxHashMap::default(),
            endings: vec![Ending::None],
            single_letters: names().all(|name| name.chars().count() == 1),
            has_numerals: names().any(|name| name.starts_with(char::is_numeric)),
        };
        for node in graph.nodes() {
            let (name, label) = (graph.name(node), graph.label(node));
            if is_mentioned(name) {
                trie.add(name, node);
            }
            if label != name && is_mentioned(label) {
                trie.add(label, node);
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

    /// Whether some name begins with a digit.
    pub fn has_numerals(&self) -> bool {
        self.has_numerals
    }

    pub fn begins_name(&self, text: &str) -> bool {
        self.longest_name(text).is_some()
    }

    /// The node that `text` begins with, and the bytes of its name. Where every name is one letter,
    /// a word that `may_split` can be several.
    pub fn name_at(
        &self,
        text: &str,
        may_split: bool,
        world: &World,
    ) -> Result<Option<(Node, usize)>, NodeError> {
        Ok(match self.longest_name(text) {
            Some((end, Ending::One(node))) => Some((node, end)),
            Some((end, _)) => Some((world.find(&text[..end])?, end)),
            None if may_split && self.single_letters => {
                let word = tokens(text).next().map_or("", |(_, word)| word);
                let letter = |c: char| Some((world.find(&c.to_string()).ok()?, c.len_utf8()));
                let letters: Option<Vec<_>> = word.chars().take(3).map(letter).collect();
                letters.filter(|letters| letters.len() <= 2).and_then(|all| all.first().copied())
            }
            None => None,
        })
    }

    /// The nodes that the lines name, and the numbers between them.
    pub fn read(&self, lines: &[&str], world: &World) -> Result<List, NodeError> {
        let (mut nodes, mut all) = (Vec::new(), List::default());
        for line in lines {
            let split = |text| without_conjunction(self.split(text), world);
            let mut entries = split(line);
            // A name may hold a colon, so only a line with other words can have a heading.
            let is_stray = |entry: &Entry| {
                entry.ending == Ending::None && entry.text.contains(char::is_alphabetic)
            };
            if entries.iter().any(is_stray)
                && let Some((heading, list)) = line.split_once([':', '：', '=', '['])
                && self.split(heading).iter().any(is_stray)
            {
                all.headings.extend(numbers_in(heading));
                entries = split(list);
            }
            for Entry { text, ending, figures } in entries {
                if !figures.is_empty() {
                    all.figures.beside.push((nodes.len(), figures));
                }
                let letters = || text.chars().map(|c| world.find(c.encode_utf8(&mut [0; 4])));
                match ending {
                    Ending::One(node) => nodes.push(node),
                    Ending::None
                        if !self.has_numerals
                            && let Some((stray, "")) = Figure::split(text) =>
                    {
                        all.strays.push(stray);
                    }
                    Ending::None if self.single_letters && letters().all(|node| node.is_ok()) => {
                        nodes.extend(letters().flatten());
                    }
                    _ => nodes.push(world.find(text)?),
                }
            }
        }
        Ok(List { nodes, ..all })
    }

    /// Each longest name, and each word that begins none. Other marks only separate them.
    fn split<'a>(&self, mut rest: &'a str) -> Vec<Entry<'a>> {
        let mut entries: Vec<Entry> = Vec::new();
        while let Some((start, word)) = tokens(rest).next() {
            let number = Figure::split_with(&rest[start..], &['.']).filter(|_| is_number(word));
            let end = number.map_or(start + word.len(), |(_, after)| rest.len() - after.len());
            let (end, ending) = self.longest_name(rest).unwrap_or((end, Ending::None));
            let text = &rest[start..end];
            rest = &rest[end..];
            if ending != Ending::None {
                // In `1. A 2. B`, a number belongs to the name after it.
                let numbers_lead = entries.first().is_some_and(|first| is_number(first.text));
                let figures;
                (figures, rest) = self.figures(rest, numbers_lead).unwrap_or((Vec::new(), rest));
                entries.push(Entry { text, ending, figures });
            } else if word.contains(char::is_alphanumeric) {
                entries.push(Entry { text, ending, figures: Vec::new() });
            }
        }
        entries
    }

    /// Where the longest name that `text` begins with ends.
    fn longest_name(&self, text: &str) -> Option<(usize, Ending)> {
        let (mut state, mut longest) = (0, None);
        for (at, token) in tokens(text) {
            let Some(&next) = self.edges.get(&(state, fold(token))) else { break };
            state = next;
            if self.endings[state as usize] != Ending::None {
                longest = Some((at + token.len(), self.endings[state as usize]));
            }
        }
        longest
    }

    /// The numbers that `text`, which follows a name, begins with, and the rest.
    fn figures<'a>(&self, text: &'a str, numbers_lead: bool) -> Option<(Vec<Figure>, &'a str)> {
        let next = |text: &'a str| {
            // The `f` of `f=3` may be a node.
            if self.begins_name(text) && !self.has_numerals { None } else { Figure::lettered(text) }
        };
        let bare = || {
            let follows_sign = text.trim_start().starts_with('=');
            if numbers_lead || self.has_numerals && !follows_sign {
                return None;
            }
            let text = text.trim_start_matches([' ', '\t', ',', ':', '：', '=', '"', '\'']);
            let (first, mut rest) = next(text)?;
            let mut figures = vec![first];
            // The rest of `393=140+253`, or of `g=2 h=3`.
            loop {
                let ahead = rest.trim_start_matches([' ', ',']);
                let joined = ahead.strip_prefix(['=', '+', '/']).map(str::trim_start);
                match next(joined.unwrap_or(ahead)) {
                    Some((figure, after)) if joined.is_some() || figure.letter.is_some() => {
                        figures.push(figure);
                        rest = after;
                    }
                    _ => return Some((figures, rest)),
                }
            }
        };
        // A name may be in brackets itself, as `(0, 1)` is.
        Figure::bracketed(text).filter(|_| self.longest_name(text).is_none()).or_else(bare)
    }
}

/// Drops the "and" of `A, B and C`, unless it names a node. A node `E` is meant by the `e` in
/// `a, b, e, c`, and not by that in `A, B e C`.
fn without_conjunction<'a>(mut entries: Vec<Entry<'a>>, world: &World) -> Vec<Entry<'a>> {
    if let [.., before, word, last] = &entries[..]
        && CONJUNCTIONS.contains(&word.text)
        && word.figures.is_empty()
    {
        let has_capitals = [before, last].iter().all(|e| e.text.contains(char::is_uppercase));
        let is_a_name = match word.ending {
            Ending::None => false,
            Ending::One(node) => {
                !has_capitals || world.name(node) == word.text || world.label(node) == word.text
            }
            Ending::Several => true,
        };
        if !is_a_name {
            entries.remove(entries.len() - 2);
        }
    }
    entries
}
