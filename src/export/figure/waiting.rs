//! The stack, the queue or the priority queue as a row of chips, as it is on the screen.

use super::measure::text_width;
use super::{Bounds, Colour, Figure, Finish, Pen, TEXT, Text};
use crate::search::{Queued, State, Waiting};
use crate::text::{Narrator, t};
use crate::view::shortened;
use crate::world::Node;

const MOST_ENTRIES: usize = 40;
const MOST_SPENT: usize = 8;
const LONGEST_NAME: u16 = 24;
const ROW: f64 = 1.8 * TEXT;
const PADDING: f64 = 0.35 * TEXT;
const GAP: f64 = 0.3 * TEXT;
/// An entry that has left its queue, or will be skipped.
const SPENT: Finish = Finish { fill: Colour(0xe8e8e8), outline: Pen::solid(Colour(0xe8e8e8), 1.0) };

/// An entry, or without a finish, a mark between entries.
#[derive(Clone)]
pub struct Chip {
    pub text: String,
    pub finish: Option<Finish>,
}

impl Chip {
    fn mark(text: impl Into<String>) -> Self {
        Self { text: text.into(), finish: None }
    }

    /// Stands for the entries that there is no room for.
    fn more(count: usize) -> Option<Self> {
        (count > 0).then(|| Self::mark(format!("(+{count})")))
    }

    fn figure(&self) -> Figure {
        let mut figure = Figure::default();
        if let Some(finish) = self.finish {
            let radii = (text_width(&self.text, TEXT) / 2.0 + PADDING, 0.72 * TEXT);
            figure.rectangle(Bounds::around((0.0, 0.0), radii), finish);
        }
        figure.text(Text::centred(&self.text, (0.0, 0.0), TEXT));
        figure
    }
}

#[derive(Default)]
pub struct WaitingList {
    /// Empty if the search keeps nothing in this phase.
    pub heading: String,
    pub chips: Vec<Chip>,
}

impl WaitingList {
    /// With as many entries as fit in so many rows, which are this wide beside ordinary text.
    pub fn new(narrator: Narrator, width: f64, rows: u8) -> Self {
        let heading = narrator.waiting_heading();
        if heading.is_empty() {
            return Self::default();
        }
        let entries = Entries::of(narrator);
        let fits = |list: &Self| list.rows(width).bounds().size().1 <= f64::from(rows) * ROW;
        let with = |most| Self { heading: heading.clone(), chips: entries.chips(most) };
        let counts: Vec<usize> = (1..=MOST_ENTRIES).collect();
        let mut list = with(counts.partition_point(|&most| fits(&with(most))).max(1));
        if list.chips.is_empty() {
            list.chips.push(Chip::mark(t!(narrator.lang, "figure-empty")));
        }
        list
    }

    pub fn rows(&self, width: f64) -> Figure {
        Figure::rows(self.chips.iter().map(Chip::figure), (width, ROW), GAP)
    }
}

/// The entries that matter most, from the end at which they leave.
struct Entries {
    form: Form,
    first: Vec<Chip>,
    count: usize,
}

enum Form {
    /// The first on the left.
    List,
    /// The top on the right, with arrows between if it is a path.
    Stack { is_path: bool },
    /// With the latest of the entries before its head, and how many those are.
    Queue { spent: Vec<Chip>, head: usize },
}

impl Entries {
    fn of(narrator: Narrator) -> Self {
        let (machine, status) = (narrator.machine, narrator.machine.status());
        let name = |node| shortened(&narrator.name(node), LONGEST_NAME);
        let finish = |node| Some(Finish::of(machine.look(node).state).thinner());
        let chip = |&node: &Node| Chip { text: name(node), finish: finish(node) };
        let spent = |&node: &Node| Chip { text: name(node), finish: Some(SPENT) };
        let from_end = |nodes: &[Node], chip: &dyn Fn(&Node) -> Chip| -> Vec<Chip> {
            nodes.iter().rev().take(MOST_ENTRIES).map(chip).collect()
        };
        let path = |nodes: &[Node]| {
            let is_path = narrator.lesson.problem.world.graph().is_some();
            (Form::Stack { is_path }, from_end(nodes, &chip), nodes.len())
        };
        let (form, first, count) = match status.waiting {
            Waiting::Stack(_) if narrator.lesson.problem.description().sorts => {
                (Form::List, from_end(status.finished, &chip), status.finished.len())
            }
            Waiting::Stack(nodes) => path(nodes),
            Waiting::Nothing => path(&machine.route().nodes),
            Waiting::Pushed(nodes) => {
                let waits = |node| machine.look(node).state == State::Waiting;
                let chip = |node: &Node| if waits(*node) { chip(node) } else { spent(node) };
                (Form::Stack { is_path: false }, from_end(nodes, &chip), nodes.len())
            }
            Waiting::Queue { entries, head } => {
                let (before, rest) = entries.split_at(head.min(entries.len()));
                let form = Form::Queue { spent: from_end(before, &spent), head };
                (form, rest.iter().take(MOST_ENTRIES).map(chip).collect(), rest.len())
            }
            Waiting::Heap(entries) => {
                let waits = |entry: &&Queued| machine.priority(entry.node()) == Some(entry.total());
                let chip = |node| {
                    let text = format!("{}: {}", name(node), narrator.priority(node));
                    Chip { text, finish: finish(node) }
                };
                let first = machine.upcoming(MOST_ENTRIES).into_iter().map(chip).collect();
                (Form::List, first, entries.iter().filter(waits).count())
            }
        };
        Self { form, first, count }
    }

    /// From left to right, with no more than `most` entries.
    fn chips(&self, most: usize) -> Vec<Chip> {
        let shown = &self.first[..most.min(self.first.len())];
        let more = Chip::more(self.count.saturating_sub(shown.len()));
        match &self.form {
            Form::List => shown.iter().cloned().chain(more).collect(),
            Form::Stack { is_path } => {
                let mut chips = Vec::from_iter(more);
                for chip in shown.iter().rev() {
                    chips.extend((*is_path && !chips.is_empty()).then(|| Chip::mark("→")));
                    chips.push(chip.clone());
                }
                chips
            }
            Form::Queue { spent, head } => {
                let spent = &spent[..(most - shown.len()).min(spent.len()).min(MOST_SPENT)];
                let mut chips = Vec::from_iter(Chip::more(head - spent.len()));
                chips.extend(spent.iter().rev().cloned());
                chips.push(Chip::mark("►"));
                chips.extend(shown.iter().cloned().chain(more));
                chips.push(Chip::mark("◄"));
                chips
            }
        }
    }
}
