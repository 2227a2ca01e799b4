//! Passages of a lesson file, copied into a new one in their author's own spelling and order.

use crate::lesson::fields::TomlField;

/// Text as a TOML string.
pub(super) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// The lines `key = value` for these keys of `table`. A table within gives a line for each of its
/// own keys, such as `title.en`.
pub(super) fn lines(table: TomlField, wanted: impl Fn(&str) -> bool) -> String {
    let entries = in_order(table).into_iter().filter(|entry| wanted(entry.0));
    entries.map(|(name, field)| dotted(&key(name), field)).collect()
}

/// Whether the file has a `#` outside its keys and values.
pub(super) fn has_comments(root: TomlField, text: &str) -> bool {
    fn marks_in(field: TomlField) -> usize {
        let count = |text: &str| text.matches('#').count();
        match (field.entries(), field.items()) {
            (Ok(entries), _) => {
                entries.into_iter().map(|(key, field)| count(key) + marks_in(field)).sum()
            }
            (_, Ok(items)) => items.into_iter().map(|item| marks_in(item)).sum(),
            _ => count(field.spelling()),
        }
    }
    text.matches('#').count() > marks_in(root)
}

/// The plain values in a field, however deep.
pub(super) fn values(field: TomlField) -> Vec<String> {
    match (field.entries(), field.items()) {
        (Ok(entries), _) => entries.into_iter().flat_map(|(_, field)| values(field)).collect(),
        (_, Ok(items)) => items.into_iter().flat_map(values).collect(),
        _ => vec![field.text().unwrap_or_else(|_| field.spelling().to_owned())],
    }
}

fn in_order(table: TomlField<'_>) -> Vec<(&str, TomlField<'_>)> {
    let mut entries = table.entries().unwrap_or_default();
    entries.sort_by_key(|entry| entry.1.offset());
    entries
}

pub(super) fn key(name: &str) -> String {
    let is_bare = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    if is_bare && !name.is_empty() { name.to_owned() } else { quoted(name) }
}

fn dotted(path: &str, field: TomlField) -> String {
    match in_order(field) {
        entries if entries.is_empty() => format!("{path} = {}\n", inline(field)),
        entries => entries
            .into_iter()
            .map(|(name, field)| dotted(&format!("{path}.{}", key(name)), field))
            .collect(),
    }
}

fn inline(field: TomlField) -> String {
    match (field.entries(), field.items()) {
        (Ok(_), _) => {
            let pair = |(name, field)| format!("{} = {}", key(name), inline(field));
            format!(
                "{{ {} }}",
                in_order(field).into_iter().map(pair).collect::<Vec<_>>().join(", ")
            )
        }
        (_, Ok(items)) => list(&items.into_iter().map(inline).collect::<Vec<_>>()),
        _ => field.spelling().to_owned(),
    }
}

/// A TOML array, with a line for each item if one line would be long.
pub(super) fn list(items: &[String]) -> String {
    match items.join(", ") {
        short if short.len() <= 60 => format!("[{short}]"),
        _ => format!("[\n  {},\n]", items.join(",\n  ")),
    }
}

/// A table under its heading.
pub(super) fn section(heading: &str, table: TomlField) -> String {
    format!("{heading}\n{}", lines(table, |_| true))
}

/// Paragraphs with an empty line between them.
pub(super) fn join(paragraphs: impl IntoIterator<Item = String>) -> String {
    paragraphs.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}
