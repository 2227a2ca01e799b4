//! What a teacher says around a run: why it matters, notes, questions, a task and a summary.

use super::fields::Field;
use super::{Anchor, Lesson, LessonError, Mistake, Setting, Shape};
use crate::search::{Machine, Outcome};
use crate::world::{Keyword, printable};

/// Text in one or more languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Localized(Vec<(String, String)>);

impl Localized {
    /// The text in the language with this code, else in English, else in whatever there is.
    pub fn get(&self, lang: &str) -> &str {
        let in_lang = |lang| self.0.iter().find(|(code, _)| code.split('-').next() == Some(lang));
        in_lang(lang).or_else(|| in_lang("en")).or(self.0.first()).map_or("", |(_, text)| text)
    }

    /// Each language's code and text.
    pub(super) fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(code, text)| (code.as_str(), text.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&str> for Localized {
    fn from(text: &str) -> Self {
        [("en".to_owned(), text.to_owned())].into_iter().collect()
    }
}

impl FromIterator<(String, String)> for Localized {
    /// Lines are joined, as in Markdown: only an empty line starts a paragraph.
    fn from_iter<I: IntoIterator<Item = (String, String)>>(texts: I) -> Self {
        let paragraph = |text: &str| printable(text.trim()).into_owned();
        let tidy = |text: String| text.split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n");
        Self(texts.into_iter().map(|(code, text)| (code, tidy(text))).collect())
    }
}

/// The parts of a lesson that are tied to no step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
    pub why: Option<Localized>,
    pub task: Option<Task>,
    pub remember: Option<Localized>,
}

/// A step that a guided lesson stops at.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub step: u64,
    pub kind: StopKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StopKind {
    Note(Localized),
    Question(Question),
    /// The student predicts the machine's next move.
    Predict,
}

/// A question with answers to pick from.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub ask: Localized,
    pub answers: Vec<Localized>,
    /// An index into `answers`.
    pub right: usize,
    pub because: Localized,
}

/// Something for the student to change, and how to tell that they have.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub text: Localized,
    /// What to say once it is done.
    pub then: Localized,
    pub settings: Vec<(Setting, String)>,
    pub found: Option<bool>,
    pub length: Option<usize>,
    pub cost: Option<f64>,
    pub opened: Option<usize>,
}

impl Task {
    /// Whether the run that `lesson` describes, now at `machine`, has done what was asked.
    pub fn is_done(&self, lesson: &Lesson, machine: &Machine) -> bool {
        let holds = |(setting, value): &(Setting, String)| {
            let mut wanted = lesson.clone();
            wanted.set(*setting, value).is_ok() && wanted.get(*setting) == lesson.get(*setting)
        };
        let (status, route) = (machine.status(), machine.route());
        machine.has_ended()
            && self.settings.iter().all(holds)
            && self.found.is_none_or(|found| found == (status.outcome == Some(Outcome::Found)))
            && self.length.is_none_or(|length| length == route.moves())
            && self.cost.is_none_or(|cost| (cost - machine.ground().cost(route.cost)).abs() < 0.01)
            && self.opened.is_none_or(|opened| opened == status.opened.len())
    }
}

pub(super) fn read_guide(root: Field, lesson: &Lesson) -> Result<Guide, LessonError> {
    Ok(Guide {
        why: root.read("why", Field::localized)?,
        task: root.read("task", |task| read_task(task, lesson))?,
        remember: root.read("remember", Field::localized)?,
    })
}

fn read_task(task: Field, lesson: &Lesson) -> Result<Task, LessonError> {
    let mut keys = vec!["found", "length", "cost", "opened"];
    keys.extend(Setting::ALL.iter().map(|setting| setting.word()));
    let done = task.only(&["text", "done-when", "then"])?.need("done-when")?.only(&keys)?;
    Ok(Task {
        text: task.need("text")?.localized()?,
        then: task.read("then", Field::localized)?.unwrap_or_default(),
        settings: super::read::apply_settings(done, &mut lesson.clone())?,
        found: done.read("found", Field::flag)?,
        length: done.read("length", Field::number)?,
        cost: done.read("cost", Field::number)?,
        opened: done.read("opened", Field::number)?,
    })
}

/// The machine at the moment that `field` names.
pub(super) fn moment(
    field: Field,
    lesson: &Lesson,
    origin: &Machine,
) -> Result<Machine, LessonError> {
    let text = field.text()?;
    let anchor =
        Anchor::parse(&text, &lesson.problem.world).map_err(|error| field.refused(error))?;
    anchor.find(origin, &lesson.choices).ok_or_else(|| field.wrong(Mistake::NeverHappens(text)))
}

pub(super) fn read_stops(
    root: Field,
    lesson: &Lesson,
    origin: &Machine,
) -> Result<Vec<Stop>, LessonError> {
    let mut stops = Vec::new();
    let mut add = |item: Field, kind| {
        stops.push(Stop { step: moment(item.need("at")?, lesson, origin)?.steps(), kind });
        Ok(())
    };
    for note in root.list("notes")? {
        add(note, StopKind::Note(note.only(&["at", "text"])?.need("text")?.localized()?))?;
    }
    for question in root.list("questions")? {
        question.only(&["at", "predict", "ask", "answers", "right", "because"])?;
        let predict = question.read("predict", Field::flag)? == Some(true);
        add(
            question,
            if predict { StopKind::Predict } else { StopKind::Question(read_question(question)?) },
        )?;
    }
    stops.sort_by_key(|stop| stop.step);
    Ok(stops)
}

fn read_question(question: Field) -> Result<Question, LessonError> {
    let answers = question.need("answers")?.items()?.into_iter().map(Field::localized);
    let answers: Vec<Localized> = answers.collect::<Result<_, _>>()?;
    let index = |text: &str| {
        text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < answers.len())
    };
    Ok(Question {
        ask: question.need("ask")?.localized()?,
        right: question.need("right")?.parsed(Shape::AnswerNumber, index)?,
        because: question.read("because", Field::localized)?.unwrap_or_default(),
        answers,
    })
}
