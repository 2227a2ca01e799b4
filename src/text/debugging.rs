//! The wording of what a student's program printed, and of its bugs.

use super::{Narrator, excerpt, t};
use crate::study::{Bug, Prints};
use crate::world::{Direction, Keyword, Node};

impl Narrator<'_> {
    /// The bugs by name, each with where to look. It is empty if there are none.
    pub(super) fn bugs(self, bugs: &[Bug]) -> String {
        let sentence = |(place, &bug): (usize, &Bug)| {
            t!(self.lang, if place == 0 { "bug-first" } else { "bug-second" }, bug = self.bug(bug))
        };
        self.lang.sentences(bugs.iter().enumerate().map(sentence))
    }

    fn bug(self, bug: Bug) -> String {
        let lang = self.lang;
        match bug {
            Bug::MissingDirection(direction) => {
                t!(lang, "bug-missing-direction", side = lang.word_for("side", direction))
            }
            Bug::WrongDirection(direction, (rows, columns)) => {
                let side = lang.word_for("side", direction);
                t!(lang, "bug-wrong-direction", side = side, rows = rows, columns = columns)
            }
            Bug::ShortBound(sides) => {
                let lines =
                    ["top", "left", "bottom", "right"].into_iter().zip(sides).filter(|line| line.1);
                let lines: Vec<_> =
                    lines.map(|line| t!(lang, &format!("bug-line-{}", line.0))).collect();
                t!(lang, "bug-short-bound", lines = lang.one_of(&lines))
            }
            Bug::LongBound => t!(lang, "bug-long-bound"),
            Bug::MarksLate
            | Bug::UnmarkedStart
            | Bug::NeverMarks
            | Bug::SwappedXy
            | Bug::IgnoresWalls => {
                t!(lang, &format!("bug-{}", bug.word()))
            }
        }
    }

    pub(super) fn never_tried(self, from: Node, node: Node) -> String {
        let lang = self.lang;
        let direction = self.lesson.problem.world.grid().and_then(|grid| {
            let (row, column) = grid.place(from);
            let leads_there = |own: &&Direction| {
                grid.node_at(row as i64 + own.delta().0, column as i64 + own.delta().1)
                    == Some(node)
            };
            Direction::ALL.iter().find(leads_there)
        });
        let (from, node) = (self.name(from), self.name(node));
        match direction {
            Some(&own) => t!(
                lang,
                "never-tried-side",
                from = from,
                side = lang.word_for("side", own),
                node = node
            ),
            None => t!(lang, "never-tried", from = from, node = node),
        }
    }

    /// Which lines were marked, and what on them.
    pub fn prints(self, prints: &Prints) -> String {
        let (lang, (line, node)) = (self.lang, &prints.example);
        let mut sentences = vec![match prints.marked_lines {
            0 => t!(lang, "prints-read-results"),
            count => t!(lang, "prints-read", count = count, line = excerpt(line), node = node),
        }];
        sentences
            .extend(prints.distance.as_ref().map(|own| t!(lang, "prints-distance", number = own)));
        sentences
            .extend(prints.implied.map(|own| t!(lang, "prints-implied", node = self.name(own))));
        sentences
            .extend((prints.stale > 0).then(|| t!(lang, "prints-stale", count = prints.stale)));
        sentences.extend(prints.has_other_numbers.then(|| t!(lang, "prints-rest-of-line")));
        let result = |line: &String| t!(lang, "prints-result", line = excerpt(line));
        sentences.extend(prints.results.iter().map(result));
        sentences.extend(
            (prints.other_lines > 0)
                .then(|| t!(lang, "prints-other-lines", count = prints.other_lines)),
        );
        lang.sentences(sentences)
    }

    /// What a list that is played back has got to.
    pub(super) fn replayed(self) -> String {
        let status = self.machine.status();
        match status.current {
            Some(node) => {
                t!(self.lang, "replay-entry", entry = status.visited, node = self.name(node))
            }
            None => String::new(),
        }
    }
}
