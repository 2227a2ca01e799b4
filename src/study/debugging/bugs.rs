//! Names the classic bug behind a wrong order of nodes.

use rustc_hash::FxHashSet;

use super::slips::Slip;
use crate::search::{Event, Frontier, Machine, Numbers};
use crate::study::diagnosis::MOST_NAMED;
use crate::study::follow::Follower;
use crate::study::kinds::{distance, to_end};
use crate::study::reading::parts;
use crate::study::{
    Answer, AnswerError, Diagnosis, Exercise, Figures, Flaw, Marking, Note, Rule, What,
};
use crate::world::{Direction, Ground, Keyword, Node};

/// Each slip that is tried builds a graph, so a larger world gets only the checks that need none.
const MOST_PLACES: usize = 20_000;

/// A mistake in a program, where a misconception is one in a student's idea of the algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    MarksLate,
    UnmarkedStart,
    NeverMarks,
    MissingDirection(Direction),
    /// This direction moves by so many rows and columns.
    WrongDirection(Direction, (i64, i64)),
    /// It never enters the outermost line on these sides: top, left, bottom and right.
    ShortBound([bool; 4]),
    /// It goes one cell past the edge of the map.
    LongBound,
    SwappedXy,
    IgnoresWalls,
}

impl Bug {
    /// What it is called in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::MarksLate => "mark-late",
            Self::UnmarkedStart => "unmarked-start",
            Self::NeverMarks => "never-marks",
            Self::MissingDirection(_) => "missing-direction",
            Self::WrongDirection(..) => "wrong-direction",
            Self::ShortBound(_) | Self::LongBound => "off-by-one",
            Self::SwappedXy => "swapped-xy",
            Self::IgnoresWalls => "ignores-walls",
        }
    }
}

/// Each node's first entry.
pub(super) fn without_repeats(nodes: &[Node]) -> Vec<Node> {
    let mut seen = FxHashSet::default();
    nodes.iter().copied().filter(|&node| seen.insert(node)).collect()
}

/// The bugs behind the slips that `fit`, each kind once.
fn slips(ground: &Ground, fits: impl Fn(Slip) -> bool) -> Vec<Bug> {
    let mut bugs: Vec<Bug> = Vec::new();
    for slip in Slip::all(ground).into_iter().filter(|_| ground.size() <= MOST_PLACES) {
        // A direction that leads nowhere in this run is as good as missing.
        let is_named = bugs.iter().any(|bug| bug.word() == slip.bug().word())
            || matches!(slip, Slip::Turned(..)) && !bugs.is_empty();
        if !is_named && bugs.len() < MOST_NAMED && fits(slip) {
            bugs.push(slip.bug());
        }
    }
    bugs
}

impl Exercise {
    /// Adds to the marking of a wrong order what a programmer would want to know. A program that
    /// `has_crashed` on an index printed only the beginning of its run.
    pub(super) fn debug(
        &self,
        marking: &mut Marking,
        nodes: &[Node],
        has_crashed: bool,
        ground: &Ground,
    ) {
        let Some(flaw) = marking.wrong_entry.as_ref().map(|wrong| wrong.flaw) else { return };
        let is_about_nodes = matches!(flaw, Flaw::Breaks(_) | Flaw::StopsEarly | Flaw::RunsOn(_));
        if !is_about_nodes
            || !marking.right_with.is_empty()
            || marking.notes.contains(&Note::PassesGoal)
        {
            return;
        }
        let is_cut_short = has_crashed && flaw == Flaw::StopsEarly && ground.grid().is_some();
        marking.bugs = match is_cut_short {
            true => self.causes_of_crash(),
            // Only a misconception that gives the whole list can explain why it stops.
            false if flaw == Flaw::StopsEarly && !marking.diagnoses.is_empty() => return,
            false => slips(ground, |slip| self.could_slip(slip, nodes, has_crashed, ground)),
        };
        if marking.bugs.is_empty() {
            marking.bugs.extend(self.bug_by_its_signs(marking, nodes, ground));
        }
        if let Some(bug) = marking.bugs.first() {
            // A misconception that gives only a beginning explains less than the bug does.
            let gives_all = |own: &Diagnosis| {
                (Self { problem: own.problem.clone(), ..*self }).flaw_in(nodes) == Ok(None)
            };
            marking
                .diagnoses
                .retain(|own| own.misconception.word() == bug.word() || gives_all(own));
        }
        let skips = |bug: &Bug| {
            matches!(bug, Bug::MissingDirection(_) | Bug::WrongDirection(..) | Bug::ShortBound(_))
        };
        if marking.diagnoses.is_empty() && marking.bugs.iter().all(skips) {
            let is_certain = !marking.bugs.is_empty();
            let note =
                self.untried(marking).filter(|&(_, node)| is_certain || !nodes.contains(&node));
            let is_a_skip = !matches!(flaw, Flaw::Breaks(breach) if matches!(breach.rule, Rule::Visited | Rule::Queued | Rule::Obstacle));
            // A list that merely ends has left out everything, and not one neighbour.
            let note = note.filter(|_| is_a_skip && (is_certain || flaw != Flaw::StopsEarly));
            marking.notes.extend(note.map(|(from, node)| Note::NeverTried { from, node }));
        }
    }

