//! DIMACS graphs: `p sp 5 6`, then one-way arcs `a 1 2 7` or two-way edges `e 1 2`.

use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::lines::opening;
use crate::formats::common::number::whole;
use crate::formats::common::source::Source;
use crate::formats::{Fault, Format, ReadError, Reading, Remark, Wanted};
use crate::world::{Limit, Node};

fn is_note(line: &str) -> bool {
    matches!(line.as_bytes(), [] | [b'c'] | [b'c', b' ' | b'\t', ..] | [b'#' | b'%', ..])
}

/// The counts of nodes and edges in the problem line.
fn problem(line: &str) -> Option<(usize, usize)> {
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["p", kind, nodes, edges] if kind.len() > 1 => whole(nodes).zip(whole(edges)),
        _ => None,
    }
}

pub fn fits(text: &str) -> bool {
    opening(text).find(|line| !is_note(line)).and_then(problem).is_some()
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let mut lines = text.lines().map(str::trim_ascii).filter(|line| !is_note(line));
    let mut builder = Builder::new(source, Format::Edges);
    let header = lines.next().unwrap_or_default();
    builder.place = header;
    let (nodes, stated) = problem(header).ok_or_else(|| builder.error(Wanted::Dimacs))?;
    source.options.room.check(Limit::Edges, stated).map_err(|limit| builder.error(limit))?;
    // The format numbers from 1, but some files use 0.
    let names_zero =
        |line: &str| line.split_ascii_whitespace().skip(1).take(2).any(|word| word == "0");
    let first = usize::from(!lines.clone().any(|line| !line.starts_with('n') && names_zero(line)));
    builder.number_nodes(first, nodes)?;

    let (mut ends, mut skipped, mut edges, mut arcs) = ([None, None], Vec::new(), 0, None);
    for line in lines {
        builder.place = line;
        let mut words = line.split_ascii_whitespace();
        let node = |word: Option<&str>| {
            let word = word.ok_or_else(|| source.error(line, Wanted::Dimacs))?;
            let index = whole(word).and_then(|number| number.checked_sub(first));
            let node = index.filter(|&index| index < nodes).map(|index| index as Node);
            node.ok_or_else(|| source.error(line, Fault::UnknownNode(word.to_owned())))
        };
        match (words.next(), words.next(), words.next(), words.next_back()) {
            // In a flow problem the cost comes last, after the capacities.
            (Some(kind @ ("a" | "e")), from, to, cost) => {
                let way = match kind {
                    "a" => *arcs.get_or_insert_with(|| {
                        if source.may_interpret() { Way::One } else { Way::Unsaid }
                    }),
                    _ => Way::Both,
                };
                let cost = cost.map(|cost| builder.cost(cost)).transpose()?;
                builder.edge([node(from)?, node(to)?], cost, way)?;
                edges += 1;
            }
            (Some("n"), name, Some(end @ ("s" | "t")), None) => {
                ends[usize::from(end == "t")] = Some(node(name)?);
            }
            // Weights and positions of nodes, and the parameters of a generator.
            (Some("n" | "v" | "d" | "x"), ..) => skipped.push(line),
            _ => return Err(builder.error(Wanted::Dimacs)),
        }
    }
    // Some files count each two-way edge from both its ends, and list it from one.
    if edges != stated && edges * 2 != stated && edges != stated * 2 {
        return Err(source.error(header, Fault::Count { nodes, edges }));
    }
    source.skip(skipped.into_iter());
    let [start, goal] = ends;
    let name = |node: Node| (node as usize + first).to_string();
    if let Some(start) = start {
        source.remark(Remark::EndNodes(name(start), goal.map(name)));
    }
    Ok(Reading { start, goal, ..builder.finish()? })
}
