//! Reading a lesson's `[estimates]`.

use crate::formats::{EstimateBuilder, EstimateError, Fault};
use crate::lesson::error::LessonError;
use crate::lesson::fields::TomlField;
use crate::lesson::model::Lesson;
use crate::lesson::setting::SettingError;

/// Gives the lesson the estimates in a table with a key for each node.
pub(super) fn read_section(table: TomlField, lesson: &mut Lesson) -> Result<(), LessonError> {
    let refused = |field: TomlField, error: EstimateError| {
        field.refused(SettingError::Estimates(Box::new(Fault::Estimate(error).into())))
    };
    let world = lesson.problem.world.clone();
    let graph = world.graph().ok_or_else(|| table.refused(SettingError::TableOnGrid))?;
    let (mut builder, mut entries) = (EstimateBuilder::new(graph), table.entries()?);
    entries.sort_by_key(|entry| entry.1.offset());
    for (name, field) in entries {
        let text = field.text().unwrap_or_else(|_| field.spelling().to_owned());
        builder.add(name, &text).map_err(|error| refused(field, error))?;
    }
    lesson.use_table(builder.finish().map_err(|error| refused(table, error))?);
    Ok(())
}
