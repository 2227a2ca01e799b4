//! Who gets a sheet: a number of students, their names, or a file that lists them.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use rustc_hash::FxHashSet;

use crate::cli::context::Context;
use crate::formats::FileError;
use crate::homework::{ListedStudent, MOST_EXERCISES, class_list, name_key};
use crate::store;
use crate::text::{Explain, t};
use crate::world::{fold, printable};

const LIST_ENDINGS: [&str; 4] = [".txt", ".csv", ".tsv", ".xlsx"];

pub struct Student {
    pub name: String,
    pub email: Option<String>,
    /// What their exercises depend on, besides the seed.
    pub identity: String,
}

pub fn students(given: Option<&str>, context: &Context) -> Result<Vec<Student>> {
    let (lang, text) = (context.lang, given.unwrap_or_default().trim());
    if let Ok(count) = text.parse::<usize>() {
        let numbered = |number: usize| Student {
            name: t!(lang, "sheet-student", number = number.to_string()),
            email: None,
            identity: number.to_string(),
        };
        return Ok((1..=count.min(MOST_EXERCISES + 1)).map(numbered).collect());
    }
    let (mut seen, mut students) = (FxHashSet::default(), Vec::new());
    for ListedStudent { name: given, email } in
        listed(text, context)?.into_iter().take(MOST_EXERCISES + 1)
    {
        // Two students may have one name, and marking must tell their sheets apart.
        let given = printable(&given).into_owned();
        let others = (2..).map(|number| format!("{given} ({number})"));
        let mut names = std::iter::once(given.clone()).chain(others);
        let name = names.find(|name| seen.insert(name_key(name))).unwrap_or_default();
        if name != given && email.is_none() {
            writeln!(
                io::stderr(),
                "pathstep: {}",
                t!(lang, "sheet-namesake", given = given, name = &name)
            )?;
        }
        students.push(Student { identity: fold(&name), name, email });
    }
    Ok(students)
}

fn listed(text: &str, context: &Context) -> Result<Vec<ListedStudent>> {
    let path = Path::new(text);
    if path.is_file() || LIST_ENDINGS.iter().any(|ending| text.to_lowercase().ends_with(ending)) {
        let bytes = store::read(path)
            .map_err(|error| anyhow!(FileError::new(path, &error).explain(context.lang)))?;
        return class_list(&bytes).map_err(|error| context.error(text, &error));
    }
    // A list with a name on each line may have commas inside the names.
    let commas = !text.contains('\n');
    let names = text.split(|c| c == '\n' || commas && matches!(c, ',' | '，')).map(str::trim);
    Ok(names
        .filter(|name| !name.is_empty())
        .map(|name| ListedStudent { name: name.to_owned(), email: None })
        .collect())
}
