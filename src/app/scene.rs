//! What is being shown, apart from any viewer's window. A clone is cheap, and shares its memory.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::quiz::{Mistake, Quiz};
use super::{Course, Draft, Extent};
use crate::layout::{Canvas, Drawing, LayoutCache};
use crate::lesson::Lesson;
use crate::search::{Machine, ProblemError, Promise, Stride};
use crate::text::{Lang, Narrator};
use crate::timeline::Timeline;
use crate::world::Node;

#[derive(Clone)]
pub struct Scene {
    pub first: Run,
    /// A run on the same world that steps along with the first.
    pub second: Option<Run>,
    /// Whether settings and the cursor apply to the second run.
    pub on_second: bool,
    pub stride: Stride,
    /// The node under the cursor, while that is out.
    pub pointer: Option<Node>,
    /// How far the lesson's notes and questions have got, if they are shown.
    pub course: Option<Course>,
    pub quiz: Option<Quiz>,
    pub(super) mistake: Option<Mistake>,
    /// Whether the user gave the neighbour order, so that a quiz holds them to it.
    pub order_is_stated: bool,
    /// The editor, while it is open.
    pub draft: Option<Draft>,
}

/// One lesson, at one step.
#[derive(Clone)]
pub struct Run {
    pub lesson: Lesson,
    pub timeline: Timeline,
    /// The layouts of a graph. A grid needs none.
    pub(super) layouts: Option<Arc<LayoutCache>>,
    /// What the picture of a grid covers.
    pub(super) extent: Extent,
    /// The columns that the widest number on a node takes. 0 if nodes get none.
    pub number_width: u16,
}

impl Scene {
    pub fn new(lesson: Lesson, budget: usize) -> Result<Self, ProblemError> {
        let mut rival = lesson.rival.clone().map(|problem| Lesson { problem, ..lesson.clone() });
        rival.iter_mut().for_each(Lesson::forget_steps);
        let budget = if rival.is_some() { budget / 2 } else { budget };
        let first = Run::new(lesson, budget, None)?;
        let second = rival.map(|rival| Run::new(rival, budget, Some(&first))).transpose()?;
        let mut scene = Self { second, ..Self::of_run(first) };
        scene.match_sides();
        Ok(scene)
    }

    pub(super) fn of_run(first: Run) -> Self {
        let stride = first.lesson.first_stride();
        Self {
            first,
            second: None,
            on_second: false,
            stride,
            pointer: None,
            course: None,
            quiz: None,
            mistake: None,
            order_is_stated: false,
            draft: None,
        }
    }

    /// Gives a graph the same layout on both sides, by keeping the same room for numbers.
    pub(super) fn match_sides(&mut self) {
        let widest = self.number_width();
        self.runs_mut()
            .filter(|run| run.layouts.is_some())
            .for_each(|run| run.number_width = widest);
    }

    /// The columns that the widest number of either run takes.
    pub(super) fn number_width(&self) -> u16 {
        self.runs().map(|run| run.number_width).max().unwrap_or(0)
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        std::iter::once(&self.first).chain(&self.second)
    }

    pub fn runs_mut(&mut self) -> impl Iterator<Item = &mut Run> {
        std::iter::once(&mut self.first).chain(&mut self.second)
    }

    /// The run that settings and the cursor apply to.
    pub fn active(&self) -> &Run {
        self.second.as_ref().filter(|_| self.on_second).unwrap_or(&self.first)
    }

    pub fn active_mut(&mut self) -> &mut Run {
        self.second.as_mut().filter(|_| self.on_second).unwrap_or(&mut self.first)
    }

    /// The step of the run that is furthest on.
    pub fn step(&self) -> u64 {
        self.runs().map(|run| run.machine().steps()).max().unwrap_or(0)
    }

    /// The last step, if it is known.
    pub fn last_step(&self) -> Option<u64> {
        self.runs().try_fold(0, |last, run| Some(run.timeline.end()?.of(Stride::Step).max(last)))
    }

    pub fn has_ended(&self) -> bool {
        self.runs().all(|run| run.machine().has_ended())
    }

