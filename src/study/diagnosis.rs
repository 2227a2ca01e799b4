//! Names the misconceptions that give a wrong answer.

use std::cmp::Reverse;

use super::follow::{Fit, Follower, Ties, Trial};
use super::labels::table_fits;
use super::{Exercise, Listing, Misconception};
use crate::search::{Problem, Variant};
use crate::timeline::Choices;
use crate::world::Keyword;

/// Naming more than this would be guessing.
pub(super) const MOST_NAMED: usize = 2;
/// A variant that fails later in the answer must first explain this many entries from the wrong one.
const CONVINCING_RUN: usize = 5;

/// A misconception that fits, and the run that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// What the student may believe.
    pub misconception: Misconception,
    /// The wrong problem, to watch beside the right one.
    pub problem: Problem,
    /// How the student broke its ties.
    pub choices: Choices,
}

impl Diagnosis {
    /// The misconception in its most typical form.
    pub fn typical(misconception: Misconception, right: &Problem) -> Option<Self> {
        let problem = misconception.wrong_problem(right)?;
        Some(Self { misconception, problem, choices: Choices::default() })
    }
}

impl Exercise {
    /// The misconceptions that give an order whose first `right` entries are right, in the
    /// readings that count.
    pub(super) fn diagnose_order(
        &self,
        follower: &Follower,
        right: usize,
        counts: impl Fn(&Trial) -> bool,
    ) -> Vec<Diagnosis> {
        let length = follower.answer.len();
        let explains = |fit: &Fit| {
            fit.is_whole || fit.matched > right && fit.matched >= length.min(right + CONVINCING_RUN)
        };
        let score = |fit: &Fit| Reverse((fit.matched, fit.is_whole));
        let mut fitting: Vec<_> = Misconception::ALL
            .iter()
            .filter_map(|&misconception| {
                let trials = self.trials_of(misconception).into_iter().filter(&counts);
                let fits = trials.map(|trial| (follower.fit(&trial), trial.problem));
                let (fit, problem) = fits.min_by_key(|(fit, _)| score(fit))?;
                explains(&fit).then_some((misconception, problem, fit))
            })
            .collect();
        fitting.sort_by_key(|(.., fit)| score(fit));
        let furthest = fitting.first().map(|(.., fit)| fit.matched);
        let best = fitting.into_iter().filter(|(.., fit)| Some(fit.matched) == furthest);
        best.take(MOST_NAMED)
            .map(|(misconception, problem, fit)| Diagnosis {
                misconception,
                problem,
                choices: fit.choices,
            })
            .collect()
    }

    fn trials_of(&self, misconception: Misconception) -> Vec<Trial> {
        if misconception == Misconception::WrongOrder {
            return Trial::all(&self.problem, &Ties::Free).filter(|_| self.binds_ties()).collect();
        }
        let trials = |variant: &Problem| match variant.used_variant() {
            // Some push the neighbours in the stated order, and some so that they pop in it.
            Variant::Stack | Variant::MarkOnPush => {
                let trial = |(problem, listing)| Trial { problem, listing, ties: Ties::Free };
                Listing::of_mistaken_stack(variant).into_iter().map(trial).collect()
            }
            Variant::Recursive => self.trials(variant),
        };
        misconception.variants(&self.problem).iter().flat_map(trials).collect()
    }

    /// The misconceptions with a variant for which `gives` holds.
    pub(super) fn diagnose_by(&self, gives: impl Fn(&Problem) -> bool) -> Vec<Diagnosis> {
        let diagnosis = |&misconception: &Misconception| {
            let problem = misconception.variants(&self.problem).into_iter().find(&gives)?;
            Some(Diagnosis { misconception, problem, choices: Choices::default() })
        };
        let about_numbers = Misconception::ALL.iter().filter(|&&m| m != Misconception::WrongOrder);
        about_numbers.filter_map(diagnosis).take(MOST_NAMED).collect()
    }

    pub(super) fn diagnose_table(&self, table: &[Option<u32>]) -> Vec<Diagnosis> {
        self.diagnose_by(|variant| table_fits(variant, table))
    }
}
