//! Mermaid flowcharts: `flowchart LR`, then statements such as `A[Port] -->|4| B & C`.

use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::lines::opening;
use crate::formats::common::source::Source;
use crate::formats::common::text::without_markup;
use crate::formats::{Fault, Format, ReadError, Reading, Remark, Wanted};
use crate::world::Node;

/// Statements that only style or group the drawing.
const STYLING: [&str; 10] = [
    "subgraph",
    "end",
    "direction",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "click",
    "accTitle",
    "accDescr",
];

/// The text from its `flowchart` or `graph` on, past comments and front matter.
fn chart(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let text =
        text.strip_prefix("---").and_then(|rest| rest.split_once("\n---")).map_or(text, |s| s.1);
    let first = opening(text).find(|line| !line.starts_with("%%"))?;
    Some(&text[first.as_ptr().addr() - text.as_ptr().addr()..])
}

/// The statements after the first, if that is `flowchart` or `graph` with a direction.
fn statements(text: &str) -> Option<&str> {
    let chart = chart(text)?;
    let (header, rest) = chart.split_once(['\n', ';']).unwrap_or((chart, ""));
    let has_links =
        || ["--", "==", "-."].iter().any(|link| opening(rest).any(|l| l.contains(link)));
    match header.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["flowchart" | "graph", "TB" | "TD" | "BT" | "RL" | "LR"] => Some(rest),
        ["flowchart" | "graph"] if has_links() && !rest.trim_start().starts_with('{') => Some(rest),
        _ => None,
    }
}

pub fn fits(text: &str) -> bool {
    statements(text).is_some()
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    // With `--as mermaid`, the first line may be left out.
    let rest = statements(text).or_else(|| chart(text)).ok_or(Fault::Empty)?;
    let mut parser = Parser { builder: Builder::new(source, Format::Mermaid), rest, invisible: 0 };
    loop {
        parser.rest = parser.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        parser.builder.place = parser.rest;
        let word = parser.rest.split(|c: char| c.is_whitespace() || c == ';' || c == ':').next();
        if parser.rest.is_empty() {
            break;
        } else if parser.rest.starts_with("%%") {
            parser.skip_to(&['\n']);
        } else if word.is_some_and(|word| STYLING.contains(&word)) {
            parser.skip_to(&['\n', ';']);
        } else {
            parser.statement()?;
        }
    }
    if parser.invisible > 0 {
        source.remark(Remark::Invisible(parser.invisible));
    }
    parser.builder.finish()
}

struct Parser<'s> {
    builder: Builder<'s>,
    rest: &'s str,
    invisible: usize,
}

/// A line between nodes. One that is invisible has no way.
struct Link<'s> {
    way: Option<Way>,
    caption: Option<&'s str>,
}

