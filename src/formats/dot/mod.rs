//! Graphviz's DOT language.

mod attributes;
mod label;
mod lexer;
mod write;

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use write::write;

use super::builder::Builder;
use super::error::DEEPEST;
use super::source::{Source, past_comments};
use super::{Fault, Format, ReadError, ReadOptions, Reading, Remark, Wanted};
use crate::world::{Edge, Limit, Node, World};
use attributes::Attributes;
use lexer::Token;

/// Whether the text begins as DOT does.
pub(super) fn fits(text: &str) -> bool {
    let options = ReadOptions::default();
    let start = past_comments(text).unwrap_or_default();
    Parser::new(&Source::new("", &options), start).and_then(|mut parser| parser.header()).is_ok()
}

pub(super) fn read(source: &mut Source, text: &str) -> Result<Reading, ReadError> {
    let mut parser = Parser::new(source, text)?;
    let open = parser.header()?;
    parser.statements(open, Defaults::default(), 1)?;
    parser.eat(";")?;
    let has_more = parser.token != Token::End;
    if has_more && !fits(parser.place) {
        return Err(parser.error(Wanted::DotEnd));
    }
    let Parser { builder, nodes, edges, is_directed, turns_arrows, place, .. } = parser;
    let mut graph = builder.into_nodes();
    graph.set_directed(source.options.directed.unwrap_or(is_directed));
    edges.iter().try_for_each(|edge| graph.add_edge(edge.from, edge.to, edge.cost))?;
    nodes.iter().zip(0..).for_each(|(attributes, node)| attributes.apply(&mut graph, node));
    attributes::reorder(&mut graph, &nodes);
    source.remarks.extend(turns_arrows.then_some(Remark::DirIgnored));
    if has_more {
        source.quote(Remark::Skipped, place.lines().next().unwrap_or_default());
    }
    Ok(Reading::new(World::Graph(graph), Format::Dot))
}

/// What `node [...]` and `edge [...]` have set so far in a graph or a subgraph.
#[derive(Clone, Default)]
struct Defaults<'a> {
    node: Attributes<'a>,
    edge: Attributes<'a>,
}

/// The nodes of a subgraph, each once.
#[derive(Default)]
struct Members {
    nodes: Vec<Node>,
    known: FxHashSet<Node>,
}

impl Members {
    fn add(&mut self, nodes: &[Node]) {
        self.nodes.extend(nodes.iter().filter(|&&node| self.known.insert(node)));
    }
}

struct Parser<'s, 'a> {
    source: &'s Source<'s>,
    token: Token<'a>,
    /// The text from the token on, and the text after it.
    place: &'a str,
    rest: &'a str,
    is_directed: bool,
    /// In a strict graph, the index of the one edge between each two nodes.
    strict: Option<FxHashMap<(Node, Node), usize>>,
    builder: Builder,
    nodes: Vec<Attributes<'a>>,
    edges: Vec<Edge>,
    /// The edges asked for, repeats and all. It bounds the work that a short text can cause.
    asked: usize,
    subgraphs: FxHashMap<Cow<'a, str>, Members>,
    /// The nodes named so far inside the subgraphs that are still open.
    mentions: Vec<Node>,
    turns_arrows: bool,
}

impl<'s, 'a> Parser<'s, 'a> {
    fn new(source: &'s Source, text: &'a str) -> Result<Self, ReadError> {
        let place = source.past_comments(text)?;
        let (token, rest) = lexer::token(source, place)?;
        Ok(Self {
            source,
            token,
            place,
            rest,
            is_directed: false,
            strict: None,
            builder: Builder::new(source.options.room),
            nodes: Vec::new(),
            edges: Vec::new(),
            asked: 0,
            subgraphs: FxHashMap::default(),
            mentions: Vec::new(),
            turns_arrows: false,
        })
    }

