//! Why each step happens, in a sentence or two about the nodes involved.

use super::{Lang, t};
use crate::lesson::Lesson;
use crate::search::{
    Algorithm, Event, GoalTest, Machine, Number, Phase, Refusal, State, Twist, Waiting,
};
use crate::world::{Keyword, Node, Ticks};

/// More names than this make a sentence that nobody reads.
const MOST_NAMES: usize = 4;

/// Puts a paused run into words.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub lang: Lang,
    pub lesson: &'a Lesson,
    pub machine: &'a Machine,
}

impl Narrator<'_> {
    /// The reason for the latest step, or what is about to happen if there was none.
    pub fn reason(self) -> String {
        let (lang, status) = (self.lang, self.machine.status());
        let Some(event) = self.machine.last_event() else { return self.opening() };
        if status.outcome.is_some() {
            return self.ending();
        }
        let phase = status.phase.word();
        match event {
            Event::Stage => self.stage(status.phase),
            Event::Arrive(node) => self.arrival(node),
            Event::Survey(node) => self.survey(node),
            Event::Backtrack(node) => self.backtrack(node),
            Event::Expand(node) => self.expansion(node),
            Event::Enqueue(node) => self.enqueued(node),
            Event::Improve(node, old) => {
                let (via, new, old) = (self.parent(node), self.number(node), self.cost(old));
                t!(lang, "improve", node = self.name(node), via = via, new = new, old = old)
            }
            Event::Refuse(from, why) => self.refusal(from, why),
            Event::Wave(node, number) => match self.machine.look(node).parent {
                None => t!(lang, "wave-goal", node = self.name(node)),
                Some(_) if number == 1 => {
                    t!(lang, "wave-touches", node = self.name(node), from = self.parent(node))
                }
                Some(_) => {
                    let (from, lower) = (self.parent(node), number - 1);
                    t!(
                        lang,
                        "wave",
                        node = self.name(node),
                        from = from,
                        lower = lower,
                        number = number
                    )
                }
            },
            Event::Measure(node, size) => self.measurement(node, size),
            Event::Ring(row) if status.phase == Phase::Measure => {
                let grid = self.lesson.problem.world.grid();
                t!(
                    lang,
                    "ring-measure",
                    row = grid.map_or(0, |g| g.coords.row_number(row.into(), g.rows()))
                )
            }
            Event::Ring(number) => {
                let count = if let Waiting::Queue { entries, head } = status.waiting {
                    entries.len() - head
                } else {
                    0
                };
                t!(lang, &format!("ring-{phase}"), number = number, count = count)
            }
            Event::Descend(node) => self.descent(node),
            Event::Pocket(node, walls) => t!(lang, "pocket", node = self.name(node), count = walls),
            Event::Open(node) => t!(lang, "open", node = self.name(node), left = status.cut.len()),
            Event::Found(_) => self.another_path(),
            Event::End => self.ending(),
        }
    }

    pub fn name(self, node: Node) -> String {
        self.lesson.problem.world.label(node).into_owned()
    }

    pub fn cost(self, ticks: Ticks) -> String {
        self.lesson.problem.world.show_cost(self.machine.ground().cost(ticks))
    }

    /// The number on a node, as text. It is empty if there is none.
    pub fn number(self, node: Node) -> String {
        match self.machine.look(node).number {
            Some(Number::Label(number) | Number::Depth(number)) => number.to_string(),
            Some(Number::Cost(cost, _)) => self.cost(cost),
            None => String::new(),
        }
    }

    /// The first few names, and how many more there are.
    pub fn names(self, nodes: &[Node]) -> Vec<String> {
        let shown = if nodes.len() > MOST_NAMES { MOST_NAMES - 1 } else { nodes.len() };
        let more =
            (shown < nodes.len()).then(|| t!(self.lang, "list-more", count = nodes.len() - shown));
        nodes[..shown].iter().map(|&node| self.name(node)).chain(more).collect()
    }

    /// What the travelling unit is called.
    pub fn unit(self) -> String {
        let named = self.lesson.named_unit(self.lesson.problem.rules.unit);
        named.map_or_else(
            || t!(self.lang, "unit"),
            |named| named.title.get(self.lang.word()).to_owned(),
        )
    }

    /// What stops the move in `slot` from `from`, as a clause: "0,3 is a wall".
    pub fn obstacle(self, from: Node, slot: u32) -> String {
        let Some(space) = self.machine.ground().grid() else { return String::new() };
        let ((row, column), why) = space.blocked(from, slot);
        let cell = space.grid().name_at(row, column);
        t!(
            self.lang,
            &format!("blocked-{}", why.word()),
            cell = cell,
            unit = self.unit(),
            size = space.unit().size
        )
    }

    fn parent(self, node: Node) -> String {
        self.machine.look(node).parent.map(|parent| self.name(parent)).unwrap_or_default()
    }

    fn opening(self) -> String {
        let problem = &self.lesson.problem;
        if self.machine.status().phase == Phase::Picture {
            return self.stage(Phase::Picture);
        }
        let name = |node: Option<Node>| node.map(|node| self.name(node)).unwrap_or_default();
        let (start, goal) =
            (name(problem.start_on(self.machine.ground())), name(problem.used_goal()));
        let aim = if goal.is_empty() { "none" } else { "goal" };
        t!(
            self.lang,
            &format!("opening-{}", problem.algorithm.word()),
            start = start,
            goal = goal,
            aim = aim
        )
    }

    fn stage(self, phase: Phase) -> String {
        let (lang, problem) = (self.lang, &self.lesson.problem);
        let grid = problem.world.grid();
        match (phase, grid.and_then(|grid| grid.mesh.as_ref().zip(Some(grid)))) {
            (Phase::Picture | Phase::Mesh | Phase::Cells, Some((mesh, grid))) => t!(
                lang,
                &format!("stage-{}", phase.word()),
                width = mesh.picture.width(),
                height = mesh.picture.height(),
                size = mesh.cell_size,
                columns = grid.columns(),
                rows = grid.rows(),
            ),
            (Phase::BreadthFirst, _) => {
                t!(lang, "stage-route", unit = self.unit(), size = problem.rules.unit.size)
            }
            (Phase::Zeros, _) if grid.is_none() => t!(lang, "stage-zeros-graph"),
            _ => t!(lang, &format!("stage-{}", phase.word())),
        }
    }

    fn arrival(self, node: Node) -> String {
        let (lang, name) = (self.lang, self.name(node));
        match self.machine.look(node).parent {
            Some(_) => {
                t!(lang, "arrive", node = name, from = self.parent(node))
            }
            None if self.machine.steps() > 1 => t!(lang, "arrive-again", node = name),
            None => t!(lang, "arrive-start", node = name),
        }
    }

    fn survey(self, here: Node) -> String {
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
            let key = if self.machine.status().found.is_some() {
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

    fn backtrack(self, left: Node) -> String {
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

    fn expansion(self, node: Node) -> String {
        let (lang, name, number) = (self.lang, self.name(node), self.number(node));
        match (self.machine.status().phase, self.sum(node)) {
            (_, Some(sum)) => t!(lang, "expand-estimated", node = name, sum = sum),
            (Phase::Burn, _) if number == "0" => t!(lang, "expand-obstacle", node = name),
            _ if self.lesson.problem.twist == Some(Twist::Stack) => {
                t!(lang, "expand-stack", node = name)
            }
            (phase, _) => {
                t!(lang, &format!("expand-{}", phase.word()), node = name, number = number)
            }
        }
    }

    /// "3 + 4 = 7": a node's cost and estimate, if the search has estimates.
    pub fn sum(self, node: Node) -> Option<String> {
        let Some(Number::Cost(cost, estimate)) = self.machine.look(node).number else {
            return None;
        };
        (self.lesson.problem.algorithm == Algorithm::Astar).then(|| {
            format!(
                "{} + {} = {}",
                self.cost(cost),
                self.cost(estimate),
                self.cost(cost + estimate)
            )
        })
    }

    fn enqueued(self, node: Node) -> String {
        let (lang, problem, name) = (self.lang, &self.lesson.problem, self.name(node));
        let best = self.machine.status().phase == Phase::BestFirst;
        let key = match (self.machine.look(node).parent, self.sum(node)) {
            (None, _) if best => "enqueue-start-best",
            (None, _) => "enqueue-start",
            (_, Some(_)) => "enqueue-estimated",
            _ if best => "enqueue-best",
            _ if problem.twist.is_some() => "enqueue-plain",
            _ => "enqueue",
        };
        let (via, sum) = (self.parent(node), self.sum(node).unwrap_or_default());
        let goes_on = best || problem.goal_test == GoalTest::Dequeue;
        lang.sentences([
            t!(lang, key, node = name, via = via, number = self.number(node), sum = sum),
            match Some(node) == problem.goal && problem.twist.is_none() {
                true => t!(lang, if goes_on { "enqueue-goal-waits" } else { "enqueue-goal" }),
                false => String::new(),
            },
        ])
    }

    fn refusal(self, from: Node, why: Refusal) -> String {
        let lang = self.lang;
        match why {
            Refusal::Blocked(slot) => {
                let direction = self
                    .machine
                    .ground()
                    .grid()
                    .and_then(|space| space.directions().get(slot as usize));
                let direction = direction
                    .map(|direction| lang.word_for("direction", *direction))
                    .unwrap_or_default();
                t!(
                    lang,
                    "refuse-blocked",
                    from = self.name(from),
                    direction = direction,
                    reason = self.obstacle(from, slot)
                )
            }
            Refusal::Seen(node) if self.machine.status().phase == Phase::BestFirst => {
                t!(lang, "refuse-settled", node = self.name(node), number = self.number(node))
            }
            Refusal::Seen(node) => t!(lang, "refuse-queued", node = self.name(node)),
            Refusal::NoCheaper(node, cost) => {
                let (new, old) = (self.cost(cost), self.number(node));
                t!(
                    lang,
                    "refuse-no-cheaper",
                    node = self.name(node),
                    via = self.name(from),
                    new = new,
                    old = old
                )
            }
        }
    }

    fn measurement(self, node: Node, size: u32) -> String {
        let Some(grid) = self.lesson.problem.world.grid() else { return String::new() };
        let (row, column) = grid.place(node);
        let [right, below, diagonal] = [(0, 1), (1, 0), (1, 1)].map(|(down, across)| {
            let number = grid
                .node_at(row as i64 + down, column as i64 + across)
                .map(|next| self.number(next));
            number.filter(|number| !number.is_empty()).unwrap_or_else(|| "0".to_owned())
        });
        t!(
            self.lang,
            "measure",
            node = self.name(node),
            size = size,
            right = right,
            below = below,
            diagonal = diagonal
        )
    }

    fn descent(self, node: Node) -> String {
        let (lang, options) = (self.lang, self.machine.options());
        let number = if let Some(Number::Label(number)) = self.machine.look(node).number {
            number
        } else {
            2
        };
        let key = if Some(node) == self.lesson.problem.start_on(self.machine.ground()) {
            "descend-start"
        } else {
            "descend"
        };
        lang.sentences([
            t!(lang, key, node = self.name(node), number = number, moves = number - 2),
            t!(
                lang,
                "descend-options",
                count = options.len(),
                options = lang.one_of(&self.names(&options)),
                lower = number - 1
            ),
        ])
    }

    fn another_path(self) -> String {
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