    /// The same for the numbers that a wave leaves on a map.
    pub(super) fn debug_table(&self, mut marking: Marking, text: &str, ground: &Ground) -> Marking {
        let table = parts(text, None, &self.problem).swap_remove(0).1;
        let readings = Answer::readings(What::Distances, &table, &self.problem).unwrap_or_default();
        let is_wave = self.problem.description().numbers == Numbers::Wave;
        if let (Some(Answer::Table(table)), true) = (
            readings.first(),
            is_wave && marking.diagnoses.is_empty() && marking.right_with.is_empty(),
        ) {
            let gives_table = |slip: Slip| {
                let ended =
                    slip.problem(&self.problem, ground).and_then(|own| to_end(&own, &own.ground()));
                let holds = |ended: &Machine, node: Node| match (
                    table[node as usize],
                    distance(ended, node),
                ) {
                    (typed, Some(number)) => typed.map(f64::from) == Some(number),
                    (typed, None) => typed.is_none_or(|number| number == 0),
                };
                ended.is_some_and(|ended| ground.places().all(|node| holds(&ended, node)))
            };
            marking.bugs = slips(ground, gives_table);
        }
        marking
    }

    /// An index is past the end because of a bound, or on an oblong map because rows were taken for columns.
    pub(super) fn causes_of_crash(&self) -> Vec<Bug> {
        let Some(grid) = self.problem.world.grid() else { return Vec::new() };
        let swapped = (grid.rows() != grid.columns()).then_some(Bug::SwappedXy);
        std::iter::once(Bug::LongBound).chain(swapped).collect()
    }

    fn could_slip(&self, slip: Slip, nodes: &[Node], has_crashed: bool, ground: &Ground) -> bool {
        let Some(&first) = nodes.first() else { return false };
        let mut reached = FxHashSet::from_iter([first]);
        let is_reached = |&node: &Node| {
            let was_reached = reached.contains(&node);
            reached.extend(slip.moves(node, ground).into_iter().map(|(next, _)| next));
            was_reached
        };
        let Some(problem) =
            nodes.iter().all(is_reached).then(|| slip.problem(&self.problem, ground)).flatten()
        else {
            return false;
        };
        let mut nodes = nodes.to_vec();
        for index in (0..nodes.len()).filter(|_| slip == Slip::UnmarkedStart) {
            // Each of a list of paths begins anew.
            if nodes[index] == first && (index == 0 || Some(nodes[index - 1]) == self.problem.goal)
            {
                nodes[index] = ground.size() as Node;
            }
        }
        match (Self { problem, ..*self }).flaw_in(&nodes) {
            Ok(flaw) => flaw.is_none_or(|flaw| has_crashed && flaw == Flaw::StopsEarly),
            Err(_) => false,
        }
    }

    /// What is first wrong with an order, if anything is.
    pub(super) fn flaw_in(&self, nodes: &[Node]) -> Result<Option<Flaw>, AnswerError> {
        let ground = self.problem.ground();
        self.problem.machine_on(&ground)?;
        let marking = self.mark_order(
            &Follower::new(&self.problem, &ground, nodes),
            &Figures::default(),
            false,
        )?;
        Ok(marking.wrong_entry.map(|wrong| wrong.flaw))
    }

    /// Bugs that have too many forms to be run one by one.
    fn bug_by_its_signs(&self, marking: &Marking, nodes: &[Node], ground: &Ground) -> Option<Bug> {
        let (wrong, description) = (marking.wrong_entry.as_ref()?, self.problem.description());
        let (node, once) = (*nodes.get(wrong.entry - 1)?, without_repeats(nodes));
        let repeats_start = nodes[1..].contains(&nodes[0]);
        let enters_once = !description.finds_all_paths()
            && !description.deepens
            && self.problem.used_depth_limit().is_none();
        if nodes[..wrong.entry - 1].contains(&node) && enters_once {
            let is_else_right = || matches!(self.flaw_in(&once), Ok(None | Some(Flaw::StopsEarly)));
            let goes_round = || nodes.len() > 2 * ground.size();
            return match description.frontier {
                Frontier::Stack if marking.diagnoses.is_empty() && goes_round() => {
                    Some(Bug::NeverMarks)
                }
                Frontier::Queue if !is_else_right() => None,
                Frontier::Queue if !repeats_start => Some(Bug::MarksLate),
                Frontier::Queue if nodes.len() > once.len() + 1 => Some(Bug::NeverMarks),
                _ => None,
            };
        }
        let grid = self.problem.world.grid()?;
        let (row, column) = grid.place(node);
        let is_mirrored = grid
            .node_at(column as i64, row as i64)
            .is_some_and(|other| wrong.could.contains(&other));
        let is_no_move = matches!(wrong.flaw, Flaw::Breaks(breach) if matches!(breach.rule, Rule::Obstacle | Rule::NotANeighbour(_) | Rule::NotWaiting | Rule::BeginsAt(_)));
        (is_mirrored && is_no_move && marking.diagnoses.is_empty()).then_some(Bug::SwappedXy)
    }

    /// The node that should have come at the first wrong entry, and the one that it is reached from.
    fn untried(&self, marking: &Marking) -> Option<(Node, Node)> {
        let wrong = marking.wrong_entry.as_ref()?;
        let (step, mut machine) = (marking.departure(&self.problem)?, self.problem.machine().ok()?);
        while machine.steps() < step && marking.choices.step(&mut machine).is_some() {}
        let node = match machine.last_event()? {
            Event::Arrive(node)
            | Event::Enqueue(node)
            | Event::Expand(node)
            | Event::Wave(node, _) => node,
            _ => return None,
        };
        Some((machine.look(node).parent?, node)).filter(|_| wrong.could.contains(&node))
    }
}
