//! Reading what a lesson says and chooses along its run.

use super::settings::{and_settings, apply_settings};
use crate::formats::no_siblings;
use crate::lesson::anchor::Anchor;
use crate::lesson::error::{LessonError, LessonErrorKind, ValueKind};
use crate::lesson::fields::TomlField;
use crate::lesson::guide::{Guide, Question, Stop, StopKind, Task};
use crate::lesson::localized::Localized;
use crate::lesson::model::Lesson;
use crate::search::Machine;

pub(super) fn read_guide(root: TomlField, lesson: &Lesson) -> Result<Guide, LessonError> {
    Ok(Guide {
        why: root.read("why", TomlField::localized)?,
        task: root.read("task", |task| read_task(task, lesson))?,
        remember: root.read("remember", TomlField::localized)?,
    })
}

fn read_task(task: TomlField, lesson: &Lesson) -> Result<Task, LessonError> {
    let keys = and_settings(&["found", "length", "cost", "opened"]);
    let done = task.only(&["text", "done-when", "then"])?.need("done-when")?.only(&keys)?;
    Ok(Task {
        text: task.need("text")?.localized()?,
        then: task.read("then", TomlField::localized)?.unwrap_or_default(),
        settings: apply_settings(done, &mut lesson.clone(), &no_siblings)?,
        found: done.read("found", TomlField::flag)?,
        length: done.read("length", TomlField::number)?,
        cost: done.read("cost", TomlField::number)?,
        opened: done.read("opened", TomlField::number)?,
    })
}

/// The machine at the moment that `field` names.
fn moment(field: TomlField, lesson: &Lesson, origin: &Machine) -> Result<Machine, LessonError> {
    let text = field.text()?;
    let anchor =
        Anchor::parse(&text, &lesson.problem.world).map_err(|error| field.refused(error))?;
    anchor
        .find(origin, &lesson.choices)
        .ok_or_else(|| field.wrong(LessonErrorKind::NeverHappens(text)))
}

pub(super) fn read_stops(
    root: TomlField,
    lesson: &Lesson,
    origin: &Machine,
) -> Result<Vec<Stop>, LessonError> {
    let mut stops = Vec::new();
    let mut add = |item: TomlField, kind| {
        stops.push(Stop { step: moment(item.need("at")?, lesson, origin)?.steps(), kind });
        Ok(())
    };
    for note in root.list("notes")? {
        add(note, StopKind::Note(note.only(&["at", "text"])?.need("text")?.localized()?))?;
    }
    for question in root.list("questions")? {
        question.only(&["at", "predict", "ask", "answers", "right", "because"])?;
        let predict = question.read("predict", TomlField::flag)? == Some(true);
        add(
            question,
            if predict { StopKind::Predict } else { StopKind::Question(read_question(question)?) },
        )?;
    }
    stops.sort_by_key(|stop| stop.step);
    Ok(stops)
}

fn read_question(question: TomlField) -> Result<Question, LessonError> {
    let answers = question.need("answers")?.items()?.into_iter().map(TomlField::localized);
    let answers: Vec<Localized> = answers.collect::<Result<_, _>>()?;
    let index = |text: &str| {
        text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < answers.len())
    };
    Ok(Question {
        ask: question.need("ask")?.localized()?,
        right: question.need("right")?.parsed(ValueKind::AnswerNumber, index)?,
        because: question.read("because", TomlField::localized)?.unwrap_or_default(),
        answers,
    })
}

/// Adds one choice. Its anchor is the last thing seen before it, so the pick may be a step later.
pub(super) fn read_choice(
    table: TomlField,
    lesson: &mut Lesson,
    origin: &Machine,
) -> Result<(), LessonError> {
    let mut machine = moment(table.only(&["after", "pick"])?.need("after")?, lesson, origin)?;
    while machine.options().is_empty() && lesson.choices.step(&mut machine).is_some() {}
    let (field, world) = (table.need("pick")?, &lesson.problem.world);
    let pick = field.node(world)?;
    if !machine.options().contains(&pick) {
        let options =
            machine.options().into_iter().take(8).map(|node| world.name(node).into_owned());
        return Err(field.wrong(LessonErrorKind::NotAnOption(field.text()?, options.collect())));
    }
    lesson.choices.branch(machine.steps(), Some(pick));
    Ok(())
}
