//! The steps of a depth-first search.

use super::Narrator;
use crate::search::State;
use crate::text::t;
use crate::world::Node;

impl Narrator<'_> {
    pub(super) fn arrival(self, node: Node) -> String {
        let (lang, name) = (self.lang, self.name(node));
        match self.machine.look(node).parent {
            Some(_) => {
                t!(lang, "arrive", node = name, from = self.parent(node))
            }
            None if self.machine.steps() > 1 && self.machine.status().map.is_some() => {
                t!(lang, "arrive-again", node = name)
            }
            None => t!(lang, "arrive-start", node = name),
        }
    }

    pub(super) fn survey(self, here: Node) -> String {
        let (lang, options) = (self.lang, self.machine.options());
        let ways = t!(
            lang,
            "survey",
            node = self.name(here),
            count = options.len(),
            options = lang.one_of(&self.names(&options))
        );
        let tries = self.machine.ground().tries(here);
        let is_visited =
            |&node: &Node| matches!(self.machine.look(node).state, State::Done | State::Current);
        let visited: Vec<Node> =
            tries.iter().flatten().map(|exit| exit.to).filter(is_visited).collect();
        // Repair changes the map under the search, and the map's edge needs no explaining.
        let is_news = |&slot: &u32| {
            self.machine.ground().grid().is_some_and(|space| {
                let ((row, column), _) = space.blocked(here, slot);
                let map = self.machine.status().map.unwrap_or(space.grid());
                map.node_at(row, column)
                    .is_some_and(|node| map.cell(node) == space.grid().cell(node))
            })
        };
        let blocked = tries.iter().filter_map(|tried| tried.err()).filter(is_news);
        let mut clauses: Vec<String> =
            blocked.take(2).map(|slot| self.obstacle(here, slot)).collect();
        if !visited.is_empty() {
            let key =
                if self.machine.status().found.is_some() || self.machine.status().limit.is_some() {
                    "survey-on-path"
                } else {
                    "survey-visited"
                };
            clauses.push(t!(
                lang,
                key,
                count = visited.len(),
                nodes = lang.all_of(&self.names(&visited))
            ));
        }
        if clauses.is_empty() {
            return ways;
        }
        lang.sentences([
            ways,
            t!(lang, "survey-refused", reasons = clauses.join(&t!(lang, "list-semicolon"))),
        ])
    }

    pub(super) fn backtrack(self, left: Node) -> String {
        let (lang, node) = (self.lang, self.name(left));
        let Some(back) = self.machine.status().current.map(|back| self.name(back)) else {
            return t!(lang, "backtrack-last", node = node);
        };
        let key = match self.machine.look(left).state {
            _ if Some(left) == self.lesson.problem.used_goal() => "backtrack-goal",
            State::Done => "backtrack-marked",
            _ => "backtrack-unmarked",
        };
        let options = self.machine.options();
        lang.sentences([
            t!(lang, key, node = node, back = back),
            t!(
                lang,
                "backtrack-options",
                count = options.len(),
                options = lang.one_of(&self.names(&options))
            ),
        ])
    }

    pub(super) fn another_path(self) -> String {
        let (route, found) = (self.machine.route(), self.machine.status().found);
        let number = found.map_or(1, |found| found.count());
        let cheapest = found
            .and_then(|found| found.cheapest())
            .is_some_and(|path| path.number == number && number > 1);
        self.lang.sentences([
            t!(
                self.lang,
                "found-another",
                number = number,
                moves = route.moves(),
                cost = self.cost(route.cost)
            ),
            t!(self.lang, if cheapest { "found-cheapest" } else { "found-more" }),
        ])
    }
}
