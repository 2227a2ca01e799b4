//! What the editor asks for in words: sizes, names and costs.

use super::{Command, Hand};
use crate::app::{Action, App};
use crate::generate::Recipe;
use crate::text::{Explain, Lang, t};
use crate::world::{Edge, Edit, Node, World, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Size,
    /// Where the cursor goes.
    Place,
    NewNode,
    /// Another name for the cursor's node.
    Name,
    /// The node that a new edge from the cursor leads to.
    OtherEnd,
    /// The cost of the edge with this index, or of a new one.
    Cost {
        from: Node,
        to: Node,
        index: Option<usize>,
    },
}

impl Query {
    pub fn question(self, lang: Lang) -> String {
        let key = match self {
            Self::Size => "ask-size",
            Self::Place => "ask-place",
            Self::NewNode => "ask-new-node",
            Self::Name => "ask-name",
            Self::OtherEnd => "ask-other-end",
            Self::Cost { index: None, .. } => "ask-new-cost",
            Self::Cost { .. } => "ask-edge-cost",
        };
        t!(lang, key)
    }
}

impl App {
    /// The answer that `Enter` alone gives.
    pub(in crate::app) fn suggestion(&self, query: Query) -> String {
        let Some((lesson, at)) = self.cursor() else { return String::new() };
        match (query, &*lesson.problem.world) {
            (Query::Size, World::Grid(grid)) => format!("{}x{}", grid.columns(), grid.rows()),
            (Query::Name, world) => world.label(at).into_owned(),
            (Query::NewNode, World::Graph(graph)) => {
                let is_numbered = graph.name(at).parse::<u32>().is_ok();
                let letters = ('A'..='Z').map(String::from).filter(|_| !is_numbered);
                let mut names = letters.chain((graph.size()..).map(|number| number.to_string()));
                names.find(|name| graph.named(name).is_none()).unwrap_or_default()
            }
            (Query::Cost { index, .. }, World::Graph(graph)) => {
                index.and_then(|at| graph.edges().get(at)).map_or(1.0, |edge| edge.cost).to_string()
            }
            _ => String::new(),
        }
    }

    pub(in crate::app) fn answer_query(&mut self, query: Query, text: &str) -> Result<(), String> {
        let (Some((lesson, at)), lang) = (self.cursor(), self.viewport.lang) else { return Ok(()) };
        let find = || lesson.problem.world.find(text).map_err(|error| error.explain(lang));
        match query {
            Query::Size => {
                let size = Recipe::parse_size(&fold(text));
                let (columns, rows) = size.ok_or_else(|| t!(lang, "expected-size"))?;
                self.apply(&Edit::Resize(rows, columns))?;
            }
            Query::Place => self.point_at(Some(find()?)),
            Query::NewNode => {
                self.add_node(text)?;
                if matches!(self.draft().map(|draft| draft.hand), Some(Hand::Joining(_))) {
                    self.act(Action::Edit(Command::Join));
                }
            }
            Query::Name => self.apply(&Edit::Rename(at, text.to_owned()))?,
            Query::OtherEnd => self.finish_edge(at, find()?),
            Query::Cost { from, to, index } => {
                let cost = cost(text).ok_or_else(|| t!(lang, "expected-cost"))?;
                let new = Edit::AddEdge(Edge { from, to, cost });
                self.apply(&index.map_or(new, |index| Edit::SetCost(index, cost)))?;
            }
        }
        Ok(())
    }
}

/// A number with a decimal point or comma. `1,000` is refused, since it could be either.
fn cost(text: &str) -> Option<f64> {
    let text = fold(text);
    let is_doubtful = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    text.replace(',', ".").parse().ok().filter(|cost: &f64| cost.is_finite() && !is_doubtful)
}
