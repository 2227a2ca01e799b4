//! Reads an answer as a student types it, or as their program prints it.

use std::borrow::Cow;

use serde_json::Value;

use super::figures::{Figure, Figures};
use super::name_trie::{NameTrie, tokens};
use crate::search::Problem;
use crate::world::{Graph, Grid, Node, NodeError, World, fold};

/// As many names as an error lists.
const MOST_SUGGESTED: usize = 4;
/// Completing a word takes a look at every name, and no reply has more words and marks than this.
const MOST_SHORTENED: usize = 40;

/// What a student hands in.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Nodes, first to last.
    Order {
        /// The nodes.
        nodes: Vec<Node>,
        /// The numbers between them, such as the costs in `A(0) B(3)`.
        figures: Figures,
    },
    /// A number for each cell of a grid, or `None` for another mark.
    Table(Vec<Option<u32>>),
}

/// Why a text is not an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerError {
    /// It names no node.
    Empty,
    /// One entry is not a node.
    Entry(NodeError),
    /// One node was asked for.
    NotOneNode,
    /// A number was asked for.
    NotANumber,
    /// Yes or no was asked for.
    NotYesOrNo,
    /// The class of an edge was asked for.
    NotAClass,
}

impl From<Vec<Node>> for Answer {
    fn from(nodes: Vec<Node>) -> Self {
        Self::Order { nodes, figures: Figures::default() }
    }
}

impl Answer {
    /// Reads a list of nodes or, for an algorithm that numbers a grid, the table of its numbers.
    pub fn read(text: &str, problem: &Problem) -> Result<Self, AnswerError> {
        let numbered = problem.world.grid().filter(|_| problem.algorithm.has_labels());
        if let Some(table) = numbered.and_then(|grid| read_table(text, grid)) {
            return Ok(Self::Table(table));
        }
        let (nodes, figures) = read_nodes(text, &problem.world)?;
        Ok(Self::Order { nodes, figures })
    }
}

/// At least one node, and the numbers beside them.
fn read_nodes(text: &str, world: &World) -> Result<(Vec<Node>, Figures), AnswerError> {
    let text = without_json(text);
    let lines = without_numbering(text.lines().filter(|line| !line.trim().is_empty()).collect());
    let read = match world {
        World::Grid(_) => read_cells(&lines, world),
        World::Graph(graph) => NameTrie::new(graph, &lines).read(&lines, world),
    };
    let read = read.map_err(AnswerError::Entry)?;
    if read.0.is_empty() { Err(AnswerError::Empty) } else { Ok(read) }
}

/// Nodes typed by hand, where the beginning of a name will do if it begins no other. A program's
/// output is never read this way, since a name that it got wrong must not pass for another.
pub(super) fn read_shortened(text: &str, world: &World) -> Result<Vec<Node>, AnswerError> {
    let whole = read_nodes(text, world).map(|(nodes, _)| nodes);
    let (Err(AnswerError::Entry(NodeError::Unknown { .. })), Some(graph)) = (&whole, world.graph())
    else {
        return whole;
    };
    if tokens(text).count() > MOST_SHORTENED {
        return whole;
    }
    let find = |text: &str| match completed(text, graph) {
        Some(Ok(node)) => Ok(node),
        // A whole name wins over the longer ones that it begins.
        Some(several) => world.find(text).or(several),
        None => world.find(text),
    };
    let mut nodes = Vec::new();
    let entries = text.split([',', '，', '、', ';', '→', '>', '\n']);
    for entry in entries.map(|entry| entry.trim_matches([' ', '-'])).filter(|e| !e.is_empty()) {
        // A space may stand inside a name, or between two.
        let found = match find(entry) {
            Err(NodeError::Unknown { .. }) => entry.split_whitespace().map(find).collect(),
            found => found.map(|node| vec![node]),
        };
        nodes.extend(found.map_err(AnswerError::Entry)?);
    }
    Ok(nodes)
}

/// The node whose name or label `text` begins, unless it begins none.
fn completed(text: &str, graph: &Graph) -> Option<Result<Node, NodeError>> {
    let typed = fold(text);
    // Whoever types 1 does not mean 12.
    let splits_number =
        |rest: &str| typed.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
    let begins = |name| fold(name).strip_prefix(&typed).is_some_and(|rest| !splits_number(rest));
    let begun = graph.nodes().filter(|&node| begins(graph.name(node)) || begins(graph.label(node)));
    match begun.take(MOST_SUGGESTED).collect::<Vec<_>>()[..] {
        [] => None,
        [node] => Some(Ok(node)),
        ref several => {
            let fits = several.iter().map(|&node| graph.label(node).to_owned()).collect();
            Some(Err(NodeError::Ambiguous { given: text.to_owned(), fits }))
        }
    }
}

