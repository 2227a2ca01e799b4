//! Marks any kind of answer.

use super::follow::Follower;
use super::labels::first_wrong_cell;
use super::reading::parts;
use super::typed::Reading;
use super::{Answer, AnswerError, Exercise, Flaw, Listing, Marking, What, WrongEntry};
use crate::lesson::Lesson;
use crate::search::{Frontier, Problem};

/// These look like nothing else if their shape is distinct, even where they are a right order too.
const KNOWN_BY_NUMBERS: [What; 2] = [What::Times, What::Distances];
/// What a text that is no right order is tried as.
const OTHER_KINDS: [What; 5] =
    [What::Edges, What::Parents, What::Times, What::Distances, What::Path];

impl Exercise {
    /// Marks a text as the answer to `what`. With `None` it is the algorithm's usual answer, unless
    /// its shape can only be something else. A wrong answer gets the changes that would make it
    /// right, or else the misconceptions that fit. `lesson` is the one that the problem is from.
    pub fn check(
        &self,
        lesson: &Lesson,
        what: Option<What>,
        text: &str,
    ) -> Result<Marking, AnswerError> {
        let plain = self.check_plainly(lesson, what, text);
        // A sheet is answered by hand.
        match !self.listing_is_stated && may_be_meant(&plain) {
            true => self.check_as_program(lesson, what, text, plain),
            false => plain,
        }
    }

    /// Like [`Self::check`], for a text that is nothing but the answer.
    pub(super) fn check_plainly(
        &self,
        lesson: &Lesson,
        what: Option<What>,
        text: &str,
    ) -> Result<Marking, AnswerError> {
        let marked = self.mark_text(what, text, true);
        let Some(right_with) =
            may_be_meant(&marked).then(|| self.right_with(lesson, what, text)).flatten()
        else {
            return marked;
        };
        let marking = marked.unwrap_or_else(|_| {
            let flaw = WrongEntry::at(0, Flaw::Unreadable);
            Marking::new(what.unwrap_or(What::Order), Listing::Entered, Some(flaw))
        });
        Ok(Marking { right_with, diagnoses: Vec::new(), ..marking })
    }

    /// What a text was read as, if it is a right answer to `what`.
    pub fn right_as(&self, what: Option<What>, text: &str) -> Option<Listing> {
        let marking = self.mark_text(what, text, false).ok().filter(Marking::is_right)?;
        Some(marking.listing)
    }

    /// Marks an answer as it stands, and diagnoses a wrong one.
    #[cfg(test)]
    pub fn mark(&self, answer: &Answer) -> Result<Marking, AnswerError> {
        self.mark_answer(answer, true)
    }

    /// The marking of the first part of a text that is wrong, or else of its first part.
    pub(super) fn mark_text(
        &self,
        what: Option<What>,
        text: &str,
        explains: bool,
    ) -> Result<Marking, AnswerError> {
        let mut first = None;
        for (what, text) in parts(text, what, &self.problem) {
            let marking = match what {
                Some(what) => self.mark_as(what, &text, explains)?,
                None => self.mark_by_shape(&text, explains)?,
            };
            if !marking.is_right() {
                return Ok(marking);
            }
            first.get_or_insert(marking);
        }
        first.ok_or(AnswerError::Empty)
    }

    fn mark_as(&self, what: What, text: &str, explains: bool) -> Result<Marking, AnswerError> {
        if !what.suits(&self.problem) {
            return Err(AnswerError::NotOffered(what, What::offered(&self.problem).collect()));
        }
        self.mark_reading(&Reading::of(what, text, &self.problem)?, explains)
    }

