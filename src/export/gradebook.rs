//! A class's marks as CSV, for a spreadsheet or a course site.

use super::escape::csv_cell;
use crate::homework::{Gradebook, Graded};
use crate::text::{Lang, points, t};

/// A student who handed nothing in has no marks, and not zeros.
pub fn gradebook_csv(book: &Gradebook, lang: Lang) -> String {
    let mut headings = vec![t!(lang, "grade-column-student")];
    headings.extend(book.account_headings.iter().cloned());
    headings.extend(book.labels.iter().map(ToString::to_string));
    headings.extend([t!(lang, "grade-column-total"), t!(lang, "grade-column-notes")]);
    let rows = book.students.iter().map(|student| row(student, book, lang));
    // Where Excel parts cells at semicolons, one would begin a cell that has no guard.
    let cell = |text: &String| csv_cell(&text.replace(';', ","));
    let line = |cells: Vec<String>| cells.iter().map(cell).collect::<Vec<_>>().join(",") + "\n";
    // Excel needs the byte-order mark.
    std::iter::once("\u{feff}".to_owned())
        .chain([headings].into_iter().chain(rows).map(line))
        .collect()
}

fn row(student: &Graded, book: &Gradebook, lang: Lang) -> Vec<String> {
    let mut cells = [std::slice::from_ref(&student.name), &student.accounts].concat();
    cells.resize(1 + book.account_headings.len(), String::new());
    if !student.has_handed_in {
        cells.resize(cells.len() + book.labels.len() + 1, String::new());
        cells.push(t!(lang, "grade-note-absent"));
        return cells;
    }
    cells.extend(book.labels.iter().map(|&label| {
        let task = student.tasks.iter().find(|task| task.label == label);
        task.map(|task| points(task.mark.points)).unwrap_or_default()
    }));
    cells.push(points(student.points()));
    cells.push(lang.sentences(student.tasks.iter().filter_map(|task| task.note(lang))));
    cells
}
