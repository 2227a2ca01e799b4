//! A DOT label as one line of plain text.

use super::lexer::Token;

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

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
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

fn without_markup(html: &str) -> String {
    let mut text = String::new();
    for (index, part) in html.split('<').enumerate() {
        let (tag, after) = part.split_once('>').filter(|_| index > 0).unwrap_or(("", part));
        let tag = tag.trim_start_matches('/').to_ascii_lowercase();
        if ["br", "td", "hr"].iter().any(|breaking| tag.starts_with(breaking)) {
            text.push(' ');
        }
        text.push_str(after);
    }
    let mut parts = text.split('&');
    let first = parts.next().unwrap_or_default().to_owned();
    one_line(&parts.fold(first, |text, part| {
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((symbol, rest)) => text + symbol.encode_utf8(&mut [0; 4]) + rest,
            None => text + "&" + part,
        }
    }))
}

fn entity(name: &str) -> Option<char> {
    let named =
        [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];
    match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => code.parse().ok()?,
        }),
        None => named.iter().find(|entity| entity.0 == name).map(|entity| entity.1),
    }
}