    pub fn is_travelling(&self) -> bool {
        self.runs().any(|run| run.timeline.destination().is_some())
    }

    pub fn seek(&mut self, stride: Stride, count: u64) {
        self.runs_mut().for_each(|run| run.timeline.seek(stride, count));
    }
}

impl Run {
    /// A run at step 0. It shares the layouts of `like` if that has the same world.
    pub fn new(lesson: Lesson, budget: usize, like: Option<&Self>) -> Result<Self, ProblemError> {
        let world = &lesson.problem.world;
        let shared = like
            .filter(|run| Arc::ptr_eq(&run.lesson.problem.world, world))
            .and_then(|run| run.layouts.clone());
        let layouts =
            shared.or_else(|| world.graph().map(|_| Arc::new(LayoutCache::new(world.clone()))));
        let timeline = Timeline::new(lesson.problem.machine()?, lesson.choices.clone(), budget);
        let number_width = number_width(&lesson, &timeline);
        let extent = world.grid().map(Extent::worth_showing).unwrap_or_default();
        Ok(Self { lesson, timeline, layouts, extent, number_width })
    }

    pub fn machine(&self) -> &Machine {
        self.timeline.now()
    }

    pub fn narrator(&self, lang: Lang) -> Narrator<'_> {
        Narrator { lang, lesson: &self.lesson, machine: self.machine() }
    }

    /// The node where things are happening.
    pub fn focus(&self) -> Node {
        let (machine, problem) = (self.machine(), &self.lesson.problem);
        let latest = || machine.last_event()?.node().or_else(|| machine.upcoming(1).pop());
        let start = || problem.start_on(machine.ground());
        let middle =
            || problem.world.grid().map(|grid| grid.node(grid.rows() / 2, grid.columns() / 2));
        machine
            .status()
            .current
            .filter(|_| !machine.has_ended())
            .or_else(latest)
            .or_else(start)
            .or_else(middle)
            .unwrap_or(0)
    }

    /// The layout of a graph in `area`, which is of the part around `focus` if the whole is too much.
    pub fn drawing(&self, area: Rect, focus: Node) -> Option<Arc<Drawing>> {
        Some(self.layouts.as_ref()?.drawing(self.canvas(area), focus))
    }

    /// Whether a graph can be drawn whole in `area`. A grid always can.
    pub fn fits(&self, area: Rect) -> bool {
        self.layouts.as_ref().is_none_or(|layouts| layouts.fits_whole(self.canvas(area)))
    }

    /// Like [`Self::fits`], with wires that can be followed.
    pub(super) fn fits_well(&self, area: Rect) -> bool {
        self.layouts.as_ref().is_none_or(|layouts| layouts.fits_well(self.canvas(area)))
    }

    fn canvas(&self, area: Rect) -> Canvas {
        Canvas { width: area.width, height: area.height, number_width: self.number_width }
    }
}

/// Pictures keep room for the widest number from the start, so that nothing shifts later. A short
/// run is rehearsed to find it; for a long one it is a guess from the world's size.
pub(super) fn number_width(lesson: &Lesson, timeline: &Timeline) -> u16 {
    let problem = &lesson.problem;
    // A depth is a nicety, which a crowded graph or one whose names are numbers is better without.
    let is_numeral = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
    let has_room =
        problem.world.graph().is_none_or(|graph| graph.size() <= 16 && !is_numeral(graph.label(0)));
    let wanted = match problem.algorithm.promise() {
        Promise::SomePath => false,
        Promise::FewestMoves => has_room,
        Promise::LowestCost => true,
    };
    if !wanted && !problem.algorithm.has_labels() {
        return 0;
    }
    if timeline.end().is_none() {
        return if problem.world.is_weighted(problem.rules.moves) { 7 } else { 4 };
    }
    let (mut machine, mut widest) = (timeline.origin().clone(), 1);
    while let Some(event) = lesson.choices.step(&mut machine) {
        if let Some(node) = event.node() {
            widest = widest
                .max(Narrator { lang: Lang::En, lesson, machine: &machine }.number(node).len());
        }
    }
    widest as u16
}
