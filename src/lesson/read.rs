//! From the text of a lesson file to a lesson.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fields::{Field, mistake_at};
use super::guide::{moment, read_guide, read_stops};
use super::{
    FORMAT_VERSION, Lesson, LessonError, Localized, Mistake, NamedUnit, Setting, SettingError,
    Shape, builtin, setting,
};
use crate::formats::{self, ReadOptions, Sibling};
use crate::generate::Recipe;
use crate::search::{Machine, Problem};
use crate::world::{Keyword, Node, Terrains, Unit, World};

const KEYS: [&str; 18] = [
    "format",
    "title",
    "map",
    "world",
    "generate",
    "as",
    "directed",
    "one-is-floor",
    "positions",
    "units",
    "choices",
    "compare",
    "why",
    "notes",
    "questions",
    "task",
    "remember",
    "author",
];

/// The text of a file, if its name or its beginning says that it is a lesson.
pub(super) fn lesson_text(name: &str, bytes: &[u8]) -> Option<String> {
    let declares = |line: &str| {
        let (key, value) = line.split_once('=').unwrap_or_default();
        key.trim().eq_ignore_ascii_case("format")
            && value.trim().starts_with(|c: char| c.is_ascii_digit())
    };
    let is_lesson = name.to_lowercase().ends_with(".toml")
        || formats::decode(&bytes[..bytes.len().min(2048)]).lines().any(declares);
    is_lesson.then(|| formats::decode(bytes).into_owned())
}

pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>, LessonError> {
    let table = DeTable::parse(text).map_err(|error| {
        mistake_at(
            text,
            error.span().map_or(0, |span| span.start),
            Mistake::Syntax(error.message().to_owned()),
        )
    })?;
    Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

/// A lesson's title, from the lines above its first empty one. The menu needs every title at once.
pub(super) fn title(text: &str) -> Option<Localized> {
    let text = text.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    Field::root(&text, &parse(&text).ok()?).get("title")?.localized().ok()
}

pub(super) fn lesson(
    text: &str,
    options: &ReadOptions,
    sibling: Sibling,
) -> Result<Lesson, LessonError> {
    let document = parse(text)?;
    let root = Field::root(text, &document);
    if let Some(format) = root.get("format")
        && format.number::<u64>()? > FORMAT_VERSION
    {
        return Err(format.wrong(Mistake::NewerFormat));
    }
    root.only(&[&KEYS[..], &setting_keys()].concat())?;

    let mut lesson = read_world(root, options, sibling)?;
    lesson.title = root.read("title", Field::localized)?.unwrap_or_default();
    Arc::make_mut(&mut lesson.source).text = Some(text.into());
    place_nodes(root, &mut lesson.problem)?;
    // Units' own ends are written in the lesson's coordinates, and its `unit` may name one of them.
    if let Some(coords) = root.get("coords") {
        lesson.set(Setting::Coords, &coords.text()?).map_err(|error| coords.refused(error))?;
    }
    for unit in root.list("units")? {
        lesson.units.push(read_unit(unit, &lesson.problem.world)?);
    }
    apply_settings(root, &mut lesson)?;
    lesson.rival = root.read("compare", |compare| {
        let mut rival = lesson.clone();
        apply_settings(compare.only(&setting_keys())?, &mut rival)?;
        machine(&rival, compare).map(|_| rival.problem)
    })?;
    lesson.guide = Arc::new(read_guide(root, &lesson)?);

    let reads_otherwise = options.directed.is_some() || options.one_is_floor;
    if let Some(first) = ["choices", "notes", "questions"].into_iter().find_map(|key| root.get(key))
        && !reads_otherwise
    {
        let origin = machine(&lesson, first)?;
        for choice in root.list("choices")? {
            read_choice(choice, &mut lesson, &origin)?;
        }
        lesson.stops = read_stops(root, &lesson, &origin)?.into();
    }
    Ok(lesson)
}

fn setting_keys() -> Vec<&'static str> {
    Setting::ALL.iter().map(|setting| setting.word()).collect()
}

fn machine(lesson: &Lesson, blame: Field) -> Result<Machine, LessonError> {
    lesson.problem.machine().map_err(|error| blame.wrong(Mistake::Problem(error)))
}

/// Applies the settings that a table holds, and returns them.
pub(super) fn apply_settings(
    table: Field,
    lesson: &mut Lesson,
) -> Result<Vec<(Setting, String)>, LessonError> {
    let given =
        Setting::ALL.iter().filter_map(|&setting| Some((setting, table.get(setting.word())?)));
    let apply = |(setting, field): (Setting, Field)| {
        let text = field.text()?;
        lesson.set(setting, &text).map_err(|error| field.refused(error))?;
        Ok((setting, text))
    };
    given.map(apply).collect()
}

