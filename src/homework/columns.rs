//! Finding the names and the answers in a table that a form or a course site exported.

use rustc_hash::FxHashSet;

use super::Label;
use super::roster::Roster;
use crate::formats::{ReadError, Spreadsheet, spreadsheets};
use crate::world::{fold, printable};

/// Titles and notes may take this many rows above the headings.
const MOST_ROWS_ABOVE: usize = 20;
const MOST_ROWS: usize = 100_000;
/// The columns are compared with the class list on this many rows.
const SAMPLED_ROWS: usize = 100;

// Words of headings, folded, in the four languages.
const GIVEN_NAME: &[&str] =
    &["first name", "firstname", "given name", "nome", "nombre", "名", "名字"];
const FAMILY_NAME: &[&str] = &[
    "last name",
    "lastname",
    "surname",
    "family name",
    "sobrenome",
    "apelido",
    "apellido",
    "姓",
    "姓氏",
];
const NAME: &[&str] = &[
    "name",
    "student",
    "nome",
    "aluno",
    "estudante",
    "nombre",
    "alumno",
    "estudiante",
    "姓名",
    "名字",
    "学生",
];
/// What a course site knows a student by.
const ACCOUNT: &[&str] = &[
    "mail",
    "correo",
    "邮箱",
    "邮件",
    "username",
    "usuario",
    "用户名",
    "id number",
    "student id",
    "student number",
    "numero de id",
    "matricula",
    "学号",
];
/// Moodle numbers its questions, whatever they are called.
const RESPONSE: &[&str] = &["response", "resposta", "respuesta", "回答", "作答", "答案"];

#[derive(Debug)]
pub enum AnswersError {
    Unreadable(ReadError),
    /// A quote that opens in this row is never closed.
    OpenQuote(usize),
    TooManyRows(usize),
    /// No heading begins with a label such as this.
    NoTasks(Label),
    /// So many columns are only numbered, and there are so many tasks.
    Miscounted(usize, usize),
    NoNames,
    /// Both of these columns hold answers to the task.
    TwoColumns(Label, [String; 2]),
}

/// What a class handed in.
pub struct Submissions {
    /// The tasks that have a column.
    pub labels: Vec<Label>,
    /// The columns were taken in order, since they are only numbered.
    pub are_by_position: bool,
    /// Headings that look like the label of a task that was not set.
    pub stray_headings: Vec<String>,
    pub account_headings: Vec<String>,
    pub rows: Vec<Submission>,
}

pub struct Submission {
    /// Counted from 1, as a spreadsheet shows it.
    pub row: usize,
    pub name: String,
    /// The sheet that its address or a name in it belongs to.
    pub sheet: Option<usize>,
    pub accounts: Vec<String>,
    /// One for each label.
    pub answers: Vec<String>,
    /// It has more cells than there are headings, so none can be trusted to be in its column.
    pub is_too_wide: bool,
}

/// A table from its headings on.
struct Headed<'a> {
    sheet: &'a Spreadsheet,
    /// The index of the row of headings.
    top: usize,
}

/// One column that holds whole names, or those of the given and the family name.
type NameColumns = Vec<usize>;

impl Submissions {
    pub(super) fn read(
        bytes: &[u8],
        labels: &[Label],
        roster: &Roster,
    ) -> Result<Self, AnswersError> {
        let sheets = spreadsheets(bytes).map_err(AnswersError::Unreadable)?;
        let count = |headings: &[String]| {
            let labelled = headings.iter().filter(|heading| label_of(heading, labels).is_some());
            labelled.count().max(numbered(headings).len())
        };
        let table = Headed::best(&sheets, count).ok_or(AnswersError::NoTasks(labels[0]))?;
        table.check()?;
        let (mut columns, mut are_by_position) = (table.task_columns(labels)?, false);
        if columns.is_empty() {
            let numbered = numbered(table.headings());
            if numbered.len() != labels.len() {
                return Err(AnswersError::Miscounted(numbered.len(), labels.len()));
            }
            columns = labels.iter().copied().zip(numbered).collect();
            are_by_position = true;
        }
        let others: Vec<usize> = (0..table.headings().len())
            .filter(|&column| columns.iter().all(|task| task.1 != column))
            .filter(|&column| label_in(&table.headings()[column]).is_none())
            .collect();
        let names = table.name_columns(&others, roster).ok_or(AnswersError::NoNames)?;
        let is_account = |column: &usize| table.says(*column, ACCOUNT) && !names.contains(column);
        let accounts: Vec<usize> = others.iter().copied().filter(is_account).collect();
        let mut all_names = table.named_by_heading(&others);
        all_names.push(names.clone());
        let sheet_of = |cells: &[String]| {
            let by_email = others.iter().find_map(|&column| roster.with_email(cell(cells, column)));
            by_email.or_else(|| {
                all_names.iter().find_map(|columns| roster.find(&name_in(cells, columns)))
            })
        };
        let submission = |(row, cells): (usize, &Vec<String>)| Submission {
            row,
            name: name_in(cells, &names),
            sheet: sheet_of(cells),
            accounts: accounts
                .iter()
                .map(|&column| printable(cell(cells, column)).into())
                .collect(),
            answers: columns.iter().map(|task| cell(cells, task.1).to_owned()).collect(),
            is_too_wide: cells.len() > table.headings().len(),
        };
        let is_stray = |heading: &&String| {
            label_in(heading).is_some_and(|label| label.len() <= 3)
                && label_of(heading, labels).is_none()
        };
        Ok(Self {
            labels: columns.iter().map(|task| task.0).collect(),
            are_by_position,
            stray_headings: table.headings().iter().filter(is_stray).cloned().collect(),
            account_headings: accounts
                .iter()
                .map(|&n| printable(&table.headings()[n]).into())
                .collect(),
            rows: table.body().map(submission).collect(),
        })
    }
}

