//! The scene of a world that is being drawn, with the path through it as it stands.

use std::sync::Arc;

use super::sketch::Sketch;
use crate::app::scene::number_width;
use crate::app::{App, Extent, Run, Scene};
use crate::layout::LayoutCache;
use crate::lesson::Lesson;
use crate::search::{Algorithm, End, Outcome, Problem, ProblemError, Stride};
use crate::text::{Explain, Lang, t};
use crate::timeline::Timeline;
use crate::world::{Cell, Graph, Grid, Node, World};

/// The steps that are taken before the next frame. The rest are taken between frames.
const FIRST_SLICE: u64 = 200_000;

#[derive(Clone, Debug)]
pub struct Draft {
    pub brush: Cell,
    pub hand: Hand,
    /// What the mouse took hold of when its button went down.
    pub(super) grip: Option<Grip>,
    /// The cell that a zoomed picture stays on, so that it does not slide away under the mouse.
    pub held: Option<Node>,
    /// Why the run cannot start. The scene's machine is then a stand-in that says nothing.
    pub trouble: Option<ProblemError>,
    /// Whether the picture shows all that the search did, or only its path.
    pub shows_search: bool,
    pub(super) sketch: Sketch,
}

/// What the arrows do besides moving the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Free,
    /// They paint.
    Drawing,
    /// They pick the other end of an edge from this node.
    Joining(Node),
    /// They carry the cursor's node.
    Moving,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    Paint(Cell),
    End(End),
    /// A node, this far from its centre.
    Node(i32, i32),
}

impl Draft {
    /// A run that is on its way to its end. Any trouble in starting it is noted.
    fn preview(&mut self, lesson: Lesson, last: Option<&Run>, lang: Lang) -> Result<Run, String> {
        let (own, world) = (&lesson.problem, &lesson.problem.world);
        // Listing all paths may never end, so the first one stands for them.
        let algorithm =
            if own.algorithm == Algorithm::AllPaths { Algorithm::Dfs } else { own.algorithm };
        let (machine, trouble) = match (Problem { algorithm, twist: None, ..own.clone() }).machine()
        {
            Ok(machine) => (machine, None),
            Err(trouble) => {
                let algorithm =
                    if world.grid().is_some() { Algorithm::Brushfire } else { Algorithm::Bfs };
                let stand_in = Problem { algorithm, start: None, goal: None, ..own.clone() };
                (stand_in.machine().map_err(|error| error.explain(lang))?, Some(trouble))
            }
        };
        let mut timeline = Timeline::new(machine, lesson.choices.clone(), 0);
        // Numbers that come and go would shift a graph under the cursor.
        let has_numbers = self.shows_search && trouble.is_none() && world.grid().is_some();
        let number_width = if has_numbers { number_width(&lesson, &timeline) } else { 0 };
        if trouble.is_none() {
            timeline.seek(Stride::Step, u64::MAX);
            while timeline.destination().is_some() && timeline.now().steps() < FIRST_SLICE {
                timeline.work(FIRST_SLICE);
            }
        }
        let same = last.filter(|last| Arc::ptr_eq(&last.lesson.problem.world, world));
        let exact =
            || world.graph().map(|_| Arc::new(LayoutCache::exact(self.sketch.applied_to(world))));
        let layouts = same.and_then(|last| last.layouts.clone()).or_else(exact);
        self.trouble = trouble;
        let extent = world.grid().map(Extent::whole).unwrap_or_default();
        Ok(Run { lesson, timeline, layouts, extent, number_width })
    }

    /// What the run comes to in the world as it is.
    pub fn result(&self, run: &Run, lang: Lang) -> String {
        let (narrator, problem) = (run.narrator(lang), &run.lesson.problem);
        match (&self.trouble, run.machine().status().outcome) {
            (Some(trouble), _) => explain(trouble, lang),
            _ if problem.goal.is_none() && problem.algorithm.uses_goal() => {
                t!(lang, "draft-no-goal")
            }
            (_, None) => t!(lang, "draft-searching"),
            (_, Some(Outcome::Found)) => t!(lang, "draft-path", length = narrator.length()),
            (_, Some(Outcome::NoPath)) => t!(lang, "draft-no-path"),
            (_, Some(Outcome::Covered)) => narrator.ending(),
        }
    }
}

/// The editor has keys where the command line has options.
pub(super) fn explain(trouble: &ProblemError, lang: Lang) -> String {
    match trouble {
        ProblemError::NeedsGoal(_) => t!(lang, "draft-no-goal"),
        _ => trouble.explain(lang),
    }
}

/// An empty map with its ends, or a graph of one edge.
pub fn blank_world(is_graph: bool) -> Lesson {
    let mut graph = Graph::new(false);
    let (world, start, goal) = match Grid::filled(8, 15, Cell::LAND) {
        Ok(grid) if !is_graph => (World::Grid(grid.clone()), grid.node(3, 1), grid.node(3, 13)),
        _ => {
            let [a, b] = ["A", "B"].map(|name| graph.add_node(name).unwrap_or(0));
            let _ = graph.add_edge(a, b, 1.0);
            // Nodes that have places stay in them as the graph grows.
            graph.set_position(a, (0.0, 0.0));
            graph.set_position(b, (1.0, 0.0));
            (World::Graph(graph), a, b)
        }
    };
    let problem = Problem::new(world, Algorithm::Bfs);
    let problem = Problem { start: Some(start), goal: Some(goal), ..problem };
    Lesson { names_algorithm: false, ..Lesson::of_problem(problem) }
}

impl Scene {
    /// What is on screen as one lesson, with its stride and the run beside it.
    pub fn as_lesson(&self) -> Lesson {
        let mut lesson = self.first.lesson.clone();
        if self.draft.is_none() {
            // A mistake that is being shown is not a run that settings describe.
            let compared = self.second.as_ref().filter(|_| self.misconception().is_none());
            lesson.rival = compared.map(|run| run.lesson.problem.clone());
            if self.stride != lesson.first_stride() {
                lesson.stride = Some(self.stride);
            }
        }
        lesson
    }
}

impl App {
    /// The editor's scene for a lesson, with the cursor on its start.
    pub(in crate::app) fn draft_scene(&self, lesson: Lesson) -> Result<Scene, String> {
        let mut draft = Draft {
            brush: Cell::WALL,
            hand: Hand::Free,
            grip: None,
            held: None,
            trouble: None,
            shows_search: false,
            sketch: Sketch::default(),
        };
        let first = draft.preview(lesson, None, self.viewport.lang)?;
        let pointer = Some(first.lesson.problem.start.unwrap_or(0));
        Ok(Scene { pointer, draft: Some(draft), ..Scene::of_run(first) })
    }

    /// Puts a changed lesson, or a changed draft, in the editor's scene.
    pub(super) fn redraft(
        &mut self,
        lesson: Option<Lesson>,
        change: impl FnOnce(&mut Draft),
    ) -> Result<(), String> {
        let Some(Scene { first, draft: Some(draft), .. }) = &mut self.scene else { return Ok(()) };
        change(draft);
        let lesson = lesson.unwrap_or_else(|| first.lesson.clone());
        *first = draft.preview(lesson, Some(first), self.viewport.lang)?;
        Ok(())
    }
}
