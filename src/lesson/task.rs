//! Checking whether a student has done a lesson's task.

use super::guide::Task;
use super::model::Lesson;
use super::setting::Setting;
use crate::search::{Machine, Outcome};

/// A task states its cost to two decimals.
const COST_TOLERANCE: f64 = 0.01;

impl Task {
    /// Whether the run that `lesson` describes, now at `machine`, has done what was asked.
    pub fn is_done(&self, lesson: &Lesson, machine: &Machine) -> bool {
        let holds = |(setting, value): &(Setting, String)| {
            let mut wanted = lesson.clone();
            wanted.set(*setting, value).is_ok() && wanted.get(*setting) == lesson.get(*setting)
        };
        let (status, route) = (machine.status(), machine.route());
        machine.has_ended()
            && self.settings.iter().all(holds)
            && self.found.is_none_or(|found| found == (status.outcome == Some(Outcome::Found)))
            && self.length.is_none_or(|length| length == route.moves())
            && self.cost.is_none_or(|cost| {
                (cost - machine.ground().cost(route.cost)).abs() < COST_TOLERANCE
            })
            && self.opened.is_none_or(|opened| opened == status.opened.len())
    }
}
