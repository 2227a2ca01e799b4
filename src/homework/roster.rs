//! Finding a student on the class list, however they typed their name.

use rustc_hash::FxHashMap;

use super::Assignment;
use crate::world::{fold, nearest};

/// The names on an assignment's sheets.
pub struct Roster<'a> {
    names: Vec<&'a str>,
    by_key: FxHashMap<String, usize>,
    /// `None` where several students have the same words in their names.
    by_words: FxHashMap<String, Option<usize>>,
    by_email: FxHashMap<String, Option<usize>>,
    /// The sheets are "Student 1", "Student 2" and so on.
    is_numbered: bool,
}

/// A name without its case, accents, spaces and punctuation. No two sheets have the same.
pub fn name_key(name: &str) -> String {
    let key = words(name).concat();
    if key.is_empty() { name.trim().to_owned() } else { key }
}

fn words(name: &str) -> Vec<String> {
    let folded = fold(name);
    let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The same for "Silva, Ana" as for "Ana Silva".
fn sorted_words(name: &str) -> String {
    let mut words = words(name);
    words.sort_unstable();
    words.join(" ")
}

/// The number in "7" or "Student 7".
fn number(name: &str) -> Option<usize> {
    let digits = name.trim().trim_start_matches(|c: char| !c.is_ascii_digit());
    digits.parse().ok()
}

impl<'a> Roster<'a> {
    pub fn of(assignment: &'a Assignment) -> Self {
        let names: Vec<&str> =
            assignment.sheets.iter().filter_map(|sheet| sheet.student.as_deref()).collect();
        let (mut by_key, mut by_words) = (FxHashMap::default(), FxHashMap::default());
        for (index, name) in names.iter().enumerate() {
            by_key.entry(name_key(name)).or_insert(index);
            by_words.entry(sorted_words(name)).and_modify(|own| *own = None).or_insert(Some(index));
        }
        let mut by_email = FxHashMap::default();
        for (index, sheet) in assignment.sheets.iter().enumerate().filter(|_| !names.is_empty()) {
            if let Some(email) = &sheet.email {
                by_email.entry(fold(email)).and_modify(|own| *own = None).or_insert(Some(index));
            }
        }
        let is_numbered = (1..).zip(&names).all(|(place, name)| number(name) == Some(place));
        Self { names, by_key, by_words, by_email, is_numbered }
    }

    /// Whether one sheet is for everybody.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The sheet of the student with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        let by_number = || number(name)?.checked_sub(1).filter(|&n| n < self.names.len());
        let by_key = self.by_key.get(&name_key(name)).copied();
        by_key
            .or_else(|| *self.by_words.get(&sorted_words(name))?)
            .or_else(|| self.is_numbered.then(by_number)?)
    }

    /// The sheet of the one student who has this address.
    pub fn with_email(&self, email: &str) -> Option<usize> {
        *self.by_email.get(&fold(email))?
    }

    /// The name on the list that has all the words of this one, or else is most like it.
    pub fn nearest(&self, name: &str) -> Option<&'a str> {
        let (typed, all) = (words(name), || self.names.iter().copied());
        let has_all = |listed: &&str| {
            let own = words(listed);
            !typed.is_empty() && typed.iter().all(|word| own.contains(word))
        };
        all().find(has_all).or_else(|| nearest(name, all()))
    }
}
