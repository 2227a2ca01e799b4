//! Adjacency lists with a node to a line: `A: B C`, `A -> B(5), C(2)`, `1  80,982  163,8164`.

use rustc_hash::FxHashSet;

use super::builder::{Builder, Way};
use super::links::{is_numbered, joints, name_and_cost};
use super::number::{entry, is_digits, is_number, number, unquoted};
use super::prose::{Style, beginnings, has_title_word, is_mentioned, mostly, sample};
use super::source::Source;
use super::{Fault, Format, ReadError, Reading, Wanted};

/// What stands between a node and its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Divider {
    Colon,
    Arrow,
    /// Only a space, with each neighbour written as `name,cost`.
    Space,
}

impl Divider {
    fn of(lines: &[&str], is_chosen: bool) -> Option<Self> {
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
    fn is_title(self, line: &str, below: &[&str]) -> bool {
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
    fn split(self, line: &str) -> Option<(&str, &str)> {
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

fn is_pair(word: &str) -> bool {
    word.split_once(',').is_some_and(|(name, cost)| {
        !name.is_empty() && !name.contains(';') && !cost.contains(',') && is_number(cost)
    })
}

/// Whether what follows the arrows are lists of neighbours, rather than one node and its cost.
fn are_lists(rows: &[(&str, &str)]) -> bool {
    let is_short = |word: &&str| !Style::of(word).is_word();
    let items = |tail: &'_ str| -> Vec<String> {
        let words = pieces(tail, &[',', ' ', '\t']);
        let items = if words.iter().all(is_short) { words } else { pieces(tail, &[',']) };
        items.into_iter().map(str::to_owned).collect()
    };
    let lists: Vec<_> = rows.iter().map(|row| items(row.1)).collect();
    let heads: FxHashSet<&str> = rows.iter().map(|row| row.0).collect();
    let has_numbered_nodes = heads.iter().all(|head| is_digits(head));
    let is_list = |list: &Vec<String>| match &list[..] {
        [_] => false,
        [_, second] if is_number(second) => {
            has_numbered_nodes && lists.iter().any(|l| l.len() != 2)
        }
        [first, second] => Style::of(first) == Style::of(second),
        _ => true,
    };
    let has_costs =
        lists.iter().any(|list| list.len() == 2 && is_number(&list[1])) && !has_numbered_nodes;
    heads.len() == rows.len()
        && (rows.iter().any(|row| row.1.starts_with(['[', '{']))
            || !has_costs
                && lists.iter().any(is_list)
                && lists.iter().any(|list| !list.is_empty() && lists.len() > 1 || list.len() > 1))
}

/// The parts of a text between dividers that are outside quotes and brackets.
fn pieces<'a>(text: &'a str, dividers: &[char]) -> Vec<&'a str> {
    let (mut depth, mut quoted) = (0_usize, false);
    let divides = |c: char| {
        match c {
            '"' => quoted = !quoted,
            '(' | '[' | '{' if !quoted => depth += 1,
            ')' | ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && !quoted && dividers.contains(&c)
    };
    text.split(divides).map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// Whether the lines are an adjacency list that marks off each node from its neighbours.
pub(super) fn fits(lines: &[&str], is_chosen: bool) -> bool {
    !lines.is_empty() && Divider::of(lines, is_chosen).is_some()
}

/// A node's line: where it is, its name, and the text of its neighbours.
type Row<'a> = (&'a str, &'a str, &'a str);

/// Reads lines that [`fits`] accepts.
pub(super) fn read<'a>(source: &mut Source<'a>, lines: &[&'a str]) -> Result<Reading, ReadError> {
    let divider = Divider::of(&beginnings(lines), true).ok_or(Fault::Unknown)?;
    let rows = rows(source, lines, divider)?;
    let mut builder = Builder::new(source.options.room);
    for (line, head, _) in &rows {
        builder.node(head).map_err(|fault| source.error(line, fault))?;
    }
    let is_listed =
        |tail: &str| pieces(tail, &[',', ';']).len() > 1 && !tail.split_whitespace().all(is_pair);
    let mut lists = Lists {
        heads: rows.iter().map(|row| row.1).collect(),
        has_commas: rows.iter().any(|row| is_listed(unbracketed(row.2))),
        has_pairs: divider == Divider::Space
            || sample(&rows).iter().all(|row| row.2.split_whitespace().all(is_pair))
                && rows.iter().any(|row| row.2.contains([' ', '\t'])),
        way: if divider == Divider::Arrow { Way::One } else { Way::Unsaid },
        builder,
    };
    for (line, head, tail) in rows {
        lists.add(head, tail).map_err(|fault| source.error(line, fault))?;
    }
    lists.builder.finish(source, Format::Adjacency)
}

fn rows<'a>(
    source: &mut Source,
    lines: &[&'a str],
    divider: Divider,
) -> Result<Vec<Row<'a>>, ReadError> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut rows, mut open) = (Vec::<Row>::new(), None::<Row>);
    for &line in source.past_titles(lines, |line, below| divider.is_title(line, below)) {
        let (text, split) = (line.trim(), divider.split(line));
        // As in YAML, the neighbours of a bare `A:` may follow on lines of their own.
        let item = text.strip_prefix("- ");
        match (open, split) {
            (Some((above, head, _)), _)
                if item.is_some() || indent(line) > indent(above) && !text.ends_with(':') =>
            {
                rows.push((line, head, item.unwrap_or(text)));
            }
            (_, Some((head, tail))) => {
                rows.push((line, head, tail));
                open = (tail.is_empty() && divider == Divider::Colon).then_some((line, head, tail));
            }
            _ if !text.contains([' ', '\t', ',']) => rows.push((line, text, "")),
            _ => return Err(source.error(line, Wanted::Neighbours)),
        }
    }
    Ok(rows)
}

/// A list without the brackets around all of it.
fn unbracketed(list: &str) -> &str {
    let list = list.trim_end_matches([',', ';']);
    let inside = list.strip_prefix(['[', '{']).and_then(|rest| rest.strip_suffix([']', '}']));
    inside.filter(|_| pieces(list, &[',', ' ']).len() == 1).unwrap_or(list)
}

/// How one file writes its lists.
struct Lists<'a> {
    heads: FxHashSet<&'a str>,
    /// Commas part the neighbours, so a name may have spaces.
    has_commas: bool,
    /// Each neighbour is `name,cost`.
    has_pairs: bool,
    way: Way,
    builder: Builder,
}

