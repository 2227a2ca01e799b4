//! Marks the debug prints of a student's program, and says what the program does wrong.

mod bugs;
mod lines;
mod log;
mod numbers;
mod results;
mod slips;
mod stale;

pub use bugs::Bug;
use lines::{Line, Pattern, lines};
use log::{Log, Spelling};

use super::words::says_no_path;
use super::{AnswerError, Change, Exercise, Flaw, Listing, Marking, What, WrongEntry};
use crate::lesson::Lesson;
use crate::search::Problem;
use crate::world::{Ground, Node, NodeError, fold};

/// What the usual runtimes say about an index past the end, folded.
const INDEX_ERRORS: [&str; 4] = ["indexerror", "indexoutof", "out of range", "out of bounds"];

/// How their reports of a crash begin.
const CRASH_REPORTS: [&str; 3] = ["Traceback (most", "Exception in thread", "Unhandled Exception"];

type Marked = Result<Marking, AnswerError>;

/// How a program's prints were read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prints {
    /// One of the lines that were marked, and the node that it was taken for.
    pub example: (String, String),
    pub marked_lines: usize,
    pub other_lines: usize,
    /// The number on the example that was marked as the node's distance.
    pub distance: Option<String>,
    pub has_other_numbers: bool,
    /// The first node, if it was not printed.
    pub implied: Option<Node>,
    /// How many entries were taken for old ones that a stack or a priority queue still held.
    pub stale: usize,
    /// The lines that were marked as results, such as the path.
    pub results: Vec<String>,
}

impl Exercise {
    /// Looks at a text that is no right answer to `what` as it stands, which was `plain`, as a
    /// program's output.
    pub(super) fn check_as_program(
        &self,
        lesson: &Lesson,
        what: Option<What>,
        text: &str,
        plain: Marked,
    ) -> Marked {
        if what.is_some_and(|what| what != What::Order) {
            let lines = lines(text, &self.problem.world);
            let results = self.mark_results_alone(lesson, what, &lines, false);
            let has_log = |_: &Marked| Log::find(&lines, self, &self.problem.ground()).is_some();
            return results.filter(has_log).unwrap_or(plain);
        }
        let is_index_error = |line: String| INDEX_ERRORS.iter().any(|words| line.contains(words));
        let has_crashed = text.lines().rev().take(20).map(fold).any(is_index_error);
        let Some(end) = CRASH_REPORTS.iter().filter_map(|words| text.find(words)).min() else {
            return self.mark_output(lesson, text, plain, has_crashed);
        };
        let (text, report) = text.split_at(end);
        let plain = self.check_plainly(lesson, None, text);
        let marked = self.mark_output(lesson, text, plain, has_crashed);
        let shows_a_fault = |marking: &Marking| {
            let flaw = marking.wrong_entry.as_ref().map(|wrong| wrong.flaw);
            !marking.bugs.is_empty() || flaw.is_some_and(|flaw| flaw != Flaw::StopsEarly)
        };
        if marked.as_ref().is_ok_and(shows_a_fault) {
            return marked;
        }
        // The calls that led to it are indented.
        let cause = report.lines().rfind(|line| line.starts_with(|c: char| !c.is_whitespace()));
        Err(AnswerError::Crashed(cause.unwrap_or_default().to_owned()))
    }

    /// `has_crashed` is about an index past the end.
    fn mark_output(&self, lesson: &Lesson, text: &str, plain: Marked, has_crashed: bool) -> Marked {
        let (world, ground) = (&*self.problem.world, &self.problem.ground());
        if has_crashed && plain == Err(AnswerError::Empty) {
            let nothing = Marking::new(
                What::Order,
                Listing::Entered,
                Some(WrongEntry::at(0, Flaw::StopsEarly)),
            );
            return Ok(Marking { bugs: self.causes_of_crash(), ..nothing });
        }
        let has_wrong_number = |plain: &Marking| {
            let flaw = plain.wrong_entry.as_ref().map(|wrong| wrong.flaw);
            plain.right_with.is_empty()
                && matches!(flaw, Some(Flaw::Number { .. } | Flaw::Total(..)))
        };
        if plain.as_ref().is_ok_and(has_wrong_number) {
            return plain;
        }
        if let Ok(marking @ Marking { listing: Listing::Labels, .. }) = &plain {
            return Ok(self.debug_table(marking.clone(), text, ground));
        }
        let lines = lines(text, world);
        let gave_up = has_crashed || lines.last().is_some_and(|own| says_no_path(own.text, world));
        let log = Log::find(&lines, self, ground)
            .or_else(|| gave_up.then(|| Log::of_start_alone(&lines, self))?);
        let mark = |log: &Log| self.mark_log(lesson, log, &lines, has_crashed, ground);
        let printed = log.as_ref().map(|log| {
            let marking = mark(log)?;
            let is_unexplained =
                !marking.is_right() && marking.bugs.is_empty() && marking.right_with.is_empty();
            let turned = is_unexplained.then(|| mark(&log.turned(world)?).ok()).flatten();
            Ok(turned.filter(|own| !own.bugs.is_empty()).unwrap_or(marking))
        });
        let is_open = !plain.as_ref().is_ok_and(|own| own.is_right() || !own.right_with.is_empty());
        let begins_order =
            plain.as_ref().is_ok_and(|own| own.what == What::Order && !own.sound().is_empty());
        if log.is_none()
            && is_open
            && lines.len() > 1
            && let Some(marked) = self.mark_results_alone(lesson, None, &lines, begins_order)
        {
            return marked;
        }
        let pattern = log.map(|log| log.pattern);
        let is_bare = pattern
            .is_some_and(|own| own.example.slots.len() == own.width && !own.example.has_words());
        match (plain, printed) {
            (Ok(plain), _) if plain.is_right() => Ok(plain),
            (Err(_), Some(printed)) => printed,
            (_, Some(printed)) if pattern.is_some_and(Pattern::names_axes) => printed,
            (Ok(plain), Some(Ok(printed))) if !is_bare && explains_more(&printed, &plain) => {
                Ok(printed)
            }
            (Ok(mut plain), _) if plain.what == What::Order => {
                let nodes = plain.entries.clone();
                self.debug(&mut plain, &nodes, has_crashed, ground);
                Ok(plain)
            }
            (plain, _) => plain,
        }
    }

