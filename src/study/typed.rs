//! Reads a list of nodes as a student types it, or as their program prints it.

use super::figures::{Figure, Figures, Total, counts_up};
use super::listing::last_limit;
use super::name_trie::{NameTrie, tokens};
use super::totals::take_totals;
use super::{Answer, AnswerError};
use crate::search::Problem;
use crate::world::{Graph, Grid, Node, NodeError, World, fold};

/// As many names as an error lists.
const MOST_SUGGESTED: usize = 4;
/// Completing a word takes a look at every name, and no reply has more words and marks than this.
const MOST_SHORTENED: usize = 40;

/// What a text can be as one kind of answer.
pub(super) struct Reading {
    /// At least one answer, the likeliest first.
    pub answers: Vec<Answer>,
    /// Whether its shape is that of no other kind.
    pub is_distinct: bool,
}

/// The nodes of a text, and all of its numbers.
#[derive(Default)]
pub(super) struct List {
    pub nodes: Vec<Node>,
    pub figures: Figures,
    /// The numbers in its headings.
    pub headings: Vec<Figure>,
    /// Those that belong to no node.
    pub strays: Vec<Figure>,
}

impl List {
    /// Reads a list, and accounts for the numbers that only count its entries or its lines.
    pub fn read(text: &str, problem: &Problem) -> Result<Self, AnswerError> {
        let (world, mut totals) = (&*problem.world, Vec::new());
        let mut lines = Vec::new();
        for line in without_variable(text).lines() {
            let before = totals.len();
            let line = take_totals(line, world, &mut totals);
            // A sentence may follow the list, to give its totals.
            let is_prose = totals.len() > before
                && !lines.is_empty()
                && !line.contains(char::is_numeric)
                && read_nodes(&[&line], world).is_err();
            lines.extend((!is_prose).then_some(line));
        }
        let mut list = read_nodes(&lines.iter().map(String::as_str).collect::<Vec<_>>(), world)?;
        list.figures.totals = totals;
        if world.grid().is_some() {
            list.add_lettered_ends(text, problem);
        }
        check_headings(&list.headings, Some(list.nodes.len()), problem)?;
        let is_numbered = list.strays.len() == list.nodes.len()
            && counts_up(list.strays.iter().map(|figure| figure.value));
        if is_numbered {
            list.strays.clear();
        }
        Ok(list)
    }

    /// A printed map calls its ends S and G, so a list may begin and end with those.
    fn add_lettered_ends(&mut self, text: &str, problem: &Problem) {
        let mut words =
            tokens(text).map(|(_, word)| word).filter(|word| word.contains(char::is_alphanumeric));
        let is_lettered = |word: Option<&str>, letter: &str| {
            word.is_some_and(|own| own.eq_ignore_ascii_case(letter))
        };
        if is_lettered(words.next(), "S")
            && let Some(start) = problem.start.filter(|start| self.nodes.first() != Some(start))
        {
            self.nodes.insert(0, start);
            self.figures.beside.iter_mut().for_each(|(entry, _)| *entry += 1);
        }
        let has_goal =
            words.any(|word| word == "G") || is_lettered(tokens(text).last().map(|own| own.1), "G");
        self.nodes.extend(problem.goal.filter(|goal| has_goal && !self.nodes.contains(goal)));
    }

    pub fn into_order(self) -> Result<Answer, AnswerError> {
        match self.strays.first() {
            Some(stray) => Err(stray.unchecked()),
            None => Ok(Answer::Order { nodes: self.nodes, figures: self.figures }),
        }
    }

    /// A path may have one number to itself, which is its length.
    pub fn into_path(mut self) -> Result<Answer, AnswerError> {
        if let [first, _, ..] = self.strays[..] {
            return Err(first.unchecked());
        }
        self.figures.totals.extend(self.strays.first().map(|&length| (Total::Length, length)));
        Ok(Answer::Path { nodes: self.nodes, figures: self.figures })
    }

    /// The nodes, where no number can mean anything but the place of one.
    pub fn bare_nodes(self) -> Result<Vec<Node>, AnswerError> {
        let beside = self.figures.beside.iter().filter(|_| !self.figures.number_entries());
        let totals = self.figures.totals.iter().map(|(_, figure)| figure);
        match beside.flat_map(|(_, figures)| figures).chain(totals).chain(&self.strays).next() {
            Some(figure) => Err(figure.unchecked()),
            None => Ok(self.nodes),
        }
    }
}

