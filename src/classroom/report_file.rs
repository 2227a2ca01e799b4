//! The class report as CSV. Rows are only ever added, so one file can hold a whole term.

use std::io;
use std::path::{Path, PathBuf};

use crate::app::ReportRow;
use crate::formats::{FileError, formula_guard};
use crate::store::classroom::rewrite;
use crate::text::{Explain, Lang, t};
use crate::world::{Keyword, printable};

/// Without it, Excel garbles every accent.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct ReportFile {
    path: PathBuf,
    /// The language of the headings, if the file has to be made.
    lang: Lang,
    /// The rows that are not in the file yet, since writing has failed.
    unwritten: Vec<Vec<String>>,
}

#[derive(Debug)]
pub enum ReportError {
    File(FileError),
    /// The file holds something else.
    NotAReport(PathBuf),
}

impl Explain for ReportError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.explain(lang),
            Self::NotAReport(path) => t!(lang, "report-other-file", name = path.to_string_lossy()),
        }
    }
}

impl ReportFile {
    /// Writes at once, so that a file that will not do is found before the class and not after.
    pub fn open(path: &Path, lang: Lang) -> Result<Self, ReportError> {
        let mut file = Self { path: path.to_owned(), lang, unwritten: Vec::new() };
        file.write().map(|()| file)
    }

    /// If this fails, the row is written with the next one.
    pub fn add(&mut self, row: &ReportRow) -> Result<(), ReportError> {
        let result = &row.result;
        self.unwritten.push(vec![
            jiff::ZonedDateTime::now().strftime("%F %R").to_string(),
            row.question.to_string(),
            result.round.to_string(),
            result.lesson.clone(),
            result.step.to_string(),
            result.asked.clone(),
            row.present.to_string(),
            result.answered.to_string(),
            result.right.to_string(),
            result.percent_right().map(|share| format!("{share}%")).unwrap_or_default(),
            row.mistakes(),
        ]);
        self.write()
    }

    /// Tries once more to write whatever is missing.
    pub fn finish(&mut self) -> Result<(), ReportError> {
        if self.unwritten.is_empty() { Ok(()) } else { self.write() }
    }

    fn write(&mut self) -> Result<(), ReportError> {
        let with_rows = |mut bytes: Vec<u8>| {
            if bytes.is_empty() {
                bytes = [BYTE_ORDER_MARK, headings(self.lang).as_bytes()].concat();
            }
            if !is_report(&bytes) {
                return Err(io::ErrorKind::InvalidData.into());
            }
            if !bytes.ends_with(b"\n") {
                bytes.push(b'\n');
            }
            let mut table = csv::Writer::from_writer(bytes);
            for row in &self.unwritten {
                let cells = row.iter().map(|cell| printable(cell));
                table.write_record(cells.map(|cell| format!("{}{cell}", formula_guard(&cell))))?;
            }
            table.into_inner().map_err(|error| error.into_error())
        };
        rewrite(&self.path, with_rows).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidData => ReportError::NotAReport(self.path.clone()),
            _ => ReportError::File(FileError::new(&self.path, &error)),
        })?;
        self.unwritten.clear();
        Ok(())
    }
}

fn headings(lang: Lang) -> String {
    t!(lang, "report-columns")
}

/// Whether the first line is the report's headings, in any language.
fn is_report(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let first = text.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii_end();
    Lang::ALL.iter().any(|&lang| first == headings(lang).as_bytes())
}
