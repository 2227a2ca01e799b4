//! One step of a run as a whole picture: its title, its legend, and if asked, why the step happens.

use super::style::{Colour, Finish, Pen};
use super::{Bounds, Figure, SMALL_TEXT, Shape, TEXT, Text};
use crate::app::Run;
use crate::search::{EdgeClass, State, Waiting};
use crate::text::{Lang, Narrator, t};
use crate::view::{shortened, wrapped};
use crate::world::{Ground, Keyword, Node};

const TITLE_TEXT: f64 = 17.0;
const GAP: f64 = 28.0;
const ROW: f64 = 24.0;
/// The least width that the legend is set in.
const LEGEND_WIDTH: f64 = 420.0;
/// The columns of the text beside the picture.
const NOTES_WIDTH: u16 = 36;
const MOST_WAITING: usize = 12;

impl Figure {
    /// The step that a run is at. It `explains` it with the stack or queue and the reason. `None` if
    /// the world is too large for a drawing, or is a photograph.
    pub fn of_run(run: &Run, lang: Lang, explains: bool) -> Option<Self> {
        let narrator = run.narrator(lang);
        let mut figure = match (run.lesson.problem.world.graph(), narrator.machine.ground()) {
            (Some(graph), _) => Self::of_graph_run(graph, run, lang),
            (None, Ground::Grid(space)) => Self::of_grid_run(space, run, lang),
            (None, Ground::Graph(_)) => None,
        }?;
        let mut picture = figure.bounds();
        picture.high.0 = picture.high.0.max(picture.low.0 + LEGEND_WIDTH);
        let step = t!(lang, "step", step = narrator.machine.steps().to_string());
        let title = format!("{} · {step}", narrator.title());
        figure.text(Text::left(title, (picture.low.0, picture.low.1 - GAP), TITLE_TEXT).bold());
        figure.legend(narrator, picture);
        if explains {
            figure.notes(narrator, picture);
        }
        Some(figure)
    }

    /// Under the picture, in as many rows as its width needs.
    fn legend(&mut self, narrator: Narrator, picture: Bounds) {
        let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
        let mut states = vec![
            (State::Current, "legend-current"),
            (State::Done, "legend-visited"),
            (State::Waiting, "legend-waiting"),
            (State::Unreached, "legend-unreached"),
        ];
        states.extend(narrator.machine.status().found.map(|_| (State::Tried, "legend-tried")));
        let mut lines = vec![(Pen::PATH, t!(lang, "legend-path"))];
        if let Some(graph) = problem.world.graph() {
            lines.push((Pen::TREE, t!(lang, "legend-tree")));
            let is_seen = |class: &&EdgeClass| {
                graph
                    .arcs()
                    .any(|arc| narrator.machine.edge_class(arc.from, arc.to) == Some(**class))
            };
            let classes = EdgeClass::ALL.iter().filter(|&&class| class != EdgeClass::Tree);
            lines.extend(classes.filter(is_seen).map(|&class| {
                let [letter, name] =
                    ["edge-letter", "legend-edge"].map(|of| lang.word_for(of, class));
                (Pen::of_class(class), format!("{letter}: {name}"))
            }));
        }
        let mut next = (picture.low.0, picture.high.1 + GAP);
        // Writes an entry's name, and returns the middle of the room for its sample.
        let mut entry = |figure: &mut Self, name: String| {
            let width = 30.0 + 2.0 * Text::left(&name, next, SMALL_TEXT).bounds().radii().0;
            if next.0 + width > picture.high.0 {
                next = (picture.low.0, next.1 + ROW);
            }
            figure.text(Text::left(name, (next.0 + 28.0, next.1), SMALL_TEXT));
            next.0 += width + 8.0;
            (next.0 - width + 3.0, next.1)
        };
        for (state, key) in states {
            let centre = entry(self, t!(lang, key));
            self.node(centre, (8.0, 8.0), Finish::of(state), false);
        }
        for (pen, name) in lines {
            let (x, y) = entry(self, name);
            self.shapes.push(Shape::Line { points: vec![(x - 11.0, y), (x + 11.0, y)], pen });
        }
    }

    /// To the right of the picture: the reason, and under it the nodes that wait.
    fn notes(&mut self, narrator: Narrator, picture: Bounds) {
        let (x, mut y) = (picture.high.0 + GAP, picture.low.1 + TEXT);
        for line in wrapped(&narrator.reason(), NOTES_WIDTH) {
            self.text(Text::left(line, (x, y), TEXT));
            y += 1.35 * TEXT;
        }
        let lang = narrator.lang;
        let priority = narrator.lesson.problem.description().priority();
        let (heading, count) = match (narrator.machine.status().waiting, priority) {
            (Waiting::Nothing, _) | (Waiting::Heap(_), None) => return,
            (Waiting::Stack(nodes) | Waiting::Pushed(nodes), _) => {
                (t!(lang, "figure-stack"), nodes.len())
            }
            (Waiting::Queue { entries, head }, _) => {
                (t!(lang, "figure-queue"), entries.len() - head)
            }
            (Waiting::Heap(entries), Some(priority)) => (
                t!(lang, &format!("pane-heap-{}", priority.word()), formula = narrator.formula()),
                narrator.machine.upcoming(entries.len()).len(),
            ),
        };
        y += ROW / 2.0;
        self.text(Text::left(heading, (x, y), TEXT).bold());
        let describe = |node: Node| {
            let name = shortened(&narrator.name(node), NOTES_WIDTH);
            let priority = narrator.priority(node);
            if priority.is_empty() { name } else { format!("{name}: {priority}") }
        };
        for node in narrator.machine.upcoming(MOST_WAITING) {
            y += ROW;
            self.node(
                (x + 8.0, y),
                (7.0, 7.0),
                Finish::of(narrator.machine.look(node).state),
                false,
            );
            self.text(Text::left(describe(node), (x + 24.0, y), TEXT));
        }
        if count > MOST_WAITING {
            let more = t!(lang, "list-more", count = count - MOST_WAITING);
            self.text(Text::left(more, (x, y + ROW), TEXT).coloured(Colour::GREY));
        }
    }
}
