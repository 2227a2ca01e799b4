//! A DOT label as one line of plain text.

use super::lexer::Token;
use crate::formats::common::source::Source;
use crate::formats::common::text::{one_line, without_markup};

/// The text of a node's label. A record's fields are parted by `|`.
pub(super) fn plain(label: &Token, name: &str, is_record: bool) -> String {
    match label {
        Token::Html(html) => without_markup(html),
        Token::Quoted(text) if is_record => {
            let fields = without_escapes(text, name, true);
            let fields = fields.split('\0').map(one_line).filter(|field| !field.is_empty());
            fields.collect::<Vec<_>>().join(" | ")
        }
        Token::Quoted(text) => {
            let text = without_escapes(text, name, false);
            if text.contains('\n') { one_line(&text) } else { text }
        }
        _ => label.text().unwrap_or_default().into_owned(),
    }
}

/// Text with the characters that its entities, such as `&eacute;`, stand for.
pub(super) fn decoded(source: &Source, text: &str) -> String {
    let decoded = html_escape::decode_html_entities(text);
    if decoded != text && source.may_interpret() { decoded.into_owned() } else { text.to_owned() }
}

/// Resolves backslashes. In a record it drops the ports, and puts `\0` between the fields.
fn without_escapes(text: &str, name: &str, is_record: bool) -> String {
    let (mut plain, mut symbols, mut names) = (String::new(), text.chars(), [name; 3].into_iter());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => match symbols.next() {
                Some('n' | 'l' | 'r') => plain.push('\n'),
                Some('N') => plain.extend(names.next()),
                other => plain.extend(other.filter(|&other| other != 'G')),
            },
            '<' if is_record => drop(symbols.find(|&symbol| symbol == '>')),
            '{' | '}' | '|' if is_record => plain.push('\0'),
            _ => plain.push(symbol),
        }
    }
    plain
}
