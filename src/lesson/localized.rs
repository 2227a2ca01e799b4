//! A lesson's own words, in whichever languages its author gave.

use crate::world::printable;

/// Text in one or more languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Localized(Vec<(String, String)>);

impl Localized {
    /// The text in the language with this code, else in English, else in whatever there is.
    pub fn get(&self, lang: &str) -> &str {
        let in_lang = |lang| self.0.iter().find(|(code, _)| code.split('-').next() == Some(lang));
        in_lang(lang).or_else(|| in_lang("en")).or(self.0.first()).map_or("", |(_, text)| text)
    }

    /// Each language's code and text.
    pub(super) fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(code, text)| (code.as_str(), text.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Localized {
    fn from(text: &str) -> Self {
        [("en".to_owned(), text.to_owned())].into_iter().collect()
    }
}

impl FromIterator<(String, String)> for Localized {
    /// Lines are joined, as in Markdown: only an empty line starts a paragraph.
    fn from_iter<I: IntoIterator<Item = (String, String)>>(texts: I) -> Self {
        let paragraph = |text: &str| printable(text.trim()).into_owned();
        let tidy = |text: String| text.split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n");
        Self(texts.into_iter().map(|(code, text)| (code, tidy(text))).collect())
    }
}
