//! `pathstep info`: what was read.

use anyhow::Result;

use super::args::Target;
use super::context::Context;
use super::json::Object;
use super::output::Output;
use crate::text::{describe_reading, t};
use crate::world::{Keyword, World};

pub fn run(target: &Target, context: &Context, out: &mut Output) -> Result<bool> {
    let (lang, lesson) = (context.lang, context.lesson(target)?);
    let (problem, world) = (&lesson.problem, &*lesson.problem.world);
    let terrains = problem.rules.unit.terrains;
    let free =
        world.grid().map(|grid| grid.cells().iter().filter(|&&cell| terrains.admit(cell)).count());
    let ends = [("from", problem.start), ("to", problem.goal)]
        .map(|(key, end)| Some((key, world.name(end?))));

    if context.options.json {
        let mut object = Object::on(out);
        match world {
            World::Grid(grid) => {
                object
                    .put("kind", "grid")?
                    .put("rows", grid.rows())?
                    .put("columns", grid.columns())?;
                object.put("free", free)?.put("coords", grid.coords.word())?;
            }
            World::Graph(graph) => {
                object.put("kind", "graph")?.put("directed", graph.is_directed())?;
                object.put("nodes", graph.size())?.put("edges", graph.edges().len())?;
            }
        }
        for (key, name) in ends.into_iter().flatten() {
            object.put(key, name)?;
        }
        object.put("format", lesson.source.format.word())?.end()?;
        return Ok(true);
    }

    out.line(lesson.source.title.get(lang.word()))?;
    describe_reading(&lesson, lang).iter().try_for_each(|sentence| out.line(sentence))?;
    match world {
        World::Grid(_) => out.line(t!(
            lang,
            "info-free",
            count = free.unwrap_or(0),
            moves = problem.rules.moves.word()
        ))?,
        World::Graph(graph) => {
            let more =
                (graph.size() > 12).then(|| t!(lang, "list-more", count = graph.size() - 12));
            let names: Vec<String> = graph
                .nodes()
                .take(12)
                .map(|node| graph.name(node).to_owned())
                .chain(more)
                .collect();
            out.line(t!(lang, "info-nodes", names = lang.all_of(&names)))?;
        }
    }
    for (key, name) in ends.into_iter().flatten() {
        out.line(t!(lang, &format!("info-{key}"), node = name))?;
    }
    if !lesson.units.is_empty() {
        let names: Vec<&str> = lesson.units.iter().map(|unit| unit.name.as_str()).collect();
        out.line(t!(lang, "info-units", names = lang.all_of(&names)))?;
    }
    out.line(t!(lang, "info-algorithm", algorithm = problem.algorithm.word()))?;
    Ok(true)
}
