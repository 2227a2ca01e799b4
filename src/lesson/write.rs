//! From a lesson to the text of a lesson file, which is read back to prove that it is the same run.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::fields::Field;
use super::passage::{self, lines, list, quoted};
use super::{Anchor, FORMAT_VERSION, Lesson, NamedUnit, Setting, builtin, read};
use crate::formats::{self, Format, ReadOptions, Sibling};
use crate::generate::Recipe;
use crate::search::{Machine, Problem};
use crate::world::{Cell, Keyword, Node, Unit, World};

const WORLD_KEYS: [&str; 5] = ["map", "world", "as", "directed", "one-is-floor"];

/// A lesson as text.
pub struct LessonText {
    pub text: String,
    /// What opening it would not bring back.
    pub omissions: Vec<Omission>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    /// The picture behind the mesh.
    Picture,
    /// The notes and questions at these moments, which no longer happen.
    Moments(Vec<String>),
    /// The task, or the words before and after the run.
    Guide,
    /// The compared run, which cannot run in this world.
    Rival,
}

/// One way to state the world: its keys, and the sections that must come after all keys.
type Stated = (String, String);

struct Writer<'a> {
    lesson: &'a Lesson,
    /// The lesson file that it came from, or an empty one.
    old: Field<'a>,
    /// The lesson with cells numbered as in that file.
    as_written: Lesson,
    origin: Option<Machine>,
    sibling: Sibling<'a>,
}

impl Lesson {
    /// The lesson as a file, or `None` if no file gives the same run. `sibling` reads the files
    /// beside the place where it will be saved.
    pub fn write(&self, sibling: Sibling) -> Option<LessonText> {
        let text = self.source.text.as_deref().unwrap_or_default();
        let document = read::parse(text).ok()?;
        let mut as_written = self.clone();
        if let Ok(old) = read::lesson(text, &ReadOptions::default(), sibling) {
            as_written.set(Setting::Coords, &old.get(Setting::Coords)).ok()?;
        }
        let (old, origin) = (Field::root(text, &document), self.problem.machine().ok());
        let writer = Writer { lesson: self, old, as_written, origin, sibling };
        let mut briefer = writer.as_before().into_iter().chain(writer.by_name());
        briefer.find_map(|world| writer.with(&world)).or_else(|| writer.with(&writer.as_map()?))
    }

    /// Whether the lesson file that it came from has comments, which are not written again.
    pub fn has_comments(&self) -> bool {
        let text = self.source.text.as_deref().unwrap_or_default();
        read::parse(text).is_ok_and(|root| passage::has_comments(Field::root(text, &root), text))
    }
}

