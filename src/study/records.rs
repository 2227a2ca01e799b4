//! Reads the answers that say something about each node or edge: distances, parents, times and
//! classes.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::figures::Figure;
use super::kinds::spanning_forest;
use super::name_trie::{NameTrie, tokens};
use super::scanner::Scanner;
use super::table::table_marks;
use super::typed::{Reading, check_headings, numbers_in, without_numbering};
use super::words::class_named;
use super::{Answer, AnswerError, Distance, What};
use crate::search::Problem;
use crate::world::{Node, World};

/// After the colon of a heading come none, or at least this many words and marks.
const FEWEST_AFTER_HEADING: usize = 3;

type Records<T> = Vec<(Node, T)>;

/// Reads a text as `what`, which is no list of nodes.
pub(super) fn read(what: What, text: &str, problem: &Problem) -> Result<Reading, AnswerError> {
    let (text, world) = (without_fields(text.nfkc().collect()), &*problem.world);
    let trie = world.graph().map(|graph| NameTrie::new(graph, &[&text]));
    let scanner = Scanner { rest: "", world, trie: trie.as_ref(), is_row: false };
    if what == What::Distances
        && let Some(table) = distance_table(&text, scanner, problem)
    {
        return Ok(Reading { answers: vec![table], is_distinct: true });
    }
    let text = without_headings(&text, scanner, what, problem)?;
    let scanner = scanner.on(&text);
    match what {
        What::Distances => distances(scanner),
        What::Parents => parents(scanner, problem),
        What::Times => {
            let times = |scanner: &mut Scanner| scanner.times().ok_or(AnswerError::Form(what));
            let answers = layouts(scanner, times)?.into_iter().map(Answer::Times).collect();
            Ok(Reading { answers, is_distinct: text.contains('/') })
        }
        _ => edges(scanner),
    }
}

/// Takes `t.d = 8` for `t = 8`, and so for a parent.
fn without_fields(text: String) -> String {
    let fields = [".d", ".π", ".pi", ".p", ".parent"];
    fields.iter().fold(text, |text, field| {
        text.replace(&format!("{field}="), "=").replace(&format!("{field} ="), " =")
    })
}

fn without_headings(
    text: &str,
    scanner: Scanner,
    what: What,
    problem: &Problem,
) -> Result<String, AnswerError> {
    let mut lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if !scanner.has_numerals() {
        lines = without_numbering(lines);
    }
    let mut numbers = Vec::new();
    for line in &mut lines {
        let Some((heading, rest)) = line.split_once(':') else { continue };
        let after = tokens(rest).take(FEWEST_AFTER_HEADING).count();
        let names_class = || tokens(heading).any(|(_, word)| class_named(word).is_some());
        if [0, FEWEST_AFTER_HEADING].contains(&after)
            && scanner.on(heading).has_other_word()
            && !(what == What::Edges && names_class())
        {
            numbers.extend(numbers_in(heading));
            *line = rest;
        }
    }
    check_headings(&numbers, None, problem)?;
    Ok(lines.join("\n"))
}

/// Each node followed by its value.
fn listed<'a, T>(
    mut scanner: Scanner<'a>,
    mut value: impl FnMut(&mut Scanner<'a>, &'a str) -> Result<T, AnswerError>,
) -> Result<Records<T>, AnswerError> {
    let mut records = Vec::new();
    while let Some((node, gap)) = scanner.node()? {
        records.push((node, value(&mut scanner, gap)?));
    }
    if records.is_empty() { Err(AnswerError::Empty) } else { Ok(records) }
}

/// A row of values under a row of names, or alone with one for each node of a graph, as the nodes
/// were given or by name.
fn rows<'a, T: Clone>(
    scanner: Scanner<'a>,
    value: impl Fn(&mut Scanner<'a>) -> Result<T, AnswerError>,
) -> Vec<Records<T>> {
    let row = |nodes: Vec<Node>, text| {
        let mut scanner = Scanner { is_row: true, ..scanner.on(text) };
        let records = nodes.into_iter().map(|node| Some((node, value(&mut scanner).ok()?)));
        records.collect::<Option<Records<T>>>().filter(|_| scanner.is_at_end())
    };
    let mut readings = Vec::new();
    if let Some((names, values)) = scanner.rest.split_once('\n')
        && let Ok(names) = listed(scanner.on(names), |_, _| Ok(()))
        && names.len() > 2
    {
        readings.extend(row(names.into_iter().map(|(node, ())| node).collect(), values));
    }
    if let World::Graph(graph) = scanner.world
        && let Some(records) = row(graph.nodes().collect(), scanner.rest)
    {
        readings.extend(row(graph.nodes_by_name(), scanner.rest));
        readings.push(records);
    }
    readings
}

/// Every way to read the text as a value for each of some nodes, the likeliest first.
fn layouts<'a, T: Clone>(
    scanner: Scanner<'a>,
    value: impl Fn(&mut Scanner<'a>) -> Result<T, AnswerError>,
) -> Result<Vec<Records<T>>, AnswerError> {
    let mut readings = rows(scanner, &value);
    match listed(scanner, |scanner, _| value(scanner)) {
        Ok(records) => readings.push(records),
        Err(error) if readings.is_empty() => return Err(error),
        Err(_) => {}
    }
    Ok(readings)
}

