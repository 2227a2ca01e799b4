//! `pathstep check`: marks an order that was worked out by hand.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::context::Context;
use super::json::{NodeNames, Object};
use super::options::Target;
use super::output::Output;
use crate::formats::{FileError, decode};
use crate::store;
use crate::study::{Answer, Exercise, Flaw, Marking, Note};
use crate::text::{Explain, Narrator, t};
use crate::world::Keyword;

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    answer: String,
}

impl CheckArgs {
    pub fn run(&self, context: &Context, out: &mut Output) -> Result<bool> {
        let (lang, options) = (context.lang, &context.options);
        if self.answer == "-" && context.split(&self.target)?.1 == Some("-") {
            bail!(t!(lang, "answer-input-taken"));
        }
        let lesson = context.lesson(&self.target)?;
        let (machine, problem) = (context.machine(&lesson)?, &lesson.problem);
        let text = match self.answer.as_str() {
            "-" => {
                let path = Path::new("-");
                let bytes = store::read(path)
                    .map_err(|e| anyhow!(FileError::new(path, &e).explain(lang)))?;
                decode(&bytes).map_err(|error| context.error("--answer", &error))?.into_owned()
            }
            typed => typed.to_owned(),
        };
        let answer = Answer::read(&text, problem).map_err(|e| context.error("--answer", &e))?;
        let exercise = Exercise {
            order_is_stated: options.order.is_some(),
            // A map shows its goal. A graph's may be only the default of a built-in world.
            goal_is_stated: options.to.is_some() || problem.world.grid().is_some(),
            ..Exercise::new(problem.clone())
        };
        let marking = exercise.mark(&answer).map_err(|error| anyhow!(error.explain(lang)))?;
        let narrator = Narrator { lang, lesson: &lesson, machine: &machine };
        if options.json {
            print_json(&marking, narrator, out)?;
        } else {
            super::solve::print_heading(narrator, out)?;
            narrator.marking(&marking).iter().try_for_each(|paragraph| out.line(paragraph))?;
        }
        Ok(marking.wrong_entry.is_none())
    }
}

fn print_json(marking: &Marking, narrator: Narrator, out: &mut Output) -> Result<()> {
    let (world, mut object) = (&narrator.lesson.problem.world, Object::on(out));
    object.put("right", marking.wrong_entry.is_none())?;
    if let Some(fault) = &marking.wrong_entry {
        let flaw = match fault.flaw {
            Flaw::Breaks(_) => "wrong-entry",
            Flaw::StopsEarly => "stops-early",
            Flaw::RunsOn(_) => "runs-on",
            Flaw::Number { .. } => "wrong-number",
        };
        let named: Vec<_> = marking.diagnoses.iter().map(|d| d.misconception.word()).collect();
        object.put("first_wrong", fault.entry)?.put("flaw", flaw)?;
        object.put("could", NodeNames(world, &fault.could))?.put("misconceptions", named)?;
        if let Flaw::Number { node, typed, right, .. } = fault.flaw {
            object.put("node", &*world.name(node))?.put("typed", typed)?.put("expected", right)?;
        }
    }
    object.put("read_as", marking.listing.word())?;
    for note in &marking.notes {
        match note {
            Note::Departs { entry, .. } => object.put("departs_at", entry)?,
            Note::IsAPath => object.put("is_a_path", true)?,
            Note::PassesGoal => object.put("passes_goal", true)?,
            Note::Restarts => object.put("restarts", true)?,
            Note::NumbersIgnored => object.put("numbers_ignored", true)?,
        };
    }
    Ok(object.put_remarks(narrator)?.end()?)
}
