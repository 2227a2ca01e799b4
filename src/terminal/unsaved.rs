//! Keeping unsaved work when the program is cut short.

use std::io::{self, Write};

use crate::app::App;
use crate::formats::FileError;
use crate::store::{self, RecoveryFile, RecoveryLocation};
use crate::text::{ascii_text, t};
use crate::world::printable;

/// Keeps what is unsaved, once the screen has been given back. Work that cannot be kept is printed,
/// and the error says why.
pub fn keep_unsaved(app: &App) -> Result<(), FileError> {
    let lang = app.viewport().lang;
    let mut outcome = Ok(());
    for work in app.unsaved() {
        let old_file = app.recovered_from(&work);
        let file = RecoveryFile::new(&work, old_file, lang);
        match file.write() {
            Ok(RecoveryLocation::OwnFolder) => {}
            Ok(RecoveryLocation::Temporary(path)) => {
                let message = t!(lang, "kept-elsewhere", name = path.to_string_lossy());
                print(&if app.viewport().ascii { ascii_text(&message) } else { message });
            }
            Err(cause) => {
                print(&format!("# {}\n{}\n", file.name, file.text));
                outcome = Err(cause);
                continue;
            }
        }
        // Work that was itself recovered leaves its old file only once it is in a new one.
        if let Some(old_file) = old_file {
            store::delete_recovery_file(old_file);
        }
    }
    outcome
}

/// Errors are ignored, since the terminal may be gone.
fn print(text: &str) {
    let mut out = io::stdout().lock();
    for line in text.lines() {
        let fields: Vec<_> = line.split('\t').map(printable).collect();
        let _ = writeln!(out, "{}", fields.join("\t"));
    }
}
