//! `pathstep solve` on a Moving AI scenario file: every scenario, against its stated length.

use anyhow::{Result, anyhow};

use super::context::Context;
use super::json::{Amount, Object};
use super::output::Output;
use crate::search::{Algorithm, Problem};
use crate::store::Scenarios;
use crate::text::{Explain, t};

/// The files round their lengths, and some were computed with a short √2.
const TOLERANCE: f64 = 0.01;

pub fn run(
    name: &str,
    file: Scenarios,
    algorithm: Option<Algorithm>,
    context: &Context,
    out: &mut Output,
) -> Result<bool> {
    let lang = context.lang;
    let lesson = context.configure(file.map, algorithm.or(Some(Algorithm::Astar)))?;
    let (world, ground) = (&lesson.problem.world, lesson.problem.ground());
    let (mut matching, mut last) = (0, None);
    for (number, row) in (1_usize..).zip(&file.rows) {
        let wrong = |message: String| {
            anyhow!(t!(lang, "scenario-error", name = name, line = row.line, message = message))
        };
        let [start, goal] = [row.start, row.goal].map(|(x, y)| {
            let node = world.grid().and_then(|grid| grid.node_at(y as i64, x as i64));
            node.ok_or_else(|| wrong(t!(lang, "blocked-outside", cell = format!("{x},{y}"))))
        });
        let (start, goal) = (start?, goal?);
        let problem = Problem { start: Some(start), goal: Some(goal), ..lesson.problem.clone() };
        let machine = match last.take() {
            Some(mut machine) => problem.restart(&mut machine).map(|()| machine),
            None => problem.machine_on(&ground),
        };
        let machine = last.insert(machine.map_err(|error| wrong(error.explain(lang)))?);
        let cost = machine.find_path().then(|| ground.cost(machine.route().cost));
        let matches = cost.is_some_and(|cost| (cost - row.length).abs() <= TOLERANCE);
        matching += usize::from(matches);

        let (from, to) = (world.name(start), world.name(goal));
        if context.options.json {
            let mut object = Object::on(out);
            object
                .put("scenario", number)?
                .put("from", from)?
                .put("to", to)?
                .put("found", cost.is_some())?;
            if cost.is_some() {
                object.put_route(world, machine)?;
            }
            object.put("expected", Amount(row.length))?.put("matches", matches)?.end()?;
        } else {
            let (cost, stated) =
                (world.show_cost(cost.unwrap_or_default()), world.show_cost(row.length));
            let key = if matches {
                "scenario-matches"
            } else if machine.route().nodes.is_empty() {
                "scenario-no-path"
            } else {
                "scenario-differs"
            };
            out.line(format!(
                "{number:>5}. {from} → {to}  {}",
                t!(lang, key, cost = cost, stated = stated)
            ))?;
        }
    }
    if !context.options.json {
        out.line(t!(lang, "scenario-total", matching = matching, count = file.rows.len()))?;
    }
    Ok(matching == file.rows.len())
}
