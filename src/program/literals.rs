//! Names, numbers and lists as each language writes them.

use super::CodeLanguage;

/// A list goes on in a new line after this many bytes.
const LINE: usize = 84;

#[derive(Clone, Copy)]
pub struct Literals {
    pub language: CodeLanguage,
    /// Whether the source may have ASCII alone.
    pub ascii: bool,
}

impl Literals {
    /// Any text as a string literal.
    pub fn string(self, text: &str) -> String {
        let mut literal = String::from('"');
        for letter in text.chars() {
            match letter {
                '"' | '\\' => literal.extend(['\\', letter]),
                // Two question marks in a row may begin a trigraph.
                '?' if self.language == CodeLanguage::C && literal.ends_with('?') => {
                    literal += "\\?";
                }
                _ if self.is_plain(letter) => literal.push(letter),
                _ => literal += &self.escape(letter),
            }
        }
        literal + "\""
    }

    /// Before version 18, Java reads a source in the machine's own encoding.
    fn is_plain(self, letter: char) -> bool {
        let takes_unicode = !self.ascii && self.language != CodeLanguage::Java;
        matches!(letter, ' '..='~') || takes_unicode && letter.is_alphanumeric()
    }

    fn escape(self, letter: char) -> String {
        match self.language {
            CodeLanguage::Python if letter > '\u{ffff}' => format!("\\U{:08x}", letter as u32),
            CodeLanguage::C => letter.to_string().bytes().map(|b| format!("\\{b:03o}")).collect(),
            CodeLanguage::Python | CodeLanguage::Java | CodeLanguage::CSharp => {
                let mut units = [0; 2];
                letter.encode_utf16(&mut units).iter().map(|u| format!("\\u{u:04x}")).collect()
            }
        }
    }

    /// A comment that ends a line of C, Java or C#, with nothing in it that a compiler would read.
    pub fn comment(self, text: &str) -> String {
        let plain = |letter: char| {
            let bare = crate::world::fold(&letter.to_string());
            match letter {
                '\\' | '?' | '*' => '_',
                _ if self.is_plain(letter) => letter,
                _ => bare.chars().find(char::is_ascii_alphanumeric).unwrap_or('_'),
            }
        };
        format!(" // {}", text.chars().map(plain).collect::<String>().trim_end())
    }

    pub fn number(self, number: i64) -> String {
        let is_long = self.language == CodeLanguage::Java && i32::try_from(number).is_err();
        format!("{number}{}", if is_long { "L" } else { "" })
    }

    /// An entry of a table that has one for each node. Python keeps those by name.
    pub fn keyed(self, name: &str, entry: String) -> String {
        match self.language {
            CodeLanguage::Python => format!("{}: {entry}", self.string(name)),
            CodeLanguage::C | CodeLanguage::Java | CodeLanguage::CSharp => entry,
        }
    }

    /// A neighbour with the cost of going there.
    pub fn edge(self, to: &str, cost: i64) -> String {
        let cost = self.number(cost);
        match self.language {
            CodeLanguage::Python => format!("{to}: {cost}"),
            CodeLanguage::C => format!("{{{to}, {cost}}}"),
            CodeLanguage::Java | CodeLanguage::CSharp => format!("new Edge({to}, {cost})"),
        }
    }

    /// The brackets round one node's neighbours, or its edges if they are `weighted`.
    pub fn brackets(self, weighted: bool, is_empty: bool) -> (&'static str, &'static str) {
        match (self.language, weighted) {
            (CodeLanguage::Python, false) => ("[", "]"),
            // C has no empty list.
            (CodeLanguage::C, false) if is_empty => ("{0", "}"),
            (CodeLanguage::C, true) if is_empty => ("{{0, 0}", "}"),
            (CodeLanguage::CSharp, false) => ("new int[] {", "}"),
            (CodeLanguage::CSharp, true) => ("new Edge[] {", "}"),
            _ => ("{", "}"),
        }
    }
}

/// Entries with a comma after each, as many to a line as fit.
pub fn flowed(entries: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut().filter(|line| line.len() + entry.len() < LINE) {
            Some(line) => line.extend([" ", &entry, ","]),
            None => lines.push(entry + ","),
        }
    }
    lines
}

/// One row of a table, between its brackets. A long one takes several lines.
pub fn row(open: &str, entries: impl IntoIterator<Item = String>, close: &str) -> Vec<String> {
    match &flowed(entries)[..] {
        [] => vec![format!("{open}{close},")],
        [only] => vec![format!("{open}{}{close},", &only[..only.len() - 1])],
        lines => {
            let inner = lines.iter().map(|line| format!("    {line}"));
            [open.to_owned()].into_iter().chain(inner).chain([format!("{close},")]).collect()
        }
    }
}
