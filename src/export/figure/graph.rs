//! The figure of a graph: round nodes, edges, arrows and weights.

use super::style::{Colour, Finish, Pen};
use super::{Bounds, COLUMN, Figure, SMALL_TEXT, Shape, TEXT, Text, text_width};
use crate::app::{NodeNumber, Run};
use crate::layout::vector::{between, length, moved, reach};
use crate::layout::{Plan, PlannedEdge, Spot};
use crate::search::EdgeClass;
use crate::text::{Lang, Narrator, t};
use crate::view::{EdgeRole, EdgeRoles, shortened, wrapped};
use crate::world::{Graph, Node};

/// A larger graph would be a blot on any page.
const MOST_NODES: usize = 1000;
const MOST_EDGES: usize = 10_000;
/// With more edges than this, only those of the search tree and the path have their weights.
const MOST_WEIGHTS: usize = 400;
const LEAST_RADIUS: f64 = 17.0;
const LONGEST_NAME: u16 = 80;
const LONGEST_LINE: u16 = 18;
const LINE_HEIGHT: f64 = 15.0;
/// How far along its edge a label may be, the best first.
const LABEL_PLACES: [f64; 9] = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];

/// What a search adds to the figure of its graph.
struct Search<'a> {
    narrator: Narrator<'a>,
    roles: EdgeRoles<'a>,
    /// The columns of the widest number in the whole run, so that every step has the same layout.
    number_width: u16,
}

impl Search<'_> {
    /// Of two opposite edges, the stronger wins.
    fn look_of(&self, edge: &PlannedEdge) -> (EdgeRole, Option<EdgeClass>) {
        let ways = [(edge.to, edge.from), (edge.from, edge.to)].into_iter().zip(edge.taken);
        let mut look = (EdgeRole::Plain, None);
        for ((from, to), _) in ways.filter(|way| way.1) {
            let child = self.narrator.machine.look(self.roles.as_searched(from, to).1);
            look =
                (look.0.max(self.roles.of(from, to, child)), look.1.or(self.roles.class(from, to)));
        }
        look
    }
}

impl Figure {
    /// A graph with its start and goal, and no search. `None` if it is too large.
    pub fn of_graph(graph: &Graph, ends: [Option<Node>; 2], lang: Lang) -> Option<Self> {
        Self::graph(graph, ends, lang, None)
    }

    pub(super) fn of_graph_run(graph: &Graph, run: &Run, lang: Lang) -> Option<Self> {
        let (narrator, problem) = (run.narrator(lang), &run.lesson.problem);
        let roles = EdgeRoles::new(narrator.machine, &narrator.machine.route(), |_| true);
        let search = Search { narrator, roles, number_width: run.number_width.max(run.sum_width) };
        let ends = [problem.start_on(narrator.machine.ground()), problem.used_goal()];
        Self::graph(graph, ends, lang, Some(&search))
    }

    fn graph(
        graph: &Graph,
        ends: [Option<Node>; 2],
        lang: Lang,
        search: Option<&Search>,
    ) -> Option<Self> {
        if graph.size() > MOST_NODES || graph.edges().len() > MOST_EDGES {
            return None;
        }
        let lines = |node| wrapped(&shortened(graph.label(node), LONGEST_NAME), LONGEST_LINE);
        let names: Vec<Vec<String>> = graph.nodes().map(lines).collect();
        let number_width = search.map_or(0, |search| search.number_width);
        let radii: Vec<Spot> = names.iter().map(|name| radii(name, number_width)).collect();
        let plan = Plan::new(graph, &radii);
        let mut figure = Self::default();
        let labels = figure.edges(&plan, lang, search);
        let mut taken: Vec<Bounds> = plan
            .centres
            .iter()
            .zip(&radii)
            .map(|(&at, &radii)| Bounds::around(at, radii))
            .collect();
        for (node, name) in graph.nodes().zip(names) {
            let (centre, radii) = (plan.centres[node as usize], radii[node as usize]);
            let look = search.map(|search| (search.narrator, search.narrator.machine.look(node)));
            let finish = look.map_or(Finish::BLANK, |(_, look)| Finish::of(look.state));
            let number = look.filter(|_| number_width > 0).map(|(narrator, look)| {
                let NodeNumber { plain, sum } = NodeNumber::of(narrator, node, look);
                sum.unwrap_or(plain)
            });
            figure.node(centre, radii, finish, ends[1] == Some(node));
            figure.node_text(centre, name, number.filter(|number| !number.is_empty()));
            let words =
                ends.iter().zip(["tool-start", "tool-goal"]).filter(|end| *end.0 == Some(node));
            let words: Vec<String> = words.map(|(_, key)| t!(lang, key)).collect();
            if !words.is_empty() {
                let side = plan.free_sides[node as usize];
                let tag = Text::centred(words.join(" · "), centre, SMALL_TEXT).bold();
                let out = reach(radii, side) + reach(tag.bounds().radii(), side) + 5.0;
                let tag = Text { at: moved(centre, side, out), ..tag };
                taken.push(tag.bounds());
                figure.text(tag);
            }
        }
        for (edge, label) in labels {
            figure.edge_label(edge, label, &plan, &mut taken);
        }
        Some(figure)
    }

