//! What is to be drawn: some of a graph's nodes and edges, with their text.

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::Canvas;
use super::geometry::{Point, Spot};
use crate::world::{Edge, Graph, Node};

const LONGEST_LABEL: usize = 40;
const LONGEST_WEIGHT: usize = 9;

/// Nodes in order, and edges between them by their index in the graph.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Selection {
    pub nodes: Vec<Node>,
    pub edges: Vec<u32>,
}

/// A node to draw.
pub(super) struct Member {
    pub node: Node,
    pub label: String,
    /// Says how many of its edges are left out, such as ` +3`. Empty if none is.
    pub more: String,
    pub position: Option<Spot>,
    /// The links that touch it. A loop is here twice.
    pub links: Vec<usize>,
}

/// A line to draw between two members: one edge, or two opposite ones of the same cost.
pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub cost: f64,
    pub two_way: bool,
    /// Empty if weights are not shown.
    pub weight: String,
}

impl Link {
    pub fn other(&self, member: usize) -> usize {
        self.from + self.to - member
    }

    pub fn is_loop(&self) -> bool {
        self.from == self.to
    }

    fn leads(&self, from: usize, to: usize) -> bool {
        (self.from, self.to) == (from, to) || self.two_way && (self.to, self.from) == (from, to)
    }
}

pub(super) struct Subgraph {
    pub members: Vec<Member>,
    pub links: Vec<Link>,
    pub directed: bool,
    pub weighted: bool,
}

impl Subgraph {
    /// `left_out` counts the edges of a node that are not in `selection`.
    pub fn new(
        graph: &Graph,
        selection: &Selection,
        weighted: bool,
        canvas: Canvas,
        left_out: impl Fn(Node) -> usize,
    ) -> Self {
        let member = |&node: &Node| {
            let more = Some(left_out(node)).filter(|&count| count > 0);
            let more = more.map_or_else(String::new, |count| format!(" +{count}"));
            let columns_free = usize::from(canvas.width).saturating_sub(4 + more.len());
            let label = shortened(graph.label(node), columns_free.min(LONGEST_LABEL));
            Member { node, label, more, position: graph.position(node), links: Vec::new() }
        };
        let members = selection.nodes.iter().map(member).collect();
        let mut subgraph =
            Self { members, links: Vec::new(), directed: graph.is_directed(), weighted };
        let index: FxHashMap<Node, usize> = selection.nodes.iter().copied().zip(0..).collect();
        for &edge in &selection.edges {
            let Edge { from, to, cost } = graph.edges()[edge as usize];
            subgraph.join(index[&from], index[&to], cost);
        }
        subgraph
    }

    fn join(&mut self, from: usize, to: usize, cost: f64) {
        let opposite = |link: &&mut Link| {
            !link.two_way && from != to && link.leads(to, from) && link.cost == cost
        };
        if let Some(link) = self.links.iter_mut().find(opposite) {
            link.two_way = true;
            return;
        }
        self.members[from].links.push(self.links.len());
        self.members[to].links.push(self.links.len());
        let weight = if self.weighted { weight_text(cost) } else { String::new() };
        self.links.push(Link { from, to, cost, two_way: !self.directed, weight });
    }

    pub fn neighbours(&self, member: usize) -> impl Iterator<Item = usize> {
        self.members[member].links.iter().map(move |&link| self.links[link].other(member))
    }

    /// Whether a search that moves from `from` to `to` uses this link: the cheapest, first of equals.
    pub fn is_taken(&self, link: usize, from: usize, to: usize) -> bool {
        let ways = self.members[from].links.iter().filter(|&&way| self.links[way].leads(from, to));
        ways.min_by(|&&a, &&b| self.links[a].cost.total_cmp(&self.links[b].cost)) == Some(&link)
    }

    /// Whether a link has an arrow at its start, and at its end.
    pub fn arrows(&self, link: usize) -> [bool; 2] {
        [self.directed && self.links[link].two_way, self.directed]
    }

    /// Whether it is worth drawing whole even if it comes out crowded.
    pub fn is_small(&self) -> bool {
        self.members.len() <= 12 && self.links.len() <= 32
    }

    pub fn is_placed(&self) -> bool {
        self.members.iter().any(|member| member.position.is_some())
    }

    pub fn widest_weight(&self) -> i32 {
        self.links.iter().map(|link| link.weight.len() as i32).max().unwrap_or(0)
    }

    /// The columns and rows that a straight link needs between two boxes.
    pub fn gap(&self) -> Point {
        let across = (self.widest_weight() + 2).max(3) + i32::from(self.directed && self.weighted);
        Point::new(across, 1 + i32::from(self.directed || self.weighted))
    }

    /// Each member's distance from the top, if all arrows can point downwards.
    pub fn layers(&self) -> Option<Vec<usize>> {
        let mut layers = vec![0; self.members.len()];
        let arrows = || self.links.iter().filter(|link| !link.two_way && !link.is_loop());
        arrows().next()?;
        for _ in &self.members {
            let mut settled = true;
            for link in arrows() {
                if layers[link.to] <= layers[link.from] {
                    layers[link.to] = layers[link.from] + 1;
                    settled = false;
                }
            }
            if settled {
                return Some(layers);
            }
        }
        None
    }
}

fn shortened(label: &str, columns_free: usize) -> String {
    if label.width() <= columns_free {
        return label.into();
    }
    let dots = if columns_free > 5 { "..." } else { "" };
    let starts = label.char_indices().take(4 * LONGEST_LABEL).map(|(end, _)| &label[..end]);
    let kept = starts.take_while(|start| start.width() + dots.len() <= columns_free).last();
    format!("{}{dots}", kept.unwrap_or_default())
}

/// A cost in full, or rounded and marked as such if it is very long.
fn weight_text(cost: f64) -> String {
    let exact = [cost.to_string(), format!("{cost:e}")];
    exact.into_iter().find(|text| text.len() <= LONGEST_WEIGHT).unwrap_or_else(|| {
        let is_moderate = (0.01..1e5).contains(&cost.abs());
        if is_moderate { format!("~{cost:.3}") } else { format!("~{cost:.2e}") }
    })
}
