//! Marks the debug prints of a student's program, and says what the program does wrong.

mod bugs;
mod lines;
mod log;
mod slips;

pub use bugs::Bug;
use bugs::without_repeats;
use lines::{Line, Pattern, lines};
use log::{Log, Spelling};

use super::figures::counts_up;
use super::kinds::{distance, to_end};
use super::words::is_among;
use super::{Answer, AnswerError, Change, Exercise, Flaw, Listing, Marking, What, WrongEntry};
use crate::lesson::Lesson;
use crate::search::Problem;
use crate::world::{Ground, Node, NodeError, fold};

const DISTANCE: &str = "d dist distance depth level cost g f wave label distancia custo costo \
    profundidade profundidad nivel 离 价 度";
/// What the usual runtimes say about an index past the end, folded.
const INDEX_ERRORS: [&str; 4] = ["indexerror", "indexoutof", "out of range", "out of bounds"];

/// How their reports of a crash begin.
const CRASH_REPORTS: [&str; 3] = ["Traceback (most", "Exception in thread", "Unhandled Exception"];

type Marked = Result<Marking, AnswerError>;

/// How a program's prints were read.
#[derive(Clone, Debug, PartialEq)]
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
    /// How many entries were taken for old ones that a priority queue still held.
    pub stale: usize,
}

impl Exercise {
    /// Looks at a text that is no right answer as it stands, which was `plain`, as a program's output.
    pub(super) fn check_as_program(&self, lesson: &Lesson, text: &str, plain: Marked) -> Marked {
        let (world, ground) = (&*self.problem.world, &self.problem.ground());
        let has_crashed = text
            .lines()
            .rev()
            .take(20)
            .map(fold)
            .any(|line| INDEX_ERRORS.iter().any(|words| line.contains(words)));
        let (text, plain) = match CRASH_REPORTS.iter().filter_map(|words| text.find(words)).min() {
            Some(end) => (&text[..end], self.check_plainly(lesson, None, &text[..end])),
            None => (text, plain),
        };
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
        let log = Log::find(&lines, self, ground);
        let printed =
            log.as_ref().map(|log| self.mark_log(lesson, log, &lines, has_crashed, ground));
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
        if let Some(fresh) = self.without_stale(&nodes).filter(|_| outside.is_none()) {
            (prints.stale, nodes) = (nodes.len() - fresh.len(), fresh);
        }
        let listed: Vec<_> = nodes.iter().map(|&node| world.name(node)).collect();
        let mut marking = self.check_plainly(lesson, Some(What::Order), &listed.join("\n"))?;
        let first_change = marking.right_with.first().cloned();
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
                let numbers = (prints.stale == 0)
                    .then(|| self.mark_numbers(log, &nodes, ground, &mut prints));
                let wrong =
                    numbers.transpose()?.flatten().or_else(|| self.mark_printed_path(log, all));
                marking = wrong.unwrap_or(marking);
            }
            _ => {
                // A line for each visit is not meant as a path, even where it happens to be one.
                marking.right_with.retain(|_| !matches!(first_change, Some(Change::What(_))));
                self.debug(&mut marking, &nodes, has_crashed || outside.is_some(), ground);
            }
        }
        Ok(Marking { prints: Some(Box::new(prints)), ..marking })
    }

    /// A program may leave a node's old entry in its priority queue, and print it before it skips it.
    fn without_stale(&self, nodes: &[Node]) -> Option<Vec<Node>> {
        self.problem.description().priority()?;
        let fresh = without_repeats(nodes);
        let is_stale = fresh.len() < nodes.len() && !nodes[1..].contains(&nodes[0]);
        (is_stale && self.flaw_in(nodes) != Ok(None) && self.flaw_in(&fresh) == Ok(None))
            .then_some(fresh)
    }

    /// The marking of the distances beside a right order, if they are wrong.
    fn mark_numbers(
        &self,
        log: &Log,
        nodes: &[Node],
        ground: &Ground,
        prints: &mut Prints,
    ) -> Result<Option<Marking>, AnswerError> {
        let Some((slot, is_named)) = log.distance_slot() else { return Ok(None) };
        let typed: Option<Vec<f64>> =
            log.lines.iter().map(|line| line.slot(slot)?.number).collect();
        let (Some(typed), Some(ended)) = (typed, to_end(&self.problem, ground)) else {
            return Ok(None);
        };
        let skipped = usize::from(log.implied.is_some());
        // Programs count from 0, from 1, or as the wave does from 2.
        let right_first =
            nodes.get(skipped).and_then(|&node| distance(&ended, node)).unwrap_or(0.0);
        let shift = Some(typed[0] - right_first).filter(|shift| {
            [-2.0, -1.0, 1.0].contains(shift) && !self.problem.description().counts_costs()
        });
        let shifted = typed.iter().map(|number| number - shift.unwrap_or(0.0));
        let decimals = |line: &&Line| {
            line.slot(slot).and_then(|own| own.text.split_once('.')).map_or(0, |own| own.1.len())
        };
        let entry = |(index, (number, line)): (usize, (f64, &&Line))| {
            let figure = super::Figure::split(&format!("{number:.*}", decimals(line)))?.0;
            Some((index + skipped, vec![figure]))
        };
        let beside = shifted.clone().zip(&log.lines).enumerate().filter_map(entry).collect();
        let answer = Answer::Order {
            nodes: nodes.to_vec(),
            figures: super::Figures { beside, totals: Vec::new() },
        };
        let marking = self.mark_answer(&answer, false);
        let agrees = |(number, &node): (f64, &Node)| {
            distance(&ended, node).is_some_and(|right| (right - number).abs() < 0.1)
        };
        let agreeing = shifted.zip(&nodes[skipped..]).filter(|&pair| agrees(pair)).count();
        let is_meant = is_named || 2 * agreeing > typed.len();
        match marking {
            Ok(marking)
                if marking.is_right()
                    || is_meant && !counts_up(typed.iter().copied())
                    || is_named =>
            {
                prints.distance = log.example().slot(slot).map(|own| own.text.to_owned());
                prints.has_other_numbers = log.example().slots.len() > log.pattern.width + 1;
                Ok(Some(marking).filter(|marking| !marking.is_right()))
            }
            _ if is_named || counts_up(typed.iter().copied()) => Ok(None),
            _ => Err(AnswerError::Unchecked(
                log.example().slot(slot).map_or("", |own| own.text).to_owned(),
            )),
        }
    }

    /// The marking of a line such as `path: A -> B`, if it is wrong. It may run from the goal back,
    /// and another print statement made it, which may put a cell's numbers the other way round.
    fn mark_printed_path(&self, log: &Log, all: &[Line]) -> Option<Marking> {
        let marked = |spelling| {
            let mut nodes = log.path(all, spelling, &self.problem.world)?;
            if nodes.first() == self.problem.goal.as_ref() {
                nodes.reverse();
            }
            self.mark_answer(&Answer::Path { nodes, figures: Default::default() }, true).ok()
        };
        let turned = Spelling { is_swapped: !log.spelling.is_swapped, ..log.spelling };
        let spellings =
            [log.spelling, turned].into_iter().filter(|_| What::Path.suits(&self.problem));
        let furthest = |own: &Marking| std::cmp::Reverse((own.is_right(), own.sound().len()));
        spellings.filter_map(marked).min_by_key(furthest).filter(|own| !own.is_right())
    }
}

