//! The file that keeps an assignment. Each problem is in it as a whole lesson file, so it opens in
//! any later release, whatever problems the same seed gives by then.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::{Assignment, Choice, MOST_EXERCISES, Sheet, SheetExercise, Task};
use crate::formats::no_siblings;
use crate::lesson::{Lesson, LessonError};
use crate::study::What;
use crate::world::{Keyword, printable};

/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
const VERSION_KEY: &str = "assignment";
/// Far more than the most exercises take.
const MOST_BYTES: usize = 64 << 20;
/// No sheet has a world with more places, and none is marked on one.
const MOST_PLACES: usize = 4096;

#[derive(Debug)]
pub enum AssignmentError {
    /// It does not say that it is an assignment.
    OtherFile,
    Newer,
    TooLarge,
    /// The line, and what the TOML library says about it.
    Syntax(usize, String),
    /// The lesson of a sheet's exercise has a mistake. Both are counted from 1.
    Lesson([usize; 2], Box<LessonError>),
    /// This cannot be asked there.
    Task([usize; 2], String),
    /// The sheet with this number has no name of its own.
    Name(usize),
    /// It has no such exercise, or no such sheet.
    NoSuchPart,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    assignment: u64,
    sheets: Vec<FileSheet>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileSheet {
    student: Option<String>,
    email: Option<String>,
    exercises: Vec<FileExercise>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileExercise {
    tasks: Vec<String>,
    lesson: String,
    /// These come after the tasks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    questions: Vec<Choice>,
}

impl Assignment {
    /// The text of its file, unless some problem cannot be written as a lesson.
    pub fn write(&self) -> Option<String> {
        let sheet = |Sheet { student, email, exercises }: &Sheet| {
            let exercises = exercises.iter().map(written).collect::<Option<_>>()?;
            Some(FileSheet { student: student.clone(), email: email.clone(), exercises })
        };
        let sheets = self.sheets.par_iter().map(sheet).collect::<Option<_>>()?;
        let text = toml::to_string(&File { assignment: VERSION, sheets }).ok()?;
        Some(format!("# pathstep grade THIS-FILE ANSWERS.csv\n{text}"))
    }

    /// Whether a text says that it is an assignment, of any version.
    pub fn fits(text: &str) -> bool {
        version(text).is_some()
    }

    pub fn read(text: &str) -> Result<Self, AssignmentError> {
        match version(text) {
            None => return Err(AssignmentError::OtherFile),
            Some(version) if version > VERSION => return Err(AssignmentError::Newer),
            Some(_) if text.len() > MOST_BYTES => return Err(AssignmentError::TooLarge),
            Some(_) => {}
        }
        let file: File = toml::from_str(text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            AssignmentError::Syntax(line, error.message().to_owned())
        })?;
        if file.sheets.iter().map(|sheet| sheet.exercises.len()).sum::<usize>() > MOST_EXERCISES {
            return Err(AssignmentError::TooLarge);
        }
        let sheet = |(index, sheet): (usize, FileSheet)| {
            let exercises = (1..).zip(sheet.exercises).map(|(n, own)| opened(own, [index + 1, n]));
            let student = sheet.student.map(|name| printable(&name).into_owned());
            Ok(Sheet {
                student,
                email: sheet.email,
                exercises: exercises.collect::<Result<_, _>>()?,
            })
        };
        let sheets: Vec<_> = file.sheets.into_par_iter().enumerate().map(sheet).collect();
        let assignment = Self { sheets: sheets.into_iter().collect::<Result<_, _>>()? };
        let roster = Roster::of(&assignment);
        let is_lost = |(index, sheet): (usize, &Sheet)| match &sheet.student {
            Some(name) => roster.find(name) != Some(index),
            None => assignment.sheets.len() > 1,
        };
        match assignment.sheets.iter().enumerate().position(is_lost) {
            Some(index) => Err(AssignmentError::Name(index + 1)),
            None if assignment.labels().is_empty() => Err(AssignmentError::OtherFile),
            None => Ok(assignment),
        }
    }

    /// The exercise that `2` names, on the first sheet, or `2:17` or `2:Ana`, on another.
    pub fn part(&self, name: &str) -> Result<&Lesson, AssignmentError> {
        let (exercise, sheet) = name.split_once(':').unwrap_or((name, "1"));
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let sheet = Roster::of(self).find(sheet).or_else(|| index(sheet));
        let found = || self.sheets.get(sheet?)?.exercises.get(index(exercise)?);
        found().map(|exercise| &exercise.lesson).ok_or(AssignmentError::NoSuchPart)
    }
}

/// The first key of the file, if that is its version.
fn version(text: &str) -> Option<u64> {
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'))?;
    first.parse::<toml::Table>().ok()?.get(VERSION_KEY)?.as_integer()?.try_into().ok()
}

fn written(exercise: &SheetExercise) -> Option<FileExercise> {
    let (mut tasks, mut questions) = (Vec::new(), Vec::new());
    for task in &exercise.tasks {
        match task {
            Task::Choice(choice) => questions.push(choice.clone()),
            Task::Answer(_) | Task::Cuts => tasks.push(task.word().to_owned()),
        }
    }
    // A bare problem is written with its whole world, and names no other file.
    let lesson = Lesson::of_problem(exercise.lesson.problem.clone()).write(&no_siblings)?.text;
    Some(FileExercise { tasks, lesson, questions })
}

fn opened(file: FileExercise, place: [usize; 2]) -> Result<SheetExercise, AssignmentError> {
    let lesson = Lesson::of_text(&file.lesson)
        .map_err(|error| AssignmentError::Lesson(place, error.into()))?;
    let problem = &lesson.problem;
    if problem.world.size() > MOST_PLACES {
        return Err(AssignmentError::TooLarge);
    }
    let task = |word: String| match What::parse(&word) {
        Ok(what) if what.suits(problem) => Ok(Task::Answer(what)),
        _ if word == Task::Cuts.word() && problem.world.grid().is_some() => Ok(Task::Cuts),
        _ => Err(AssignmentError::Task(place, word)),
    };
    let question = |choice: Choice| match (1..=choice.answers.len()).contains(&choice.right) {
        true => Ok(Task::Choice(choice)),
        false => Err(AssignmentError::Task(place, choice.ask)),
    };
    let tasks = file.tasks.into_iter().map(task).chain(file.questions.into_iter().map(question));
    Ok(SheetExercise { tasks: tasks.collect::<Result<_, _>>()?, lesson })
}
