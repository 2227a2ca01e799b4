//! Marks a whole answer: right, or its first wrong entry and what could have come there.

use super::follow::{Fit, Follower, Ties, Trial};
use super::labels::{first_wrong_cell, label};
use super::profile::Traversal;
use super::{Answer, Breach, Diagnosis, Exercise, Figures, HAND_SIZED, Listing, Profile, Rule};
use crate::search::{Problem, ProblemError, StartUse};
use crate::world::{Graph, Ground, Node, Order, World};

/// What is to be said about an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    /// What its entries were taken to stand for.
    pub listing: Listing,
    /// Where it first goes wrong, unless it is right.
    pub wrong_entry: Option<WrongEntry>,
    /// The misconceptions that fit it, the likelier first.
    pub diagnoses: Vec<Diagnosis>,
    /// Whatever else is worth knowing.
    pub notes: Vec<Note>,
}

/// The first place where an answer goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongEntry {
    /// The entry, counted from 1.
    pub entry: usize,
    /// What is wrong there.
    pub flaw: Flaw,
    /// The nodes that could have come there.
    pub could: Vec<Node>,
}

/// What is wrong with an entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// It breaks a rule.
    Breaks(Breach),
    /// It is missing.
    StopsEarly,
    /// It is this node, and the search has ended.
    RunsOn(Node),
    /// Its node is right, and the cost or depth beside it is not.
    Number {
        /// The node.
        node: Node,
        /// What the answer has.
        typed: f64,
        /// The node's cost or depth.
        right: f64,
        /// Its priority, if an estimate goes into that, which is right too.
        total: Option<f64>,
    },
}

/// A remark on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// It is right, but here a grader may expect another node: the first by name, or on a grid the
    /// first by direction.
    Departs {
        /// The entry, counted from 1.
        entry: usize,
        /// The node that such a grader expects.
        usual: Node,
    },
    /// It is a path from the start to the goal, where the order of visits was asked for.
    IsAPath,
    /// It would be right for a search with no goal.
    PassesGoal,
    /// It starts again in each part of the graph that it could not reach.
    Restarts,
    /// It has numbers that are no node's cost or depth, which were not marked.
    NumbersIgnored,
}

impl Exercise {
    /// Marks an answer, and diagnoses a wrong one.
    pub fn mark(&self, answer: &Answer) -> Result<Marking, ProblemError> {
        let ground = self.problem.ground();
        self.problem.machine_on(&ground)?;
        Ok(match answer {
            Answer::Order { nodes, figures } => {
                let follower = Follower::new(&self.problem, &ground, nodes);
                let mut marking = self.mark_order(&follower);
                if *figures != Figures::default() {
                    self.mark_figures(figures, &follower, &mut marking);
                }
                marking
            }
            Answer::Table(table) => {
                let wrong_entry = self.first_wrong_entry(answer);
                let diagnoses = wrong_entry.as_ref().map(|_| self.diagnose_table(table));
                let diagnoses = diagnoses.unwrap_or_default();
                Marking { listing: Listing::Labels, wrong_entry, diagnoses, notes: Vec::new() }
            }
        })
    }

    /// Where an answer first goes wrong, with no diagnosis and no allowance.
    pub(super) fn first_wrong_entry(&self, answer: &Answer) -> Option<WrongEntry> {
        match answer {
            Answer::Order { nodes, .. } => {
                let ground = self.problem.ground();
                let follower = Follower::new(&self.problem, &ground, nodes);
                let (trial, fit) = self.best_reading(&self.problem, &follower)?;
                wrong_entry(&follower, &trial, &fit)
            }
            Answer::Table(table) => {
                first_wrong_cell(&self.problem, table).map(|breach| WrongEntry {
                    entry: breach.node as usize + 1,
                    flaw: Flaw::Breaks(breach),
                    could: Vec::new(),
                })
            }
        }
    }

    /// Every way to read an answer to `problem` on this exercise's terms.
    pub(super) fn trials(&self, problem: &Problem) -> Vec<Trial> {
        let ties = if self.order_is_stated { Ties::Default } else { Ties::Free };
        let mut trials: Vec<_> = Trial::all(problem, &ties).collect();
        // A stated order may also be meant for the ties of a priority queue.
        if self.order_is_stated && problem.description().priority().is_some() {
            trials.extend(Trial::all(problem, &Ties::Ranked(problem.rules.order.clone())));
        }
        trials
    }

