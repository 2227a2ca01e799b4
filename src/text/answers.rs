//! Answers as a student would type them.

use super::{Narrator, t};
use crate::search::EdgeClass;
use crate::study::{Answer, Figure, What};
use crate::world::{Keyword, Node};

impl Narrator<'_> {
    /// The right answer on one line, which `check` marks right with the run's own order stated.
    /// It is `None` if `what` cannot be asked about this run, or if its order is all but endless.
    pub fn right_answer(self, what: What) -> Option<String> {
        Answer::right(&self.lesson.problem, what).map(|answer| self.answer(&answer))
    }

    /// Nodes joined by the arrows that a keyboard has.
    pub(super) fn typed_path(self, nodes: &[Node]) -> String {
        self.all_names(nodes).join(" -> ")
    }

    /// An answer on one line.
    pub fn answer(self, answer: &Answer) -> String {
        let (lang, world) = (self.lang, &self.lesson.problem.world);
        let between = if world.grid().is_some() { "; " } else { ", " };
        let list =
            |entries: &mut dyn Iterator<Item = String>| entries.collect::<Vec<_>>().join(between);
        let amount = |figure: &Figure| world.show_cost(figure.value);
        let entry = |node: Node, value: String| format!("{}: {value}", self.name(node));
        match answer {
            Answer::Order { nodes, figures } => {
                let mut entries: Vec<_> = nodes.iter().map(|&node| self.name(node)).collect();
                for (index, own) in &figures.beside {
                    entries[*index] += &format!(" ({})", list(&mut own.iter().map(amount)));
                }
                entries.join(between)
            }
            Answer::Postorder(nodes) => list(&mut nodes.iter().map(|&node| self.name(node))),
            Answer::Table(table) => {
                let mark = |label: &Option<u32>| label.map_or("#".to_owned(), |n| n.to_string());
                let rows = table.chunks(world.grid().map_or(1, |grid| grid.columns()));
                let rows = rows.map(|row| row.iter().map(mark).collect::<Vec<_>>().join(" "));
                rows.collect::<Vec<_>>().join(" / ")
            }
            Answer::Path { nodes, figures } => {
                let cost = list(&mut figures.totals.iter().map(|(_, cost)| amount(cost)));
                t!(lang, "typed-path", path = self.typed_path(nodes), cost = cost)
            }
            Answer::NoPath => t!(lang, "typed-no-path"),
            Answer::Cycle(nodes) => t!(lang, "typed-cycle", cycle = self.typed_path(nodes)),
            Answer::Distances(all) => list(&mut all.iter().map(|distance| {
                entry(distance.node, distance.figure.as_ref().map_or("inf".to_owned(), amount))
            })),
            Answer::Parents(all) => list(&mut all.iter().map(|&(node, parent)| {
                entry(node, parent.map_or("-".to_owned(), |parent| self.name(parent)))
            })),
            Answer::Times(all) => {
                list(&mut all.iter().map(|&(node, [entered, left])| {
                    format!("{} {entered}/{left}", self.name(node))
                }))
            }
            Answer::Edges(all) => {
                let of_class = |&class: &EdgeClass| {
                    let edges = all.iter().filter(|edge| edge.2 == class);
                    let edges = list(&mut edges.map(|&(from, to, _)| self.typed_path(&[from, to])));
                    let name = lang.word_for("class", class);
                    // With no edge at all, there is still something to hand in.
                    let is_shown = !edges.is_empty() || all.is_empty() && class == EdgeClass::Tree;
                    is_shown.then(|| format!("{name}: {edges}"))
                };
                EdgeClass::ALL.iter().filter_map(of_class).collect::<Vec<_>>().join("; ")
            }
        }
    }
}
