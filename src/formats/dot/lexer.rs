//! The tokens of DOT.

use std::borrow::Cow;

use crate::formats::source::Source;
use crate::formats::{Fault, ReadError};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A bare name, a number or a keyword.
    Word(&'a str),
    /// What stands between double quotes, with its backslashes.
    Quoted(Cow<'a, str>),
    /// What stands between angle brackets.
    Html(&'a str),
    /// `->`, `--`, or one character of punctuation.
    Mark(&'a str),
    End,
}

impl<'a> Token<'a> {
    pub fn is_keyword(&self, keyword: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(keyword))
    }

    /// It as a name or a value, if it can be one.
    pub fn text(&self) -> Option<Cow<'a, str>> {
        match self {
            Self::Word(text) | Self::Html(text) => Some((*text).into()),
            Self::Quoted(text) if text.contains('\\') => {
                let parts = text.split("\\\\").map(|part| part.replace("\\\"", "\""));
                Some(parts.collect::<Vec<_>>().join("\\").into())
            }
            Self::Quoted(text) => Some(text.clone()),
            Self::Mark(_) | Self::End => None,
        }
    }
}

/// The token that `text` begins with, and the text after it.
pub(super) fn token<'a>(source: &Source, text: &'a str) -> Result<(Token<'a>, &'a str), ReadError> {
    let unclosed = || source.error(text, Fault::Unclosed(text[..1].to_owned()));
    let is_letter = |c: char| {
        c.is_alphanumeric() || c == '_' || c == '.' || !c.is_ascii() && !c.is_whitespace()
    };
    Ok(match text.as_bytes() {
        [] => (Token::End, text),
        [b'-', b'>' | b'-', ..] => (Token::Mark(&text[..2]), &text[2..]),
        [b'"', ..] => {
            let (mut joined, mut rest) = quoted(text).ok_or_else(unclosed)?;
            while let Some(next) = source.past_comments(rest)?.strip_prefix('+') {
                let (more, after) = quoted(source.past_comments(next)?).ok_or_else(unclosed)?;
                joined.to_mut().push_str(&more);
                rest = after;
            }
            (Token::Quoted(joined), rest)
        }
        [b'<', ..] => {
            let mut depth = 0_usize;
            let end = text.bytes().position(|byte| {
                depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
                depth == 0
            });
            let end = end.ok_or_else(unclosed)?;
            (Token::Html(&text[1..end]), &text[end + 1..])
        }
        _ => {
            let sign = usize::from(matches!(text.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]));
            match sign + text[sign..].find(|c| !is_letter(c)).unwrap_or(text.len() - sign) {
                0 => (
                    Token::Mark(&text[..text.ceil_char_boundary(1)]),
                    &text[text.ceil_char_boundary(1)..],
                ),
                end => (Token::Word(&text[..end]), &text[end..]),
            }
        }
    })
}

fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let text = text.strip_prefix('"')?;
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b'"' && !escaped;
        escaped = !escaped && byte == b'\\';
        ends
    })?;
    // A backslash at the end of a line continues it.
    let inside = &text[..end];
    let inside =
        if inside.contains("\\\n") { inside.replace("\\\n", "").into() } else { inside.into() };
    Some((inside, &text[end + 1..]))
}