    /// Moves on, and returns the token that was current.
    fn advance(&mut self) -> Result<Token<'a>, ReadError> {
        let place = self.source.past_comments(self.rest)?;
        let (token, rest) = lexer::token(self.source, place)?;
        // At the end, a fault is best shown on the last line that has text.
        self.place = if token == Token::End { self.place } else { place };
        self.rest = rest;
        Ok(std::mem::replace(&mut self.token, token))
    }

    #[inline]
    fn eat(&mut self, mark: &str) -> Result<bool, ReadError> {
        Ok(matches!(self.token, Token::Mark(own) if own == mark) && self.advance().map(|_| true)?)
    }

    fn eat_keyword(&mut self, keyword: &str) -> Result<bool, ReadError> {
        Ok(self.token.is_keyword(keyword) && self.advance().map(|_| true)?)
    }

    fn eat_name(&mut self) -> Result<Option<Cow<'a, str>>, ReadError> {
        self.token.text().map(|name| self.advance().map(|_| name)).transpose()
    }

    fn name(&mut self, wanted: Wanted) -> Result<Cow<'a, str>, ReadError> {
        self.eat_name()?.ok_or_else(|| self.error(wanted))
    }

    fn error(&self, fault: impl Into<Fault>) -> ReadError {
        self.source.error(self.place, fault)
    }

    /// Reads up to the first brace, and returns its place.
    fn header(&mut self) -> Result<&'a str, ReadError> {
        self.strict = self.eat_keyword("strict")?.then(FxHashMap::default);
        self.is_directed = self.eat_keyword("digraph")?;
        let has_keyword = self.is_directed || self.eat_keyword("graph")?;
        self.eat_name()?;
        let is_open = has_keyword && self.token == Token::Mark("{");
        if is_open { Ok(self.place) } else { Err(self.error(Wanted::DotStart)) }
    }

    /// Reads from an opening brace to its partner.
    fn statements(
        &mut self,
        open: &str,
        mut defaults: Defaults<'a>,
        depth: usize,
    ) -> Result<(), ReadError> {
        if depth > DEEPEST {
            return Err(self.error(Fault::Nesting));
        }
        self.advance()?;
        while !self.eat("}")? {
            if self.token == Token::End {
                let place = if depth == 1 { self.place } else { open };
                return Err(self.source.error(place, Fault::Unclosed("{".to_owned())));
            } else if self.eat_keyword("node")? {
                defaults.node = self.attributes()?.over(&defaults.node);
            } else if self.eat_keyword("edge")? {
                defaults.edge = self.attributes()?.over(&defaults.edge);
            } else if self.eat_keyword("graph")? {
                self.attributes()?;
            } else if !self.eat(";")? && !self.eat(",")? {
                self.statement(&defaults, depth)?;
            }
            if depth == 1 {
                self.mentions.clear();
            }
        }
        Ok(())
    }

    /// Reads `name=value`, nodes with their attributes, a subgraph, or a chain of edges.
    fn statement(&mut self, defaults: &Defaults<'a>, depth: usize) -> Result<(), ReadError> {
        let place = self.place;
        if self.token.text().is_some() && self.source.past_comments(self.rest)?.starts_with('=') {
            self.advance()?;
            self.advance()?;
            return self.name(Wanted::DotAttribute).map(drop);
        }

        let mut chain = vec![self.operand(defaults, depth, false)?];
        while let Token::Mark(operator @ ("->" | "--")) = self.token {
            if (operator == "->") != self.is_directed {
                return Err(self.error(Wanted::DotOperator));
            }
            self.advance()?;
            chain.push(self.operand(defaults, depth, true)?);
        }
        let own = self.attributes()?;
        if let [nodes] = &chain[..] {
            for &node in nodes {
                self.nodes[node as usize] = own.clone().over(&self.nodes[node as usize]);
            }
            return Ok(());
        }
        let (stated, cost) = (own.cost(), own.over(&defaults.edge).cost().unwrap_or(1.0));
        let pairs = chain.windows(2).map(|two| two[0].len().saturating_mul(two[1].len()));
        self.asked = pairs.fold(self.asked, usize::saturating_add);
        let limits = self
            .source
            .options
            .room
            .check(Limit::Edges, self.asked)
            .and(Limit::Cost.check(cost.abs().ceil() as usize));
        limits.map_err(|limit| self.source.error(place, limit))?;
        for two in chain.windows(2) {
            for (&from, &to) in
                two[0].iter().flat_map(|from| two[1].iter().map(move |to| (from, to)))
            {
                self.add(Edge { from, to, cost }, stated);
            }
        }
        Ok(())
    }

    /// Adds an edge. In a strict graph, a repeat only changes the cost, if it states one.
    fn add(&mut self, edge: Edge, stated: Option<f64>) {
        let is_turned = !self.is_directed && edge.from > edge.to;
        let pair = if is_turned { (edge.to, edge.from) } else { (edge.from, edge.to) };
        let next = self.edges.len();
        let index = self.strict.as_mut().map_or(next, |known| *known.entry(pair).or_insert(next));
        match self.edges.get_mut(index) {
            Some(known) => known.cost = stated.unwrap_or(known.cost),
            None => self.edges.push(edge),
        }
    }

    /// Reads one end of an edge: a subgraph, or nodes with commas between them.
    fn operand(
        &mut self,
        defaults: &Defaults<'a>,
        depth: usize,
        is_head: bool,
    ) -> Result<Vec<Node>, ReadError> {
        if self.token == Token::Mark("{") || self.token.is_keyword("subgraph") {
            return self.subgraph(defaults, depth, is_head);
        }
        let mut nodes = Vec::new();
        loop {
            let (place, name) = (self.place, self.name(Wanted::DotName)?);
            let node =
                self.builder.exact_node(&name).map_err(|fault| self.source.error(place, fault))?;
            if node as usize == self.nodes.len() {
                self.nodes.push(defaults.node.clone());
            }
            nodes.push(node);
            self.mentions.push(node);
            while self.eat(":")? {
                self.name(Wanted::DotName)?;
            }
            if !self.eat(",")? || self.token.text().is_none() {
                return Ok(nodes);
            }
        }
    }

    /// Reads a subgraph. Its nodes are returned only if it is an end of an edge.
    fn subgraph(
        &mut self,
        defaults: &Defaults<'a>,
        depth: usize,
        is_head: bool,
    ) -> Result<Vec<Node>, ReadError> {
        let name = if self.eat_keyword("subgraph")? { self.eat_name()? } else { None };
        let first = self.mentions.len();
        if self.token == Token::Mark("{") {
            self.statements(self.place, defaults.clone(), depth + 1)?;
        }
        let mut unnamed = Members::default();
        // A subgraph that is named again has the nodes that it had before.
        let members = name.map_or(&mut unnamed, |name| self.subgraphs.entry(name).or_default());
        let earlier = members.nodes.len();
        members.add(&self.mentions[first..]);
        if !is_head && !matches!(self.token, Token::Mark("->" | "--")) {
            return Ok(Vec::new());
        }
        self.asked += earlier;
        let fits = self.source.options.room.check(Limit::Edges, self.asked);
        fits.map_err(|limit| self.source.error(self.place, limit))?;
        Ok(members.nodes.clone())
    }

    /// Reads any number of `[name=value, ...]`.
    fn attributes(&mut self) -> Result<Attributes<'a>, ReadError> {
        let mut attributes = Attributes::default();
        while self.eat("[")? {
            while !self.eat("]")? {
                let key = self.name(Wanted::DotAttribute)?;
                if self.eat("=")? {
                    self.token.text().ok_or_else(|| self.error(Wanted::DotAttribute))?;
                    attributes.set(&key, self.advance()?);
                }
                while self.eat(",")? || self.eat(";")? {}
            }
        }
        self.turns_arrows |= attributes.turns_arrows;
        Ok(attributes)
    }
}