/// The list in `S = {s, y}`, whose name may be a node's.
fn without_variable(text: &str) -> &str {
    let assigned = text.split_once('=').filter(|(name, list)| {
        name.trim().chars().all(char::is_alphabetic)
            && list.trim_start().starts_with(['{', '[', '⟨'])
    });
    assigned.map_or(text, |(_, list)| list)
}

/// The numbers in headings must count those, or be the number of entries, a depth limit, or part of
/// the name of an end.
pub(super) fn check_headings(
    numbers: &[Figure],
    entries: Option<usize>,
    problem: &Problem,
) -> Result<(), AnswerError> {
    if counts_up(numbers.iter().map(|figure| figure.value)) {
        return Ok(());
    }
    let ends = [problem.start_on(&problem.ground()), problem.goal].into_iter().flatten();
    let names: Vec<_> = ends.map(|end| problem.world.name(end)).collect();
    let mut known: Vec<f64> = names.iter().flat_map(|n| numbers_in(n)).map(|n| n.value).collect();
    known.extend(entries.map(|count| count as f64));
    known.extend(last_limit(problem).map(f64::from));
    match numbers.iter().find(|figure| !known.contains(&figure.value)) {
        Some(figure) => Err(figure.unchecked()),
        None => Ok(()),
    }
}

/// The whole numbers that stand by themselves in a text.
pub(super) fn numbers_in(text: &str) -> impl Iterator<Item = Figure> {
    let numbers = tokens(text).filter(|(_, token)| is_number(token));
    numbers.filter_map(|(_, token)| Some(Figure::split(token)?.0))
}

/// At least one node, and the numbers among them.
fn read_nodes(lines: &[&str], world: &World) -> Result<List, AnswerError> {
    if lines.iter().any(|line| line.contains('∞')) && world.find("∞").is_err() {
        return Err(AnswerError::Unchecked("∞".to_owned()));
    }
    let lines = lines.iter().flat_map(|line| {
        // Each round of a search may have its heading on one line.
        let has_several = line.matches([':', '：']).nth(1).is_some();
        line.split(move |sign| sign == '\n' || has_several && [';', '；', '|'].contains(&sign))
    });
    let lines = without_numbering(lines.filter(|line| !line.trim().is_empty()).collect());
    let list = match world {
        World::Grid(_) => read_cells(&lines, world),
        World::Graph(graph) => NameTrie::new(graph, &lines).read(&lines, world),
    }?;
    if list.nodes.is_empty() { Err(AnswerError::Empty) } else { Ok(list) }
}

/// Nodes typed by hand, where the beginning of a name will do if it begins no other. A program's
/// output is never read this way, since a name that it got wrong must not pass for another.
pub(super) fn read_shortened(text: &str, world: &World) -> Result<Vec<Node>, AnswerError> {
    let whole = read_nodes(&[text], world).and_then(List::bare_nodes);
    let (Err(AnswerError::Entry(NodeError::Unknown { .. })), Some(graph)) = (&whole, world.graph())
    else {
        return whole;
    };
    if tokens(text).count() > MOST_SHORTENED {
        return whole;
    }
    let find = |text: &str| match completed(text, graph) {
        Some(Ok(node)) => Ok(node),
        // A whole name wins over the longer ones that it begins.
        Some(several) => world.find(text).or(several),
        None => world.find(text),
    };
    let mut nodes = Vec::new();
    let entries = text.split([',', '，', '、', ';', '→', '>', '\n']);
    for entry in entries.map(|entry| entry.trim_matches([' ', '-'])).filter(|e| !e.is_empty()) {
        // A space may stand inside a name, or between two.
        let found = match find(entry) {
            Err(NodeError::Unknown { .. }) => entry.split_whitespace().map(find).collect(),
            found => found.map(|node| vec![node]),
        };
        nodes.extend(found.map_err(AnswerError::Entry)?);
    }
    Ok(nodes)
}

