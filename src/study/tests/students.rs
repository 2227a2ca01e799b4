//! Students who work a problem as a textbook would, or with one misconception. They use none of
//! the machines, so they are a check on them.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::generate::Dice;
use crate::search::{Algorithm, Problem};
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
            (
                Algorithm::Dfs
                | Algorithm::AllPaths
                | Algorithm::Connect
                | Algorithm::Iddfs
                | Algorithm::Topological,
                _,
            ) => self.recursively(),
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

    fn recursively(&mut self) -> Vec<Node> {
        let mut notes = Notes::default();
        self.enter(self.start(), &mut notes);
        (self.working.walk, self.working.left) = (notes.walk.clone(), notes.entered.clone());
        let lists_paths = self.problem.algorithm == Algorithm::AllPaths && !notes.paths.is_empty();
        match self.dice.below(3) {
            0 if lists_paths => notes.paths,
            1 if !self.thinks(Misconception::JumpToStart) => notes.walk,
            _ => notes.entered,
        }
    }

    /// Returns whether the search is over.
    fn enter(&mut self, here: Node, notes: &mut Notes) -> bool {
        let wants_all = self.problem.algorithm == Algorithm::AllPaths;
        notes.marked.insert(here);
        for list in [&mut notes.path, &mut notes.entered, &mut notes.walk] {
            list.push(here);
        }
        if Some(here) == self.problem.used_goal() {
            notes.paths.extend(&notes.path);
            if !wants_all {
                return true;
            }
        } else {
            for Exit { to, .. } in self.exits(here) {
                if notes.marked.contains(&to) {
                    continue;
                }
                if self.enter(to, notes) {
                    return true;
                }
                if self.thinks(Misconception::JumpToStart) && notes.path.len() > 1 {
                    break;
                }
                notes.walk.push(here);
            }
        }
        notes.path.pop();
        if wants_all && !self.thinks(Misconception::NeverUnmarks)
            || self.thinks(Misconception::Unmarks)
        {
            notes.marked.remove(&here);
        }
        false
    }

    fn with_a_list(&mut self, newest_first: bool) -> Vec<Node> {
        let (start, goal) = (self.start(), self.problem.used_goal());
        let marks_late = self.thinks(Misconception::MarkLate);
        let tests_early = self.habit() && start != goal.unwrap_or(Node::MAX);
        let (mut list, mut marked) = (VecDeque::from([start]), HashSet::from([start]));
        let (mut joined, mut left) = (vec![start], Vec::new());
        'search: while let Some(here) =
            if newest_first { list.pop_back() } else { list.pop_front() }
        {
            left.push(here);
            if Some(here) == goal {
                break;
            }
            if marks_late && !marked.insert(here) && here != start {
                continue;
            }
            let waiting = list.len();
            for Exit { to, .. } in self.exits(here) {
                if if marks_late { !marked.contains(&to) } else { marked.insert(to) } {
                    list.push_back(to);
                    joined.push(to);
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
        (self.working.joined, self.working.left) = (joined.clone(), left.clone());
        self.working.walk = left.clone();
        if newest_first || self.habit() { left } else { joined }
    }

    fn by_cost(&mut self) -> Vec<Node> {
        let is_guided = self.problem.algorithm == Algorithm::Astar
            && !self.thinks(Misconception::IgnoresEstimate);
        let (goal, ground) = (self.problem.goal, self.ground.clone());
        let estimate = |node| match (&ground, goal.filter(|_| is_guided)) {
            (Ground::Grid(space), Some(goal)) => space.estimate(node, goal),
            (Ground::Graph(space), Some(goal)) => space.estimate(node, goal),
            _ => 0,
        };
        let (mut open, mut settled): (Vec<(Node, Ticks)>, _) =
            (vec![(self.start(), 0)], Vec::new());
        loop {
            open = shuffled(open, &mut self.dice);
            open.retain(|(node, _)| !settled.contains(node));
            open.sort_by_key(|(node, _)| {
                self.favourites.iter().position(|first| first == node).unwrap_or(usize::MAX)
            });
            let Some(&(here, cost)) = open.iter().min_by_key(|(node, cost)| cost + estimate(*node))
            else {
                return settled;
            };
            settled.push(here);
            self.working.left.push(here);
            if Some(here) == goal {
                return settled;
            }
            for exit in self.exits(here) {
                if self.thinks(Misconception::FirstSight) && Some(exit.to) == goal {
                    self.working.left.push(exit.to);
                    settled.extend(self.habit().then_some(exit.to));
                    return settled;
                }
                open.push((exit.to, cost + exit.cost));
                let ways = open.iter().filter(|way| way.0 == exit.to).map(|way| way.1);
                self.working.costs.insert((exit.to, here), ground.cost(ways.min().unwrap()));
            }
        }
    }

    /// Hands in the table of numbers, the cells ring by ring, or the way down.
    fn with_a_wave(&mut self) -> Answer {
        let nodes = 0..self.ground.size() as Node;
        let (mut ring, mut number): (Vec<Node>, _) = match self.ground.grid() {
            Some(space) if self.problem.algorithm == Algorithm::Brushfire => {
                (nodes.clone().filter(|&node| !space.fits(node)).collect(), 0)
            }
            _ => (Vec::from_iter(self.problem.goal), 2),
        };
        let mut numbers: HashMap<Node, u32> = ring.iter().map(|&node| (node, number)).collect();
        let mut spread = if number == 0 { Vec::new() } else { ring.clone() };
        while !ring.is_empty() {
            number += 1;
            let around = std::mem::take(&mut ring).into_iter().flat_map(|n| self.ground.exits(n));
            ring.extend(
                around.map(|exit| exit.to).filter(|&to| {
                    !numbers.contains_key(&to) && numbers.insert(to, number).is_none()
                }),
            );
            if self.breaks_ties_at_random {
                ring = shuffled(ring, &mut self.dice);
            }
            spread.extend(&ring);
        }
        let way_down = self.problem.start.filter(|start| number > 0 && numbers.contains_key(start));
        self.working.numbers = Some(numbers.clone());
        match (
            self.dice.below(3),
            way_down.filter(|_| self.problem.algorithm == Algorithm::Wavefront),
        ) {
            (0, Some(start)) => {
                let lower = |here: &Node| {
                    let mut around = self.exits(*here).into_iter().map(|exit| exit.to);
                    around.find(|to| numbers.get(to) == Some(&(numbers[here] - 1)))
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
}
