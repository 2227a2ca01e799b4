//! Reads a text one item at a time, for answers whose grammar says what comes next. That tells a
//! name from a number where names are numbers, and a class from a node called B.

use super::AnswerError;
use super::figures::{Figure, MOST_BRACKETED};
use super::name_trie::{NameTrie, tokens};
use super::typed::{decimals_of_metres, is_number};
use super::words::{BEFORE_PARENT, NOTHING, class_named, is_among, is_filler};
use crate::search::EdgeClass;
use crate::world::{Grid, Node, World, fold};

const DASHES: [char; 4] = ['-', '−', '–', '—'];
/// The marks that may stand before a value.
const BETWEEN: &str = ":=,;()[]{}\"'|.→>/、";

/// A place in a text.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub rest: &'a str,
    pub world: &'a World,
    /// A graph's names.
    pub trie: Option<&'a NameTrie>,
    /// Whether values follow each other with no names between them.
    pub is_row: bool,
}

impl<'a> Scanner<'a> {
    pub fn on(self, rest: &'a str) -> Self {
        Self { rest, ..self }
    }

    /// Whether the next entry may begin with a digit.
    pub fn has_numerals(&self) -> bool {
        self.is_row || self.trie.is_none_or(NameTrie::has_numerals)
    }

    /// Whether nothing but closing marks is left.
    pub fn is_at_end(&self) -> bool {
        self.rest.chars().all(|sign| sign.is_whitespace() || BETWEEN.contains(sign))
    }

    /// The next node, with the marks and empty words that stand before it.
    pub fn node(&mut self) -> Result<Option<(Node, &'a str)>, AnswerError> {
        let from = self.rest;
        while let Some((at, word)) = tokens(self.rest).next() {
            self.rest = &self.rest[at..];
            let (gap, after) = (&from[..from.len() - self.rest.len()], &self.rest[word.len()..]);
            if !(is_call(after) && is_filler(word))
                && let Some(node) = self.name(word)?
            {
                return Ok(Some((node, gap.trim())));
            }
            if is_number(word) || word == "∞" {
                return Err(AnswerError::Unchecked(word.to_owned()));
            }
            if word.contains(char::is_alphanumeric) && !is_filler(word) {
                let node = self.world.find(word)?;
                self.rest = after;
                return Ok(Some((node, gap.trim())));
            }
            self.rest = after;
        }
        Ok(None)
    }

    /// Takes the node that the text begins with. Its first token is `word`.
    fn name(&mut self, word: &str) -> Result<Option<Node>, AnswerError> {
        let found = match self.trie {
            Some(trie) => {
                trie.name_at(self.rest, word.len() == 1 || !is_filler(word), self.world)?
            }
            None => match cell_length(self.rest, self.world) {
                Some(length) => Some((self.world.find(&self.rest[..length])?, length)),
                None => None,
            },
        };
        Ok(found.map(|(node, length)| {
            self.rest = &self.rest[length..];
            node
        }))
    }

    /// Whether the text has a word that is no name and no empty word, as a heading does.
    pub fn has_other_word(mut self) -> bool {
        loop {
            match self.node() {
                Ok(None) => return false,
                Ok(Some(_)) => {}
                Err(_) if self.rest.starts_with(char::is_alphabetic) => return true,
                Err(_) => self.skip_token(),
            }
        }
    }

    fn skip_token(&mut self) {
        self.rest = tokens(self.rest).next().map_or("", |(at, word)| &self.rest[at + word.len()..]);
    }

    /// Goes past the marks before a value, and past the `d` of `d=3`.
    fn skip_to_value(&mut self) {
        while let Some((at, word)) = tokens(self.rest).next() {
            self.rest = &self.rest[at..];
            let is_name = self.trie.is_some_and(|trie| trie.begins_name(self.rest));
            let is_label = is_filler(word)
                && (!is_name || word == fold(word) && self.rest[word.len()..].starts_with('='));
            if !BETWEEN.contains(word) && !self.rest.starts_with("->") && !is_label {
                return;
            }
            self.rest = &self.rest[word.len()..];
        }
    }

    /// Takes a word such as `inf` or `nil`, if one comes next.
    fn nothing_word(&mut self) -> bool {
        let Some(rest) = NOTHING.iter().find_map(|word| {
            let signs = word.chars().count();
            let end = self.rest.char_indices().nth(signs).map_or(self.rest.len(), |(at, _)| at);
            let (own, rest) = self.rest.split_at(end);
            let goes_on = word.is_ascii() && rest.starts_with(char::is_alphanumeric);
            (!goes_on && fold(own) == *word).then_some(rest)
        }) else {
            return false;
        };
        self.rest = rest;
        true
    }

    /// A distance, or `Some(None)` for a sign that there is none.
    pub fn distance(&mut self) -> Option<Option<Figure>> {
        let touches_name = !self.is_row && self.rest.starts_with(DASHES);
        let signs: &[char] = match self.has_numerals() {
            true if !self.rest.trim_start().starts_with('(') || self.is_row => &['.'],
            _ => &['.', ','],
        };
        self.skip_to_value();
        let mut sign = 1.0;
        if let Some(after) = self.rest.strip_prefix(DASHES) {
            let begins_value = |text: &str| text.starts_with(|c: char| c.is_numeric() || c == '∞');
            let joins = !self.has_numerals() && begins_value(after.trim_start_matches(' '));
            match begins_value(after) {
                true if !touches_name => sign = -1.0,
                false if !joins => {
                    self.rest = after.trim_start_matches(DASHES);
                    return Some(None);
                }
                _ => {}
            }
            self.rest = after.trim_start();
        }
        if !self.rest.starts_with(char::is_numeric) {
            return self.nothing_word().then_some(None);
        }
        let mut figure;
        (figure, self.rest) = Figure::split_with(self.rest, signs)?;
        figure.value *= sign;
        Some((figure.value != -1.0).then_some(figure))
    }

