//! The page's files, from the binary. They are the same for every class and every code.

use html_escape::encode_safe;
use include_dir::{Dir, include_dir};

use crate::text::{Lang, t};
use crate::view::arms_of;
use crate::world::Keyword;

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");

/// The messages that the page needs while it has no connection.
const MESSAGES: [&str; 7] = [
    "page-joining",
    "page-reconnecting",
    "page-unreachable",
    "page-join-again",
    "page-type-here",
    "page-needs-script",
    "hint-menu",
];

/// A file's media type and its text. A name with no ending is taken for a code, and gets the page.
pub fn file(name: &str, lang: Lang) -> Option<(&'static str, String)> {
    let text = |name: &str| FILES.get_file(name)?.contents_utf8();
    let kind = match name.rsplit_once('.').map(|(_, ending)| ending) {
        None => return Some(("text/html; charset=utf-8", filled(text("page.html")?, lang))),
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some(_) => return None,
    };
    Some((kind, text(name)?.to_owned()))
}

fn filled(template: &str, lang: Lang) -> String {
    let messages = MESSAGES.map(|key| (key, t!(lang, key)));
    let values = [("lang", lang.word().to_owned()), ("arms", arms())].into_iter().chain(messages);
    values.fold(template.to_owned(), |page, (name, value)| {
        page.replace(&format!("{{{name}}}"), &encode_safe(&value))
    })
}

/// Each box-drawing character with the weights of its arms, such as `┯2120`.
fn arms() -> String {
    let described = ('─'..='╿').filter_map(|line| {
        let [right, down, left, up] = arms_of(&line.to_string())?;
        Some(format!("{line}{right}{down}{left}{up}"))
    });
    described.collect::<Vec<_>>().join(" ")
}
