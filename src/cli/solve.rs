//! `pathstep solve`: the answer.

use std::io::Write;
use std::num::NonZeroU64;

use anyhow::Result;
use clap::Args;

use super::context::Context;
use super::json::{NodeNames, Object};
use super::options::Target;
use super::output::Output;
use super::{busy, scenarios};
use crate::export::{label_rows, label_table, map_with_path};
use crate::lesson::Lesson;
use crate::search::{Event, Flow, FoundPaths, Machine, Outcome};
use crate::store::{self, Opened};
use crate::text::{Explain, Narrator, describe_world, t};
use crate::timeline::Choices;
use crate::world::{Keyword, Node};

/// A map wider than this wraps in a terminal, and is printed only when asked for.
const MOST_COLUMNS: usize = 60;

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    #[arg(long)]
    labels: bool,
}

impl SolveArgs {
    pub fn run(&self, context: &Context, out: &mut Output) -> Result<bool> {
        let (algorithm, world) = context.split(&self.target)?;
        let open = |name| context.open_asking(name, |options| store::open_any(name, options));
        let mut lesson = match world.map(open).transpose()? {
            Some(Opened::Scenarios(rows)) => {
                return scenarios::run(world.unwrap_or_default(), &rows, algorithm, context, out);
            }
            Some(Opened::Lesson(lesson)) => context.configure(*lesson, algorithm)?,
            None => context.lesson(&self.target)?,
        };
        // Choices are tied to step numbers, which skipping would shift.
        lesson.problem.skips_dead_ends = lesson.choices.as_slice().is_empty();
        let mut machine = context.machine(&lesson)?;
        let (lang, lesson, json) = (context.lang, &lesson, context.options.json);
        if !json {
            print_heading(Narrator { lang, lesson, machine: &machine }, out)?;
        }

        let mut order = Vec::new();
        if lesson.problem.used_goal().is_none() {
            order = busy::during(lang, || reach_all(&mut machine, &lesson.choices));
        } else if machine.status().found.is_none() {
            busy::during(lang, || next_path(&mut machine, &lesson.choices));
        } else if !self.print_paths(&mut machine, lesson, context, out)? {
            return Ok(true);
        }

        let narrator = Narrator { lang, lesson, machine: &machine };
        if json {
            self.print_json(narrator, &order, out)?
        } else {
            self.print_text(narrator, &order, out)?
        }
        Ok(machine.status().outcome != Some(Outcome::NoPath))
    }

