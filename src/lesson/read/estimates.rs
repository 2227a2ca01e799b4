//! Reading a lesson's estimates: a section, a list, or a file beside it.

use crate::formats::{EstimateBuilder, EstimateError, EstimatesReading, Sibling};
use crate::lesson::error::{LessonError, LessonErrorKind};
use crate::lesson::fields::TomlField;
use crate::lesson::model::Lesson;
use crate::lesson::setting::{Setting, SettingError};

pub(super) fn read_estimates(
    field: TomlField,
    lesson: &mut Lesson,
    sibling: Sibling,
) -> Result<(), LessonError> {
    if field.entries().is_ok() {
        return read_section(field, lesson);
    }
    let text = match field.items() {
        Ok(_) => field.spelling().to_owned(),
        Err(_) => field.text()?,
    };
    let read = match lesson.names_estimates_file(&text).then(|| sibling(&text)) {
        Some(Ok(bytes)) => lesson.read_estimates(&bytes),
        Some(Err(error)) => return Err(field.wrong(LessonErrorKind::Unavailable(error))),
        None => lesson.set(Setting::Estimates, &text),
    };
    read.map_err(|error| field.refused(error))
}

/// A table with a key for each node.
fn read_section(section: TomlField, lesson: &mut Lesson) -> Result<(), LessonError> {
    let refused = |field: TomlField, error: EstimateError| {
        field.refused(SettingError::Estimates(Box::new(error.into())))
    };
    let world = lesson.problem.world.clone();
    let graph = world.graph().ok_or_else(|| section.refused(SettingError::TableOnGrid))?;
    let (mut builder, mut entries) = (EstimateBuilder::new(graph), section.entries()?);
    entries.sort_by_key(|entry| entry.1.offset());
    for (name, field) in entries {
        let text = field.text().unwrap_or_else(|_| field.spelling().to_owned());
        builder.add(name, &text).map_err(|error| refused(field, error))?;
    }
    let table = builder.finish().map_err(|error| refused(section, error))?;
    lesson.use_reading(EstimatesReading { table, remarks: Vec::new() });
    Ok(())
}

/// Says which goal the lesson's table is for.
pub(super) fn read_table_goal(field: TomlField, lesson: &mut Lesson) -> Result<(), LessonError> {
    lesson.set_table_goal(&field.text()?).map_err(|error| field.refused(error))
}