    fn mark_by_shape(&self, text: &str, explains: bool) -> Result<Marking, AnswerError> {
        let read = |what: &What| {
            what.suits(&self.problem).then(|| Reading::of(*what, text, &self.problem).ok())?
        };
        if let Some(reading) = KNOWN_BY_NUMBERS.iter().filter_map(read).find(|r| r.is_distinct) {
            return self.mark_reading(&reading, explains);
        }
        let usual = self.mark_as(What::Order, text, explains);
        if usual.as_ref().is_ok_and(Marking::is_right) {
            return usual;
        }
        let is_meant = |reading: &Reading| reading.is_distinct || usual.is_err();
        match OTHER_KINDS.iter().filter_map(read).find(is_meant) {
            Some(reading) => self.mark_reading(&reading, explains).or(usual),
            None => usual,
        }
    }

    /// A text is right if any way to read it is.
    fn mark_reading(&self, reading: &Reading, explains: bool) -> Result<Marking, AnswerError> {
        let (likeliest, others) = reading.answers.split_first().ok_or(AnswerError::Empty)?;
        let marking = self.mark_answer(likeliest, explains)?;
        let others = others.iter().take_while(|_| !marking.is_right());
        let right =
            others.flat_map(|answer| self.mark_answer(answer, false)).find(Marking::is_right);
        Ok(right.unwrap_or(marking))
    }

    pub(super) fn mark_answer(
        &self,
        answer: &Answer,
        explains: bool,
    ) -> Result<Marking, AnswerError> {
        let (problem, ground) = (&self.problem, &self.problem.ground());
        problem.machine_on(ground)?;
        let marked = |listing, wrong_entry| Marking::new(answer.what(), listing, wrong_entry);
        let mut marking = match answer {
            Answer::Order { nodes, .. } if problem.description().sorts => {
                marked(Listing::Sorted, self.mark_sorted(nodes, ground))
            }
            Answer::Order { nodes, figures } => {
                self.mark_order(&Follower::new(problem, ground, nodes), figures, explains)?
            }
            Answer::Table(table) => {
                let breach = first_wrong_cell(problem, table);
                marked(
                    Listing::Labels,
                    breach.map(|b| WrongEntry::at(b.node as usize, Flaw::Breaks(b))),
                )
            }
            Answer::Path { nodes, figures } => {
                marked(Listing::Path, self.mark_path(nodes, figures, ground)?)
            }
            Answer::NoPath => marked(Listing::Path, self.mark_no_path(ground)?),
            Answer::Cycle(nodes) => marked(Listing::Cycle, self.mark_cycle(nodes, ground)?),
            Answer::Distances(all) => marked(Listing::Distances, self.mark_distances(all, ground)),
            Answer::Parents(all) => marked(Listing::Parents, self.mark_parents(all, ground)),
            Answer::Postorder(nodes) => {
                marked(Listing::Postorder, self.mark_postorder(nodes, ground))
            }
            Answer::Times(all) => marked(Listing::Times, self.mark_times(all, ground)),
            Answer::Edges(all) => marked(Listing::Edges, self.mark_edges(all, ground)),
        };
        marking.entries = answer.sequence().to_vec();
        if explains && !marking.is_right() {
            match answer {
                Answer::Table(table) => marking.diagnoses = self.diagnose_table(table),
                // A path that is as good, and only breaks a tie otherwise, shows no misconception.
                Answer::Path { .. } if is_as_good(&marking, problem) => {}
                Answer::Path { nodes, .. } => marking.diagnoses = self.diagnose_path(nodes),
                _ => {}
            }
        }
        Ok(marking)
    }
}

fn is_as_good(path: &Marking, problem: &Problem) -> bool {
    let differs = matches!(path.wrong_entry, Some(WrongEntry { flaw: Flaw::Differs(_), .. }));
    differs && problem.description().frontier != Frontier::Stack
}

/// Whether a text that is not right could be meant in another way.
fn may_be_meant(marked: &Result<Marking, AnswerError>) -> bool {
    match marked {
        Ok(marking) => !marking.is_right(),
        Err(error) => !matches!(error, AnswerError::NotOffered(..) | AnswerError::Problem(_)),
    }
}
