//! From a text to the answers that it can be.

use std::borrow::Cow;

use serde_json::Value;

use super::name_trie::tokens;
use super::table::table_marks;
use super::times_text::labelled_times;
use super::typed::{List, Reading};
use super::words::{CYCLE, NEGATION, PATH, class_named, is_among, says_no_order, says_no_path};
use super::{Answer, AnswerError, What, records};
use crate::search::{Numbers, Problem};
use crate::world::{Keyword, fold};

impl Answer {
    /// What a text can be as the answer to `what`: at least one answer, the likeliest first.
    pub fn readings(what: What, text: &str, problem: &Problem) -> Result<Vec<Self>, AnswerError> {
        let text = parts(text, Some(what), problem).swap_remove(0).1;
        Ok(Reading::of(what, &text, problem)?.answers)
    }

    /// Reads the algorithm's usual answer: a list of nodes, or the table of a grid's numbers.
    #[cfg(test)]
    pub fn read(text: &str, problem: &Problem) -> Result<Self, AnswerError> {
        Ok(Self::readings(What::Order, text, problem)?.swap_remove(0))
    }
}

impl Reading {
    pub fn of(what: What, text: &str, problem: &Problem) -> Result<Self, AnswerError> {
        let one = |answer, is_distinct| Ok(Self { answers: vec![answer], is_distinct });
        let description = problem.description();
        let lists_paths = description.finds_all_paths() || description.numbers == Numbers::Wave;
        let asks_for_path = what == What::Path || what == What::Order && lists_paths;
        if asks_for_path && says_no_path(text, &problem.world) {
            return one(Answer::NoPath, true);
        }
        if matches!(what, What::Order | What::Distances)
            && let Some(table) = label_table(text, problem)
        {
            return one(table, false);
        }
        match what {
            What::Order if description.sorts => one(sorting(text, problem)?, false),
            What::Order => one(List::read(text, problem)?.into_order()?, false),
            What::Path => {
                let list = List::read(text, problem)?;
                let has_totals = !list.figures.totals.is_empty();
                one(list.into_path()?, has_totals)
            }
            What::Postorder => {
                one(Answer::Postorder(List::read(text, problem)?.bare_nodes()?), false)
            }
            What::Distances | What::Parents | What::Times | What::Edges => {
                records::read(what, text, problem)
            }
        }
    }
}

fn label_table(text: &str, problem: &Problem) -> Option<Answer> {
    let grid = problem.world.grid().filter(|_| problem.algorithm.has_labels())?;
    let text = fold(text);
    // A number that no wave gives, such as 2.5, must not pass for the mark of an unreached cell.
    let label = |mark: &str| match mark.parse::<f64>() {
        Ok(number) if number == -1.0 || !number.is_finite() => None,
        Ok(number) if f64::from(number as u32) == number => Some(number as u32),
        Ok(_) => Some(u32::MAX),
        Err(_) => None,
    };
    Some(Answer::Table(table_marks(&text, grid)?.into_iter().map(label).collect()))
}

/// A topological order, or the claim that a cycle prevents one.
fn sorting(text: &str, problem: &Problem) -> Result<Answer, AnswerError> {
    let nodes = |text| List::read(text, problem)?.bare_nodes();
    let mut before = "";
    let claim = tokens(text).find(|&(at, word)| {
        let is_denied = is_among(before, NEGATION) || text[..at].ends_with("没有");
        before = word;
        is_among(word, CYCLE) && !is_denied && problem.world.find(word).is_err()
    });
    let Some((at, word)) = claim else {
        if says_no_order(text, &problem.world) {
            return Ok(Answer::Cycle(Vec::new()));
        }
        let nodes = nodes(text)?;
        let is_closed = nodes.len() > 1 && nodes.first() == nodes.last();
        return Ok(if is_closed { Answer::Cycle(nodes) } else { nodes.into() });
    };
    // The nodes may stand after the word, before or after a colon, or before the word.
    let mut shown = Ok(Vec::new());
    let after = text[at + word.len()..].split([':', '：']);
    for (part, fewest) in after.map(|part| (part, 1)).chain([(&text[..at], 2)]) {
        let has_arrow = part.contains(['→', '>']);
        match nodes(part) {
            Ok(nodes) if nodes.len() >= fewest => return Ok(Answer::Cycle(nodes)),
            Err(error) if has_arrow || part.contains(char::is_numeric) => shown = Err(error),
            _ => {}
        }
    }
    shown.map(Answer::Cycle)
}

