//! The headings and totals round a run's picture, for the screen and for documents.

use super::{Narrator, t};
use crate::search::{Outcome, Phase, Priority, Waiting};
use crate::world::Keyword;

impl Narrator<'_> {
    /// "Queue · head 2 · tail 5". It is empty if there is neither a stack or queue nor a path.
    pub fn waiting_heading(self) -> String {
        let (lang, description) = (self.lang, self.lesson.problem.description());
        match self.machine.status().waiting {
            Waiting::Stack(_) if description.sorts => t!(lang, "pane-sorted"),
            Waiting::Stack(nodes) => self.calls_heading(nodes.len().saturating_sub(1)),
            Waiting::Pushed(_) => t!(lang, "pane-pushed"),
            Waiting::Queue { entries, head } => {
                t!(lang, "pane-queue", head = head, tail = entries.len())
            }
            Waiting::Heap(_) => {
                let priority = description.priority().unwrap_or(Priority::Cost);
                t!(lang, &format!("pane-heap-{}", priority.word()), formula = self.formula())
            }
            Waiting::Nothing if self.machine.route().nodes.is_empty() => String::new(),
            Waiting::Nothing => t!(lang, "pane-path", length = self.length()),
        }
    }

    fn calls_heading(self, depth: usize) -> String {
        let (lang, status) = (self.lang, self.machine.status());
        match (status.limit, status.roots.len()) {
            (Some(limit), _) => t!(lang, "pane-stack-limit", depth = depth, limit = limit),
            (None, 0) => {
                t!(lang, "pane-stack", depth = depth, cost = self.cost(self.machine.route().cost))
            }
            (None, tree) => {
                let time = status.visited + status.finished.len() as u64;
                t!(lang, "pane-stack-clock", time = time, tree = tree)
            }
        }
    }

    /// How many nodes it has visited, and the most that it has held.
    pub fn counts(self) -> Vec<String> {
        let status = self.machine.status();
        let holder = match status.waiting {
            Waiting::Stack(_) | Waiting::Pushed(_) => "totals-stack",
            _ => "totals-queue",
        };
        let mut counts = vec![t!(self.lang, "totals-visited", count = status.visited)];
        // A list that is played back has nothing waiting.
        counts.extend(
            (status.phase != Phase::Replay).then(|| t!(self.lang, holder, count = status.largest)),
        );
        counts
    }

    /// The length of the path so far, or that there is none.
    pub fn result(self) -> Option<String> {
        match self.machine.status().outcome {
            Some(Outcome::NoPath) => Some(t!(self.lang, "totals-no-path")),
            _ => (!self.machine.route().nodes.is_empty()).then(|| self.length()),
        }
    }
}
