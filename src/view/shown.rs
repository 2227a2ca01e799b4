//! One run as the panes see it, with what several of them need worked out once a frame.

use ratatui::text::Span;

use super::Theme;
use super::theme::{Fill, mark};
use crate::app::{App, Colours, Quiz, Run, Scene, Vote};
use crate::search::{Event, Look, Machine, Outcome, Phase, Refusal, Route, State, Status};
use crate::text::Narrator;
use crate::world::{Node, World};

pub const START_SIGN: char = '⌂';
pub const GOAL_SIGN: char = '★';

pub struct Shown<'a> {
    pub app: &'a App,
    pub scene: &'a Scene,
    pub run: &'a Run,
    pub world: &'a World,
    pub machine: &'a Machine,
    pub status: Status<'a>,
    pub route: Route<'a>,
    pub narrator: Narrator<'a>,
    pub start: Option<Node>,
    pub goal: Option<Node>,
    pub quiz: Option<&'a Quiz>,
    /// Whether the world is being drawn or typed.
    pub is_draft: bool,
    /// The nodes that a quiz points out, each with its mark.
    pub lit: Vec<(Node, char)>,
}

impl<'a> Shown<'a> {
    pub fn new(app: &'a App, scene: &'a Scene, run: &'a Run) -> Self {
        let (machine, problem) = (run.machine(), &run.lesson.problem);
        let quiz = app.activity().quiz();
        let wrong = app.activity().vote().into_iter().flat_map(Vote::wrong_nodes);
        Self {
            app,
            scene,
            run,
            world: &problem.world,
            machine,
            status: machine.status(),
            route: machine.route(),
            narrator: run.narrator(app.viewport().lang),
            start: problem.start_on(machine.ground()),
            goal: problem.used_goal(),
            quiz,
            is_draft: false,
            lit: wrong.chain(quiz.into_iter().flat_map(Quiz::lit)).collect(),
        }
    }

    /// The run of a world that is being drawn or typed, whatever lies under it.
    pub fn of_draft(app: &'a App, scene: &'a Scene) -> Self {
        Self { quiz: None, is_draft: true, lit: Vec::new(), ..Self::new(app, scene, &scene.first) }
    }

    /// The start and the goal, where the run has them.
    pub fn ends(&self) -> impl Iterator<Item = Node> {
        self.start.into_iter().chain(self.goal)
    }

    pub fn look(&self, node: Node) -> Look {
        let look = self.machine.look(node);
        self.quiz.map_or(look, |quiz| quiz.masked(look))
    }

    /// Whether the route is an answer, and not just the way to the current node.
    pub fn route_is_final(&self) -> bool {
        self.status.outcome == Some(Outcome::Found)
            || self.status.phase == Phase::Descend
            || matches!(self.machine.last_event(), Some(Event::Found(_)))
    }

    /// Whether numbers that cannot be printed are shown as shades.
    pub fn has_shades(&self) -> bool {
        self.run.lesson.problem.algorithm.has_labels() && self.status.phase != Phase::BreadthFirst
    }

    /// The node that a picture is centred on.
    pub fn centre(&self) -> Node {
        self.scene.centre(self.run, self.app.viewport())
    }

    pub fn badge(&self, node: Node) -> Option<char> {
        [(self.start, 'S'), (self.goal, 'G')]
            .into_iter()
            .find(|end| end.0 == Some(node))
            .map(|end| end.1)
    }

    /// The sign that stands for a badge where its letter could be taken for a name or touch a digit.
    pub fn badge_sign(&self, node: Node) -> Option<char> {
        self.badge(node).map(|_| if self.start == Some(node) { START_SIGN } else { GOAL_SIGN })
    }

    /// Whether colours can fill half a character.
    pub fn has_half_blocks(&self) -> bool {
        !self.app.viewport().ascii && self.app.viewport().colours != Colours::None
    }

    /// The neighbour that the latest step looked at, and whether it was turned down. An open
    /// question hides it, since it is often the answer.
    pub fn examined(&self) -> Option<(Node, bool)> {
        match self.machine.last_event().filter(|_| self.quiz.and_then(Quiz::question).is_none())? {
            Event::Refuse(
                _,
                Refusal::Seen(node) | Refusal::NoCheaper(node, _) | Refusal::NotReopened(node, _),
            )
            | Event::Classify(_, node, _) => Some((node, true)),
            Event::Refuse(from, Refusal::Blocked(slot)) => {
                let space = self.machine.ground().grid()?;
                let ((row, column), _) = space.blocked(from, slot);
                Some((space.grid().node_at(row, column)?, true))
            }
            Event::Enqueue(node)
            | Event::Improve(node, _)
            | Event::Reopen(node, _)
            | Event::Wave(node, _) => Some((node, false)),
            _ => None,
        }
    }

    /// The mark of a state. Beside a graph's names it is no letter, and no sign of a number.
    pub fn mark(&self, state: State) -> char {
        match (state, self.app.viewport().ascii) {
            _ if self.world.graph().is_none() => mark(state),
            (State::Done, false) => '●',
            (State::Done, true) => '&',
            (State::Tried, false) => '○',
            (State::Tried, true) => '=',
            _ => mark(state),
        }
    }

    /// A node's mark and name in the colour of its state.
    pub fn chip(&self, node: Node, most: u16, theme: Theme) -> Span<'static> {
        let state = self.look(node).state;
        let name = super::pen::shortened(&self.narrator.name(node), most);
        match self.scene.pointer == Some(node) {
            true => Span::styled(format!("[{name}] "), theme.fill(Fill::Cursor)),
            false => {
                Span::styled(format!("{} {name} ", self.mark(state)), theme.fill(Fill::of(state)))
            }
        }
    }
}