/// The node whose name or label `text` begins, unless it begins none.
fn completed(text: &str, graph: &Graph) -> Option<Result<Node, NodeError>> {
    let typed = fold(text);
    // Whoever types 1 does not mean 12.
    let splits_number =
        |rest: &str| typed.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
    let begins = |name| fold(name).strip_prefix(&typed).is_some_and(|rest| !splits_number(rest));
    let begun = graph.nodes().filter(|&node| begins(graph.name(node)) || begins(graph.label(node)));
    match begun.take(MOST_SUGGESTED).collect::<Vec<_>>()[..] {
        [] => None,
        [node] => Some(Ok(node)),
        ref several => {
            let fits = several.iter().map(|&node| graph.label(node).to_owned()).collect();
            Some(Err(NodeError::Ambiguous { given: text.to_owned(), fits }))
        }
    }
}

/// Takes `1.`, `2)` or `3:` off the front of lines that count up from 0 or 1, under any headings.
pub(super) fn without_numbering(mut lines: Vec<&str>) -> Vec<&str> {
    fn split(line: &str) -> Option<(usize, &str)> {
        let (number, rest) = line.split_once(['.', ')', ':', '、', '：', '．', '）'])?;
        Some((number.trim().parse().ok()?, rest)).filter(|_| !rest.trim().is_empty())
    }
    let headings = lines.iter().take_while(|line| split(line).is_none()).count();
    let numbered: Option<Vec<_>> = lines[headings..].iter().map(|line| split(line)).collect();
    let counts = |rows: &Vec<(usize, &str)>| {
        rows.len() > 1 && rows[0].0 <= 1 && rows.windows(2).all(|two| two[0].0 + 1 == two[1].0)
    };
    if let Some(rows) = numbered.filter(counts) {
        lines.splice(headings.., rows.into_iter().map(|(_, rest)| rest));
    }
    lines
}

fn read_cells(lines: &[&str], world: &World) -> Result<List, NodeError> {
    let (mut cells, mut first, mut figures) = (Vec::new(), None::<String>, Figures::default());
    let mut headings = Vec::new();
    for line in lines {
        let line = fold(line);
        let heading = line.split_once(':').filter(|(words, _)| words.contains(char::is_alphabetic));
        headings.extend(heading.into_iter().flat_map(|(words, _)| numbers_in(words)));
        let line = heading.map_or(&line[..], |(_, rest)| rest);
        let mut read = 0;
        for (at, token) in tokens(line).filter(|(_, token)| is_number(token)) {
            if at < read {
                continue;
            }
            // A dash is a sign in `(-1,0)`, and joins two cells in `0,0-0,1`.
            let before = line[..at].strip_suffix('-');
            let signed = before.is_some_and(|text| !text.ends_with(char::is_numeric));
            read = at + token.len() + decimals_of_metres(&line[at + token.len()..], world);
            let (number, rest) = (&line[at - usize::from(signed)..read], &line[read..]);
            let Some(first) = first.take() else {
                first = Some(number.to_owned());
                continue;
            };
            let follows_one = figures.beside.last().is_some_and(|last| last.0 + 1 == cells.len());
            if let Some((beside, rest)) = figures_after_cell(rest, follows_one) {
                figures.beside.push((cells.len(), beside));
                read = line.len() - rest.len();
            }
            cells.push(world.find(&format!("{first},{number}"))?);
        }
    }
    if let Some(alone) = first {
        cells = vec![world.find(&alone)?];
    }
    Ok(List { nodes: cells, figures, headings, strays: Vec::new() })
}

/// The length of the point and the decimals that `rest` begins with, where places are in metres.
pub(super) fn decimals_of_metres(rest: &str, world: &World) -> usize {
    let decimals =
        rest.strip_prefix('.').filter(|_| world.grid().and_then(Grid::scale_in_use).is_some());
    decimals.map_or(0, |text| 1 + text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The numbers in `0,1 (1.41)` or `(0,1): 1.41`, and the rest. `(1,41)` is the next cell, unless
/// the entry before had a number too.
fn figures_after_cell(text: &str, follows_one: bool) -> Option<(Vec<Figure>, &str)> {
    let text = text.trim_start_matches([')', ']', '"', '\'', ' ']);
    let (figures, rest) = match text.strip_prefix([':', '=']) {
        Some(text) => {
            Figure::split(text.trim_start()).map(|(figure, rest)| (vec![figure], rest))?
        }
        None => Figure::bracketed(text)?,
    };
    let taken = &text[..text.len() - rest.len()];
    let could_be_cell = (taken.contains(',') || figures.len() == 2) && !taken.contains(['+', 'g']);
    (follows_one || !could_be_cell).then_some((figures, rest))
}

pub(super) fn is_number(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}
