//! What the colours and lines of a run's picture mean. It is the same at every step.

use super::{Bounds, Colour, Figure, Finish, Pen, SMALL_TEXT, Shape, Text};
use crate::search::{EdgeClass, Numbers, State};
use crate::text::{Narrator, t};
use crate::world::{Cell, Keyword};

const SAMPLE_RADII: (f64, f64) = (7.0, 7.0);

pub struct LegendEntry {
    pub sample: Figure,
    pub name: String,
}

impl LegendEntry {
    pub fn of_run(narrator: Narrator) -> Vec<Self> {
        let (lang, problem) = (narrator.lang, &narrator.lesson.problem);
        let (status, space) = (narrator.machine.status(), narrator.machine.ground().grid());
        let mut states = vec![
            (State::Current, "legend-current"),
            (State::Done, "legend-visited"),
            (State::Waiting, "legend-waiting"),
            (State::Unreached, "legend-unreached"),
        ];
        if status.found.is_some() || status.limit.is_some() {
            states.push((State::Tried, "legend-tried"));
        }
        let area = |finish, key| Self::area(finish, space.is_some(), t!(lang, key));
        let mut entries: Vec<_> =
            states.into_iter().map(|(state, key)| area(Finish::of(state), key)).collect();
        let framed = Finish { fill: Colour::PAPER, outline: Pen::FRAME };
        entries.push(match problem.description().numbers {
            Numbers::ObstacleDistance => area(framed, "legend-ridge"),
            _ => Self::line(Pen::PATH, t!(lang, "legend-path")),
        });
        entries.extend(status.map.map(|_| area(framed, "legend-opened")));
        if let Some(space) = space {
            let kinds = [
                (Cell::WALL, Colour::WALL, "legend-wall"),
                (Cell::WATER, Colour::WATER, "terrain-water"),
                (Cell::AIR, Colour::AIR, "terrain-air"),
            ];
            for (_, fill, key) in kinds.into_iter().filter(|kind| space.has(kind.0)) {
                entries.push(area(Finish { fill, outline: Pen::EDGE }, key));
            }
        }
        if let Some(graph) = problem.world.graph() {
            entries.push(Self::line(Pen::TREE, t!(lang, "legend-tree")));
            let can_occur = |class: &&EdgeClass| match class {
                EdgeClass::Tree => false,
                EdgeClass::Back => true,
                EdgeClass::Forward | EdgeClass::Cross => graph.is_directed(),
            };
            let has_classes = problem.description().numbers == Numbers::Times;
            for &class in EdgeClass::ALL.iter().filter(|class| has_classes && can_occur(class)) {
                let [letter, name] =
                    ["edge-letter", "legend-edge"].map(|of| lang.word_for(of, class));
                entries.push(Self::line(Pen::of_class(class), format!("{letter}: {name}")));
            }
        }
        entries
    }

    fn area(finish: Finish, is_cell: bool, name: String) -> Self {
        let mut sample = Figure::default();
        let outline = Pen { width: finish.outline.width.min(3.0), ..finish.outline };
        let finish = Finish { outline, ..finish };
        if is_cell {
            sample.rectangle(Bounds::around((0.0, 0.0), SAMPLE_RADII), finish);
        } else {
            sample.node((0.0, 0.0), SAMPLE_RADII, finish, false);
        }
        Self { sample, name }
    }

    fn line(pen: Pen, name: String) -> Self {
        let mut sample = Figure::default();
        sample.reserve(Bounds::around((0.0, 0.0), SAMPLE_RADII));
        sample.shapes.push(Shape::Line { points: vec![(-11.0, 0.0), (11.0, 0.0)], pen });
        Self { sample, name }
    }
}

impl Figure {
    /// In as many rows as a width needs.
    pub fn legend(narrator: Narrator, width: f64) -> Self {
        let named = |LegendEntry { mut sample, name }| {
            let left = sample.bounds().high.0 + 6.0;
            sample.text(Text::left(name, (left, 0.0), SMALL_TEXT));
            sample
        };
        Self::rows(LegendEntry::of_run(narrator).into_iter().map(named), (width, 22.0), 12.0)
    }
}
