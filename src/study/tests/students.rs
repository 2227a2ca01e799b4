//! Students who work a problem as a textbook would, or with one misconception. They use none of
//! the machines, so they are a check on them.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::generate::Dice;
use crate::search::{Algorithm, Border, EdgeClass, GoalTest, Problem, TieBreak, Variant};
use crate::study::fresh::shuffled;
use crate::study::{Answer, Misconception};
use crate::world::{Exit, Ground, Moves, Node, Space, Ticks};

pub struct Student {
    problem: Problem,
    ground: Ground,
    holds: Option<Misconception>,
    /// Decides habits, such as what to write down.
    dice: Dice,
    breaks_ties_at_random: bool,
    /// Which nodes win a tie in a priority queue.
    favourites: Vec<Node>,
    working: Working,
    /// Whether they test the goal when the problem says, and not by habit.
    pub follows_goal_test: bool,
}

/// What a student notes on the way to an answer, which is what a quiz asks about.
#[derive(Default)]
pub struct Working {
    /// Each node that they move to, onward or back.
    pub walk: Vec<Node>,
    pub joined: Vec<Node>,
    pub left: Vec<Node>,
    /// The queue, front first, as each node is finished.
    pub queues: Vec<Vec<Node>>,
    /// What the first node costs once the second has looked at it.
    pub costs: HashMap<(Node, Node), f64>,
    pub numbers: Option<HashMap<Node, u32>>,
    pub way_down: Vec<Node>,
    /// The number that they want in a cell before the unit fits, if that is not its size.
    pub room_needed: Option<u32>,
    /// What the first node waits at once the second has looked at it.
    pub totals: HashMap<(Node, Node), f64>,
    pub parents: HashMap<Node, Node>,
    /// The depth or cost of each node that was reached.
    pub distances: HashMap<Node, f64>,
    pub finished: Vec<Node>,
    pub times: HashMap<Node, [u32; 2]>,
    pub classes: Vec<(Node, Node, EdgeClass)>,
    pub path: Option<Vec<Node>>,
}

impl Student {
    pub fn new(
        problem: &Problem,
        holds: Option<Misconception>,
        seed: u64,
        at_random: bool,
    ) -> Self {
        let mut problem = problem.clone();
        match holds {
            Some(Misconception::CutsCorner) => problem.rules.moves = Moves::EightCut,
            Some(Misconception::IgnoresSize) => problem.rules.unit.size = 1,
            Some(Misconception::WaveFromStart) => {
                std::mem::swap(&mut problem.start, &mut problem.goal);
            }
            Some(Misconception::BrushfireForClearance) => problem.algorithm = Algorithm::Brushfire,
            Some(Misconception::IgnoresEstimate) => problem.algorithm = Algorithm::Dijkstra,
            Some(Misconception::EstimateAlone) => problem.algorithm = Algorithm::Greedy,
            Some(Misconception::AddsCosts) => problem.algorithm = Algorithm::Astar,
            _ => {}
        }
        let breaks_ties_at_random = at_random || holds == Some(Misconception::WrongOrder);
        Self {
            ground: problem.ground(),
            problem,
            holds,
            dice: Dice::new(seed),
            breaks_ties_at_random,
            favourites: Vec::new(),
            working: Working::default(),
            follows_goal_test: false,
        }
    }

    /// Breaks the ties of a priority queue as another student did, where that is allowed.
    pub fn siding_with(self, other: &Working) -> Self {
        Self { favourites: other.left.clone(), ..self }
    }

    pub fn working(mut self) -> Working {
        self.answer();
        if self.problem.algorithm == Algorithm::Clearance {
            self.measure();
        }
        self.working
    }

    /// Tries ever larger squares on each cell.
    fn measure(&mut self) {
        let (grid, unit) = (self.problem.world.grid().unwrap(), self.problem.rules.unit);
        let clearance = |node| {
            let (top, left) = grid.place(node);
            let is_free = |&side: &usize| {
                top + side <= grid.rows()
                    && left + side <= grid.columns()
                    && grid.square(node, side).all(|cell| unit.terrains.admit(grid.cell(cell)))
            };
            (node, (1..).take_while(is_free).count() as u32)
        };
        self.working.numbers = Some((0..grid.cells().len() as Node).map(clearance).collect());
        self.working.room_needed = Some(unit.size.into());
    }