    /// Prints each path as it is found. Returns whether it got to the end before the limit.
    fn print_paths(
        &self,
        machine: &mut Machine,
        lesson: &Lesson,
        context: &Context,
        out: &mut Output,
    ) -> Result<bool> {
        let (lang, json) = (context.lang, context.options.json);
        while next_path(machine, &lesson.choices) {
            let count = machine.status().found.map_or(1, FoundPaths::count);
            let narrator = Narrator { lang, lesson, machine };
            if json {
                let remarks = if count == 1 { lesson.remarks_to_report() } else { Vec::new() };
                let mut object = Object::on(out);
                object
                    .put("found", true)?
                    .put_route(&lesson.problem, machine)?
                    .put_remarks(&remarks)?
                    .end()?;
            } else {
                let path = narrator.path(&machine.route().nodes);
                out.line(format!("{count:>4}. {path}  ({})", narrator.length()))?;
            }
            if count.is_power_of_two() {
                out.flush()?;
            }
            if self.limit.is_some_and(|limit| count >= limit.get()) {
                if !json {
                    out.line(t!(lang, "solve-limit", count = count))?;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn print_json(
        &self,
        Narrator { lesson, machine, .. }: Narrator,
        order: &[Node],
        out: &mut Output,
    ) -> Result<()> {
        let (problem, status) = (&lesson.problem, machine.status());
        if status.found.is_some_and(|found| found.count() > 0) {
            return Ok(());
        }
        let mut object = Object::on(out);
        object.put("found", status.outcome != Some(Outcome::NoPath))?;
        match status.outcome {
            Some(Outcome::Found) => object
                .put_route(problem, machine)?
                .put("promise", problem.algorithm.promise().word())?,
            Some(Outcome::Covered) => object.put("order", NodeNames(&problem.world, order))?,
            _ => &mut object,
        };
        if let Some(map) = map_with_path(problem, machine).filter(|_| status.map.is_some()) {
            object.put("opened", NodeNames(&problem.world, status.opened))?;
            object.put("map", map.lines().collect::<Vec<_>>())?;
        }
        if let Some(rows) = label_rows(problem, machine).filter(|_| self.labels) {
            object.put("labels", rows)?;
        }
        // A bare {"found":false} is part of the interface.
        if status.outcome != Some(Outcome::NoPath) {
            if let Some(graph) = problem.world.graph() {
                object.put("directed", graph.is_directed())?;
            }
            if let Some(start) =
                problem.start_on(machine.ground()).filter(|_| problem.start.is_none())
            {
                object.put("assumed_start", problem.world.name(start))?;
            }
        }
        Ok(object.put_remarks(&lesson.remarks_to_report())?.end()?)
    }

    fn print_text(&self, narrator: Narrator, order: &[Node], out: &mut Output) -> Result<()> {
        let Narrator { lang, lesson, machine } = narrator;
        let (problem, status, route) = (&lesson.problem, machine.status(), machine.route());
        let small = problem
            .world
            .grid()
            .is_some_and(|grid| grid.columns().max(grid.rows()) <= MOST_COLUMNS);
        let table = (self.labels || small).then(|| label_table(problem, machine)).flatten();
        let shows_map = status.map.is_some()
            || (small && status.outcome == Some(Outcome::Found) && status.found.is_none());
        for picture in [table, shows_map.then(|| map_with_path(problem, machine)).flatten()]
            .into_iter()
            .flatten()
        {
            out.line(picture)?;
        }
        let names =
            |nodes: &[Node]| nodes.iter().map(|&node| narrator.name(node)).collect::<Vec<_>>();
        let between = narrator.between_nodes();
        match status.outcome {
            Some(Outcome::Found) if status.found.is_some() => {
                out.line(format!(
                    "\n{}",
                    t!(lang, "solve-cheapest", path = narrator.path(&route.nodes))
                ))?;
            }
            Some(Outcome::Found) => out.line(narrator.path(&route.nodes))?,
            _ if !status.opened.is_empty() => {
                out.line(t!(lang, "solve-opened", cells = names(status.opened).join(between)))?
            }
            Some(Outcome::Covered) if !problem.algorithm.needs_grid() => {
                let priced =
                    |&node: &Node| format!("{} ({})", narrator.name(node), narrator.number(node));
                let has_costs = problem.algorithm.description().counts_costs();
                let entries =
                    if has_costs { order.iter().map(priced).collect() } else { names(order) };
                out.line(t!(lang, "solve-order", nodes = entries.join(between)))?;
            }
            Some(Outcome::Covered) if problem.algorithm.has_labels() && !small && !self.labels => {
                out.line(t!(lang, "solve-labels-hint"))?;
            }
            _ => {}
        }
        Ok(out.line(narrator.ending())?)
    }
}

/// Says what is about to run, and on what assumptions.
pub fn print_heading(narrator: Narrator, out: &mut Output) -> Result<()> {
    let Narrator { lang, lesson, machine } = narrator;
    let (problem, ends) = (&lesson.problem, narrator.ends());
    out.line(if ends.is_empty() {
        narrator.title()
    } else {
        format!("{} · {ends}", narrator.title())
    })?;
    out.line(t!(lang, "solve-world", world = describe_world(&problem.world, lang)))?;
    for remark in lesson.remarks_to_report() {
        out.line(t!(lang, "solve-remark", remark = remark.explain(lang)))?;
    }
    out.line(t!(lang, "solve-neighbours", order = narrator.order().join(&t!(lang, "list-comma"))))?;
    if let Some(start) = problem.start_on(machine.ground()).filter(|_| problem.start.is_none()) {
        out.line(t!(lang, "assumed-start", node = narrator.name(start)))?;
    }
    Ok(out.line("")?)
}

/// Runs to the next path. Steps are counted only while a choice is still to be made.
fn next_path(machine: &mut Machine, choices: &Choices) -> bool {
    while choices.as_slice().last().is_some_and(|last| machine.steps() <= last.step) {
        match choices.step(machine) {
            Some(Event::Found(_)) => return true,
            Some(_) => {}
            None => return false,
        }
    }
    machine.find_path()
}

/// Runs to the end, and returns the nodes in the order that they were reached.
fn reach_all(machine: &mut Machine, choices: &Choices) -> Vec<Node> {
    let (mut visited, mut numbered) = (Vec::new(), Vec::new());
    let _ = choices.run(machine, |_, event| {
        match event {
            Event::Arrive(node) | Event::Expand(node) => visited.push(node),
            Event::Wave(node, _) | Event::Measure(node, _) => numbered.push(node),
            _ => {}
        }
        Flow::Continue(())
    });
    if numbered.is_empty() { visited } else { numbered }
}
