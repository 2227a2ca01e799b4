//! The commented note that ends a saved lesson with no notes, to show a teacher how to add one.

use crate::lesson::{self, Source};
use crate::text::{Lang, t};
use crate::world::Keyword;

pub(super) fn example_note(lang: Lang) -> String {
    let (how, when) = (t!(lang, "example-note-how"), t!(lang, "example-note-when"));
    let text = t!(lang, "example-note-text");
    format!("\n# {how}\n# {when}\n#\n# [[notes]]\n# at = \"start\"\n# text = \"{text}\"\n")
}

/// Whether a lesson's file has comments besides the example, which is no loss in any language.
pub(super) fn has_own_comments(source: &Source) -> bool {
    let text = source.text.as_deref().unwrap_or_default().to_owned();
    let without = |text: String, &lang: &Lang| text.replace(example_note(lang).trim(), "");
    lesson::has_comments(&Lang::ALL.iter().fold(text, without))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::app::SaveKind;
    use crate::formats::ReadOptions;
    use crate::store::{SavePlan, open};

    /// Saves a world as a lesson, and returns the doubts and the text.
    fn save(world: &Path, path: &Path, lang: Lang) -> (Vec<String>, String) {
        let lesson = open(world.to_str().unwrap(), &ReadOptions::default()).unwrap();
        let plan = SavePlan::new(&lesson, path, SaveKind::Lesson, lang).unwrap();
        let warnings = plan.warnings.clone();
        plan.write().unwrap();
        (warnings, fs::read_to_string(path).unwrap())
    }

    #[test]
    fn the_example_comes_once_and_becomes_a_note_when_uncommented() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.toml");
        let (_, first) = save(Path::new("cities"), &path, Lang::En);
        let bare = first.strip_suffix(&example_note(Lang::En)).unwrap();
        for &lang in Lang::ALL {
            assert_eq!(save(&path, &path, lang), (vec![], format!("{bare}{}", example_note(lang))));
        }
        for &lang in Lang::ALL {
            let note = example_note(lang).split_once("#\n").unwrap().1.replace("# ", "");
            fs::write(&path, format!("{bare}\n{note}")).unwrap();
            assert_eq!(save(&path, &path, lang), (vec![], format!("{bare}\n{note}")));
        }
        fs::write(&path, first.replace("\"start\"", "\"found\"")).unwrap();
        assert!(save(&path, &path, Lang::En).0[0].contains("comments"));
    }
}
