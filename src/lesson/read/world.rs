//! Reading a lesson's world, with the places of its nodes and its units.

use std::sync::Arc;

use crate::formats::{self, ReadOptions, Sibling};
use crate::generate::Recipe;
use crate::lesson::fields::Field;
use crate::lesson::{
    Lesson, LessonError, Mistake, NamedUnit, SettingError, Shape, builtin, setting,
};
use crate::search::Problem;
use crate::world::{Terrains, Unit, World};

pub(super) const UNIT_KEYS: [&str; 6] = ["name", "title", "size", "terrain", "from", "to"];

pub(super) fn read_world(
    root: Field,
    asked: &ReadOptions,
    sibling: Sibling,
) -> Result<Lesson, LessonError> {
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

pub(super) fn place_nodes(root: Field, problem: &mut Problem) -> Result<(), LessonError> {
    for (name, field) in root.read("positions", Field::entries)?.unwrap_or_default() {
        let node =
            problem.world.find(name).map_err(|error| field.refused(SettingError::Node(error)))?;
        let pair = |text: &str| {
            text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()))
        };
        if let World::Graph(graph) = Arc::make_mut(&mut problem.world) {
            graph.set_position(node, field.parsed(Shape::Position, pair)?);
        }
    }
    Ok(())
}

pub(super) fn read_unit(table: Field, world: &World) -> Result<NamedUnit, LessonError> {
    let name = table.only(&UNIT_KEYS)?.need("name")?.localized()?;
    let size = table.read("size", |field| {
        setting::size(&field.text()?).map_err(|error| field.refused(error))
    })?;
    let terrains = table.read("terrain", |field| {
        Terrains::parse(&field.text()?).map_err(|error| field.refused(SettingError::Word(error)))
    })?;
    let end = |key| table.read(key, |field| field.node(world));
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
