//! Finding what parts a node from its neighbours, which shows that a text is an adjacency list.

use rustc_hash::FxHashSet;

use super::lists::{is_pair, pieces};
use crate::formats::links::joints;
use crate::formats::names::is_numbered;
use crate::formats::number::{entry, is_digits, is_number, unquoted};
use crate::formats::prose::{Style, has_title_word, is_mentioned, mostly};

/// What stands between a node and its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Divider {
    Colon,
    Arrow,
    /// Only a space, with each neighbour written as `name,cost`.
    Space,
}

impl Divider {
    pub fn of(lines: &[&str], is_chosen: bool) -> Option<Self> {
        // A YAML item or a lone name says nothing either way.
        let is_item = |line: &&&str| {
            line.trim_start().starts_with("- ") || line.trim().chars().all(char::is_alphabetic)
        };
        let lines: Vec<&str> = lines.iter().filter(|line| !is_item(line)).copied().collect();
        let rows = |divider: Self| -> Vec<(&str, &str)> {
            lines.iter().filter_map(|line| divider.split(line)).collect()
        };
        let fits = |divider: Self| mostly(&lines, |line| divider.split(line).is_some());
        // `A B: 5` and `A-B: 5` are edges, and so is `a:1,b:2`.
        let is_edge = |(head, tail): &(&str, &str)| {
            (head.contains([' ', '-']) && is_number(tail))
                || (head.contains('-') && tail.contains('-'))
        };
        let is_list = |(index, row): (usize, &(&str, &str))| {
            !is_edge(row)
                && (index > 0 || !Self::Colon.is_title(lines[0], &lines[1..]) || lines.len() == 1)
        };
        let colons = rows(Self::Colon);
        let has_title = lines.first().is_some_and(|line| Self::Colon.split(line).is_none());
        if !is_chosen && is_matrix(&colons) {
            None
        } else if fits(Self::Colon) && (usize::from(has_title)..).zip(&colons).any(is_list) {
            Some(Self::Colon)
        } else if fits(Self::Arrow) && (is_chosen || are_lists(&rows(Self::Arrow))) {
            Some(Self::Arrow)
        } else {
            let has_pairs = |row: &(&str, &str)| !row.1.is_empty();
            let rows = rows(Self::Space);
            (rows.len() * 4 >= lines.len() * 3 && mostly(&rows, has_pairs)).then_some(Self::Space)
        }
    }

    /// Whether a line above others is a title or a count, even if it has a colon.
    pub fn is_title(self, line: &str, below: &[&str]) -> bool {
        let Some((head, tail)) = self.split(line) else { return true };
        if self == Self::Space && tail.is_empty() && head.parse() == Ok(below.len()) {
            return true;
        }
        let last = below.iter().rev().find_map(|line| self.split(line)).map_or("", |row| row.0);
        let words =
            || tail.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(20);
        let is_unlike =
            |word: &str| Style::of(word).is_word() && Style::of(word) != Style::of(last);
        let is_apart = !words().any(|word| is_mentioned(word, below));
        !is_mentioned(head, below)
            && (has_title_word(head)
                || is_apart && (words().any(is_unlike) || is_numbered(head) && !is_numbered(last)))
    }

    /// A line's node, and the text of its neighbours.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let line = line.trim();
        let (head, tail) = match self {
            Self::Colon => {
                let name_end =
                    line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |at| at + 2);
                let colon = name_end + line[name_end..].find(':')?;
                let rest = &line[name_end..colon];
                let is_name =
                    !rest.contains([',', ';', '{', '>', '→']) && !rest.trim().contains('\t');
                is_name.then_some((&line[..colon], &line[colon + 1..]))?
            }
            Self::Arrow => match &joints(line)[..] {
                [joint] if joint.forwards => (&line[..joint.at.start], &line[joint.at.end..]),
                _ => return None,
            },
            Self::Space => {
                let (head, tail) = line.split_once([' ', '\t']).unwrap_or((line, ""));
                (!head.contains([',', ';']) && tail.split_whitespace().all(is_pair))
                    .then_some((head, tail))?
            }
        };
        Some((unquoted(head), tail.trim())).filter(|(head, _)| !head.is_empty())
    }
}

/// Whether the rows are those of a matrix, such as `A: 0 5 1`.
fn is_matrix(rows: &[(&str, &str)]) -> bool {
    rows.len() > 1
        && rows.iter().enumerate().all(|(index, (head, tail))| {
            let entries: Vec<_> = tail.split_whitespace().map(entry).collect();
            !is_number(head) && entries.len() == rows.len() && entries[index] == Some(0.0)
        })
}

/// Whether what follows the arrows are lists of neighbours, rather than one node and its cost.
fn are_lists(rows: &[(&str, &str)]) -> bool {
    let is_short = |word: &&str| !Style::of(word).is_word();
    let items = |tail| {
        let words = pieces(tail, &[',', ' ', '\t']);
        if words.iter().all(is_short) { words } else { pieces(tail, &[',']) }
    };
    let lists: Vec<_> = rows.iter().map(|row| items(row.1)).collect();
    let heads: FxHashSet<&str> = rows.iter().map(|row| row.0).collect();
    let has_numbered_nodes = heads.iter().all(|head| is_digits(head));
    let is_list = |list: &Vec<&str>| match &list[..] {
        [_] => false,
        [_, second] if is_number(second) => {
            has_numbered_nodes && lists.iter().any(|l| l.len() != 2)
        }
        [first, second] => Style::of(first) == Style::of(second),
        _ => true,
    };
    let has_costs =
        lists.iter().any(|list| list.len() == 2 && is_number(list[1])) && !has_numbered_nodes;
    heads.len() == rows.len()
        && (rows.iter().any(|row| row.1.starts_with(['[', '{']))
            || !has_costs
                && lists.iter().any(is_list)
                && lists.iter().any(|list| !list.is_empty() && lists.len() > 1 || list.len() > 1))
}
