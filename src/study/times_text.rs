//! Times as textbooks label them, rewritten in the plain form `u 1/8`.

use std::collections::BTreeMap;

use super::name_trie::{NameTrie, tokens};
use super::typed::is_number;
use super::words::is_among;
use crate::world::{Node, World};

/// The labels of the discovery time, and of the finish time. Chinese ones are their last signs too.
const LABELS: [&str; 2] = [
    "d pre in start discovered discovery descoberto descoberta descubierto descubrimiento 发现 现",
    "f post out end finished finish terminado termino fin 完成 成",
];
const PARENT: &str = "parent p pi π pai padre 父节点";

/// The times in a text that labels each one, and the parents if it is a table with a row of those.
pub(super) fn labelled_times(text: &str, world: &World) -> Option<(String, Option<String>)> {
    table(text, world).or_else(|| Some((assignments(text, world)?, None)))
}

fn side_of(word: &str) -> Option<usize> {
    LABELS.iter().position(|labels| is_among(word, labels))
}

/// Reads `u.d = 1`, `f[u] = 8` and `u: f=8, d=1`.
fn assignments(text: &str, world: &World) -> Option<String> {
    let trie = NameTrie::new(world.graph().filter(|_| text.contains('='))?, &[text]);
    let mut times: BTreeMap<Node, [Option<&str>; 2]> = BTreeMap::new();
    let (mut node, mut side, mut read) = (None, None::<usize>, 0);
    for (at, word) in tokens(text) {
        let after = text[at + word.len()..].trim_start();
        if at < read || !word.contains(char::is_alphanumeric) {
            continue;
        }
        if is_number(word) && text[..at].trim_end().ends_with('=') {
            let earlier = times.entry(node?).or_default()[side.take()?].replace(word);
            earlier.is_none().then_some(())?;
        } else if let Some(own) = side_of(word).filter(|_| after.starts_with(['=', '[', '('])) {
            side = Some(own);
        } else if let Some((named, length)) = trie.name_at(&text[at..], false, world).ok()? {
            (node, read) = (Some(named), at + length);
        } else if node.is_some() || is_number(word) {
            // Only a heading may have other words.
            return None;
        }
    }
    let entry = |(&node, [entered, left]): (&Node, &[Option<&str>; 2])| {
        Some(format!("{} {}/{}\n", world.name(node), (*entered)?, (*left)?))
    };
    times.iter().map(entry).collect::<Option<String>>().filter(|plain| !plain.is_empty())
}

/// Reads a row of names over a row for each time.
fn table(text: &str, world: &World) -> Option<(String, Option<String>)> {
    let mut rows = text.lines().filter(|line| line.contains(char::is_alphanumeric)).map(cells);
    let (names, mut values): (_, [Option<Vec<&str>>; 3]) = (rows.next()?, Default::default());
    for row in rows {
        let (label, rest) = row.split_first()?;
        let label = label.trim_end_matches([':', '：']);
        let place = side_of(label).or_else(|| is_among(label, PARENT).then_some(2))?;
        values[place].replace(rest.to_vec()).is_none().then_some(())?;
    }
    let [Some(entered), Some(left), parents] = values else { return None };
    // The row of names may have a label too.
    let names = &names[names.len().checked_sub(entered.len()).filter(|&extra| extra <= 1)?..];
    let is_whole =
        left.len() == names.len() && parents.as_ref().is_none_or(|row| row.len() == names.len());
    (is_whole && names.iter().all(|name| world.find(name).is_ok())).then_some(())?;
    let times = names
        .iter()
        .zip(entered.iter().zip(left))
        .map(|(name, (a, b))| format!("{name} {a}/{b}\n"));
    let pairs = |row: Vec<&str>| {
        names.iter().zip(row).map(|(name, own)| format!("{name}: {own}\n")).collect()
    };
    Some((times.collect(), parents.map(pairs)))
}

fn cells(line: &str) -> Vec<&str> {
    let marks: &[char] = if line.contains(['|', '\t']) { &['|', '\t'] } else { &[' ', ',', ';'] };
    line.split(marks).map(str::trim).filter(|cell| !cell.is_empty()).collect()
}
