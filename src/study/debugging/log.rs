//! Finds, among a program's prints, the lines that follow its search.

use rustc_hash::FxHashSet;

use super::lines::{Line, Pattern};
use crate::study::follow::Follower;
use crate::study::words::is_among;
use crate::study::{Exercise, written_order};
use crate::world::{Ground, Node, NodeError, World};

/// The lines of the search are picked out on this many at the top.
const SAMPLED_LINES: usize = 5000;
/// The patterns with the most lines are looked at,
const MOST_PATTERNS: usize = 40;
/// and the search is run along this many readings of them.
const MOST_FOLLOWED: usize = 8;

/// Words of a line that only tells where the search is to begin.
const START: &str = "start starting source from inicio origem origen desde 起 从";

/// How the two numbers of a cell are meant, against the way that the world counts.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spelling {
    pub is_swapped: bool,
    pub counts_from_one: bool,
}

impl Spelling {
    pub fn turned(self) -> Self {
        Self { is_swapped: !self.is_swapped, ..self }
    }
}

/// The lines of one print statement, read as the nodes of a search.
pub struct Log<'a> {
    pub pattern: Pattern<'a>,
    pub spelling: Spelling,
    pub lines: Vec<&'a Line<'a>>,
    /// The first node, if the program did not print it.
    pub implied: Option<Node>,
}