    /// The parent in `8 (y)`, `8/y`, `(8, y)` or `8 via y`, if one follows on the same line.
    pub fn parent_beside(&mut self) -> Result<Option<Node>, AnswerError> {
        let rest = self.rest.trim_start_matches([' ', '\t']);
        let Some((0, word)) = tokens(rest).next() else { return Ok(None) };
        let is_name = self.trie.is_some_and(|trie| trie.begins_name(rest));
        let closes_pair = || {
            rest[1..].split_inclusive([',', '(', ')']).next().is_some_and(|own| own.ends_with(')'))
        };
        let leads_to_parent = ["(", "/"].contains(&word)
            || word == "," && closes_pair()
            || is_among(word, BEFORE_PARENT);
        if is_name || !leads_to_parent {
            return Ok(None);
        }
        self.rest = &rest[word.len()..];
        Ok(self.parent()?.and_then(|(parent, _)| parent))
    }

    /// A parent or a sign that there is none, with what stands before it.
    pub fn parent(&mut self) -> Result<Option<(Option<Node>, &'a str)>, AnswerError> {
        let mut ahead = *self;
        ahead.rest =
            self.rest.trim_start_matches(|c: char| c.is_whitespace() || BETWEEN.contains(c));
        let gap = &self.rest[..self.rest.len() - ahead.rest.len()];
        let is_name = self.trie.is_some_and(|trie| trie.begins_name(ahead.rest));
        let after_dash = ahead.rest.strip_prefix(DASHES).and_then(|after| {
            let is_entry = gap.contains([':', '=']) || self.is_row;
            let next = after.trim_start_matches(' ');
            match tokens(after).next() {
                Some((0, "1")) if is_entry || gap.contains(' ') => Some(&after[1..]),
                _ if next.is_empty() || next.starts_with([',', ';', ')', '\n', '\r']) => {
                    Some(after)
                }
                _ => is_entry.then_some(after),
            }
        });
        if let Some(rest) =
            after_dash.or_else(|| (!is_name && ahead.nothing_word()).then_some(ahead.rest))
        {
            self.rest = rest;
            return Ok(Some((None, gap.trim())));
        }
        Ok(self.node()?.map(|(node, gap)| (Some(node), gap)))
    }

    /// When a node is entered and left.
    pub fn times(&mut self) -> Option<[u32; 2]> {
        let mut time = || {
            self.rest = self.rest.trim_start().trim_start_matches(DASHES);
            self.skip_to_value();
            let (figure, rest) = Figure::split_with(self.rest, &['.'])?;
            self.rest = rest;
            let time = figure.value as u32;
            (f64::from(time) == figure.value).then_some(time)
        };
        Some([time()?, time()?])
    }

    /// The class that comes next, with its word and what stands before that.
    pub fn class(&mut self) -> Option<(EdgeClass, &'a str, &'a str)> {
        let is_empty = |word: &str| !word.contains(char::is_alphanumeric) || is_filler(word);
        let mut words = tokens(self.rest);
        let (at, word) = words.find(|(_, word)| class_named(word).is_some() || !is_empty(word))?;
        let (class, gap) = (class_named(word)?, self.rest[..at].trim());
        self.rest = &self.rest[at + word.len()..];
        Some((class, word, gap))
    }

    /// The class of the edges that follow, if a heading such as `Back edges` or `B:` comes next.
    pub fn class_heading(&mut self) -> Option<EdgeClass> {
        let mut ahead = *self;
        let (class, word, gap) = ahead.class()?;
        let trie = self.trie;
        let is_name = |text| trie.is_some_and(|trie| trie.begins_name(text));
        let has_colon = ahead.rest.trim_start_matches([' ', '"']).starts_with([':', '=']);
        let skips_name = tokens(gap).any(|(_, word)| is_name(word));
        if skips_name || is_name(word) && !has_colon {
            return None;
        }
        *self = ahead;
        ahead.skip_to_value();
        if !is_name(ahead.rest) && ahead.nothing_word() {
            *self = ahead;
        }
        Some(class)
    }
}

/// Whether the word before `text` is a function or an array, as in `d[A] = 3`.
fn is_call(text: &str) -> bool {
    let mut signs = text.char_indices().take(MOST_BRACKETED);
    text.starts_with(['(', '['])
        && signs
            .find(|(_, sign)| [')', ']'].contains(sign))
            .is_some_and(|(at, _)| text[at + 1..].trim_start().starts_with('='))
}

/// The bytes of the two numbers that `text` begins with. Metres may have a sign and decimals.
fn cell_length(text: &str, world: &World) -> Option<usize> {
    let has_sign = world.grid().and_then(Grid::scale_in_use).is_some();
    let after_number = |text: &str| {
        let digits = text.strip_prefix('-').filter(|_| has_sign).unwrap_or(text);
        let rest = digits.trim_start_matches(|sign: char| sign.is_ascii_digit());
        (rest.len() < digits.len()).then(|| rest.len() - decimals_of_metres(rest, world))
    };
    let rest = &text[text.len() - after_number(text)?..];
    Some(text.len() - after_number(rest.trim_start_matches([',', ' ']))?)
}
