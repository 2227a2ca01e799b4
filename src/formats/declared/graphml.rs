//! GraphML, as networkx, igraph, Gephi and yEd write it.

use roxmltree::{Document, Node as Element, ParsingOptions};
use rustc_hash::FxHashMap;

use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::number::number;
use crate::formats::common::source::{Source, shortened};
use crate::formats::common::text::one_line;
use crate::formats::error::DEEPEST;
use crate::formats::{Fault, Format, ReadError, Reading, Wanted};

/// The most elements and pieces of text. Each takes some 80 bytes.
const MOST_ELEMENTS: u32 = 20_000_000;

pub fn fits(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('<') && text[..text.floor_char_boundary(4096)].contains("<graphml")
}

fn children<'d>(
    parent: Element<'d, 'd>,
    tag: &'static str,
) -> impl Iterator<Item = Element<'d, 'd>> {
    parent.children().filter(move |child| child.has_tag_name(tag))
}

/// The attributes that nodes or edges can have: for each ID, its name and its default.
struct Keys<'d>(FxHashMap<&'d str, (&'d str, Option<&'d str>)>);

impl<'d> Keys<'d> {
    fn of(root: Element<'d, 'd>, kind: &str) -> Self {
        let is_for =
            |key: &Element| key.attribute("for").is_none_or(|own| own == kind || own == "all");
        let entry = |key: Element<'d, 'd>| {
            let (id, default) = (key.attribute("id")?, children(key, "default").next());
            Some((id, (key.attribute("attr.name").unwrap_or(id), default.and_then(|d| d.text()))))
        };
        Self(children(root, "key").filter(is_for).filter_map(entry).collect())
    }

    /// The names and values of an element's attributes, with the defaults last.
    fn values(&self, element: Element<'d, 'd>) -> Vec<(&'d str, &'d str)> {
        let own = children(element, "data").filter_map(|data| {
            let key = data.attribute("key")?;
            Some((self.0.get(key).map_or(key, |known| known.0), data.text()?.trim()))
        });
        let defaults = self.0.values().take(100).filter_map(|&(name, value)| Some((name, value?)));
        own.chain(defaults).filter(|(_, value)| !value.is_empty()).collect()
    }
}

/// The first element of this name in the data that yEd draws an element by.
fn drawn<'d>(element: Element<'d, 'd>, tag: &'static str) -> Option<Element<'d, 'd>> {
    children(element, "data").flat_map(|data| data.descendants()).find(|own| own.has_tag_name(tag))
}

fn named<'d>(values: &[(&str, &'d str)], wanted: &str) -> Option<&'d str> {
    values.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|value| value.1)
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let text = text.trim_start();
    check_depth(source, text)?;
    let options = ParsingOptions { nodes_limit: MOST_ELEMENTS, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Fault::Bulk(MOST_ELEMENTS as usize).into(),
        _ => {
            let line = text.lines().nth(error.pos().row as usize - 1).unwrap_or(text);
            source.error(line, Fault::Xml(shortened(&error.to_string())))
        }
    })?;
    let (root, place) = (document.root_element(), |element: Element| &text[element.range()]);
    let mut graphs = children(root, "graph");
    let graph = graphs.next().ok_or_else(|| source.error(place(root), Wanted::GraphMl))?;
    source.skip(graphs.map(place));
    let all = |tag: &'static str| graph.descendants().filter(move |own| own.has_tag_name(tag));
    if let Some(hyperedge) = all("hyperedge").next() {
        return Err(source.error(place(hyperedge), Wanted::GraphMl));
    }

    let mut builder = Builder::new(source, Format::GraphMl);
    let keys = Keys::of(root, "node");
    for element in all("node") {
        builder.place = place(element);
        let id = element.attribute("id").ok_or_else(|| builder.error(Wanted::GraphMl))?;
        let (node, values) = (builder.node(id)?, keys.values(element));
        let label = named(&values, "label").or_else(|| named(&values, "name"));
        if let Some(label) = label.or_else(|| drawn(element, "NodeLabel")?.text()) {
            builder.nodes.graph().set_label(node, &one_line(label));
        }
        builder.estimate_among(node, values.iter().copied());
        // yEd counts y downwards, and the others upwards.
        let geometry = drawn(element, "Geometry");
        let at = |axis| number(geometry.map_or(named(&values, axis), |own| own.attribute(axis))?);
        if let Some((x, y)) = at("x").zip(at("y")) {
            builder
                .nodes
                .graph()
                .set_position(node, (x, if geometry.is_some() { y } else { 0.0 - y }));
        }
    }
    let keys = Keys::of(root, "edge");
    for element in all("edge") {
        builder.place = place(element);
        let end = |name| {
            let id = element.attribute(name).ok_or_else(|| builder.error(Wanted::GraphMl))?;
            builder.nodes.find(id).ok_or_else(|| builder.error(Fault::UnknownNode(shortened(id))))
        };
        let (ends, values) = ([end("source")?, end("target")?], keys.values(element));
        let caption = named(&values, "label").or_else(|| drawn(element, "EdgeLabel")?.text());
        let cost = builder.cost_among(&values, caption)?;
        let usual = element.parent().and_then(|graph| graph.attribute("edgedefault"));
        let is_directed =
            element.attribute("directed").map_or(usual == Some("directed"), |own| own == "true");
        builder.edge(ends, cost, Way::of(is_directed))?;
    }
    builder.finish()
}

/// The library parses nested elements by recursion, so their depth is checked first.
fn check_depth(source: &Source, text: &str) -> Result<(), ReadError> {
    let mut depth = 0_usize;
    for tag in text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!'])) {
        let mut quote = None;
        let end = tag.bytes().position(|byte| {
            if matches!(byte, b'"' | b'\'') && quote.is_none_or(|open| open == byte) {
                quote = quote.xor(Some(byte));
            }
            byte == b'>' && quote.is_none()
        });
        let is_empty = end.is_some_and(|end| tag[..end].ends_with('/'));
        depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!is_empty)
        };
        if depth > DEEPEST {
            return Err(source.error(tag, Fault::Nesting));
        }
    }
    Ok(())
}