impl<'a> Log<'a> {
    /// The reading of the lines that is most like the search.
    pub fn find(lines: &'a [Line<'a>], exercise: &Exercise, ground: &Ground) -> Option<Self> {
        let (problem, sample) = (&exercise.problem, &lines[..lines.len().min(SAMPLED_LINES)]);
        let world = &*problem.world;
        let first = written_order(problem, 1).first().copied();
        let source = problem.used_goal().filter(|_| problem.algorithm.has_labels()).or(first);
        let spellings = [(false, false), (true, false), (false, true), (true, true)];
        let spellings = &spellings[..if world.grid().is_some() { 4 } else { 1 }];
        let mut readings = Vec::new();
        for pattern in Pattern::all(sample, world).into_iter().take(MOST_PATTERNS) {
            for &(is_swapped, counts_from_one) in spellings {
                let log = Self::of(pattern, Spelling { is_swapped, counts_from_one }, sample, None);
                let begins = log.nodes(world).first().copied();
                let begins_right = begins.is_some() && (begins == first || begins == source);
                let joins = |&node: &Node| begins.is_some_and(|next| touches(node, next, ground));
                let log =
                    Self { implied: source.filter(|node| !begins_right && joins(node)), ..log };
                // A bug may scatter the nodes, but seldom changes the first.
                let likeness = log
                    .likeness(world, ground)
                    .filter(|&(near, all)| begins_right || 2 * near >= all);
                if let Some((near, _)) = likeness.filter(|_| !log.is_plain_list(sample)) {
                    readings.push((begins_right, near, log));
                }
            }
        }
        readings.sort_by_key(|&(begins_right, near, _)| {
            std::cmp::Reverse(near << u8::from(begins_right))
        });
        let score = |(begins_right, near, log): &(bool, usize, Self)| {
            let nodes = log.nodes(world);
            let reading = exercise.best_reading(problem, &Follower::new(problem, ground, &nodes));
            let fit = reading.map(|(_, fit)| fit).unwrap_or_default();
            let is_whole = fit.is_whole && nodes.len() >= log.lines.len();
            std::cmp::Reverse((is_whole, *begins_right, fit.matched + near))
        };
        let (.., best) = readings.into_iter().take(MOST_FOLLOWED).min_by_key(score)?;
        Some(Self::of(best.pattern, best.spelling, lines, best.implied))
    }

    /// The one line of a search that never got past its start.
    pub fn of_start_alone(lines: &'a [Line<'a>], exercise: &Exercise) -> Option<Self> {
        let (world, start) = (&*exercise.problem.world, written_order(&exercise.problem, 1));
        let is_visit = |line: &&Line| {
            line.has_words() && !line.tokens.iter().any(|token| is_among(token.text, START))
        };
        let example = lines.iter().rfind(|line| !line.slots.is_empty()).filter(is_visit)?;
        let width = if world.grid().is_some() { 2 } else { 1 };
        let pattern = Pattern { example, slot: 0, width, is_whole: true };
        let log =
            Self { pattern, spelling: Spelling::default(), lines: vec![example], implied: None };
        (!start.is_empty() && log.nodes(world) == start).then_some(log)
    }

    fn of(
        pattern: Pattern<'a>,
        spelling: Spelling,
        all: &'a [Line<'a>],
        implied: Option<Node>,
    ) -> Self {
        Self {
            pattern,
            spelling,
            lines: all.iter().filter(|line| pattern.fits(line)).collect(),
            implied,
        }
    }

    /// What the slots from this one on call a node, in the world's own way.
    pub fn name_at(
        &self,
        line: &Line,
        slot: usize,
        spelling: Spelling,
        world: &World,
    ) -> Option<String> {
        let first = line.slot(slot)?;
        if self.pattern.width == 1 {
            return Some(
                first.node.map_or(first.text.into(), |node| world.name(node)).into_owned(),
            );
        }
        let shift = f64::from(u8::from(spelling.counts_from_one));
        let (a, b) = (first.number? - shift, line.slot(slot + 1)?.number? - shift);
        Some(if spelling.is_swapped { format!("{b},{a}") } else { format!("{a},{b}") })
    }

    /// Each entry's name.
    pub fn names(&self, spelling: Spelling, world: &World) -> Vec<String> {
        let implied = self.implied.map(|node| world.name(node).into_owned());
        let printed = self
            .lines
            .iter()
            .filter_map(|line| self.name_at(line, self.pattern.slot, spelling, world));
        implied.into_iter().chain(printed).collect()
    }

    /// The entries, as far as they are nodes.
    pub fn nodes(&self, world: &World) -> Vec<Node> {
        self.names(self.spelling, world).iter().map_while(|name| world.find(name).ok()).collect()
    }

    /// The same with a cell's numbers the other way round, where a start on the diagonal leaves that open.
    pub fn turned(&self, world: &World) -> Option<Self> {
        let turned = Self { spelling: self.spelling.turned(), lines: self.lines.clone(), ..*self };
        let first = |log: &Self| log.nodes(world).first().copied();
        (self.pattern.width == 2 && first(&turned) == first(self)).then_some(turned)
    }

    /// The same with only the first line for each node.
    pub fn fresh(&self, world: &World) -> Self {
        let (nodes, mut seen) = (self.nodes(world), FxHashSet::from_iter(self.implied));
        let entries = self.lines.iter().zip(&nodes[seen.len()..]);
        let lines = entries.filter(|entry| seen.insert(*entry.1)).map(|entry| *entry.0).collect();
        Self { lines, ..*self }
    }

    /// The error for a line that has a word where its fellows have a node. A name that a program got
    /// wrong must not pass for chatter.
    pub fn misspelt(&self, all: &[Line], world: &World) -> Option<NodeError> {
        let (own, place) = (&self.pattern.example.tokens, self.pattern.node_end() - 1);
        let is_slip = |line: &&Line| {
            let is_alike = |index: usize| match (own.get(index), line.tokens.get(index)) {
                (Some(a), Some(b)) => a.is_like(*b),
                (a, b) => a.is_none() && b.is_none(),
            };
            line.tokens.get(place).is_some_and(|token| token.is_word())
                && (0..place).chain([place + 1]).all(is_alike)
        };
        // After a bare list, a word by itself is chatter, such as "done".
        let onward = all.iter().position(|line| self.pattern.fits(line)).map(|first| &all[first..]);
        let looked_at = onward.filter(|_| place > 0).unwrap_or(self.among_entries(all));
        let slip = looked_at.iter().find(is_slip).filter(|_| self.pattern.width == 1)?;
        world.find(slip.tokens[place].text).err()
    }

    /// The lines from the first entry to the last.
    fn among_entries<'b>(&self, all: &'b [Line<'b>]) -> &'b [Line<'b>] {
        let fits = |line| self.pattern.fits(line);
        let (first, last) = (all.iter().position(fits), all.iter().rposition(fits));
        first.zip(last).map_or(&[], |(first, last)| &all[first..=last])
    }

    /// Whether its lines are rather some of those of a list with several nodes to a line.
    fn is_plain_list(&self, all: &[Line]) -> bool {
        let is_list = |line: &Line| {
            let names = line
                .tokens
                .iter()
                .filter(|token| token.is_slot() && token.number.is_none())
                .count();
            let is_entry =
                self.pattern.fits(line) && names <= 1 && line.slots.len() <= self.pattern.width + 2;
            !line.has_words() && !line.slots.is_empty() && !is_entry
        };
        !self.pattern.example.has_words() && self.among_entries(all).iter().any(is_list)
    }

    /// How many different nodes it has that touch an earlier one, and how many in all. One is no search.
    fn likeness(&self, world: &World, ground: &Ground) -> Option<(usize, usize)> {
        let (mut seen, mut near, mut count) = (FxHashSet::default(), FxHashSet::default(), 0);
        let names = self.names(self.spelling, world);
        for node in names.iter().map_while(|name| world.find(name).ok()) {
            if seen.insert(node) {
                let can_stand = ground.grid().is_none_or(|space| space.fits(node));
                count += usize::from(can_stand && (seen.len() == 1 || near.contains(&node)));
                near.extend(around(node, ground));
            }
        }
        let is_a_search = self.pattern.names_axes() || names.iter().any(|name| *name != names[0]);
        (is_a_search && !seen.is_empty()).then_some((count, seen.len()))
    }
}

fn touches(node: Node, other: Node, ground: &Ground) -> bool {
    around(node, ground).contains(&other)
}

/// A node's neighbours. On a grid those are all the cells around it, since a program's moves may be wrong.
fn around(node: Node, ground: &Ground) -> Vec<Node> {
    let Some(grid) = ground.grid().map(|space| space.grid()) else {
        return ground.exits(node).iter().map(|exit| exit.to).collect();
    };
    let (row, column) = grid.place(node);
    (0..9).filter_map(|n| grid.node_at(row as i64 + n / 3 - 1, column as i64 + n % 3 - 1)).collect()
}