    fn mark_log(
        &self,
        lesson: &Lesson,
        log: &Log,
        all: &[Line],
        has_crashed: bool,
        ground: &Ground,
    ) -> Marked {
        let world = &*self.problem.world;
        if let Some(error) = log.misspelt(all, world) {
            return Err(error.into());
        }
        let mut prints = log.described(all, &self.problem);
        if let Some(marking) = self.mark_stated_distances(lesson, log, &mut prints) {
            return Ok(Marking { prints: Some(Box::new(prints)), ..marking });
        }
        // Unless the two numbers have names, another way to count them is said, as it is for any list.
        let is_convention =
            log.spelling.counts_from_one || log.spelling.is_swapped && !log.pattern.names_axes();
        if is_convention {
            let is_swapped = log.spelling.is_swapped && log.pattern.names_axes();
            let typed =
                log.names(Spelling { is_swapped, counts_from_one: false }, world).join("\n");
            if let Ok(marking) = self.check_plainly(lesson, Some(What::Order), &typed)
                && !marking.right_with.is_empty()
            {
                return Ok(marking);
            }
        }
        let (names, mut nodes) = (log.names(log.spelling, world), log.nodes(world));
        let outside = names.get(nodes.len()).map(|name| world.find(name));
        let fresh = (outside.is_none() && self.has_stale(&nodes, ground)).then(|| log.fresh(world));
        if let Some(fresh) = &fresh {
            (prints.stale, nodes) = (log.lines.len() - fresh.lines.len(), fresh.nodes(world));
        }
        let log = fresh.as_ref().unwrap_or(log);
        let listed: Vec<_> = nodes.iter().map(|&node| world.name(node)).collect();
        let mut marking = self.check_plainly(lesson, Some(What::Order), &listed.join("\n"))?;
        // A line for each visit is not meant as a path, even where it happens to be one.
        if let Some(Change::What(_)) = marking.right_with.first() {
            marking = self.mark_answer(&nodes.clone().into(), true)?;
        }
        let is_sound = marking.sound().len() == nodes.len();
        match outside {
            Some(Err(NodeError::Outside { given, .. })) if is_sound => {
                marking.wrong_entry = Some(WrongEntry::at(nodes.len(), Flaw::OffTheMap));
                marking.bugs = self.causes_of_crash();
                prints.example = (
                    log.lines[nodes.len() - usize::from(log.implied.is_some())].text.to_owned(),
                    given,
                );
                (marking.right_with, marking.diagnoses, marking.notes) = Default::default();
            }
            Some(Err(error)) if is_sound => return Err(error.into()),
            _ if marking.is_right() => {
                marking = (self.mark_numbers(log, &nodes, ground, &mut prints)?)
                    .or_else(|| self.mark_results(lesson, (log, &nodes), all, &mut prints))
                    .unwrap_or(marking);
            }
            _ => self.debug(&mut marking, &nodes, has_crashed || outside.is_some(), ground),
        }
        Ok(Marking { prints: Some(Box::new(prints)), ..marking })
    }
}

/// Whether a text makes more sense as prints than as the plain answer that it can also be read as.
fn explains_more(printed: &Marking, plain: &Marking) -> bool {
    if !plain.right_with.is_empty() {
        return (printed.is_right() || !printed.bugs.is_empty()) && plain.what == What::Order;
    }
    let is_explained = !printed.bugs.is_empty() || !printed.diagnoses.is_empty();
    let goes_as_far = printed.is_right() || printed.sound().len() >= plain.sound().len();
    match plain.what {
        What::Order => goes_as_far,
        What::Path => printed.is_right() || printed.sound().len() > plain.sound().len(),
        what => is_explained && what == What::Distances,
    }
}

impl Log<'_> {
    /// The first line is often all zeros, which would not show what is what.
    fn example(&self) -> &Line<'_> {
        self.lines[self.lines.len().min(3) - 1]
    }

    fn described(&self, all: &[Line], problem: &Problem) -> Prints {
        let example = self.example();
        let name = self.name_at(example, self.pattern.slot, self.spelling, &problem.world);
        Prints {
            example: (example.text.to_owned(), name.unwrap_or_default()),
            marked_lines: self.lines.len(),
            other_lines: all.len() - self.lines.len(),
            has_other_numbers: example.slots.len() > self.pattern.width,
            implied: self.implied,
            ..Prints::default()
        }
    }
}
