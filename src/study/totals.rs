//! Finds what a line says about a whole path, as in `4 moves, cost 418`.

use super::figures::{Figure, Total};
use super::name_trie::tokens;
use super::words::{LINKS, total_words};
use crate::world::{World, fold};

/// No word for a total has more signs.
const LONGEST_WORD: usize = 12;

/// What may stand between a path and its total.
const LEADS: [&str; 6] = [" with a", " with", " at a", " com", " con un", " con"];

/// The line without its totals, which are added to `totals`.
pub(super) fn take_totals(line: &str, world: &World, totals: &mut Vec<(Total, Figure)>) -> String {
    let mut kept = String::new();
    let mut rest = line;
    if !line.contains(char::is_alphabetic) {
        return line.to_owned();
    }
    while let Some(at) = rest.find(|sign: char| sign.is_ascii_digit()) {
        let Some((figure, after)) = Figure::split(&rest[at..]) else { break };
        let before = &rest[..at];
        if let Some((total, before)) = word_before(before, world) {
            totals.push((total, figure));
            // In "total cost 5 km", all three words are about the one number.
            let before = word_before(before, world).map_or(before, |(_, before)| before).trim_end();
            let lead = LEADS.iter().find_map(|lead| before.strip_suffix(lead));
            kept.push_str(lead.unwrap_or(before));
            kept.push(' ');
            rest = word_after(after, world).map_or(after, |(_, after)| after);
        } else if let Some((total, after)) = word_after(after, world) {
            totals.push((total, figure));
            kept.push_str(before);
            kept.push(' ');
            rest = after;
        } else {
            kept.push_str(&rest[..rest.len() - after.len()]);
            rest = after;
        }
    }
    kept + rest
}

/// The total that `text` ends by naming, and what stands before that.
fn word_before<'a>(text: &'a str, world: &World) -> Option<(Total, &'a str)> {
    let trimmed = |text: &'a str| text.trim_end_matches([' ', '\t', ':', '：', '=', '"', '\'']);
    let named = |text: &'a str| {
        let starts = text.char_indices().rev().take(LONGEST_WORD).map(|(at, _)| at);
        let mut words = starts.take_while(|&at| text[at..].starts_with(char::is_alphabetic));
        words.find_map(|at| {
            let is_whole = !text[..at].ends_with(|sign: char| sign.is_ascii_alphanumeric());
            Some((is_whole.then(|| total_named(&text[at..], world))??, &text[..at]))
        })
    };
    let text = trimmed(text);
    let after_link = |link: &&str| named(trimmed(text.strip_suffix(link)?));
    named(text).or_else(|| LINKS.iter().find_map(after_link))
}

/// The unit that `text` begins with, and the rest. In `5 moves: 2` it is the next number's.
fn word_after<'a>(text: &'a str, world: &World) -> Option<(Total, &'a str)> {
    let (at, word) = tokens(text).next().filter(|(_, w)| w.starts_with(char::is_alphabetic))?;
    let rest = &text[at + word.len()..];
    let next = rest.trim_start_matches([' ', ':', '：', '=']);
    let total = total_named(word, world).filter(|&total| total == Total::Moves || word == "km")?;
    (!next.starts_with(|sign: char| sign.is_ascii_digit())).then_some((total, rest))
}

fn total_named(word: &str, world: &World) -> Option<Total> {
    let folded = fold(word);
    let (total, _) = total_words().find(|&(_, known)| known == folded)?;
    world.graph().is_none_or(|graph| graph.named(word).is_none()).then_some(total)
}