fn distances(scanner: Scanner) -> Result<Reading, AnswerError> {
    type Value = Result<(Option<Figure>, Option<Node>), AnswerError>;
    let figure =
        |scanner: &mut Scanner| scanner.distance().ok_or(AnswerError::Form(What::Distances));
    let alone = |scanner: &mut Scanner| -> Value { Ok((figure(scanner)?, None)) };
    let with_parent =
        |scanner: &mut Scanner| -> Value { Ok((figure(scanner)?, scanner.parent_beside()?)) };
    let has_parents = |readings: &Vec<Records<(_, Option<Node>)>>| {
        readings[0].iter().any(|(_, (_, parent))| parent.is_some())
    };
    // Where names are numbers, only a colon tells a parent in brackets from the next node.
    let readings = match (layouts(scanner, alone), layouts(scanner, with_parent)) {
        (Ok(_), Ok(with)) if has_parents(&with) && scanner.rest.contains(':') => with,
        (alone, with) => alone.or(with)?,
    };
    let values = || readings[0].iter().map(|(_, (figure, _))| figure);
    // A dash may also stand between the levels of an order.
    let has_unreachable =
        values().any(Option::is_none) && !(scanner.has_numerals() && scanner.rest.contains('-'));
    let is_distinct = values().any(Option::is_some) && (has_unreachable || has_parents(&readings));
    let answer = |records: Records<_>| {
        let distance = |(node, (figure, parent))| Distance { node, figure, parent };
        Answer::Distances(records.into_iter().map(distance).collect())
    };
    Ok(Reading { answers: readings.into_iter().map(answer).collect(), is_distinct })
}

/// A grid's distances in the grid's own shape. An obstacle may hold any mark.
fn distance_table(text: &str, scanner: Scanner, problem: &Problem) -> Option<Answer> {
    let marks = table_marks(text, problem.world.grid()?)?;
    let distance = |node: Node| {
        let mut scanner = Scanner { is_row: true, ..scanner.on(marks[node as usize]) };
        Distance { node, figure: scanner.distance().flatten(), parent: None }
    };
    Some(Answer::Distances(problem.ground().places().map(distance).collect()))
}

fn parents(scanner: Scanner, problem: &Problem) -> Result<Reading, AnswerError> {
    let form = || AnswerError::Form(What::Parents);
    let in_rows = rows(scanner, |scanner| Ok(scanner.parent()?.ok_or_else(form)?.0));
    let (mut gaps, mut joints) = (Vec::new(), FxHashSet::default());
    let pairs = listed(scanner, |scanner, gap| {
        let (other, joint) = scanner.parent()?.ok_or_else(form)?;
        gaps.push(gap);
        joints.insert(joint);
        Ok(other)
    });
    let mut readings = match pairs {
        Ok(pairs) if joints.iter().any(|joint| joint.contains([':', '='])) => vec![pairs],
        Ok(pairs) => orientations(pairs, problem),
        Err(error) if in_rows.is_empty() => return Err(error),
        Err(_) => Vec::new(),
    };
    // Pairs look like nothing else if what joins two nodes never stands between two pairs.
    let is_distinct = !readings.is_empty()
        && gaps.len() > 1
        && gaps[1..].iter().all(|gap| !joints.contains(gap))
        && !joints.contains("");
    readings.extend(in_rows);
    Ok(Reading { answers: readings.into_iter().map(Answer::Parents).collect(), is_distinct })
}

/// Pairs with the child first, with the parent first, or where edges are two-way with either first.
/// The reading that gives the most nodes a parent leads.
fn orientations(pairs: Records<Option<Node>>, problem: &Problem) -> Vec<Records<Option<Node>>> {
    let start = problem.start.or_else(|| problem.start_on(&problem.ground()));
    let turned = |&(first, second): &(Node, Option<Node>)| match second {
        Some(second) => (second, Some(first)),
        None => (first, None),
    };
    let mut readings = vec![pairs.iter().map(turned).collect(), pairs.clone()];
    if problem.world.graph().is_none_or(|graph| !graph.is_directed()) {
        let edges = pairs.iter().filter_map(|&(first, second)| Some([first, second?]));
        let parents =
            spanning_forest(problem.world.size(), &edges.collect::<Vec<_>>(), true, start);
        let oriented = |pair: &(Node, Option<Node>)| match parents[pair.0 as usize] == pair.1 {
            true => *pair,
            false => turned(pair),
        };
        readings.push(pairs.iter().map(oriented).collect());
    }
    readings.sort_by_cached_key(|records: &Records<Option<Node>>| {
        let children = records.iter().map(|record| record.0).filter(|&node| Some(node) != start);
        std::cmp::Reverse(children.collect::<FxHashSet<_>>().len())
    });
    readings
}

/// Edges under the names of their classes, or each followed by its class.
fn edges(mut scanner: Scanner) -> Result<Reading, AnswerError> {
    let form = || AnswerError::Form(What::Edges);
    let mut heading = scanner.class_heading();
    let (mut edges, mut is_distinct) = (Vec::new(), true);
    loop {
        while heading.is_some()
            && let Some(class) = scanner.class_heading()
        {
            heading = Some(class);
        }
        let Some((from, _)) = scanner.node()? else { break };
        let (to, joint) = scanner.node()?.ok_or_else(form)?;
        let class = match heading {
            Some(class) => class,
            None => {
                let (class, word, gap) = scanner.class().ok_or_else(form)?;
                is_distinct &= word.len() > 1 || gap != joint;
                class
            }
        };
        edges.push((from, to, class));
    }
    if edges.is_empty() && heading.is_none() {
        return Err(AnswerError::Empty);
    }
    Ok(Reading { answers: vec![Answer::Edges(edges)], is_distinct })
}
