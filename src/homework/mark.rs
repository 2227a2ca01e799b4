//! The mark for one answer: by the marker of `check`, with part marks for a right beginning.

use std::sync::Arc;

use super::task::{cuts, first_paths};
use super::{Choice, Task, name_key};
use crate::lesson::{Lesson, Question};
use crate::search::Problem;
use crate::study::{Answer, AnswerError, Exercise, Listing, Marking, What};
use crate::world::{Cell, Node, World};

/// Marks are counted in hundredths, so that they add up exactly.
pub const FULL_MARK: u32 = 100;
/// The most for an answer that is not right.
const MOST_PART_MARK: u32 = 90;
const MARK_WITHOUT_COSTS: u32 = 50;
/// No right answer on a sheet comes near this.
const MOST_BYTES: usize = 50_000;

pub struct Mark {
    pub points: u32,
    pub verdict: Verdict,
}

pub enum Verdict {
    Right,
    Blank,
    Wrong(Box<Marking>),
    /// It is wrong as asked, and right as this way to list the run.
    OtherListing(Box<Marking>, Listing),
    /// The order is right, and some of the costs that were asked for are not there.
    LacksCosts,
    Unreadable(AnswerError),
    TooLong,
    WrongChoice,
    /// It is neither the letter nor the text of a choice.
    NotAChoice,
    /// It opens too many cells, or leaves some apart.
    WrongCuts,
}

impl Verdict {
    /// Whether the teacher may want to decide otherwise.
    pub fn needs_a_look(&self) -> bool {
        match self {
            Self::Right | Self::Blank | Self::WrongChoice | Self::WrongCuts => false,
            Self::Wrong(marking) => !marking.right_with.is_empty(),
            Self::OtherListing(..) | Self::LacksCosts => true,
            Self::Unreadable(_) | Self::TooLong | Self::NotAChoice => true,
        }
    }

    pub fn marking(&self) -> Option<&Marking> {
        match self {
            Self::Wrong(marking) | Self::OtherListing(marking, _) => Some(marking),
            _ => None,
        }
    }
}

impl From<Verdict> for Mark {
    fn from(verdict: Verdict) -> Self {
        let points = match verdict {
            Verdict::Right => FULL_MARK,
            Verdict::LacksCosts => MARK_WITHOUT_COSTS,
            _ => 0,
        };
        Self { points, verdict }
    }
}

/// Moodle writes a dash for a question that was left out.
pub(super) fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "-")
}

impl Task {
    pub fn mark(&self, lesson: &Lesson, text: &str) -> Mark {
        match self {
            _ if is_blank(text) => Verdict::Blank.into(),
            _ if text.len() > MOST_BYTES => Verdict::TooLong.into(),
            Self::Answer(what) => self.mark_answer(*what, lesson, text),
            Self::Cuts => {
                mark_cuts(&lesson.problem, text).unwrap_or_else(Verdict::Unreadable).into()
            }
            Self::Choice(choice) => mark_choice(choice, text).into(),
        }
    }

    fn mark_answer(&self, what: What, lesson: &Lesson, text: &str) -> Mark {
        let (problem, exercise) = (&lesson.problem, self.terms(&lesson.problem));
        let mut marking = match exercise.check(lesson, Some(what), text) {
            Ok(marking) => Box::new(marking),
            Err(error) => return Verdict::Unreadable(error).into(),
        };
        let typed = || Answer::readings(what, text, problem).unwrap_or_default();
        if marking.is_right() || has_first_paths(&marking, problem) {
            let lacks_costs = self.wants_costs(problem) && !typed().iter().any(has_costs);
            return if lacks_costs { Verdict::LacksCosts } else { Verdict::Right }.into();
        }
        let key = self.key(problem);
        let part = |typed: &Answer| Some(part_mark(typed, key.as_ref()?, &marking, problem));
        let points = typed().iter().filter_map(part).max().unwrap_or(0);
        let any_listing = Exercise { listing_is_stated: false, ..exercise };
        let other = (what == What::Order).then(|| any_listing.right_as(Some(what), text)).flatten();
        let verdict = match other {
            Some(listing) if marking.right_with.is_empty() => {
                marking.diagnoses.clear();
                Verdict::OtherListing(marking, listing)
            }
            _ => Verdict::Wrong(marking),
        };
        Mark { points, verdict }
    }
}

