//! GML: `graph [ directed 1 node [ id 1 label "P" ] edge [ source 1 target 2 weight 3 ] ]`.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::bulk;
use crate::formats::common::number::number;
use crate::formats::common::source::{Source, past_comments, shortened};
use crate::formats::error::DEEPEST;
use crate::formats::{Fault, Format, ReadError, Reading, Wanted};

/// A key and its value, which is text or a list of further pairs.
struct Pair<'a> {
    key: &'a str,
    text: &'a str,
    list: Vec<Pair<'a>>,
}

impl<'a> Pair<'a> {
    fn all(&self, key: &'static str) -> impl Iterator<Item = &Self> {
        self.list.iter().filter(move |pair| pair.key.eq_ignore_ascii_case(key))
    }

    fn get(&self, key: &'static str) -> Option<&'a str> {
        self.all(key).next().map(|pair| pair.text)
    }
}

/// Whether `graph [` comes first, after any plain pairs such as `Creator "yFiles"`.
pub fn fits(text: &str) -> bool {
    let mut tokens = Tokens(text).take(20);
    while let Some((key, value)) = tokens.next().zip(tokens.next()) {
        if value == "[" || !key.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let is_key = |word: &str| word == "]" || word.chars().all(|c| c.is_ascii_alphabetic());
            return key == "graph" && value == "[" && tokens.next().is_some_and(is_key);
        }
    }
    false
}

/// Brackets, words, and strings with their quotes.
struct Tokens<'a>(&'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = past_comments(self.0).unwrap_or_else(|unclosed| unclosed);
        let end = match text.as_bytes().first()? {
            b'[' | b']' => Some(1),
            b'"' => text[1..].find('"').map(|end| end + 2),
            _ => text.find(|c: char| c.is_whitespace() || c == '[' || c == ']'),
        };
        let (token, rest) = text.split_at(end.unwrap_or(text.len()));
        self.0 = rest;
        Some(token)
    }
}

/// The pairs up to the bracket that closes `open`, or at depth 0 to the end of the text.
fn list<'a>(
    source: &Source,
    tokens: &mut Tokens<'a>,
    open: &str,
    depth: usize,
) -> Result<Vec<Pair<'a>>, ReadError> {
    if depth > DEEPEST {
        return Err(source.error(open, Fault::Nesting));
    }
    let mut pairs = Vec::new();
    loop {
        let key = match (tokens.next(), depth) {
            (None, 0) | (Some("]"), 1..) => return Ok(pairs),
            (None, _) => return Err(source.error(open, Fault::Unclosed("[".to_owned()))),
            (Some(key), _) => key,
        };
        let is_key = key.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let value = tokens.next().filter(|&value| is_key && value != "]");
        pairs.push(match value.ok_or_else(|| source.error(key, Wanted::Gml))? {
            "[" => Pair { key, text: "", list: list(source, tokens, key, depth + 1)? },
            text => Pair { key, text: text.trim_matches('"'), list: Vec::new() },
        });
    }
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    bulk::check_program(text)?;
    let file = Pair { key: text, text, list: list(source, &mut Tokens(text), text, 0)? };
    let mut graphs = file.all("graph");
    let graph = graphs.next().ok_or_else(|| source.error(text.trim_start(), Wanted::Gml))?;
    source.skip(graphs.map(|other| other.key));

    // Labels name the nodes, as in networkx, unless some are missing or the same.
    let label = |node: &Pair<'_>| -> Option<String> {
        let label = node.get("label").or_else(|| node.get("name"));
        label
            .filter(|label| !label.is_empty())
            .map(html_escape::decode_html_entities)
            .map(Cow::into_owned)
    };
    let mut labels = FxHashSet::default();
    let has_names = graph.all("node").all(|node| label(node).is_some_and(|own| labels.insert(own)));
    let (mut builder, mut by_id) = (Builder::new(source, Format::Gml), FxHashMap::default());
    for pair in graph.all("node") {
        builder.place = pair.key;
        let (id, label) = (pair.get("id").ok_or_else(|| builder.error(Wanted::Gml))?, label(pair));
        let node = builder.node(label.as_deref().filter(|_| has_names).unwrap_or(id))?;
        if by_id.insert(id, node).is_some() {
            return Err(builder.error(Wanted::Gml));
        }
        builder.nodes.graph().set_label(node, &label.unwrap_or_default());
        builder.estimate_among(node, pair.list.iter().map(|own| (own.key, own.text)));
        let at = |axis| number(pair.all("graphics").next()?.get(axis)?);
        if let Some(position) = at("x").zip(at("y")) {
            builder.nodes.graph().set_position(node, position);
        }
    }
    let way = Way::of(graph.get("directed").is_some_and(|value| value != "0"));
    for pair in graph.all("edge") {
        builder.place = pair.key;
        let end = |key| {
            let id = pair.get(key).ok_or_else(|| builder.error(Wanted::Gml))?;
            by_id.get(id).copied().ok_or_else(|| builder.error(Fault::UnknownNode(shortened(id))))
        };
        let ends = [end("source")?, end("target")?];
        let others = pair.list.iter().filter(|own| !["source", "target"].contains(&own.key));
        let values: Vec<(&str, &str)> = others.map(|own| (own.key, own.text)).collect();
        let cost = builder.cost_among(&values, pair.get("label"))?;
        builder.edge(ends, cost, way)?;
    }
    builder.finish()
}