/// The list in a JSON object, and letters in place of their `\u` escapes.
fn without_json(text: &str) -> Cow<'_, str> {
    let needs_it = text.trim_start().starts_with('{') || text.contains("\\u");
    let list = match needs_it.then(|| serde_json::from_str(text)) {
        Some(Ok(Value::Object(fields))) => fields.into_values().find(Value::is_array),
        Some(Ok(list)) => Some(list),
        _ => None,
    };
    list.map_or(text.into(), |list| list.to_string().into())
}

/// Takes `1.`, `2)` or `3:` off the front of lines that count up from 0 or 1, under any headings.
fn without_numbering(mut lines: Vec<&str>) -> Vec<&str> {
    fn split(line: &str) -> Option<(usize, &str)> {
        let (number, rest) = line.split_once(['.', ')', ':', '、', '：', '．', '）'])?;
        Some((number.trim().parse().ok()?, rest)).filter(|_| !rest.trim().is_empty())
    }
    let headings = lines.iter().take_while(|line| split(line).is_none()).count();
    let numbered: Option<Vec<_>> = lines[headings..].iter().map(|line| split(line)).collect();
    let counts = |rows: &Vec<(usize, &str)>| {
        rows.len() > 1 && rows[0].0 <= 1 && rows.windows(2).all(|two| two[0].0 + 1 == two[1].0)
    };
    if let Some(rows) = numbered.filter(counts) {
        lines.splice(headings.., rows.into_iter().map(|(_, rest)| rest));
    }
    lines
}

fn read_cells(lines: &[&str], world: &World) -> Result<(Vec<Node>, Figures), NodeError> {
    let (mut cells, mut first, mut figures) = (Vec::new(), None::<String>, Figures::default());
    for line in lines {
        let line = fold(line);
        let heading = line.split_once(':').filter(|(words, _)| words.contains(char::is_alphabetic));
        let line = heading.map_or(&line[..], |(_, rest)| rest);
        let mut read = 0;
        for (at, token) in tokens(line).filter(|(_, token)| is_number(token)) {
            if at < read {
                continue;
            }
            // A dash is a sign in `(-1,0)`, and joins two cells in `0,0-0,1`.
            let before = line[..at].strip_suffix('-');
            let signed = before.is_some_and(|text| !text.ends_with(char::is_numeric));
            read = at + token.len() + decimals_of_metres(&line[at + token.len()..], world);
            let (number, rest) = (&line[at - usize::from(signed)..read], &line[read..]);
            let Some(first) = first.take() else {
                first = Some(number.to_owned());
                continue;
            };
            let follows_one = figures.beside.last().is_some_and(|last| last.0 + 1 == cells.len());
            if let Some((beside, rest)) = figures_after_cell(rest, follows_one) {
                figures.beside.push((cells.len(), beside));
                read = line.len() - rest.len();
            }
            cells.push(world.find(&format!("{first},{number}"))?);
        }
    }
    if let Some(alone) = first {
        cells = vec![world.find(&alone)?];
    }
    Ok((cells, figures))
}

/// The length of the point and the decimals that `rest` begins with, where places are in metres.
fn decimals_of_metres(rest: &str, world: &World) -> usize {
    let decimals =
        rest.strip_prefix('.').filter(|_| world.grid().and_then(Grid::scale_in_use).is_some());
    decimals.map_or(0, |text| 1 + text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The numbers in `0,1 (1.41)` or `(0,1): 1.41`, and the rest. `(1,41)` is the next cell, unless
/// the entry before had a number too.
fn figures_after_cell(text: &str, follows_one: bool) -> Option<(Vec<Figure>, &str)> {
    let text = text.trim_start_matches([')', ']', '"', '\'', ' ']);
    let (figures, rest) = match text.strip_prefix([':', '=']) {
        Some(text) => {
            Figure::split(text.trim_start()).map(|(figure, rest)| (vec![figure], rest))?
        }
        None => Figure::bracketed(text)?,
    };
    let taken = &text[..text.len() - rest.len()];
    let could_be_cell = (taken.contains(',') || figures.len() == 2) && !taken.contains(['+', 'g']);
    (follows_one || !could_be_cell).then_some((figures, rest))
}

pub(super) fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

/// The cells' numbers, if the text has the grid's own shape.
fn read_table(text: &str, grid: &Grid) -> Option<Vec<Option<u32>>> {
    let is_cell = |word: &str| word.split(',').filter(|part| !part.is_empty()).count() == 2;
    if text.contains('(') || text.split_whitespace().all(is_cell) {
        return None;
    }
    let text = fold(text);
    let mut table = Vec::new();
    for row in text.rsplit(':').next()?.split(['\n', ']', '}', ';', '/']) {
        let marks = row.split([' ', '\t', '\r', ',', '[', '{', '|']).filter(|m| !m.is_empty());
        let before = table.len();
        table.extend(marks.map(|mark| mark.parse().ok()));
        if ![0, grid.columns()].contains(&(table.len() - before)) {
            return None;
        }
    }
    (table.len() == grid.cells().len()).then_some(table)
}
