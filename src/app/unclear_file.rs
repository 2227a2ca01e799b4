//! A file that leaves something open. The user is asked, and sees the world that each answer gives.

use std::sync::Arc;

use super::{Action, App, Key, Mode, Scene};
use crate::formats::{self, Choice, Fault, Meaning, ReadError, ReadOptions, Reading};
use crate::lesson::{Lesson, LessonError, Origin, Setting};
use crate::text::{Explain, question_about};

/// A larger file is asked about without pictures, each of which would take a reading of it.
const MOST_PICTURED: usize = 1 << 20;
/// How many further questions are answered for the sake of a picture.
const MOST_GUESSES: usize = 8;

/// A file that could not be read as it is, and the error that the user can answer.
#[derive(Clone, Debug)]
pub struct UnclearFile {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    pub options: ReadOptions,
    pub origin: Option<Origin>,
    pub error: ReadError,
}

#[derive(Clone)]
pub struct FileQuestion {
    pub file: UnclearFile,
    pub question: String,
    /// The file's text, if it is short enough to picture.
    pub text: Option<String>,
    /// Each answer, with the world that it gives.
    pub answers: Vec<(Choice, Option<Scene>)>,
    pub selected: usize,
    /// What was asked for along with the file, to be done once it is open.
    then: Vec<Action>,
}

/// The world with these options, where whatever they still leave open is floor or the first answer.
pub(super) fn preview(
    read: impl Fn(&ReadOptions) -> Result<Reading, ReadError>,
    mut options: ReadOptions,
) -> Option<Lesson> {
    let is_floor = |choice: &&Choice| matches!(choice, Choice::Legend(legend) if legend.entries().all(|e| e.1 == Meaning::FLOOR));
    for _ in 0..MOST_GUESSES {
        let choices = match read(&options) {
            Ok(reading) => {
                return options
                    .room
                    .admit(&reading.world)
                    .ok()
                    .map(|()| Lesson::of_reading(reading));
            }
            Err(error) => error.choices(),
        };
        options = choices.iter().find(is_floor).or(choices.first())?.applied_to(&options);
    }
    None
}

/// The choices that the error offers, but for those that make a second start or goal.
pub(super) fn answers(
    read: impl Fn(&ReadOptions) -> Result<Reading, ReadError>,
    options: &ReadOptions,
    error: &ReadError,
) -> Vec<Choice> {
    let is_end = |choice: &Choice| {
        let is_end = |(_, meaning)| matches!(meaning, Meaning::Start | Meaning::Goal);
        matches!(choice, Choice::Legend(legend) if legend.entries().any(is_end))
    };
    let is_repeated = |choice: &Choice| {
        let outcome = read(&choice.applied_to(options));
        outcome.is_err_and(|error| matches!(error.fault, Fault::RepeatedMark(_)))
    };
    error.choices().into_iter().filter(|choice| !(is_end(choice) && is_repeated(choice))).collect()
}

impl App {
    /// Asks how to read a file. Once it is open, the actions in `then` follow.
    pub fn ask_about(&mut self, file: UnclearFile, then: Vec<Action>) {
        let is_small = file.bytes.len() <= MOST_PICTURED;
        let read = |options: &ReadOptions| match is_small {
            true => formats::read(&file.bytes, options, &crate::formats::no_siblings),
            false => Err(Fault::Unknown.into()),
        };
        let pictured = |choice: Choice| {
            let lesson = preview(read, choice.applied_to(&file.options));
            let scene = lesson.and_then(|lesson| self.draft_scene(lesson).ok());
            (choice, scene.map(|scene| Scene { pointer: None, ..scene }))
        };
        let answers = answers(read, &file.options, &file.error).into_iter().map(pictured).collect();
        let is_text = is_small && !file.bytes.starts_with(b"PK");
        let text = is_text.then(|| formats::decode(&file.bytes).ok()).flatten().map(Into::into);
        let question = question_about(&file.error, self.viewport.lang);
        self.pause();
        (self.viewport.zoom, self.viewport.pan) = (0, None);
        self.mode = Mode::Unclear(Box::new(FileQuestion {
            file,
            question,
            text,
            answers,
            selected: 0,
            then,
        }));
    }

    pub(super) fn unclear_file_key(&mut self, mut question: Box<FileQuestion>, key: Key) {
        let count = question.answers.len().max(1);
        match key.plain() {
            Key::Up | Key::Left | Key::BackTab => {
                question.selected = (question.selected + count - 1) % count
            }
            Key::Down | Key::Right | Key::Tab => {
                question.selected = (question.selected + 1) % count
            }
            Key::Char(digit @ '1'..='9') => {
                question.selected = (digit as usize - '1' as usize).min(count - 1);
            }
            Key::Esc => return self.rest(),
            Key::Char('q') => self.quit(),
            Key::Enter => match self.take_answer(&question) {
                Ok(()) => return,
                Err(message) => self.notice = Some(message),
            },
            _ => {}
        }
        if matches!(self.mode, Mode::Watch) {
            self.mode = Mode::Unclear(question);
        }
    }

    /// Opens the file with the selected answer, or asks what that still leaves open.
    fn take_answer(&mut self, question: &FileQuestion) -> Result<(), String> {
        let (file, lang) = (&question.file, self.viewport.lang);
        let Some((choice, _)) = question.answers.get(question.selected) else { return Ok(()) };
        let options = choice.applied_to(&file.options);
        let mut lesson =
            match Lesson::open(&file.name, &file.bytes, &options, &crate::formats::no_siblings) {
                Ok(lesson) => lesson,
                Err(LessonError::World(error)) if !error.choices().is_empty() => {
                    self.ask_about(
                        UnclearFile { options, error, ..file.clone() },
                        question.then.clone(),
                    );
                    return Ok(());
                }
                Err(error) => return Err(error.explain(lang)),
            };
        Arc::make_mut(&mut lesson.source).file.clone_from(&file.origin);
        // The ends come first, since the file's own may be on walls.
        let mut later = Vec::new();
        for action in &question.then {
            match action {
                Action::Set(setting, text) if *setting != Setting::Algorithm => {
                    lesson.set(*setting, text).map_err(|error| error.explain(lang))?;
                }
                _ => later.push(action.clone()),
            }
        }
        lesson.suit_algorithm();
        self.open(lesson)?;
        later.into_iter().for_each(|action| self.act(action));
        Ok(())
    }
}