    pub fn answer(&mut self) -> Answer {
        use Misconception::*;
        let order = match (self.problem.algorithm, self.holds) {
            (_, Some(QueueForStack | IgnoresCosts)) => self.with_a_list(false),
            (_, Some(MarkOnPush)) => self.with_a_list(true),
            (_, Some(StackForQueue)) if self.habit() => self.with_a_list(true),
            (_, Some(StackForQueue)) => self.recursively(),
            (Algorithm::Dfs, _) if self.problem.variant != Variant::Recursive => {
                self.with_a_list(true)
            }
            (Algorithm::Topological, _) => return self.sort(),
            (Algorithm::Dfs | Algorithm::AllPaths | Algorithm::Connect | Algorithm::Iddfs, _) => {
                self.recursively()
            }
            (Algorithm::Bfs | Algorithm::Clearance, _) => self.with_a_list(false),
            (Algorithm::Dijkstra | Algorithm::Astar | Algorithm::Greedy, _) => self.by_cost(),
            (Algorithm::Wavefront | Algorithm::Brushfire, _) => return self.with_a_wave(),
        };
        order.into()
    }

    fn habit(&mut self) -> bool {
        self.dice.below(2) == 0
    }

    fn thinks(&self, misconception: Misconception) -> bool {
        self.holds == Some(misconception)
    }

    fn start(&self) -> Node {
        self.problem.start_on(&self.ground).unwrap()
    }

    fn exits(&mut self, node: Node) -> Vec<Exit> {
        let exits = self.ground.exits(node);
        if self.breaks_ties_at_random { shuffled(exits, &mut self.dice) } else { exits }
    }

    /// The start, and for a whole search every other node.
    fn roots(&mut self) -> Vec<Node> {
        let mut others: Vec<Node> =
            self.ground.places().filter(|_| self.problem.is_whole()).collect();
        if self.breaks_ties_at_random {
            others = shuffled(others, &mut self.dice);
        }
        [vec![self.start()], others].concat()
    }

