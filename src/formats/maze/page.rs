//! Finding a drawing among the lines around it.

use crate::formats::legend::{is_open, is_solid};
use crate::formats::number::whole;
use crate::formats::plain::narrow;
use crate::formats::prose::{SAMPLE, beginning, is_chinese};

/// A text cut into the lines above the drawing, the drawing, and the lines below.
pub(super) struct Page<'l, 'a> {
    pub above: &'l [&'a str],
    pub drawing: &'l [&'a str],
    pub below: &'l [&'a str],
}

impl<'l, 'a> Page<'l, 'a> {
    pub fn of(lines: &'l [&'a str]) -> Self {
        let is_text =
            |line: &&&str| line.trim_matches([' ', '\t', ',', ';']).is_empty() || is_prose(line);
        let (lines, below) = lines
            .split_at(lines.len() - lines.iter().rev().take(SAMPLE).take_while(is_text).count());
        let width = lines.last().map_or(0, |line| line.trim().len());
        let mut counts = 0;
        let is_above = |line: &&&str| {
            is_text(line) || {
                counts += 1;
                let numbers = numbers(line);
                counts <= 3
                    && numbers.iter().any(|&number| number > 1)
                    && (numbers.len() > 1 || line.trim().len() < width)
            }
        };
        let (above, drawing) =
            lines.split_at(lines.iter().take(SAMPLE).take_while(is_above).count());
        Self { above, drawing, below }
    }
}

/// The few numbers that a line consists of, such as a size.
pub(super) fn numbers(line: &str) -> Vec<usize> {
    let words =
        beginning(line).split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let is_short = |word: &&str| word.len() <= 4 && (*word == "0" || !word.starts_with('0'));
    let numbers: Option<Vec<_>> =
        words.take(5).map(|w| Some(w).filter(is_short).and_then(whole)).collect();
    numbers.filter(|numbers| numbers.len() <= 4).unwrap_or_default()
}

/// Whether a character is one that maps are drawn with, and names and numbers are not.
pub(super) fn is_ink(symbol: char) -> bool {
    is_solid(symbol) || is_open(symbol) || "~^*@+|_".contains(symbol)
}

/// Whether a line is words rather than a row of a map.
pub(super) fn is_prose(line: &str) -> bool {
    // Walls may be letters, and two marks may stand side by side.
    let is_word = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic() && !"XxOoWw".contains(narrow(*c)));
        let letters: Vec<char> = letters.take(3).collect();
        let is_lower = |c: &char| c.is_lowercase();
        let word = word.trim_end_matches('.');
        (letters.len() == 3
            || (letters.len() == 2 && word.chars().count() > 2 && letters.iter().any(is_lower))
            || letters.iter().any(|&c| is_chinese(c)))
            && word.chars().filter(|&c| is_ink(c) || c == '-').count() * 3 < word.chars().count()
    };
    let line = line.trim();
    let is_walled = line.starts_with(is_ink) && line.ends_with(|c| is_ink(c) && c != '.');
    line.starts_with("//")
        || beginning(line).split([' ', '\t', ',', ';']).any(is_word)
            && !(is_walled && line.chars().filter(|c| c.is_alphabetic()).count() < 4)
}
