//! Marks the lines on which a program gives its results, such as `Shortest path: A -> B`.

use std::cmp::Reverse;

use super::lines::Line;
use super::log::{Log, Spelling};
use super::{Marked, Prints};
use crate::lesson::Lesson;
use crate::study::words::{DISTANCE, PATH, is_among, says_no_path, total_words};
use crate::study::{Answer, Exercise, Flaw, Marking, What};
use crate::world::{Node, World, fold};

const ORDER: &str = "order traversal visited ordem percurso visitados orden recorrido 序";
/// A result is looked for among this many lines at the end.
const LAST_LINES: usize = 20;

/// A line that gives a result.
struct Stated<'a> {
    what: What,
    /// Its place among all the lines.
    place: usize,
    /// What follows its heading.
    body: &'a str,
    /// How many of its tokens are the heading.
    heading: usize,
}

impl<'a> Stated<'a> {
    /// The results from this line on. What a program prints at each step is no result.
    fn all(lines: &'a [Line], from: usize, world: &World) -> Vec<Self> {
        let from = from.max(lines.len().saturating_sub(LAST_LINES));
        let is_printed_once = |own: &Self| {
            let text = lines[own.place].text;
            let heading = &text[..text.len() - own.body.len()];
            own.heading == 0 || !lines[..own.place].iter().any(|own| own.text.starts_with(heading))
        };
        let stated = (from..lines.len()).filter_map(|place| Self::on(&lines[place], place, world));
        stated.filter(is_printed_once).collect()
    }

    fn on(line: &Line<'a>, place: usize, world: &World) -> Option<Self> {
        // By itself, `None` is as likely what a function returned.
        if line.slots.is_empty() && line.tokens.len() > 1 && says_no_path(line.text, world) {
            return Some(Self { what: What::Path, place, body: line.text, heading: 0 });
        }
        let (words, body) = line.text.split_once([':', '：', '='])?;
        let heading = line.tokens.iter().position(|own| [":", "：", "="].contains(&own.text))?;
        let (words, has) = (fold(words), |list| {
            line.tokens[..heading].iter().any(|token| is_among(token.text, list))
        });
        let width = if world.grid().is_some() { 2 } else { 1 };
        let what = match PATH.split_whitespace().any(|word| words.contains(word)) {
            _ if line.slots.iter().filter(|&&index| index > heading).count() <= width => None,
            _ if has(DISTANCE) => Some(What::Distances),
            true if total_words().any(|(_, word)| words.contains(word)) => None,
            true => Some(What::Path),
            false => has(ORDER).then_some(What::Order),
        };
        Some(Self { what: what?, place, body, heading })
    }
}

impl Exercise {
    /// The marking of the first wrong result after a right log of these nodes.
    pub(super) fn mark_results(
        &self,
        lesson: &Lesson,
        (log, nodes): (&Log, &[Node]),
        all: &[Line],
        prints: &mut Prints,
    ) -> Option<Marking> {
        let after = all.iter().rposition(|line| log.pattern.fits(line))? + 1;
        // A program may have left a node that it never visited at any distance, and may count from 1.
        let is_at_fault = |marking: &Marking| match marking.wrong_entry.as_ref().map(|own| own.flaw)
        {
            Some(Flaw::Distance(node, ..)) => nodes[1..].contains(&node),
            flaw => flaw.is_none(),
        };
        for stated in Stated::all(all, after, &self.problem.world) {
            let marking = match stated.what {
                _ if !stated.what.suits(&self.problem) => None,
                What::Path => self.mark_printed_path(log, &all[stated.place], stated.heading),
                What::Distances if log.spelling == Spelling::default() => self
                    .check_plainly(lesson, Some(stated.what), stated.body)
                    .ok()
                    .filter(is_at_fault),
                // After a log, `visited:` is as likely a set, which has no order.
                _ => None,
            };
            let Some(marking) = marking else { continue };
            prints.note_result(&all[stated.place]);
            if !marking.is_right() {
                return Some(marking);
            }
        }
        None
    }

    /// Marks an output by its results alone, or by the one that is `asked` for. Each runs on to the
    /// next, so that a cost under a path is checked too. `begins_order` says that the text, read as
    /// a list, begins as the search does.
    pub(super) fn mark_results_alone(
        &self,
        lesson: &Lesson,
        asked: Option<What>,
        all: &[Line],
        begins_order: bool,
    ) -> Option<Marked> {
        let mut stated = Stated::all(all, 0, &self.problem.world);
        let first = stated.first()?.place;
        // With no line for it, an order might hide among what is taken for chatter.
        let may_be_an_order = |line: &Line| {
            let first = line.slot(0).filter(|_| line.slots.len() > 2);
            first.is_some_and(|own| own.node.is_some() || line.text.contains(','))
        };
        let names_order = stated.iter().any(|own| own.what == What::Order);
        let hides_order = begins_order || first == 0 || all[..first].iter().any(may_be_an_order);
        if asked.is_none() && hides_order && !names_order {
            return None;
        }
        let ends: Vec<_> = stated.iter().skip(1).map(|own| own.place).chain([all.len()]).collect();
        let mut prints = Prints { other_lines: all.len(), ..Prints::default() };
        let mut verdict: Option<Marking> = None;
        for (own, end) in stated.drain(..).zip(ends) {
            if asked.is_some_and(|what| what != own.what) || !own.what.suits(&self.problem) {
                continue;
            }
            let rest = all[own.place + 1..end].iter().filter(|line| !line.slots.is_empty());
            let text: Vec<_> =
                std::iter::once(own.body).chain(rest.map(|line| line.text)).collect();
            let marking = match self.check_plainly(lesson, Some(own.what), &text.join("\n")) {
                Ok(marking) => marking,
                error => return Some(error),
            };
            prints.note_result(&all[own.place]);
            prints.other_lines -= text.len() - 1;
            if verdict.as_ref().is_none_or(|first| first.is_right() && !marking.is_right()) {
                verdict = Some(marking);
            }
        }
        verdict.map(|marking| Ok(Marking { prints: Some(Box::new(prints)), ..marking }))
    }

    /// A path may run from the goal back. Another print statement made it than made the log, which
    /// may put a cell's numbers the other way round.
    fn mark_printed_path(&self, log: &Log, line: &Line, heading: usize) -> Option<Marking> {
        if line.slots.is_empty() {
            return self.mark_answer(&Answer::NoPath, true).ok();
        }
        let is_after = |token: usize| line.slots.partition_point(|&index| index < token);
        let word = (heading..line.tokens.len()).find(|&index| line.tokens[index].is_word());
        let slots = is_after(heading)..is_after(word.unwrap_or(line.tokens.len()));
        let marked = |spelling| {
            let world = &*self.problem.world;
            let node = |slot| world.find(&log.name_at(line, slot, spelling, world)?).ok();
            let nodes: Option<Vec<_>> =
                slots.clone().step_by(log.pattern.width).map(node).collect();
            let mut nodes = nodes.filter(|nodes| nodes.len() > 1)?;
            if nodes.first() == self.problem.goal.as_ref() {
                nodes.reverse();
            }
            self.mark_answer(&Answer::Path { nodes, figures: Default::default() }, true).ok()
        };
        let furthest = |own: &Marking| Reverse((own.is_right(), own.sound().len()));
        [log.spelling, log.spelling.turned()].into_iter().filter_map(marked).min_by_key(furthest)
    }
}

impl Prints {
    fn note_result(&mut self, line: &Line) {
        self.results.push(line.text.to_owned());
        self.other_lines = self.other_lines.saturating_sub(1);
    }
}
