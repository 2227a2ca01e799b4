//! A program's prints, sorted by their shape. The lines that one print statement makes differ only
//! in their slots: their numbers and their names of nodes.

use rustc_hash::FxHashMap;

use crate::study::name_trie::{NameTrie, tokens};
use crate::study::typed::is_number;
use crate::study::words::is_among;
use crate::world::{Node, World, fold};

/// A node is looked for among this many of a line's first slots.
const MOST_SLOTS: usize = 7;
/// Words before the two numbers of a cell.
const AXES: &str = "x y r c i j row col column cx cy nx ny nr nc linha coluna fila columna 行 列";

/// A word, a mark, a number or a name.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub number: Option<f64>,
    pub node: Option<Node>,
}

impl Token<'_> {
    pub fn is_slot(self) -> bool {
        self.number.is_some() || self.node.is_some()
    }

    pub fn is_word(self) -> bool {
        !self.is_slot() && self.text.starts_with(char::is_alphabetic)
    }

    /// Whether both could come from the same place in one print statement.
    pub fn is_like(self, other: Self) -> bool {
        self.is_slot() == other.is_slot() && (self.is_slot() || self.text == other.text)
    }
}

pub struct Line<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// The indexes of the tokens that are slots.
    pub slots: Vec<usize>,
}

/// The lines that are like one example, and the slot at which their node begins.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    pub example: &'a Line<'a>,
    pub slot: usize,
    /// How many slots a node takes: two for a cell.
    pub width: usize,
    /// The lines are alike to their end, and not only as far as the node.
    pub is_whole: bool,
}

/// The lines of a text that hold anything.
pub fn lines<'a>(text: &'a str, world: &World) -> Vec<Line<'a>> {
    let texts: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let trie = world.graph().map(|graph| NameTrie::new(graph, &texts));
    texts.into_iter().map(|text| Line::new(text, trie.as_ref(), world)).collect()
}

impl<'a> Line<'a> {
    fn new(text: &'a str, trie: Option<&NameTrie>, world: &World) -> Self {
        let (mut all, mut read) = (Vec::new(), 0);
        for (at, word) in tokens(text) {
            if at < read {
                continue;
            }
            let name = trie.and_then(|trie| trie.name_at(&text[at..], false, world).ok()?);
            let number = number_at(text, at, word);
            // 1.5 is a cost, even where a node is called 1.
            let name = name.filter(|name| name.1 >= number);
            read = at + name.map_or(number.max(word.len()), |name| name.1);
            let text = &text[at..read];
            let number = (number > 0).then(|| text.parse().ok()).flatten();
            all.push(Token { text, number, node: name.map(|name| name.0) });
        }
        let slots = (0..all.len()).filter(|&index| all[index].is_slot()).collect();
        Self { text, tokens: all, slots }
    }

    pub fn slot(&self, slot: usize) -> Option<Token<'a>> {
        self.slots.get(slot).map(|&index| self.tokens[index])
    }

    /// The word that stands right before a slot, as in `dist = 4`. It may be a node's name too.
    pub fn label(&self, slot: usize) -> Option<&'a str> {
        let before = self.tokens[..*self.slots.get(slot)?].iter().rev().map(|token| token.text);
        before
            .into_iter()
            .find(|text| !["=", ":", "："].contains(text))
            .filter(|text| text.starts_with(char::is_alphabetic))
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(|token| token.is_word())
    }

    /// What a line has in common with others from the same statement, as far as a token.
    fn shape(&self, end: usize) -> Vec<&'a str> {
        self.tokens[..end]
            .iter()
            .map(|token| if token.is_slot() { "" } else { token.text })
            .collect()
    }
}

/// The bytes of the number that begins with this token, with its sign and decimals. 0 if none does.
fn number_at(text: &str, at: usize, word: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    // A dash joins two cells in `0,0-0,1`.
    let is_sign = word == "-" && !text[..at].ends_with(char::is_alphanumeric);
    let whole = match digits(&text[at + word.len()..]) {
        _ if is_number(word) => word.len(),
        count if is_sign && count > 0 => 1 + count,
        _ => return 0,
    };
    let decimals = text[at + whole..].strip_prefix('.').map_or(0, digits);
    whole + decimals + usize::from(decimals > 0)
}

impl<'a> Pattern<'a> {
    /// Each way to find a node on some of the lines, that with the most lines first.
    pub fn all(lines: &'a [Line<'a>], world: &World) -> Vec<Self> {
        let width = if world.grid().is_some() { 2 } else { 1 };
        let (mut places, mut counted) = (FxHashMap::default(), Vec::new());
        for example in lines {
            for slot in 0..(example.slots.len().min(MOST_SLOTS) + 1).saturating_sub(width) {
                for is_whole in [false, true] {
                    let pattern = Self { example, slot, width, is_whole };
                    let place = *places
                        .entry((example.shape(pattern.end()), slot, is_whole))
                        .or_insert(counted.len());
                    counted.extend((place == counted.len()).then_some((pattern, 0)));
                    counted[place].1 += 1;
                }
            }
        }
        counted.retain(|(pattern, count)| {
            (*count > 1 || pattern.names_axes()) && pattern.could_hold_a_node()
        });
        counted.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        counted.into_iter().map(|(pattern, _)| pattern).collect()
    }

    /// The index of the token after the node.
    pub fn node_end(self) -> usize {
        self.example.slots[self.slot + self.width - 1] + 1
    }

    fn end(self) -> usize {
        if self.is_whole { self.example.tokens.len() } else { self.node_end() }
    }

    pub fn fits(self, line: &Line) -> bool {
        let (own, end) = (&self.example.tokens, self.end());
        let has_length =
            if self.is_whole { line.tokens.len() == end } else { line.tokens.len() >= end };
        has_length && own[..end].iter().zip(&line.tokens).all(|(a, b)| a.is_like(*b))
    }

    /// Whether both numbers of the cell have a name, as in `x=1 y=3`.
    pub fn names_axes(self) -> bool {
        let is_axis = |slot| self.example.label(slot).is_some_and(|word| is_among(word, AXES));
        self.width == 2 && is_axis(self.slot) && is_axis(self.slot + 1)
    }

    fn could_hold_a_node(self) -> bool {
        let (first, line) = (self.example.slots[self.slot], self.example);
        let between = &line.tokens[first..self.node_end()];
        // In `(1,3) 4`, the 3 and the 4 are no cell.
        let is_split = between
            .iter()
            .any(|token| token.is_word() || ["(", ")", ":"].contains(&&*fold(token.text)));
        match self.width {
            1 => line.tokens[first].node.is_some(),
            _ => self.names_axes() || !is_split,
        }
    }
}