/// Whether an answer has the paths that were asked for, of a search that finds more.
fn has_first_paths(marking: &Marking, problem: &Problem) -> bool {
    marking.listing == Listing::Paths && {
        let (paths, has_more) = first_paths(problem);
        has_more && marking.sound() == paths.concat()
    }
}

/// The start's cost goes without saying.
fn has_costs(answer: &Answer) -> bool {
    let Answer::Order { nodes, figures } = answer else { return true };
    figures.beside.iter().filter(|(entry, _)| *entry > 0).count() + 1 >= nodes.len()
}

/// The share of a list that is right before its first mistake, or the share of right entries where
/// their order does not count. What the sheet gives away earns nothing.
fn part_mark(typed: &Answer, key: &Answer, marking: &Marking, problem: &Problem) -> u32 {
    let (right, all) = match (typed, key) {
        (Answer::Cycle(_) | Answer::NoPath, _) | (_, Answer::Cycle(_) | Answer::NoPath) => (0, 1),
        (_, Answer::Order { .. } | Answer::Path { .. } | Answer::Postorder(_)) => {
            let given =
                usize::from(marking.what != What::Postorder && !problem.description().sorts);
            let length = key.sequence().len().max(typed.sequence().len());
            (marking.sound().len().saturating_sub(given), length.saturating_sub(given))
        }
        _ => {
            let (own, wanted) = (entries(typed, &problem.world), entries(key, &problem.world));
            // A table has marks on its obstacles, which are no entries.
            let written = if let Answer::Table(_) = typed { 0 } else { own.len() };
            (wanted.iter().filter(|entry| own.contains(entry)).count(), wanted.len().max(written))
        }
    };
    ((right * FULL_MARK as usize / all.max(1)) as u32).min(MOST_PART_MARK)
}

/// What an answer says about each node or edge, in a form that can be compared. A 0 is the
/// start, or a cell that was left as it was.
fn entries(answer: &Answer, world: &World) -> Vec<(Node, [i64; 2])> {
    let number =
        |node, value: f64| (value != 0.0).then(|| (node, [(value * 10.0).round() as i64, 0]));
    let is_one_way = world.graph().is_some_and(|graph| graph.is_directed());
    match answer {
        Answer::Table(cells) => {
            (0..).zip(cells).filter_map(|(node, &cell)| number(node, cell?.into())).collect()
        }
        Answer::Distances(all) => {
            all.iter().filter_map(|own| number(own.node, own.figure?.value)).collect()
        }
        Answer::Parents(all) => {
            all.iter().filter_map(|&(node, parent)| Some((node, [parent?.into(), 0]))).collect()
        }
        Answer::Times(all) => {
            all.iter().map(|&(node, times)| (node, times.map(i64::from))).collect()
        }
        Answer::Edges(all) => {
            let ends = |a: Node, b: Node| if is_one_way { (a, b) } else { (a.min(b), a.max(b)) };
            all.iter()
                .map(|&(a, b, class)| (ends(a, b).0, [ends(a, b).1.into(), class as i64]))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Any cells are right that are no more than the search opens, and leave it nothing to open.
fn mark_cuts(problem: &Problem, text: &str) -> Result<Verdict, AnswerError> {
    let typed = Answer::readings(What::Postorder, text, problem)?.swap_remove(0);
    let mut opened = problem.clone();
    if let World::Grid(grid) = Arc::make_mut(&mut opened.world) {
        typed.sequence().iter().for_each(|&cell| grid.cells_mut()[cell as usize] = Cell::LAND);
    }
    let is_right = typed.sequence().len() <= cuts(problem).len() && cuts(&opened).is_empty();
    Ok(if is_right { Verdict::Right } else { Verdict::WrongCuts })
}

/// A form may hand in the letter, the text, or both.
fn mark_choice(choice: &Choice, text: &str) -> Verdict {
    let (typed, all) = (name_key(text), || choice.answers.iter().enumerate());
    let is_lettered = |(index, answer): (usize, &String)| {
        let letter = Question::letter(index);
        typed == letter || typed == name_key(&format!("{letter} {answer}"))
    };
    // A node called B is not choice (b).
    let exact = all().position(|(_, answer)| answer == text.trim());
    let spelt = || all().position(|(_, answer)| name_key(answer) == typed);
    match exact.or_else(|| all().position(is_lettered)).or_else(spelt) {
        Some(index) if index + 1 == choice.right => Verdict::Right,
        Some(_) => Verdict::WrongChoice,
        None => Verdict::NotAChoice,
    }
}
