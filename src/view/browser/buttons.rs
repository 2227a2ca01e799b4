//! A button for each key that the hints offer.

use serde_json::{Value, json};

use crate::app::{App, Hint, Key, Overlay};
use crate::text::Lang;

/// The keys that get the large buttons, each always in the same order.
const MAIN: [Key; 5] = [Key::Esc, Key::Left, Key::Right, Key::Char('f'), Key::Enter];
/// A slip of the thumb must not leave the class. Closing the page does that.
const LEFT_OUT: [Key; 2] = [Key::Char('q'), Key::Ctrl('c')];

/// Two rows, the lesser buttons and the large ones, as `Button` in `assets/web/page.js`.
pub fn of(app: &App, hints: &[Hint]) -> Value {
    let lang = app.viewport().lang;
    let mut offers: Vec<(Key, String)> = Vec::new();
    for hint in hints.iter().chain(&unlisted_hints(app, lang)) {
        for key in hint.presses(lang) {
            if !LEFT_OUT.contains(&key) && offers.iter().all(|(known, _)| *known != key) {
                offers.push((key, hint.text.clone()));
            }
        }
    }
    let button = |(key, text): &(Key, String)| {
        let is_shared = offers.iter().filter(|(_, other)| other == text).count() > 1;
        let sign = (key.direction().is_some() || is_shared).then(|| key.label(lang));
        // It is there for a follower too, so that the others stay under the thumb.
        let is_idle = *key == Key::Char('f') && app.is_following();
        let send = (!is_idle).then(|| json!({ "key": key.web_name() }));
        json!({ "sign": sign, "text": text, "send": send })
    };
    // Where there is a choice to make, its answers are the large buttons.
    let letters = hints.iter().find(|hint| hint.is_range()).map(|hint| hint.presses(lang));
    let main = letters.filter(|letters| !letters.is_empty()).unwrap_or(MAIN.to_vec());
    let mut large: Vec<Value> = main
        .iter()
        .filter_map(|key| offers.iter().find(|offer| offer.0 == *key))
        .map(button)
        .collect();
    let mut lesser: Vec<Value> =
        offers.iter().filter(|(key, _)| !main.contains(key)).map(button).collect();
    let answers = yes_or_no(app, lang);
    if !answers.is_empty() {
        lesser.append(&mut large);
        large = answers;
    }
    json!([lesser, large])
}

/// What the screen offers in other places than its row of hints.
fn unlisted_hints(app: &App, lang: Lang) -> Vec<Hint> {
    match app.overlay() {
        Some(Overlay::Card(_)) => {
            vec![Hint::new("↑↓", "hint-arrows", lang), Hint::new("Esc", "hint-back", lang)]
        }
        None if app.activity().shown().watch().is_some() => {
            vec![Hint::new("f", "hint-follow", lang)]
        }
        _ => Vec::new(),
    }
}

fn yes_or_no(app: &App, lang: Lang) -> Vec<Value> {
    let is_asked =
        app.overlay().is_none() && (!app.is_following() || app.activity().vote().is_some());
    let quiz = app.activity().quiz().filter(|quiz| is_asked && quiz.question().is_some());
    let answers = quiz.into_iter().flat_map(|quiz| quiz.buttons(lang)).enumerate();
    answers
        .map(|(index, entry)| json!({ "text": entry.label, "send": { "pick": index } }))
        .collect()
}
