//! Marks the distances that a program prints beside its nodes.

use rustc_hash::FxHashMap;

use super::Prints;
use super::lines::Line;
use super::log::Log;
use crate::lesson::Lesson;
use crate::study::figures::counts_up;
use crate::study::kinds::{distance, to_end};
use crate::study::words::{DISTANCE, is_among};
use crate::study::{Answer, AnswerError, Exercise, Figure, Figures, Marking, What};
use crate::world::{Ground, Node};

/// What a variable that holds a distance may be called, besides that.
const VARIABLES: &str =
    "d depth level cost g f wave label custo costo profundidade profundidad nivel 价 度";
/// These name a distance or a counter.
const STEPS: &str = "steps passos pasos";

impl Exercise {
    /// The marking of the distances beside a right order, if they are wrong.
    pub(super) fn mark_numbers(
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
            let figure = Figure::split(&format!("{number:.*}", decimals(line)))?.0;
            Some((index + skipped, vec![figure]))
        };
        let beside = shifted.clone().zip(&log.lines).enumerate().filter_map(entry).collect();
        let answer = Answer::Order {
            nodes: nodes.to_vec(),
            figures: Figures { beside, totals: Vec::new() },
        };
        let marking = self.mark_answer(&answer, false);
        let agrees = |(number, &node): (f64, &Node)| {
            distance(&ended, node).is_some_and(|right| (right - number).abs() < 0.1)
        };
        let agreeing = shifted.zip(&nodes[skipped..]).filter(|&pair| agrees(pair)).count();
        let (is_meant, is_a_counter) =
            (2 * agreeing > typed.len(), counts_up(typed.iter().copied()));
        match marking {
            Ok(marking) if marking.is_right() || is_named || is_meant && !is_a_counter => {
                prints.note_distance(log, slot);
                Ok(Some(marking).filter(|marking| !marking.is_right()))
            }
            _ if is_named || is_a_counter => Ok(None),
            _ => Err(AnswerError::Unchecked(
                log.example().slot(slot).map_or("", |own| own.text).to_owned(),
            )),
        }
    }

    /// Marks lines such as `distance to B is 3` or `dist[B] = 3`, which may come in any order. Of
    /// several for one node, the last counts.
    pub(super) fn mark_stated_distances(
        &self,
        lesson: &Lesson,
        log: &Log,
        prints: &mut Prints,
    ) -> Option<Marking> {
        let (line, slot) = (log.pattern.example, log.pattern.slot + log.pattern.width);
        let word = line.tokens.iter().position(|token| is_among(token.text, DISTANCE))?;
        let is_about_node = word < line.slots[log.pattern.slot]
            && line.slots.len() == slot + 1
            && line.slot(slot)?.number.is_some();
        if !is_about_node || !What::Distances.suits(&self.problem) {
            return None;
        }
        let names = log.names(log.spelling, &self.problem.world);
        let (mut places, mut entries) = (FxHashMap::default(), Vec::new());
        for (name, line) in names[usize::from(log.implied.is_some())..].iter().zip(&log.lines) {
            let place = *places.entry(name).or_insert(entries.len());
            entries.resize(entries.len().max(place + 1), String::new());
            entries[place] = format!("{name} = {}", line.slot(slot).map_or("∞", |own| own.text));
        }
        let marking =
            self.check_plainly(lesson, Some(What::Distances), &entries.join("\n")).ok()?;
        prints.note_distance(log, slot);
        prints.implied = None;
        Some(marking)
    }
}

impl Prints {
    fn note_distance(&mut self, log: &Log, slot: usize) {
        self.distance = log.example().slot(slot).map(|own| own.text.to_owned());
        self.has_other_numbers = log.example().slots.len() > log.pattern.width + 1;
    }
}

impl Log<'_> {
    /// The slot of a number that is called a distance, or else of the one that follows the node with
    /// no name, and whether it has a name.
    fn distance_slot(&self) -> Option<(usize, bool)> {
        let (line, after) = (self.pattern.example, self.pattern.slot + self.pattern.width);
        let is_number = |slot: usize| line.slot(slot).is_some_and(|own| own.number.is_some());
        let mut others =
            (0..line.slots.len()).filter(|slot| !(self.pattern.slot..after).contains(slot));
        let always_grows =
            |slot| self.lines.iter().map(|line| line.slot(slot)?.number).is_sorted_by(|a, b| a < b);
        let is_named = |&slot: &usize| {
            let is = |list| line.label(slot).is_some_and(|word| is_among(word, list));
            is_number(slot) && (is(DISTANCE) || is(VARIABLES) || is(STEPS) && !always_grows(slot))
        };
        let between = || &line.tokens[self.pattern.node_end()..line.slots[after]];
        let is_alone = line.slots.len() == after + 1
            && is_number(after)
            && between().iter().all(|own| !own.is_word() && own.text != "[");
        others.find(is_named).map(|slot| (slot, true)).or(is_alone.then_some((after, false)))
    }
}