/// Whether a text makes more sense as prints than as the plain answer that it can also be read as.
fn explains_more(printed: &Marking, plain: &Marking) -> bool {
    if !plain.right_with.is_empty() {
        return (printed.is_right() || !printed.bugs.is_empty()) && plain.what == What::Order;
    }
    let is_explained = !printed.bugs.is_empty() || !printed.diagnoses.is_empty();
    let goes_as_far = printed.is_right() || printed.sound().len() >= plain.sound().len();
    if plain.what == What::Order {
        goes_as_far
    } else {
        is_explained && plain.what == What::Distances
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
            distance: None,
            has_other_numbers: example.slots.len() > self.pattern.width,
            implied: self.implied,
            stale: 0,
        }
    }

    /// The slot of a number that is called a distance, or else of the one that follows the node with
    /// no name, and whether it has a name.
    fn distance_slot(&self) -> Option<(usize, bool)> {
        let (line, after) = (self.pattern.example, self.pattern.slot + self.pattern.width);
        let is_number = |slot: usize| line.slot(slot).is_some_and(|own| own.number.is_some());
        let mut others =
            (0..line.slots.len()).filter(|slot| !(self.pattern.slot..after).contains(slot));
        let is_named = |&slot: &usize| {
            is_number(slot) && line.label(slot).is_some_and(|word| is_among(word, DISTANCE))
        };
        let between = || &line.tokens[self.pattern.node_end()..line.slots[after]];
        let is_alone = line.slots.len() == after + 1
            && is_number(after)
            && between().iter().all(|own| !own.is_word() && own.text != "[");
        others.find(is_named).map(|slot| (slot, true)).or(is_alone.then_some((after, false)))
    }
}