impl<'s> Parser<'s> {
    fn take(&mut self, length: usize) -> &'s str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_to(&mut self, ends: &[char]) -> &'s str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'s str {
        self.take(self.rest.find(|c| !test(c)).unwrap_or(self.rest.len()))
    }

    /// Moves past any blanks and this text, and says whether it was there.
    fn eat(&mut self, text: &str) -> bool {
        self.take_while(|c| c == ' ' || c == '\t');
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    /// Reads a chain such as `A & B --> C --- D`.
    fn statement(&mut self) -> Result<(), ReadError> {
        let mut tails = self.nodes()?;
        while let Some(Link { way, caption }) = self.link()? {
            self.rest = self.rest.trim_start();
            let heads = self.nodes()?;
            let pairs = tails.iter().flat_map(|&from| heads.iter().map(move |&to| [from, to]));
            let caption = caption.map(text_of);
            match way {
                None => self.invisible += tails.len() * heads.len(),
                Some(way) => {
                    for ends in pairs {
                        let cost = caption.as_deref().map(|text| self.builder.caption(text));
                        self.builder.edge(ends, cost.transpose()?.flatten(), way)?;
                    }
                }
            }
            tails = heads;
        }
        let is_done = self.rest.is_empty() || self.rest.starts_with(['\n', ';', '%']);
        if is_done { Ok(()) } else { Err(self.builder.error(Wanted::Mermaid)) }
    }

    fn nodes(&mut self) -> Result<Vec<Node>, ReadError> {
        let mut nodes = vec![self.node()?];
        while self.eat("&") {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    /// Reads an ID, with its text in any shape and its class.
    fn node(&mut self) -> Result<Node, ReadError> {
        self.eat("");
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        // A dash or a dot is part of an ID only between two letters.
        let ends_id = |&(at, c): &(usize, char)| {
            let is_inside =
                "-.".contains(c) && at > 0 && self.rest[at + 1..].starts_with(is_letter);
            !is_letter(c) && !is_inside
        };
        let id =
            self.take(self.rest.char_indices().find(ends_id).map_or(self.rest.len(), |end| end.0));
        if id.is_empty() {
            return Err(self.builder.error(Wanted::Mermaid));
        }
        let node = self.builder.node(id)?;
        if let Some(text) = self.shape()? {
            self.builder.nodes.graph().set_label(node, &text_of(text));
        }
        if self.eat(":::") {
            self.take_while(is_letter);
        }
        Ok(node)
    }

    /// The text in brackets of any shape, such as `[Port]`, `((Port))` or `@{ label: "Port" }`.
    fn shape(&mut self) -> Result<Option<&'s str>, ReadError> {
        let has_data = self.eat("@{");
        let close = match self.rest.chars().next() {
            _ if has_data => '}',
            Some('[' | '>') => ']',
            Some('(') => ')',
            Some('{') => '}',
            _ => return Ok(None),
        };
        let mut quoted = false;
        let end = self.rest.find(|c: char| {
            quoted ^= c == '"';
            !quoted && (c == close || c == '\n' && !has_data)
        });
        let end = end.filter(|&end| self.rest[end..].starts_with(close));
        let inside = self.take(end.ok_or_else(|| self.builder.error(Wanted::Mermaid))?);
        self.take_while(|c| c == close);
        Ok(match has_data {
            true => inside.split_once("label:").and_then(|(_, rest)| rest.split('"').nth(1)),
            false => Some(
                inside
                    .trim_start_matches(['[', '(', '{', '>', '/', '\\'])
                    .trim_end_matches([']', ')', '/', '\\']),
            ),
        })
    }

    /// Reads `-->`, `---`, `-.->`, `<==>` and the like, with text as in `-- 4 -->` or `-->|4|`.
    fn link(&mut self) -> Result<Option<Link<'s>>, ReadError> {
        let is_stroke = |c: char| "-=.~".contains(c);
        self.eat("");
        let has_tail =
            self.rest.starts_with(['<', 'o', 'x']) && self.rest[1..].starts_with(is_stroke);
        self.take(usize::from(has_tail));
        let stroke = self.take_while(is_stroke);
        if stroke.is_empty() {
            return Ok(None);
        }
        let mut caption = None;
        let has_head =
            |rest: &str| rest.starts_with('>') || rest.starts_with(['o', 'x']) && stroke.len() == 2;
        if ["--", "==", "-."].contains(&stroke) && !has_head(self.rest) {
            let line = self.rest.lines().next().unwrap_or_default();
            let end = line.find(if stroke == "-." { ".-" } else { stroke });
            caption = Some(self.take(end.ok_or_else(|| self.builder.error(Wanted::Mermaid))?));
            self.take_while(is_stroke);
        }
        // `A --- ox` ends at a node, and `A ---o x` at a circle.
        let is_mark = self.rest.starts_with(['o', 'x'])
            && (stroke.len() == 2
                || !self.rest[1..].starts_with(|c: char| c.is_alphanumeric() || "\n;".contains(c))
                    && self.rest.len() > 1);
        let has_head = self.rest.starts_with('>') || is_mark;
        self.take(usize::from(has_head));
        if self.eat("|") {
            caption = Some(self.skip_to(&['|', '\n']));
            if !self.eat("|") {
                return Err(self.builder.error(Wanted::Mermaid));
            }
        }
        let way = (!stroke.starts_with('~')).then_some(Way::of(has_head && !has_tail));
        Ok(Some(Link { way, caption }))
    }
}

/// A caption or a node's text, without its quotes and markup. Mermaid writes entities as `#quot;`.
fn text_of(text: &str) -> String {
    let text = text.trim().trim_matches(['"', '`']);
    let is_entity = |rest: &str| {
        rest.split_once(';').is_some_and(|(name, _)| name.chars().all(char::is_alphanumeric))
    };
    let mut parts = text.split('#');
    let first = parts.next().unwrap_or_default().to_owned();
    without_markup(&parts.fold(first, |text, rest| {
        let opening = match is_entity(rest) && !text.ends_with('&') {
            true if rest.starts_with(|c: char| c.is_ascii_digit()) => "&#",
            true => "&",
            false => "#",
        };
        text + opening + rest
    }))
}