pub struct ListedStudent {
    pub name: String,
    pub email: Option<String>,
}

/// The students of a class list: a table with a heading such as "Name", or else a name on each line.
pub fn class_list(bytes: &[u8]) -> Result<Vec<ListedStudent>, AnswersError> {
    let sheets = spreadsheets(bytes).map_err(AnswersError::Unreadable)?;
    let is_heading = |heading: &&String| {
        let heading = fold(heading);
        let last =
            heading.split([' ', '_', '(']).find(|word| NAME.contains(&word.trim_end_matches('s')));
        // "Student 1" is a name.
        (last.is_some() || FAMILY_NAME.contains(&&*heading)) && !heading.contains(char::is_numeric)
    };
    let headed = Headed::best(&sheets, |headings| headings.iter().filter(is_heading).count());
    let listed = |name, cells: &[String]| {
        let email = cells.iter().find(|cell| cell.contains('@') && !cell.contains(' '));
        ListedStudent { name, email: email.map(|own| printable(own).into_owned()) }
    };
    let mut students: Vec<_> = match headed {
        Some(table) => {
            table.check()?;
            let all: Vec<usize> = (0..table.headings().len()).collect();
            let columns =
                table.named_by_heading(&all).into_iter().next().ok_or(AnswersError::NoNames)?;
            table.body().map(|(_, cells)| listed(name_in(cells, &columns), cells)).collect()
        }
        None => {
            // A comma on such a line is part of the name.
            let name = |cells: &[String]| {
                let parts = cells.iter().filter(|cell| cells.len() == 1 || !cell.contains('@'));
                parts.cloned().collect::<Vec<_>>().join(", ")
            };
            sheets
                .iter()
                .take(1)
                .flat_map(|sheet| &sheet.rows)
                .map(|cells| listed(name(cells), cells))
                .collect()
        }
    };
    students.retain(|student| student.name.contains(char::is_alphanumeric));
    if students.is_empty() { Err(AnswersError::NoNames) } else { Ok(students) }
}