    /// The reading under which the answer is right, or else the one that it seems to be meant in.
    pub(super) fn best_reading(
        &self,
        problem: &Problem,
        follower: &Follower,
    ) -> Option<(Trial, Fit)> {
        let mut best: Option<(Trial, Fit)> = None;
        for trial in self.trials(problem) {
            let fit = follower.fit(&trial);
            if fit.is_whole {
                return Some((trial, fit));
            }
            // One more entry can agree with an unusual reading by accident.
            let beats = |usual: &Fit| fit.matched > usual.matched + usize::from(usual.matched > 0);
            if best.as_ref().is_none_or(|(_, usual)| beats(usual)) {
                best = Some((trial, fit));
            }
        }
        best
    }

    fn mark_order(&self, follower: &Follower) -> Marking {
        let right =
            |listing, notes| Marking { listing, wrong_entry: None, diagnoses: Vec::new(), notes };
        let Some((trial, fit)) = self.best_reading(&self.problem, follower) else {
            return right(Listing::Entered, Vec::new());
        };
        if fit.is_whole {
            let notes = self.departure(follower, &trial).map_or_else(Vec::new, |note| vec![note]);
            return right(trial.listing, notes);
        }
        let goalless = Problem { goal: None, ..self.problem.clone() };
        let passes_goal = self
            .problem
            .used_goal()
            .is_some_and(|goal| follower.lists(goal, follower.answer.len().saturating_sub(1)));
        let can_cover = Profile::of(self.problem.algorithm).traversal != Traversal::None;
        let covering = (passes_goal && can_cover)
            .then(|| self.best_reading(&goalless, follower))
            .flatten()
            .filter(|(_, fit)| fit.is_whole);
        let may_cover = !self.goal_is_stated || self.problem.goal.is_none();
        match &covering {
            Some((trial, _)) if may_cover => return right(trial.listing, vec![Note::PassesGoal]),
            None if may_cover && self.is_forest(follower.answer) => {
                return right(Listing::Entered, vec![Note::Restarts]);
            }
            _ => {}
        }
        let is_a_path = trial.listing != Listing::Descent && self.is_a_path(follower);
        let notes = [(covering.is_some(), Note::PassesGoal), (is_a_path, Note::IsAPath)];
        Marking {
            listing: trial.listing,
            wrong_entry: wrong_entry(follower, &trial, &fit),
            diagnoses: match covering {
                Some(_) => Vec::new(),
                None => self.diagnose_order(follower, fit.matched, |_| true),
            },
            notes: notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note).collect(),
        }
    }

    /// Marks the numbers of the entries that are in the right order.
    fn mark_figures(&self, figures: &Figures, follower: &Follower, marking: &mut Marking) {
        let covers = marking.notes.contains(&Note::PassesGoal);
        let goal = self.problem.goal.filter(|_| !covers);
        let reading = self.best_reading(&Problem { goal, ..self.problem.clone() }, follower);
        let Some((fit, machine)) = reading.and_then(|(trial, _)| follower.follow(&trial, u64::MAX))
        else {
            return marking.notes.push(Note::NumbersIgnored);
        };
        let sound = marking.wrong_entry.as_ref().map_or(usize::MAX, |wrong| wrong.entry - 1);
        let nodes = &follower.answer[..fit.matched.min(sound)];
        let (wrong_entry, passed_over) = figures.mark(nodes, self.problem.description(), &machine);
        if wrong_entry.is_some() {
            // What was to be said about the order concerns later entries, or a right answer.
            marking.wrong_entry = wrong_entry;
            marking.diagnoses.clear();
            marking.notes.clear();
        }
        if passed_over {
            marking.notes.push(Note::NumbersIgnored);
        }
    }

    fn departure(&self, follower: &Follower, trial: &Trial) -> Option<Note> {
        let ties = match *self.problem.world {
            _ if self.order_is_stated || trial.listing == Listing::Spread => return None,
            World::Grid(_) if self.problem.description().priority().is_some() => {
                return None;
            }
            World::Grid(_) => Ties::Default,
            World::Graph(ref graph) if graph.size() <= HAND_SIZED => Ties::Ranked(Order::Sorted),
            World::Graph(_) => return None,
        };
        let fit = follower.fit(&Trial { ties, ..trial.clone() });
        let (usual, _) = fit.expected.filter(|_| fit.matched < follower.answer.len())?;
        Some(Note::Departs { entry: fit.matched + 1, usual })
    }

    fn is_a_path(&self, Follower { answer, ground, .. }: &Follower) -> bool {
        let is_move = |pair: &[Node]| Rule::against_move(ground, pair[0], pair[1]).is_none();
        answer.len() <= HAND_SIZED
            && !self.problem.description().finds_all_paths()
            && answer.first().copied() == self.problem.start_on(ground)
            && answer.last().copied() == self.problem.used_goal()
            && answer.windows(2).all(is_move)
    }

    /// Whether the answer is a depth-first search that starts again until no node is left, as
    /// textbooks define it. That is one search from an extra node with an edge to every other.
    fn is_forest(&self, answer: &[Node]) -> bool {
        let problem = &self.problem;
        let is_whole = |graph: &&Graph| answer.len() == graph.size();
        let forest = |graph: &Graph| {
            let start = problem.start.unwrap_or(0);
            let mut rooted = Graph::new(true);
            for node in graph.nodes() {
                rooted.add_node(&node.to_string()).ok()?;
                rooted.set_label(node, graph.label(node));
            }
            let root = rooted.add_node("").ok()?;
            let arcs = graph.arcs().map(|arc| (arc.from, arc.to));
            let roots = answer.iter().map(|&node| (root, node));
            arcs.chain(roots).try_for_each(|(from, to)| rooted.add_edge(from, to, 1.0)).ok()?;
            let world = World::Graph(rooted).into();
            let whole = Problem { world, start: Some(root), goal: None, ..problem.clone() };
            let (ground, answer) = (whole.ground(), [&[root], answer].concat());
            let (_, fit) = self.best_reading(&whole, &Follower::new(&whole, &ground, &answer))?;
            Some(fit.is_whole && answer.get(1) == Some(&start))
        };
        Profile::of(problem.algorithm).traversal == Traversal::Forest
            && problem.world.graph().filter(is_whole).and_then(forest) == Some(true)
    }
}