/// The answers that a text holds, each with what it is if the text says. There is at least one.
/// Where `asked` names one of the fields of a JSON object, the others are left out.
pub(super) fn parts<'a>(
    text: &'a str,
    asked: Option<What>,
    problem: &Problem,
) -> Vec<(Option<What>, Cow<'a, str>)> {
    let is_json = text.trim_start().starts_with('{') || text.contains("\\u");
    match is_json.then(|| serde_json::from_str::<Value>(text)) {
        Some(Ok(value)) => {
            let mut fields = json_fields(&value, problem);
            if fields.iter().any(|field| field.0 == asked) {
                fields.retain(|field| field.0 == asked);
            }
            fields.into_iter().map(|(what, text)| (asked.or(what), text.into())).collect()
        }
        _ if asked.is_none_or(|what| what == What::Times)
            && What::Times.suits(problem)
            && let Some((times, parents)) = labelled_times(text, &problem.world) =>
        {
            let parents = parents.map(|parents| (Some(What::Parents), parents.into()));
            std::iter::once((Some(What::Times), times.into())).chain(parents).collect()
        }
        _ if asked.is_none()
            && let Some(two) = two_parts(text, problem) =>
        {
            two.map(|(what, text)| (Some(what), text.into())).into()
        }
        _ => vec![(asked, text.into())],
    }
}

/// An order with its path on the last line, or times with the edges' classes under them.
fn two_parts<'a>(text: &'a str, problem: &Problem) -> Option<[(What, &'a str); 2]> {
    let heading = |line: &'a str| Some(line.split_once([':', '：'])?.0.trim());
    let (before, last) = text.trim().rsplit_once('\n')?;
    let is_path = heading(last).is_some_and(|heading| is_among(heading, PATH))
        || last.trim().eq_ignore_ascii_case("no path");
    if is_path && What::Path.suits(problem) && !before.contains([':', '：']) {
        return Some([(What::Order, before), (What::Path, last)]);
    }
    let has_times = |line: &&str| line.contains('/');
    let end: usize = text.split_inclusive('\n').take_while(has_times).map(str::len).sum();
    let (times, edges) = text.split_at(end);
    let names_class = tokens(heading(edges)?).any(|(_, word)| class_named(word).is_some());
    (end > 0 && names_class && What::Times.suits(problem))
        .then_some([(What::Times, times), (What::Edges, edges)])
}

/// The fields that hold answers, as texts. Any other object is an answer itself, or holds one list.
fn json_fields(value: &Value, problem: &Problem) -> Vec<(Option<What>, String)> {
    let Value::Object(object) = value else { return vec![(None, value.to_string())] };
    let field = |key: &str| object.get(key).filter(|_| problem.world.find(key).is_err());
    let mut fields = Vec::new();
    for &what in What::ALL.iter().filter(|what| what.suits(problem)) {
        let Some(value) = field(what.word()) else { continue };
        let totals = ["moves", "cost", "length"].into_iter().filter(|_| what == What::Path);
        let totals = totals.filter_map(|key| Some(format!("\n{key} {}", field(key)?)));
        fields.push((Some(what), value.to_string() + &totals.collect::<String>()));
    }
    fields.extend(field("labels").map(|table| (Some(What::Distances), table.to_string())));
    fields.extend(field("cycle").map(|nodes| (Some(What::Order), format!("cycle {nodes}"))));
    if fields.is_empty() && field("found") == Some(&Value::Bool(false)) {
        fields.push((None, "none".to_owned()));
    }
    if fields.is_empty() {
        let mut lists = object.iter().filter(|(key, list)| list.is_array() && field(key).is_some());
        let is_alone = object.values().filter(|v| v.is_array() || v.is_number()).count() == 1;
        fields.push((
            None,
            lists.next().filter(|_| is_alone).map_or(value, |list| list.1).to_string(),
        ));
    }
    fields
}
