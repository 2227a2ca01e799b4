//! Telling titles and comments from data.

use super::number::is_number;
use crate::world::fold;

/// How many lines decide what a file is. The rest must follow suit.
pub(super) const SAMPLE: usize = 500;

/// How many lines of titles and counts may come before the data.
pub(super) const PREAMBLE: usize = 12;

/// The lines that decide what a file is.
pub(super) fn sample<T>(lines: &[T]) -> &[T] {
    &lines[..lines.len().min(SAMPLE)]
}

/// Like [`sample`], with only the [`beginning`] of each line.
pub(super) fn beginnings<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    sample(lines).iter().copied().map(beginning).collect()
}

/// A line, cut short at a space or a comma if it is very long.
pub(super) fn beginning(line: &str) -> &str {
    const LONGEST: usize = 2000;
    match &line[..line.floor_char_boundary(LONGEST)] {
        _ if line.len() <= LONGEST => line,
        cut => cut.rsplit_once([' ', '\t', ',']).map_or(cut, |(words, _)| words),
    }
}

/// Whether at least half of the items pass the test, and one does.
pub(super) fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().filter(|item| test(item)).count() * 2 >= items.len()
}

/// Whether a word is one of a list that is separated by spaces.
pub(super) fn among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub(super) fn is_chinese(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c)
}

/// Whether a line is a comment, or a rule such as `-----` or `|---|---|`.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    match line.as_bytes() {
        [b'#' | b'%', ..] | [b'/', b'/', ..] => true,
        [b'-' | b'=' | b'+' | b'|' | b':', ..] => {
            ["---", "===", ":-", "-|-"].iter().any(|run| line.contains(run))
                && line.chars().all(|c| "-=+|: ".contains(c))
        }
        _ => false,
    }
}

/// A line without the comment at its end.
pub(super) fn uncommented(line: &str) -> &str {
    let starts_comment = |at: usize| {
        let (before, after) = line.split_at(at);
        (after.starts_with("//") || after[1..].starts_with(' ') && after.starts_with('#'))
            && before.ends_with([' ', '\t'])
    };
    let mut quoted = false;
    let start = line.bytes().enumerate().position(|(at, byte)| {
        quoted ^= byte == b'"';
        matches!(byte, b'#' | b'/') && !quoted && starts_comment(at)
    });
    start.map_or(line, |at| line[..at].trim_end())
}

/// Whether some text has a word that titles have and the names of nodes seldom do.
pub(super) fn has_title_word(text: &str) -> bool {
    const WORDS: &str = "graph graphs digraph flowchart edges edge list adjacency map maze network \
        roads routes paths distances cities connections friends friendships example exercise problem homework \
        assignment lab lesson week test sample title data input figure question grafo arestas \
        aristas lista mapa rede red estradas rotas carreteras rutas cidades ciudades exemplo \
        ejemplo exercicio ejercicio problema tarefa tarea titulo dados datos figura";
    const CHINESE: [&str; 8] = ["图", "网络", "列表", "邻接", "示例", "练习", "作业", "题"];
    fold(text).split(|c: char| !c.is_alphanumeric()).any(|word| among(word, WORDS))
        || CHINESE.iter().any(|word| text.contains(word))
}

/// Whether a name is a whole word in any of the first of these lines.
pub(super) fn is_mentioned(name: &str, lines: &[&str]) -> bool {
    sample(lines).iter().any(|line| {
        line.match_indices(name).any(|(at, _)| {
            !line[..at].ends_with(char::is_alphanumeric)
                && !line[at + name.len()..].starts_with(char::is_alphanumeric)
        })
    })
}

/// The look of a name. The nodes of one file tend to share theirs, and its title does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Number,
    Letter,
    /// Letters and digits, such as `v12`.
    Code,
    Capitalised,
    Lower,
    Other,
}

impl Style {
    pub fn of(name: &str) -> Self {
        match name.chars().next() {
            _ if is_number(name) => Self::Number,
            Some(first) if first.len_utf8() == name.len() => Self::Letter,
            _ if name.ends_with(|c: char| c.is_ascii_digit()) => Self::Code,
            Some(first) if first.is_uppercase() => Self::Capitalised,
            Some(first) if first.is_lowercase() => Self::Lower,
            _ => Self::Other,
        }
    }

    pub fn is_word(self) -> bool {
        !matches!(self, Self::Number | Self::Letter)
    }
}