fn wrong_entry(follower: &Follower, trial: &Trial, fit: &Fit) -> Option<WrongEntry> {
    let (place, answer) = (fit.matched, follower.answer);
    let wrong = |flaw, could| Some(WrongEntry { entry: place + 1, flaw, could });
    let Some((expected, step)) = fit.expected.filter(|_| !fit.is_whole) else {
        return wrong(Flaw::RunsOn(*answer.get(place)?), Vec::new());
    };
    let (_, machine) = follower.follow(trial, step)?;
    let mut could = machine.options();
    if trial.listing == Listing::Spread {
        let in_ring = |&node: &Node| label(&machine, node) == label(&machine, expected);
        let unlisted = (0..follower.ground.size() as Node).filter(|&n| !follower.lists(n, place));
        could = unlisted.filter(in_ring).collect();
    }
    if trial.ties != Ties::Free || !could.contains(&expected) {
        could = vec![expected];
    }
    let Some(&node) = answer.get(place) else { return wrong(Flaw::StopsEarly, could) };
    let rule = match trial.listing {
        _ if place == 0 && trial.problem.description().start != StartUse::Never => {
            Rule::BeginsAt(expected)
        }
        Listing::Spread if follower.lists(node, place) => Rule::Visited,
        Listing::Spread => Rule::against_wave(&machine, node, expected),
        Listing::Paths => against_path(&machine.route().nodes, follower.ground, node, expected),
        listing => Rule::against(&machine, node, expected, listing == Listing::Enqueued),
    };
    wrong(Flaw::Breaks(Breach { node, rule }), could)
}

/// Why the path that is found next has `expected` where the answer has `given`.
fn against_path(path: &[Node], ground: &Ground, given: Node, expected: Node) -> Rule {
    let before = &path[..path.iter().position(|&node| node == expected).unwrap_or(0)];
    match before.last() {
        None => Rule::BeginsAt(expected),
        Some(_) if before.contains(&given) => Rule::Visited,
        Some(&here) => Rule::against_move(ground, here, given).unwrap_or(Rule::PathOrder(expected)),
    }
}