    /// Draws the edges, the stronger over the weaker, and returns the labels that they need.
    fn edges<'a>(
        &mut self,
        plan: &'a Plan,
        lang: Lang,
        search: Option<&Search>,
    ) -> Vec<(&'a PlannedEdge, Text)> {
        let look = |edge| (edge, search.map(|search| search.look_of(edge)).unwrap_or_default());
        let mut edges: Vec<_> = plan.edges.iter().map(look).collect();
        edges.sort_by_key(|(_, (role, _))| *role);
        let mut labels = Vec::new();
        for (edge, (role, class)) in edges {
            let pen = match (role, class) {
                (EdgeRole::Path, _) => Pen::PATH,
                (EdgeRole::Tree, _) => Pen::TREE,
                (_, Some(class)) => Pen::of_class(class),
                _ if search.is_some() => Pen::EDGE,
                _ => Pen::OUTLINE,
            };
            self.edge(edge, pen);
            let has_weight = plan.edges.len() <= MOST_WEIGHTS || role > EdgeRole::Plain;
            let weight = Some(edge.cost.clone()).filter(|cost| has_weight && !cost.is_empty());
            let letter = class.map(|class| lang.word_for("edge-letter", class));
            let text = weight.into_iter().chain(letter).collect::<Vec<_>>().join(" ");
            if !text.is_empty() {
                let colour = if pen == Pen::EDGE { Colour::INK } else { pen.colour };
                labels.push((edge, Text::centred(text, (0.0, 0.0), SMALL_TEXT).coloured(colour)));
            }
        }
        labels
    }

    fn edge(&mut self, edge: &PlannedEdge, pen: Pen) {
        let mut points = edge.points.clone();
        for has_arrow in edge.arrows {
            points.reverse();
            if let Some(&tip) = points.last().filter(|_| has_arrow) {
                // On a curve, the arrowhead lies along the stretch that it covers.
                let behind = points.iter().rposition(|&point| length(between(point, tip)) > 11.0);
                points.truncate(behind.unwrap_or(0) + 1);
                let base = self.arrowhead(tip, between(points[points.len() - 1], tip), pen);
                points.push(base);
            }
        }
        self.shapes.push(Shape::Line { points, pen });
    }

    /// Writes a label across its edge, where it covers the least.
    fn edge_label(
        &mut self,
        edge: &PlannedEdge,
        label: Text,
        plan: &Plan,
        taken: &mut Vec<Bounds>,
    ) {
        let (across, down) = label.bounds().radii();
        let radii = (across + 1.5, down);
        let covered = |at: &Spot| {
            let bounds = Bounds::around(*at, radii);
            let others =
                plan.edges.iter().take(MOST_WEIGHTS).filter(|other| !std::ptr::eq(*other, edge));
            let passes = |other: &&PlannedEdge| {
                (0..=40).any(|step| {
                    bounds.meets(Bounds::around(along(other, f64::from(step) / 40.0), (2.0, 2.0)))
                })
            };
            4 * taken.iter().filter(|other| other.meets(bounds)).count()
                + others.filter(passes).count()
        };
        let places = LABEL_PLACES.iter().map(|&share| along(edge, share));
        let at = places.clone().find(|at| covered(at) == 0).or_else(|| places.min_by_key(covered));
        let at = at.unwrap_or_default();
        taken.push(Bounds::around(at, radii));
        self.shapes.push(Shape::Rectangle {
            centre: at,
            radii,
            fill: Some(Colour::PAPER),
            outline: None,
        });
        self.text(Text { at, ..label });
    }

    /// The goal has a second ring.
    pub(super) fn node(&mut self, centre: Spot, radii: Spot, finish: Finish, is_goal: bool) {
        let (fill, outline) = (Some(finish.fill), Some(finish.outline));
        self.shapes.push(Shape::Ellipse { centre, radii, fill, outline });
        if is_goal {
            let radii = (radii.0 - 4.0, radii.1 - 4.0);
            self.shapes.push(Shape::Ellipse {
                centre,
                radii,
                fill: None,
                outline: Some(Pen::OUTLINE),
            });
        }
    }

    fn node_text(&mut self, centre: Spot, name: Vec<String>, number: Option<String>) {
        let lines = name.len() + usize::from(number.is_some());
        let at = |line: usize| {
            (centre.0, centre.1 + LINE_HEIGHT * (line as f64 - (lines - 1) as f64 / 2.0))
        };
        for (line, text) in name.into_iter().enumerate() {
            self.text(Text::centred(text, at(line), TEXT).bold());
        }
        if let Some(number) = number {
            self.text(Text::centred(number, at(lines - 1), SMALL_TEXT));
        }
    }
}

/// A circle for a short name, and an ellipse for a longer one.
fn radii(name: &[String], number_width: u16) -> Spot {
    let number = f64::from(number_width) * SMALL_TEXT * COLUMN;
    let width = name.iter().map(|line| text_width(line, TEXT)).fold(number, f64::max);
    let lines = (name.len() + usize::from(number_width > 0)) as f64;
    let down = (lines * LINE_HEIGHT * 0.55 + 8.0).max(LEAST_RADIUS);
    let across = width / 2.0 * if lines > 1.0 { 1.15 } else { 1.0 } + 8.0;
    if across < 1.25 * down { (across.max(down), across.max(down)) } else { (across, down) }
}

/// The point that is a share of the way along an edge, whose pieces are about equally long.
fn along(edge: &PlannedEdge, share: f64) -> Spot {
    let last = edge.points.len() - 1;
    let index = ((share * last as f64) as usize).min(last.saturating_sub(1));
    let (from, to) = (edge.points[index], edge.points[(index + 1).min(last)]);
    moved(from, between(from, to), share * last as f64 - index as f64)
}
