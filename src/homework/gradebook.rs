//! A whole class marked, and whatever the teacher should look at.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::columns::Submission;
use super::mark::is_blank;
use super::roster::Roster;
use super::{AnswersError, Assignment, FULL_MARK, Label, Mark, Sheet, Submissions, Task, name_key};
use crate::lesson::Lesson;

pub struct Gradebook<'a> {
    /// The tasks that were marked.
    pub labels: Vec<Label>,
    /// The headings of the columns that tell a course site who a student is.
    pub account_headings: Vec<String>,
    /// In the order of the class list, or of handing in if there is none.
    pub students: Vec<Graded<'a>>,
    pub concerns: Vec<Concern>,
}

pub struct Graded<'a> {
    pub name: String,
    pub sheet: &'a Sheet,
    /// The place of that sheet in the assignment, from 1.
    pub sheet_number: usize,
    pub accounts: Vec<String>,
    pub has_handed_in: bool,
    pub tasks: Vec<MarkedTask<'a>>,
}

pub struct MarkedTask<'a> {
    pub label: Label,
    pub lesson: &'a Lesson,
    pub task: &'a Task,
    pub answer: String,
    pub mark: Mark,
}

/// Something about the file or a student that the marks do not show.
#[derive(Debug, PartialEq)]
pub enum Concern {
    /// No column has this task, so it does not count.
    NoColumn(Label),
    StrayColumn(String),
    /// The numbered columns were taken for the tasks in order.
    ByPosition,
    UnknownName {
        row: usize,
        name: String,
        nearest: Option<String>,
    },
    NoName {
        row: usize,
    },
    TooWide {
        row: usize,
        name: String,
    },
    /// A student has all these rows, of which one counts.
    Resubmitted {
        name: String,
        rows: Vec<usize>,
        counted: usize,
    },
    Absent(String),
}

impl Graded<'_> {
    pub fn points(&self) -> u32 {
        self.tasks.iter().map(|task| task.mark.points).sum()
    }

    /// How many tasks are wholly right.
    pub fn right(&self) -> usize {
        self.tasks.iter().filter(|task| task.is_right()).count()
    }
}

impl MarkedTask<'_> {
    pub fn is_right(&self) -> bool {
        self.mark.points == FULL_MARK
    }
}

/// A student, and each row that they handed in.
struct Entrant<'a> {
    name: String,
    sheet: usize,
    rows: Vec<&'a Submission>,
}

impl Entrant<'_> {
    /// The last row counts, unless it is an attempt that was opened and left empty.
    fn counted(&self) -> Option<&Submission> {
        self.rows.iter().copied().rfind(|row| !row.answers.iter().all(|text| is_blank(text)))
    }
}

impl Assignment {
    /// Marks the table of answers in a file.
    pub fn grade(&self, answers: &[u8]) -> Result<Gradebook<'_>, AnswersError> {
        let (roster, set) = (Roster::of(self), self.labels());
        let table = Submissions::read(answers, &set, &roster)?;
        let mut concerns = Vec::from_iter(table.are_by_position.then_some(Concern::ByPosition));
        concerns.extend(
            set.into_iter().filter(|label| !table.labels.contains(label)).map(Concern::NoColumn),
        );
        concerns.extend(table.stray_headings.iter().cloned().map(Concern::StrayColumn));

        let (entrants, strays) = self.entrants(&table.rows, &roster);
        concerns.par_extend(strays.into_par_iter().map(|row| stray(row, &roster)));
        for entrant in &entrants {
            let (name, rows) =
                (entrant.name.clone(), entrant.rows.iter().map(|own| own.row).collect());
            match entrant.counted().map(|counted| counted.row) {
                None => concerns.push(Concern::Absent(name)),
                Some(counted) if entrant.rows.len() > 1 => {
                    concerns.push(Concern::Resubmitted { name, rows, counted });
                }
                Some(_) => {}
            }
        }
        let students =
            entrants.par_iter().map(|entrant| self.graded(entrant, &table.labels)).collect();
        Ok(Gradebook {
            labels: table.labels,
            account_headings: table.account_headings,
            students,
            concerns,
        })
    }

    /// The students with their rows, and the rows that belong to none.
    fn entrants<'r>(
        &self,
        rows: &'r [Submission],
        roster: &Roster,
    ) -> (Vec<Entrant<'r>>, Vec<&'r Submission>) {
        let listed = |(sheet, own): (usize, &Sheet)| {
            Some(Entrant { name: own.student.clone()?, sheet, rows: Vec::new() })
        };
        let mut entrants: Vec<_> = self.sheets.iter().enumerate().filter_map(listed).collect();
        let (mut unlisted, mut strays) = (FxHashMap::default(), Vec::new());
        for row in rows {
            let found = if row.is_too_wide || row.name.is_empty() && row.sheet.is_none() {
                None
            } else if roster.is_empty() {
                Some(
                    *unlisted
                        .entry((name_key(&row.name), name_key(&row.accounts.join(" "))))
                        .or_insert_with(|| {
                            entrants.push(Entrant {
                                name: row.name.clone(),
                                sheet: 0,
                                rows: Vec::new(),
                            });
                            entrants.len() - 1
                        }),
                )
            } else {
                row.sheet
            };
            match found {
                Some(index) => entrants[index].rows.push(row),
                None => strays.push(row),
            }
        }
        (entrants, strays)
    }

    fn graded(&self, entrant: &Entrant, labels: &[Label]) -> Graded<'_> {
        let (sheet, row) = (&self.sheets[entrant.sheet], entrant.counted());
        let marked = |(label, lesson, task): (Label, _, _)| {
            let column = labels.iter().position(|&own| own == label)?;
            let answer = row.map(|row| row.answers[column].clone()).unwrap_or_default();
            Some(MarkedTask {
                label,
                lesson,
                task,
                mark: Task::mark(task, lesson, &answer),
                answer,
            })
        };
        Graded {
            name: entrant.name.clone(),
            sheet,
            sheet_number: entrant.sheet + 1,
            accounts: row
                .or(entrant.rows.last().copied())
                .map(|row| row.accounts.clone())
                .unwrap_or_default(),
            has_handed_in: row.is_some(),
            tasks: sheet.tasks().filter_map(marked).collect(),
        }
    }
}

/// Why a row is nobody's.
fn stray(submission: &Submission, roster: &Roster) -> Concern {
    let (row, name) = (submission.row, submission.name.clone());
    if submission.is_too_wide {
        Concern::TooWide { row, name }
    } else if name.is_empty() {
        Concern::NoName { row }
    } else {
        Concern::UnknownName { row, nearest: roster.nearest(&name).map(str::to_owned), name }
    }
}