impl<'a> Headed<'a> {
    /// The reading and the row that have the most of the headings that `count` looks for.
    fn best(sheets: &'a [Spreadsheet], count: impl Fn(&[String]) -> usize) -> Option<Self> {
        let tops = |sheet: &'a Spreadsheet| {
            (0..sheet.rows.len().min(MOST_ROWS_ABOVE)).map(move |top| Self { sheet, top })
        };
        let score = |table: &Self| (count(table.headings()), table.headings().len());
        let all = sheets.iter().flat_map(tops).filter(|table| score(table).0 > 0);
        all.min_by_key(|table| std::cmp::Reverse(score(table)))
    }

    fn check(&self) -> Result<(), AnswersError> {
        match self.sheet.fault {
            _ if self.sheet.rows.len() > MOST_ROWS => Err(AnswersError::TooManyRows(MOST_ROWS)),
            Some(_) => Err(AnswersError::OpenQuote(self.sheet.rows.len() + 1)),
            None => Ok(()),
        }
    }

    fn headings(&self) -> &'a [String] {
        &self.sheet.rows[self.top]
    }

    /// The rows under the headings that hold anything, with their numbers.
    fn body(&self) -> impl Iterator<Item = (usize, &'a Vec<String>)> + use<'a> {
        (1..).zip(&self.sheet.rows).skip(self.top + 1).filter(|row| !row.1.is_empty())
    }

    fn says(&self, column: usize, words: &[&str]) -> bool {
        let heading = fold(&self.headings()[column]);
        words.iter().any(|word| heading.contains(word))
    }

    fn is_filled(&self, column: usize) -> bool {
        self.body().any(|(_, cells)| !cell(cells, column).is_empty())
    }

    fn task_columns(&self, labels: &[Label]) -> Result<Vec<(Label, usize)>, AnswersError> {
        let headings = self.headings();
        let found: Vec<_> = headings.iter().map(|heading| label_of(heading, labels)).collect();
        let mut columns = Vec::new();
        for &label in labels {
            let mut own: Vec<usize> =
                (0..found.len()).filter(|&n| found[n] == Some(label)).collect();
            let mut prefer = |is_better: &dyn Fn(&usize) -> bool| {
                if own.iter().any(is_better) {
                    own.retain(is_better);
                }
            };
            // Quizzes add "1a [Score]" and "Points - 1a" beside the answer.
            prefer(&|&column| headings[column].starts_with(char::is_numeric));
            prefer(&|&column| !headings[column].ends_with(']'));
            prefer(&|&column| self.is_filled(column));
            if let [first, second, ..] = own[..]
                && self.is_filled(second)
            {
                return Err(AnswersError::TwoColumns(
                    label,
                    [first, second].map(|n| headings[n].clone()),
                ));
            }
            columns.extend(own.first().map(|&column| (label, column)));
        }
        Ok(columns)
    }

    /// The columns in which most of the class list is found. At a tie, their headings decide.
    fn name_columns(&self, others: &[usize], roster: &Roster) -> Option<NameColumns> {
        let mut candidates = self.named_by_heading(others);
        // A form's own "ID" counts the rows, and would pass for the numbers of sheets.
        let is_possible =
            |column: &&usize| self.is_filled(**column) && fold(&self.headings()[**column]) != "id";
        let single = others.iter().filter(is_possible).map(|&column| vec![column]);
        let is_text = |columns: &NameColumns| {
            let first =
                self.body().map(|(_, cells)| name_in(cells, columns)).find(|name| !name.is_empty());
            first.is_some_and(|name| name.starts_with(char::is_alphabetic))
        };
        let (text, numbers): (Vec<_>, Vec<_>) = single.partition(is_text);
        candidates.extend(text.into_iter().chain(numbers));
        let known = |columns: &NameColumns| {
            let names = self.body().take(SAMPLED_ROWS).map(|(_, cells)| name_in(cells, columns));
            names.filter_map(|name| roster.find(&name)).collect::<FxHashSet<_>>().len()
        };
        let best = candidates.into_iter().min_by_key(|columns| std::cmp::Reverse(known(columns)));
        // With no rows, any column will do.
        best.or_else(|| self.body().next().is_none().then(Vec::new))
    }

    /// The columns whose headings say that they hold names, the likeliest first.
    fn named_by_heading(&self, among: &[usize]) -> Vec<NameColumns> {
        let is_named = |column: &usize| self.is_filled(*column) && !self.says(*column, ACCOUNT);
        let named = || among.iter().copied().filter(is_named);
        let is_called = |column: usize, words: &[&str]| {
            let heading = fold(&self.headings()[column]).replace('_', " ");
            words.contains(&heading.trim_end_matches("(s)").trim_end_matches('s'))
        };
        let part = |words| named().find(|&column| is_called(column, words));
        let mut candidates = Vec::new();
        if let Some((given, family)) = part(GIVEN_NAME).zip(part(FAMILY_NAME)) {
            candidates.extend([vec![given, family], vec![family, given]]);
        }
        // A form's question comes after the account's own "Name", which may be "anonymous".
        candidates.extend(named().rev().filter(|&column| self.says(column, NAME)).map(|n| vec![n]));
        candidates
    }
}

fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

fn name_in(cells: &[String], columns: &[usize]) -> String {
    let words: Vec<&str> =
        columns.iter().flat_map(|&n| cell(cells, n).split_whitespace()).collect();
    let is_chinese = |word: &&str| word.chars().all(|sign| matches!(sign, '\u{3400}'..='\u{9fff}'));
    match columns {
        // A Chinese name begins with the family's, and has no space.
        [_, _] if words.iter().all(is_chinese) => words.into_iter().rev().collect(),
        _ => printable(&words.join(" ")).into_owned(),
    }
}

fn label_of(heading: &str, labels: &[Label]) -> Option<Label> {
    let spelt = label_in(heading)?;
    labels.iter().copied().find(|label| label.to_string() == spelt)
}

/// The label that a heading begins with, as in "1a", "1.A) List", "1(a)" or "Task 1a".
fn label_in(heading: &str) -> Option<String> {
    let heading = fold(&heading[..heading.floor_char_boundary(40)]);
    let rest =
        heading.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '(', '#', '.']);
    let (number, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    let is_spaced = rest.starts_with(' ');
    let rest = rest.strip_prefix(['.', '(', '-', '_', ' ']).unwrap_or(rest);
    let (letters, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(rest.len()));
    // "1 a graph" is a sentence.
    let is_label = !(number.is_empty() || letters.is_empty() || is_spaced && rest.starts_with(' '));
    is_label.then(|| format!("{number}{letters}"))
}

/// The columns "Response 1" and so on.
fn numbered(headings: &[String]) -> Vec<usize> {
    let is_response = |&column: &usize| {
        let heading = fold(&headings[column]);
        let word = heading.trim_end_matches(|c: char| c.is_ascii_digit());
        word.len() < heading.len() && RESPONSE.contains(&word.trim())
    };
    (0..headings.len()).filter(is_response).collect()
}
