//! Reading the settings in a table of a lesson file.

use super::estimates::{read_estimates, read_table_goal};
use crate::formats::Sibling;
use crate::lesson::error::LessonError;
use crate::lesson::fields::TomlField;
use crate::lesson::model::Lesson;
use crate::lesson::setting::{Setting, TABLE_GOAL_KEY};
use crate::world::Keyword;

/// These keys, and the name of each setting.
pub(super) fn and_settings(keys: &[&'static str]) -> Vec<&'static str> {
    keys.iter().copied().chain(Setting::ALL.iter().map(|setting| setting.word())).collect()
}

/// Applies the settings that a table holds, and returns them.
pub(super) fn apply_settings(
    table: TomlField,
    lesson: &mut Lesson,
    sibling: Sibling,
) -> Result<Vec<(Setting, String)>, LessonError> {
    let given =
        Setting::ALL.iter().filter_map(|&setting| Some((setting, table.get(setting.word())?)));
    let apply = |(setting, field): (Setting, TomlField)| {
        if setting == Setting::Estimates {
            read_estimates(field, lesson, sibling)?;
            return Ok((setting, lesson.get(setting)));
        }
        let text = field.text()?;
        lesson.set(setting, &text).map_err(|error| field.refused(error))?;
        Ok((setting, text))
    };
    let settings = given.map(apply).collect::<Result<_, _>>()?;
    table.get(TABLE_GOAL_KEY).map_or(Ok(()), |goal| read_table_goal(goal, lesson))?;
    Ok(settings)
}