    fn recursively(&mut self) -> Vec<Node> {
        let deepens = self.problem.algorithm == Algorithm::Iddfs;
        let limit = if deepens { Some(0) } else { self.problem.depth_limit };
        let mut notes = Notes { limit, ..Notes::default() };
        let mut last_round = 0;
        'search: loop {
            for root in self.roots() {
                if !notes.marked.contains(&root) && self.enter(root, &mut notes) {
                    break 'search;
                }
            }
            if !deepens || !std::mem::take(&mut notes.was_cut_off) {
                break;
            }
            notes.limit = notes.limit.map(|limit| limit + 1);
            notes.marked.clear();
            last_round = notes.entered.len();
        }
        self.working.left = notes.entered.clone();
        let lists_paths = self.problem.algorithm == Algorithm::AllPaths && !notes.paths.is_empty();
        match self.dice.below(3) {
            0 if lists_paths => notes.paths,
            0 if deepens && self.holds.is_none() => notes.entered.split_off(last_round),
            1 if !self.thinks(Misconception::JumpToStart) => notes.walk,
            _ => notes.entered,
        }
    }

    /// Returns whether the search is over.
    fn enter(&mut self, here: Node, notes: &mut Notes) -> bool {
        let wants_all = self.problem.algorithm == Algorithm::AllPaths;
        notes.marked.insert(here);
        for list in [&mut notes.path, &mut notes.entered, &mut notes.walk, &mut self.working.walk] {
            list.push(here);
        }
        notes.clock += 1;
        let entered_at = notes.clock;
        if Some(here) == self.problem.used_goal() {
            notes.paths.extend(&notes.path);
            self.working.path = Some(notes.path.clone());
            if !wants_all {
                return true;
            }
        } else {
            for Exit { to, .. } in self.exits(here) {
                if notes.marked.contains(&to) {
                    self.classify(here, to, entered_at, notes);
                    continue;
                }
                if notes.limit.is_some_and(|limit| notes.path.len() > limit as usize) {
                    notes.was_cut_off = true;
                    break;
                }
                self.working.parents.insert(to, here);
                self.working.classes.push((here, to, EdgeClass::Tree));
                if self.enter(to, notes) {
                    return true;
                }
                if self.thinks(Misconception::JumpToStart) && notes.path.len() > 1 {
                    break;
                }
                notes.walk.push(here);
                self.working.walk.push(here);
            }
        }
        notes.path.pop();
        notes.clock += 1;
        self.working.times.insert(here, [entered_at, notes.clock]);
        self.working.finished.push(here);
        // Leaving a root is a move too.
        self.working.walk.extend(notes.path.is_empty().then_some(here));
        let should_unmark = wants_all || notes.limit.is_some();
        if should_unmark && !self.thinks(Misconception::NeverUnmarks)
            || self.thinks(Misconception::Unmarks)
        {
            notes.marked.remove(&here);
        }
        false
    }

    /// Classes an edge to a marked node. A two-way edge is classed once.
    fn classify(&mut self, here: Node, to: Node, entered_at: u32, notes: &Notes) {
        let is_two_way = self.problem.world.graph().is_none_or(|graph| !graph.is_directed());
        let class = match self.working.times.get(&to) {
            _ if notes.path.contains(&to) => EdgeClass::Back,
            Some(times) if times[0] > entered_at => EdgeClass::Forward,
            _ => EdgeClass::Cross,
        };
        let is_way_in = notes.path.iter().rev().nth(1) == Some(&to);
        if !is_two_way || class == EdgeClass::Back && !is_way_in {
            self.working.classes.push((here, to, class));
        }
    }

    /// Takes any node that no edge leads to, again and again, as Kahn did. Their working is that of
    /// the depth-first way.
    fn sort(&mut self) -> Answer {
        self.recursively();
        let (mut left, mut sorted): (Vec<Node>, _) = (self.ground.places().collect(), Vec::new());
        while !left.is_empty() {
            left = shuffled(left, &mut self.dice);
            let targets: HashSet<_> =
                left.iter().flat_map(|&n| self.ground.exits(n)).map(|e| e.to).collect();
            match left.iter().position(|node| !targets.contains(node)) {
                Some(free) => sorted.push(left.remove(free)),
                None => return Answer::Cycle(Vec::new()),
            }
        }
        sorted.into()
    }

    fn with_a_list(&mut self, newest_first: bool) -> Vec<Node> {
        let goal = self.problem.used_goal();
        let is_taught_stack = self.holds.is_none() && newest_first;
        let skips = is_taught_stack && self.problem.variant == Variant::Stack;
        let marks_late = skips || self.thinks(Misconception::MarkLate);
        let tests_early = match self.follows_goal_test {
            _ if is_taught_stack => false,
            true => self.problem.goal_test == GoalTest::Enqueue,
            false => self.habit(),
        };
        let (mut marked, mut joined, mut left) = (HashSet::new(), Vec::new(), Vec::new());
        'search: for root in self.roots() {
            if !marked.insert(root) {
                continue;
            }
            let mut list = VecDeque::from([root]);
            joined.push(root);
            self.working.distances.insert(root, 0.0);
            while let Some(here) = if newest_first { list.pop_back() } else { list.pop_front() } {
                let was_marked = marks_late && !marked.insert(here) && here != root;
                if !(skips && was_marked) {
                    left.push(here);
                }
                if Some(here) == goal {
                    break 'search;
                }
                if was_marked {
                    continue;
                }
                let waiting = list.len();
                for Exit { to, .. } in self.exits(here) {
                    if if marks_late { !marked.contains(&to) } else { marked.insert(to) } {
                        list.push_back(to);
                        joined.push(to);
                        self.working.parents.insert(to, here);
                        self.working.distances.insert(to, self.working.distances[&here] + 1.0);
                        if tests_early && Some(to) == goal {
                            break 'search;
                        }
                    }
                }
                let mut queue = Vec::from(list.clone());
                if newest_first {
                    // The newcomers stand in front, in the order that they were met.
                    queue.rotate_left(waiting);
                }
                self.working.queues.push(queue);
            }
        }
        self.trace_path();
        (self.working.joined, self.working.left) = (joined.clone(), left.clone());
        self.working.walk = left.clone();
        if newest_first || self.habit() { left } else { joined }
    }

    fn trace_path(&mut self) {
        let goal =
            self.problem.used_goal().filter(|goal| self.working.distances.contains_key(goal));
        let mut path: Vec<_> =
            std::iter::successors(goal, |n| self.working.parents.get(n).copied()).collect();
        path.reverse();
        self.working.path = goal.map(|_| path);
    }

    fn by_cost(&mut self) -> Vec<Node> {
        let (problem, ground) = (self.problem.clone(), self.ground.clone());
        let (algorithm, goal) = (problem.algorithm, problem.goal);
        let estimate = |node| match (&ground, goal) {
            (Ground::Grid(space), Some(goal)) => space.estimate(node, goal),
            (Ground::Graph(space), Some(goal)) => space.estimate(node, goal),
            _ => 0,
        };
        let priority = |node, cost: Ticks| match algorithm {
            Algorithm::Greedy => estimate(node),
            Algorithm::Astar => cost + problem.rules.weight.times(estimate(node)),
            _ => cost,
        };
        let (mut open, mut costs) = (vec![self.start()], HashMap::from([(self.start(), 0)]));
        let (mut settled, names) = (Vec::new(), problem.world.ranks_by_name());
        loop {
            let mut turns = open.clone();
            match problem.used_ties() {
                _ if self.breaks_ties_at_random => turns = shuffled(turns, &mut self.dice),
                TieBreak::Newest => turns.reverse(),
                TieBreak::Name => turns.sort_by_key(|&node| names[node as usize]),
                TieBreak::Oldest | TieBreak::Default => {}
            }
            turns.sort_by_key(|node| {
                self.favourites.iter().position(|first| first == node).unwrap_or(usize::MAX)
            });
            let Some(here) = turns.into_iter().min_by_key(|node| priority(*node, costs[node]))
            else {
                break;
            };
            open.retain(|&node| node != here);
            settled.push(here);
            self.working.left.push(here);
            if Some(here) == goal {
                break;
            }
            for Exit { to, cost, .. } in self.exits(here) {
                if self.thinks(Misconception::FirstSight) && Some(to) == goal {
                    self.working.left.push(to);
                    settled.extend(self.habit().then_some(to));
                    return settled;
                }
                let cost = costs[&here] + cost;
                let may_change =
                    algorithm != Algorithm::Greedy && (problem.reopens || open.contains(&to));
                if costs.get(&to).is_none_or(|&old| may_change && cost < old) {
                    costs.insert(to, cost);
                    self.working.parents.insert(to, here);
                    open.retain(|&node| node != to);
                    open.push(to);
                }
                self.working.costs.insert((to, here), ground.cost(costs[&to]));
                self.working.totals.insert((to, here), ground.cost(priority(to, costs[&to])));
            }
        }
        self.working.distances =
            costs.iter().map(|(&node, &cost)| (node, ground.cost(cost))).collect();
        self.trace_path();
        settled
    }

    /// Hands in the table of numbers, the cells ring by ring, or the way down.
    fn with_a_wave(&mut self) -> Answer {
        let nodes = 0..self.ground.size() as Node;
        let (mut ring, mut number): (Vec<Node>, _) = match self.ground.grid() {
            Some(space) if self.problem.algorithm == Algorithm::Brushfire => (
                nodes.clone().filter(|&node| !space.fits(node)).collect(),
                self.problem.wave_start.unwrap_or(0),
            ),
            _ => (Vec::from_iter(self.problem.goal), self.problem.wave_start.unwrap_or(2)),
        };
        let mut numbers: HashMap<Node, u32> = ring.iter().map(|&node| (node, number)).collect();
        let burns = self.problem.algorithm == Algorithm::Brushfire;
        let mut spread = if burns { Vec::new() } else { ring.clone() };
        let grid =
            self.problem.world.grid().filter(|_| burns && self.problem.border == Border::Wall);
        let is_on_edge = |&node: &Node| {
            grid.is_some_and(|grid| {
                let (row, column) = grid.place(node);
                row % (grid.rows() - 1) == 0 || column % (grid.columns() - 1) == 0
            })
        };
        let mut edge: Vec<Node> = nodes.clone().filter(is_on_edge).collect();
        while !ring.is_empty() || !edge.is_empty() {
            number += 1;
            let around = std::mem::take(&mut ring).into_iter().flat_map(|n| self.ground.exits(n));
            ring.extend(
                edge.drain(..).chain(around.map(|exit| exit.to)).filter(|&to| {
                    !numbers.contains_key(&to) && numbers.insert(to, number).is_none()
                }),
            );
            if self.breaks_ties_at_random {
                ring = shuffled(ring, &mut self.dice);
            }
            spread.extend(&ring);
        }
        let way_down = self.problem.start.filter(|start| numbers.contains_key(start));
        self.working.numbers = Some(numbers.clone());
        match (
            self.dice.below(3),
            way_down.filter(|_| self.problem.algorithm == Algorithm::Wavefront),
        ) {
            (0, Some(start)) => {
                let lower = |here: &Node| {
                    let mut around = self.exits(*here).into_iter().map(|exit| exit.to);
                    around.find(|to| numbers.get(to) == Some(&numbers[here].wrapping_sub(1)))
                };
                let way: Vec<_> = std::iter::successors(Some(start), lower).collect();
                self.working.way_down = way.clone();
                way.into()
            }
            (1, _) if !spread.is_empty() && !self.thinks(Misconception::BrushfireForClearance) => {
                spread.into()
            }
            _ if self.ground.grid().is_none() => spread.into(),
            _ => Answer::Table(nodes.map(|node| numbers.get(&node).copied()).collect()),
        }
    }
}

#[derive(Default)]
struct Notes {
    marked: HashSet<Node>,
    path: Vec<Node>,
    entered: Vec<Node>,
    walk: Vec<Node>,
    paths: Vec<Node>,
    limit: Option<u32>,
    was_cut_off: bool,
    clock: u32,
}
