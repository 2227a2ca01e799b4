//! What the cursor says about a node.

use super::{Narrator, t};
use crate::search::{Number, State};
use crate::world::{Keyword, Node};

impl Narrator<'_> {
    /// A node's state, when and from where it was reached, its number and its neighbours.
    pub fn inspection(self, node: Node, reached: Option<u64>, choosable: bool) -> String {
        let (lang, look, name) = (self.lang, self.machine.look(node), self.name(node));
        let obstacle = self.machine.ground().grid().and_then(|space| space.obstacle_at(node));
        if let Some(why) = obstacle.filter(|_| look.state == State::Unreached) {
            return lang.sentences([
                t!(lang, "inspect-blocked", reason = self.blocked(&name, why)),
                self.inspected_number(node),
            ]);
        }
        let state = match look.state {
            _ if choosable => "choosable",
            State::Unreached => "unreached",
            State::Waiting => "waiting",
            State::Current => "current",
            State::Done => "done",
            State::Tried => "tried",
        };
        let origin = match (reached, look.parent) {
            (Some(step), Some(parent)) => {
                t!(lang, "inspect-reached-from", step = step, parent = self.name(parent))
            }
            (Some(step), None) => t!(lang, "inspect-reached", step = step),
            (None, _) => String::new(),
        };
        let cell = self
            .lesson
            .problem
            .world
            .grid()
            .map(|grid| grid.cell(node))
            .filter(|cell| cell.symbol() != '.');
        let ground = cell.and_then(|cell| {
            Some(t!(lang, "inspect-ground", terrain = cell.terrain()?.word(), cost = cell.cost()))
        });
        let neighbours: Vec<Node> =
            self.machine.ground().exits(node).iter().map(|exit| exit.to).collect();
        let names = if neighbours.len() <= 8 {
            neighbours.iter().map(|&next| self.name(next)).collect()
        } else {
            self.names(&neighbours)
        };
        lang.sentences([
            t!(lang, "inspect", node = name, state = state),
            origin,
            self.inspected_number(node),
            self.caveat_about(node),
            ground.unwrap_or_default(),
            t!(lang, "inspect-neighbours", count = neighbours.len(), nodes = lang.all_of(&names)),
        ])
    }

    fn inspected_number(self, node: Node) -> String {
        let (lang, number) = (self.lang, self.number(node));
        let estimate = self.machine.estimate(node).map(|estimate| self.cost(estimate));
        match (self.machine.look(node).number, estimate) {
            (Some(Number::Cost(..)), Some(estimate)) => match self.sum(node) {
                Some(sum) => t!(lang, "inspect-sum", formula = self.formula(), sum = sum),
                None => t!(lang, "inspect-both", number = number, estimate = estimate),
            },
            (Some(Number::Cost(..)), None) => t!(lang, "inspect-cost", number = number),
            (Some(Number::Depth(_)), _) => t!(lang, "inspect-depth", number = number),
            (Some(Number::Label(_)), _) => t!(lang, "inspect-label", number = number),
            (Some(Number::Times(..)), _) => t!(lang, "inspect-times", number = number),
            (None, Some(estimate)) => t!(lang, "inspect-estimate", estimate = estimate),
            (None, None) => String::new(),
        }
    }
}