impl Writer<'_> {
    fn as_before(&self) -> Option<Stated> {
        let keys = lines(self.old, |key| WORLD_KEYS.contains(&key));
        let positions = self.old.get("positions").map(|table| section("[positions]", table));
        (!keys.is_empty()).then(|| (keys, positions.unwrap_or_default()))
    }

    /// A recipe, or a world that is more than its cells because it has a picture.
    fn by_name(&self) -> Option<Stated> {
        if let Some(Recipe { columns, rows, seed, style, density, raw }) = self.lesson.recipe {
            let density = density.map(|share| format!(", density = \"{share}%\""));
            let more = density.unwrap_or_default() + if raw { ", raw = true" } else { "" };
            let (size, style) = (format!("size = \"{columns}x{rows}\""), style.word());
            let recipe =
                format!("generate = {{ {size}, seed = {seed}, style = \"{style}\"{more} }}\n");
            return Some((recipe, String::new()));
        }
        self.lesson.problem.world.grid()?.mesh.as_ref()?;
        let name = self.lesson.source.argument.as_deref()?.rsplit(['/', '\\']).next()?;
        let cell_size = self.lesson.get(Setting::CellSize);
        let is_built_in = builtin::world_names().any(|world| world == name);
        let size = if is_built_in { String::new() } else { format!("cell-size = {cell_size}\n") };
        Some((format!("world = {}\n{size}", quoted(name)), String::new()))
    }

    fn as_map(&self) -> Option<Stated> {
        let (problem, usual) = (&self.lesson.problem, &self.lesson.source.defaults);
        let own = self.lesson.named_unit(problem.rules.unit).map_or([None; 2], |unit| unit.ends);
        // A letter in the map stands for plain land, and for the ends of every unit without its own.
        let mark = |end: Option<Node>| {
            end.filter(|&end| problem.world.grid().is_some_and(|grid| grid.cell(end) == Cell::LAND))
        };
        let start = mark(if own[0].is_some() { usual.start } else { problem.start });
        let goal = mark(if own[1].is_some() { usual.goal } else { problem.goal });
        let (format, reading) = match problem.world.graph() {
            Some(graph) => (Format::Dot, format!("directed = {}", graph.is_directed())),
            None => (Format::Grid, "as = \"grid\"".to_owned()),
        };
        let map = formats::write(&problem.world, start, goal, format)?.text;
        let map = if map.contains("'''") { quoted(&map) } else { format!("'''\n{map}'''") };
        Some((format!("{reading}\nmap = {map}\n"), String::new()))
    }

    /// The file with its world stated this way, if that reads back as the same run.
    fn with(&self, (world, world_sections): &Stated) -> Option<LessonText> {
        let lesson = self.lesson;
        let read = |text: &str| read::lesson(text, &ReadOptions::default(), self.sibling).ok();
        let mut base = read(&format!("{world}{world_sections}"))?;
        if base.problem.world.grid().is_some_and(|grid| grid.mesh.is_some()) {
            base.set(Setting::CellSize, &lesson.get(Setting::CellSize)).ok()?;
        }
        base.units.clone_from(&lesson.units);
        let mut omissions = Vec::new();
        let rival = lesson.rival.as_ref().filter(|rival| rival.machine().is_ok());
        omissions.extend((rival.is_none() && lesson.rival.is_some()).then_some(Omission::Rival));

        let carried = |keys: &[&str]| lines(self.old, |key| keys.contains(&key));
        let paragraphs = [
            format!("format = {FORMAT_VERSION}\n{}", carried(&["title", "author"])),
            self.settings(&mut base, world) + &self.comparison(base, rival),
            world.clone(),
            self.choices()?,
            carried(&["why", "remember"]),
            world_sections.clone(),
            self.units(),
            self.stops(&mut omissions),
            self.task(),
        ];
        let text = join(paragraphs);
        let back = read(&text)?;
        let had_picture = |lesson: &Lesson| lesson.problem.world.grid()?.mesh.as_ref().map(|_| ());
        omissions.extend((had_picture(lesson) != had_picture(&back)).then_some(Omission::Picture));
        omissions.extend((back.guide != lesson.guide).then_some(Omission::Guide));
        let same = is_same_problem(&lesson.problem, &back.problem)
            && rival.is_some() == back.rival.is_some()
            && rival.zip(back.rival.as_ref()).is_none_or(|(own, back)| is_same_problem(own, back))
            && (&lesson.units, lesson.first_stride()) == (&back.units, back.first_stride())
            && picks(lesson)? == picks(&back)?;
        same.then_some(LessonText { text, omissions })
    }

    /// The lines that turn `base` into the lesson, as they also do here.
    fn settings(&self, base: &mut Lesson, world: &str) -> String {
        let lesson = self.lesson;
        let mut settings = lesson.settings_from(base);
        let is_meshed = base.problem.world.grid().is_some_and(|grid| grid.mesh.is_some());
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

    fn comparison(&self, mut base: Lesson, rival: Option<&Problem>) -> String {
        let Some(problem) = rival.cloned() else { return String::new() };
        let settings = Lesson { problem, ..self.lesson.clone() }.settings_from(&mut base);
        let settings: Vec<String> = settings.iter().map(assignment).collect();
        format!("compare = {{ {} }}\n", settings.join(", "))
    }

    fn choices(&self) -> Option<String> {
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

    fn units(&self) -> String {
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
    fn stops(&self, omissions: &mut Vec<Omission>) -> String {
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
    fn task(&self) -> String {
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

fn section(heading: &str, table: Field) -> String {
    format!("{heading}\n{}", lines(table, |_| true))
}

/// Paragraphs with an empty line between them.
fn join(paragraphs: impl IntoIterator<Item = String>) -> String {
    paragraphs.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

fn assignment((setting, value): &(Setting, String)) -> String {
    let is_number = value.parse::<u16>().is_ok_and(|number| number.to_string() == *value);
    format!("{} = {}", setting.word(), if is_number { value.clone() } else { quoted(value) })
}

/// Each choice by the moment before it, which stays the same where the steps are numbered otherwise.
fn picks(lesson: &Lesson) -> Option<Vec<(Anchor, Node)>> {
    if lesson.choices.as_slice().is_empty() {
        return Some(Vec::new());
    }
    let origin = lesson.problem.machine().ok()?;
    let choices = lesson.choices.as_slice().iter();
    Some(choices.map(|c| (Anchor::of_choice(c.step, &origin, &lesson.choices), c.node)).collect())
}

/// Whether two problems are equal, but for a picture that the second has lost.
fn is_same_problem(own: &Problem, back: &Problem) -> bool {
    let mut own = own.clone();
    if let (World::Grid(grid), Some(other)) = (&*own.world, back.world.grid())
        && grid.mesh.is_some()
        && other.mesh.is_none()
    {
        let mut plain = grid.clone();
        plain.mesh = None;
        own.world = Arc::new(World::Grid(plain));
    }
    own == *back
}
