//! What a lesson file says besides its world.

use super::passage::{self, join, lines, list, quoted, section};
use super::writer::{Omission, Writer, has_picture, picks};
use crate::lesson::anchor::Anchor;
use crate::lesson::model::{Lesson, NamedUnit};
use crate::lesson::setting::Setting;
use crate::search::Problem;
use crate::world::{Keyword, Node, Unit};

impl Writer<'_> {
    /// The lines that turn `base` into the lesson, as they also do here.
    pub fn settings(&self, base: &mut Lesson, world: &str) -> String {
        let lesson = self.lesson;
        let mut settings = lesson.settings_from(base);
        let is_meshed = has_picture(base);
        let always = [
            (Setting::Algorithm, true),
            (Setting::CellSize, is_meshed && !world.contains("\ncell-size")),
            (Setting::Stride, lesson.stride.is_some()),
        ];
        settings.retain(|entry| always.iter().all(|own| own.0 != entry.0));
        settings.extend(always.iter().filter(|own| own.1).map(|own| (own.0, lesson.get(own.0))));
        settings.sort();
        settings.iter().map(|entry| assignment(entry) + "\n").collect()
    }

    pub fn comparison(&self, mut base: Lesson, rival: Option<&Problem>) -> String {
        let Some(problem) = rival.cloned() else { return String::new() };
        let settings = Lesson { problem, ..self.lesson.clone() }.settings_from(&mut base);
        let settings: Vec<String> = settings.iter().map(assignment).collect();
        format!("compare = {{ {} }}\n", settings.join(", "))
    }

    pub fn choices(&self) -> Option<String> {
        let world = &self.lesson.problem.world;
        let choice = |(anchor, node): (Anchor, Node)| {
            let (after, pick) = (quoted(&anchor.spell(world)), quoted(&world.name(node)));
            format!("{{ after = {after}, pick = {pick} }}")
        };
        let choices: Vec<String> = picks(self.lesson)?.into_iter().map(choice).collect();
        Some(if choices.is_empty() {
            String::new()
        } else {
            format!("choices = {}\n", list(&choices))
        })
    }

    pub fn units(&self) -> String {
        let world = &self.lesson.problem.world;
        let unit = |NamedUnit { name, title, unit, ends }: &NamedUnit| {
            let mut text = format!("[[units]]\nname = {}\n", quoted(name));
            if *title != name.as_str().into() {
                let line = |(lang, text): (&str, &str)| {
                    format!("title.{} = {}\n", passage::key(lang), quoted(text))
                };
                text.extend(title.texts().map(line));
            }
            let facts = [
                (unit.size > 1).then(|| format!("size = {}", unit.size)),
                (unit.terrains != Unit::default().terrains)
                    .then(|| assignment(&(Setting::Terrain, unit.terrains.spell()))),
                ends[0].map(|node| assignment(&(Setting::From, world.name(node).into()))),
                ends[1].map(|node| assignment(&(Setting::To, world.name(node).into()))),
            ];
            text.extend(facts.into_iter().flatten().map(|fact| fact + "\n"));
            text
        };
        join(self.lesson.units.iter().map(unit))
    }

    /// The notes and questions whose moments still happen.
    pub fn stops(&self, omissions: &mut Vec<Omission>) -> String {
        let (mut kept, mut lost) = (Vec::new(), Vec::new());
        for key in ["notes", "questions"] {
            for stop in self.old.list(key).unwrap_or_default() {
                let at = stop.get("at").and_then(|at| at.text().ok()).unwrap_or_default();
                let anchor = Anchor::parse(&at, &self.as_written.problem.world).ok();
                let happens = |anchor: &Anchor| {
                    let origin = self.origin.as_ref();
                    origin.is_some_and(|origin| anchor.find(origin, &self.lesson.choices).is_some())
                };
                match anchor.filter(happens) {
                    Some(anchor) => {
                        let at = quoted(&anchor.spell(&self.lesson.problem.world));
                        let rest = lines(stop, |key| !key.eq_ignore_ascii_case("at"));
                        kept.push((stop.offset(), format!("[[{key}]]\nat = {at}\n{rest}")));
                    }
                    None => lost.push(at),
                }
            }
        }
        omissions.extend((!lost.is_empty()).then_some(Omission::Moments(lost)));
        kept.sort();
        join(kept.into_iter().map(|stop| stop.1))
    }

    /// The task, if the nodes that it names are still the same ones.
    pub fn task(&self) -> String {
        let is_possible = |(setting, value): &(Setting, String)| {
            let [mut now, mut then] = [self.lesson, &self.as_written].map(Lesson::clone);
            now.set(*setting, value).and(then.set(*setting, value)).is_ok()
                && (now.problem.start, now.problem.goal) == (then.problem.start, then.problem.goal)
        };
        let task = self.lesson.guide.task.as_ref().zip(self.old.get("task"));
        let task = task.filter(|(task, _)| task.settings.iter().all(is_possible));
        task.map(|(_, table)| section("[task]", table)).unwrap_or_default()
    }
}

fn assignment((setting, value): &(Setting, String)) -> String {
    let is_number = value.parse::<u16>().is_ok_and(|number| number.to_string() == *value);
    format!("{} = {}", setting.word(), if is_number { value.clone() } else { quoted(value) })
}
