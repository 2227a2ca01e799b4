//! The editor's menu and help.

use super::command::{Binding, bindings};
use super::{Command, Query};
use crate::app::{Action, App, Entry, Page, Scene};
use crate::lesson::Setting;
use crate::text::t;
use crate::world::{Edit, Graph, Node, World};

/// A hub's other edges are reached from their other ends.
const MOST_EDGES_LISTED: usize = 12;

impl App {
    pub(in crate::app) fn editor_entries(&self, scene: &Scene) -> Vec<Entry> {
        let lang = self.viewport.lang;
        let entry = |name: &str, command| self.entry(name, Action::Edit(command));
        let mut entries = vec![entry("edit-run", Command::Run).with("Esc")];
        entries.extend(self.saving_entries(scene));
        entries.extend(self.class_entries());
        match &*scene.first.lesson.problem.world {
            World::Grid(grid) => entries.extend([
                entry("edit-resize", Command::Ask(Query::Size)).with(format!(
                    "{}×{}",
                    grid.columns(),
                    grid.rows()
                )),
                entry("edit-fill", Command::Fill),
                entry("edit-clear", Command::Apply(Edit::Clear)),
            ]),
            World::Graph(graph) => {
                let turn = if graph.is_directed() { "edit-two-way" } else { "edit-one-way" };
                entries.extend([
                    entry("edit-join-by-name", Command::Ask(Query::OtherEnd)),
                    entry(turn, Command::Apply(Edit::SetDirected(!graph.is_directed()))),
                    entry("edit-arrange", Command::Apply(Edit::Place(Vec::new()))),
                ]);
                entries.extend(self.edge_entries(graph, scene.pointer.unwrap_or(0)));
            }
        }
        entries.push(entry("edit-go-to", Command::Ask(Query::Place)));
        let shapes_path = |entry: &Entry| {
            use Setting::{Algorithm, Moves, Terrain, Unit};
            matches!(entry.action, Action::Menu(Page::Values(Algorithm | Moves | Terrain | Unit)))
        };
        entries.extend(self.run_entries(scene).into_iter().filter(shapes_path));
        for binding in self.usable_bindings(scene) {
            match binding.action {
                Action::Menu(_) | Action::Save(_) | Action::Edit(Command::Escape) => {}
                Action::Edit(Command::Cost(_)) => entries.extend((2..=9).map(|cost| {
                    let label = t!(lang, "edit-cost-of", cost = cost);
                    Entry::new(label, Action::Edit(Command::Cost(cost))).with(cost.to_string())
                })),
                _ => entries.push(
                    self.entry(&binding.message(), binding.action.clone())
                        .with(binding.label(lang)),
                ),
            }
        }
        entries.push(self.entry("do-lessons", Action::Menu(Page::Course)));
        entries.extend(self.world_entries());
        entries.push(self.entry("do-language", Action::Menu(Page::Languages)));
        entries
    }

    fn edge_entries(&self, graph: &Graph, at: Node) -> Vec<Entry> {
        let own = graph.edges().iter().enumerate().filter(|(_, e)| e.from == at || e.to == at);
        let mut entries = Vec::new();
        for (index, edge) in own.take(MOST_EDGES_LISTED) {
            let line = if graph.is_directed() { '→' } else { '–' };
            let name = format!("{} {line} {}", graph.label(edge.from), graph.label(edge.to));
            let cost = Query::Cost { from: edge.from, to: edge.to, index: Some(index) };
            let commands = [
                ("edit-edge-cost", Command::Ask(cost)),
                ("edit-edge-delete", Command::Apply(Edit::RemoveEdge(index))),
            ];
            entries.extend(commands.map(|(key, command)| {
                Entry::new(t!(self.viewport.lang, key, edge = &name), Action::Edit(command))
                    .with(edge.cost.to_string())
            }));
        }
        entries
    }

    pub(super) fn show_editor_help(&mut self) {
        let (Some(scene), lang) = (&self.scene, self.viewport.lang) else { return };
        let mut rows = vec![("←↑↓→".to_owned(), t!(lang, "edit-move"))];
        let row =
            |binding: &Binding| (binding.label(self.viewport.lang), t!(lang, &binding.message()));
        rows.extend(self.usable_bindings(scene).map(row));
        let is_grid = scene.first.lesson.problem.world.grid().is_some();
        rows.push((String::new(), t!(lang, if is_grid { "help-grid" } else { "help-graph" })));
        self.show_card("help-title", rows);
    }

    fn usable_bindings(&self, scene: &Scene) -> impl Iterator<Item = &'static Binding> {
        bindings(scene).filter(|own| self.access.files || !matches!(own.action, Action::Save(_)))
    }
}