impl Lists<'_> {
    fn add(&mut self, head: &str, tail: &str) -> Result<(), Fault> {
        let from = self.builder.node(head)?;
        for (name, cost) in self.neighbours(head, unbracketed(tail))? {
            let to = self.builder.node(name)?;
            self.builder.edge(from, to, cost, self.way)?;
        }
        Ok(())
    }

    fn neighbours<'t>(
        &self,
        head: &str,
        list: &'t str,
    ) -> Result<Vec<(&'t str, Option<f64>)>, Fault> {
        if self.has_pairs {
            return list.split_whitespace().map(name_and_cost).collect();
        }
        // The commonest list needs no thought: bare numbers beside a numbered node.
        if is_digits(head)
            && list.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
            && !self.has_commas
        {
            return Ok(list.split_whitespace().map(|name| (name, None)).collect());
        }
        let is_nothing = ["-", "∅", "/", "none", "null", "nil"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(list));
        if is_nothing && !self.heads.contains(list) {
            return Ok(Vec::new());
        }
        let mut neighbours: Vec<(&str, Option<f64>)> = Vec::new();
        for item in pieces(list, &[',', ';', '→']).into_iter().flat_map(|item| item.split("->")) {
            if self.heads.contains(unquoted(item)) || is_numbered(head) && is_numbered(item) {
                neighbours.push((unquoted(item), None));
                continue;
            }
            let words = pieces(item, &[' ', '\t']);
            let is_one = name_and_cost(item).is_ok_and(|(name, _)| {
                let is_name =
                    self.heads.contains(name) || (self.has_commas && !name.contains([':', '(']));
                is_name && (self.has_commas || item.contains([':', '(', '=']) || !is_number(head))
            });
            for word in if is_one { vec![item] } else { words } {
                let (name, cost) = name_and_cost(word.trim_end_matches([':', '=']))?;
                // Among named nodes, a number is the cost of the neighbour before it.
                let is_cost =
                    word.starts_with('(') || !is_number(head) && !self.heads.contains(name);
                match (neighbours.last_mut(), number(name)) {
                    (Some((_, last @ None)), Some(value)) if is_cost && cost.is_none() => {
                        *last = Some(value)
                    }
                    _ if name.is_empty() => {}
                    _ => neighbours.push((name, cost)),
                }
            }
        }
        Ok(neighbours)
    }
}
