//! Exercises and their answer keys, as one document that can be written as Markdown or HTML.

mod exercise;
mod html;
mod markdown;
mod picture;
mod tasks;

use super::Figure;
use crate::lesson::Lesson;
use crate::search::{End, Machine, Problem};
use crate::study::written_order;
use crate::text::{Explain, Lang, Narrator, t};
use crate::world::{Node, World, printable};

/// The largest worlds that fit a page.
const MOST_SIDE: usize = 24;
const MOST_NODES: usize = 40;
const MOST_EDGES: usize = 120;
/// Only a search that enters nodes again and again has a longer answer than this.
const MOST_ENTRIES: usize = MOST_SIDE * MOST_SIDE;

/// A world that does not fit a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    Grid {
        rows: usize,
        columns: usize,
    },
    Graph {
        nodes: usize,
        edges: usize,
    },
    /// The world fits, but the answer does not.
    Answer,
}

impl Explain for TooLarge {
    fn explain(&self, lang: Lang) -> String {
        let cause = match *self {
            Self::Grid { rows, columns } => {
                t!(lang, "sheet-large-map", rows = rows, columns = columns, side = MOST_SIDE)
            }
            Self::Graph { nodes, edges } => t!(
                lang,
                "sheet-large-graph",
                nodes = nodes,
                edges = edges,
                most_nodes = MOST_NODES,
                most_edges = MOST_EDGES
            ),
            Self::Answer => t!(lang, "sheet-long-answer", most = MOST_ENTRIES),
        };
        lang.sentences([cause, t!(lang, "sheet-smaller")])
    }
}

/// A page of exercises for each student, or of their answers.
pub struct Worksheet {
    lang: Lang,
    seed: u64,
    is_key: bool,
    pages: Vec<Page>,
}

struct Page {
    student: Option<String>,
    exercises: Vec<Exercise>,
}

/// All text in here is plain, and is escaped as it is written.
struct Exercise {
    title: String,
    setting: String,
    picture: Picture,
    tasks: Vec<Task>,
}

enum Picture {
    Map {
        columns: Vec<String>,
        /// Each row's number, and its cells.
        rows: Vec<(String, Vec<MapCell>)>,
    },
    Graph {
        /// Absent if the graph is too large to draw.
        figure: Option<Figure>,
        /// The first row holds the headings.
        table: Vec<Vec<String>>,
    },
}

/// The end that a node is, if any. A print has no colour, so its outline tells which: the end's
/// word is its class in the style sheet.
fn end_at(node: Node, [start, goal]: [Option<Node>; 2]) -> Option<End> {
    (goal == Some(node)).then_some(End::Goal).or((start == Some(node)).then_some(End::Start))
}

struct MapCell {
    is_obstacle: bool,
    end: Option<End>,
    /// What the exercise gives: an end, a cost or an obstacle's sign.
    mark: String,
    /// What the key adds.
    number: String,
}

struct Task {
    text: String,
    /// The answers to pick from, if there are any.
    choices: Vec<String>,
    /// A line for each part of the answer. It is empty where the answer goes on the picture.
    answer: Vec<String>,
    /// How many ruled lines the student gets.
    lines: usize,
}

impl Worksheet {
    /// A worksheet with no pages yet.
    pub fn new(lang: Lang, seed: u64, is_key: bool) -> Self {
        Self { lang, seed, is_key, pages: Vec::new() }
    }

    /// Checks that a world can be printed.
    pub fn check_size(world: &World) -> Result<(), TooLarge> {
        match world {
            World::Grid(grid) if grid.rows().max(grid.columns()) > MOST_SIDE => {
                Err(TooLarge::Grid { rows: grid.rows(), columns: grid.columns() })
            }
            World::Graph(graph)
                if graph.size() > MOST_NODES || graph.edges().len() > MOST_EDGES =>
            {
                Err(TooLarge::Graph { nodes: graph.size(), edges: graph.edges().len() })
            }
            World::Grid(_) | World::Graph(_) => Ok(()),
        }
    }

    /// Checks that a run on a world that can be printed is short enough to write down.
    pub fn check_length(problem: &Problem) -> Result<(), TooLarge> {
        // Of all paths, only the first few are asked for.
        let is_short = problem.description().finds_all_paths()
            || written_order(problem, MOST_ENTRIES + 1).len() <= MOST_ENTRIES;
        if is_short { Ok(()) } else { Err(TooLarge::Answer) }
    }

    /// Starts the next student's page.
    pub fn begin_page(&mut self, student: Option<&str>) {
        let student = student.map(|name| printable(name).into_owned());
        self.pages.push(Page { student, exercises: Vec::new() });
    }

    /// Adds an exercise to the page. `machine` is the lesson's own, at step 0.
    pub fn add(&mut self, lesson: &Lesson, machine: Machine) {
        let narrator = Narrator { lang: self.lang, lesson, machine: &machine };
        if let Some(page) = self.pages.last_mut() {
            page.exercises.push(Exercise::new(narrator, self.is_key));
        }
    }

    /// Adds the questions that a teacher wrote into a lesson, if it has any. They are about its own
    /// run, so they join the last exercise if that is it, and otherwise come with their own picture.
    pub fn add_questions(&mut self, lesson: &Lesson, machine: Machine, follows_own_run: bool) {
        let narrator = Narrator { lang: self.lang, lesson, machine: &machine };
        let tasks = tasks::questions(narrator);
        let Some(page) = self.pages.last_mut().filter(|_| !tasks.is_empty()) else { return };
        match page.exercises.last_mut().filter(|_| follows_own_run) {
            Some(exercise) => exercise.tasks.extend(tasks),
            None => page.exercises.push(Exercise { tasks, ..Exercise::new(narrator, self.is_key) }),
        }
    }

    fn title(&self) -> String {
        t!(self.lang, if self.is_key { "sheet-title-key" } else { "sheet-title" })
    }

    /// Whose page it is, or a place to write that, and the seed that ties it to its key.
    fn byline(&self, page: &Page) -> String {
        let blank =
            (!self.is_key).then(|| format!("{} {}", t!(self.lang, "sheet-name"), "_".repeat(28)));
        let seed = t!(self.lang, "sheet-seed", seed = self.seed.to_string());
        match page.student.clone().or(blank) {
            Some(name) => format!("{name} · {seed}"),
            None => seed,
        }
    }
}