fn read_world(root: Field, asked: &ReadOptions, sibling: Sibling) -> Result<Lesson, LessonError> {
    let options = ReadOptions {
        format: root.read("as", Field::word)?,
        directed: asked.directed.or(root.read("directed", Field::flag)?),
        cell_size: root.read("cell-size", Field::number)?,
        one_is_floor: asked.one_is_floor || root.read("one-is-floor", Field::flag)? == Some(true),
        room: asked.room,
    };
    match (root.get("map"), root.get("world"), root.get("generate")) {
        (Some(map), None, None) => {
            let reading = formats::read_text(&map.text()?, &options);
            Ok(Lesson::of_reading(reading.map_err(|error| map.wrong(Mistake::Map(error)))?))
        }
        (None, Some(world), None) => named_world(world, &options, sibling),
        (None, None, Some(recipe)) => Lesson::of_recipe(read_recipe(recipe)?)
            .map_err(|limit| recipe.refused(SettingError::Limit(limit))),
        (_, world, generate) => Err(generate.or(world).unwrap_or(root).wrong(Mistake::OneWorld)),
    }
}

/// A built-in world, or a map beside the lesson. It cannot be another lesson file, so there is no
/// chain of files to follow.
fn named_world(
    field: Field,
    options: &ReadOptions,
    sibling: Sibling,
) -> Result<Lesson, LessonError> {
    let name = field.text()?;
    if let Some(world) = builtin::world(&name, options) {
        return world.map_err(|error| field.wrong(Mistake::Named(error)));
    }
    let bytes = sibling(&name).map_err(|message| field.wrong(Mistake::Unavailable(message)))?;
    let folder = &name[..name.rfind(['/', '\\']).map_or(0, |slash| slash + 1)];
    let beside = |other: &str| sibling(&std::path::Path::new(folder).join(other).to_string_lossy());
    let reading = formats::read(&bytes, options, &beside);
    Ok(Lesson::of_reading(
        reading.map_err(|error| field.wrong(Mistake::Named(LessonError::World(error))))?,
    ))
}

fn read_recipe(table: Field) -> Result<Recipe, LessonError> {
    table.only(&["size", "seed", "style", "density", "raw"])?;
    let (columns, rows) = table.need("size")?.parsed(Shape::Size, Recipe::parse_size)?;
    Ok(Recipe {
        columns,
        rows,
        seed: table.need("seed")?.number()?,
        style: table.read("style", Field::word)?.unwrap_or_default(),
        density: table
            .read("density", |field| field.parsed(Shape::Density, Recipe::parse_density))?,
        raw: table.read("raw", Field::flag)? == Some(true),
    })
}

fn node(field: Field, name: &str, world: &World) -> Result<Node, LessonError> {
    world.find(name).map_err(|error| field.refused(SettingError::Node(error)))
}

fn place_nodes(root: Field, problem: &mut Problem) -> Result<(), LessonError> {
    for (name, field) in root.read("positions", Field::entries)?.unwrap_or_default() {
        let node = node(field, name, &problem.world)?;
        let pair = |text: &str| {
            text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()))
        };
        if let World::Graph(graph) = Arc::make_mut(&mut problem.world) {
            graph.set_position(node, field.parsed(Shape::Position, pair)?);
        }
    }
    Ok(())
}

fn read_unit(table: Field, world: &World) -> Result<NamedUnit, LessonError> {
    let name = table
        .only(&["name", "title", "size", "terrain", "from", "to"])?
        .need("name")?
        .localized()?;
    let size = table.read("size", |field| {
        setting::size(&field.text()?).map_err(|error| field.refused(error))
    })?;
    let terrains = table.read("terrain", |field| {
        Terrains::parse(&field.text()?).map_err(|error| field.refused(SettingError::Word(error)))
    })?;
    let end = |key| table.read(key, |field| node(field, &field.text()?, world));
    Ok(NamedUnit {
        name: name.get("en").to_owned(),
        title: table.read("title", Field::localized)?.unwrap_or(name),
        unit: Unit {
            size: size.unwrap_or(1),
            terrains: terrains.unwrap_or(Unit::default().terrains),
        },
        ends: [end("from")?, end("to")?],
    })
}

/// Adds one choice. Its anchor is the last thing seen before it, so the pick may be a step later.
fn read_choice(table: Field, lesson: &mut Lesson, origin: &Machine) -> Result<(), LessonError> {
    let mut machine = moment(table.only(&["after", "pick"])?.need("after")?, lesson, origin)?;
    while machine.options().is_empty() && lesson.choices.step(&mut machine).is_some() {}
    let (field, world) = (table.need("pick")?, &lesson.problem.world);
    let pick = node(field, &field.text()?, world)?;
    if !machine.options().contains(&pick) {
        let options =
            machine.options().into_iter().take(8).map(|node| world.name(node).into_owned());
        return Err(field.wrong(Mistake::NotAnOption(field.text()?, options.collect())));
    }
    lesson.choices.branch(machine.steps(), Some(pick));
    Ok(())
}
