//! `pathstep worksheet`: seeded exercises, or their answer key.

use std::io::Write;
use std::num::NonZeroU16;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use rustc_hash::FxHashMap;

use super::context::Context;
use super::json::Object;
use super::options::Target;
use super::output::Output;
use crate::export::Worksheet;
use crate::lesson::Lesson;
use crate::search::Algorithm;
use crate::study::{fresh_like, vary};
use crate::text::{Explain, t};
use crate::world::{fold, keywords};

/// What a sheet holds when no algorithm is named.
const MIXED: [Algorithm; 4] =
    [Algorithm::Dfs, Algorithm::Bfs, Algorithm::Wavefront, Algorithm::Dijkstra];
const MOST_EXERCISES: usize = 2000;

keywords! {
    enum DocumentFormat {
        Markdown = "markdown" | "md",
        Html = "html",
    }
}

#[derive(Args)]
pub struct WorksheetArgs {
    #[command(flatten)]
    target: Target,
    #[arg(long, alias = "answers")]
    key: bool,
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    #[arg(long, value_name = "N")]
    count: Option<NonZeroU16>,
    #[arg(long, alias = "student", value_name = "N|NAMES")]
    students: Option<String>,
    #[arg(long = "format", default_value = "markdown", value_name = "markdown|html")]
    markup: String,
}

impl WorksheetArgs {
    pub fn run(&self, context: &Context, out: &mut Output) -> Result<bool> {
        let (lang, format) = (context.lang, context.word("--format", &self.markup)?);
        let (algorithm, world) = context.split(&self.target)?;
        let own = world.map(|_| context.lesson(&self.target)).transpose()?;
        if let Some(Err(error)) = own.as_ref().map(|own| Worksheet::check_size(&own.problem.world))
        {
            let refusal = error.explain(lang);
            bail!(t!(lang, "about", subject = world.unwrap_or_default(), message = refusal));
        }
        match &own {
            Some(own) => context.report_remarks(own),
            None => context.refuse_read_options()?,
        }
        let count = self.count.map_or(if own.is_some() { 1 } else { 4 }, |n| usize::from(n.get()));
        let students = self.students(context);
        if students.len() * count > MOST_EXERCISES {
            bail!(t!(lang, "sheet-too-many", most = MOST_EXERCISES));
        }

        let mut worksheet = Worksheet::new(lang, self.seed, self.key);
        for (identity, name) in &students {
            worksheet.begin_page(name.as_deref());
            for index in 0..count {
                // Seeds in a row give the fullest mix of worlds and outcomes.
                let seed = first_seed(self.seed, identity).wrapping_add(index as u64);
                let lesson = match &own {
                    Some(own) if index == 0 && name.is_none() => own.clone(),
                    Some(own) => Lesson { problem: vary(&own.problem, seed), ..own.clone() },
                    None => {
                        let algorithm = algorithm.unwrap_or(MIXED[index % MIXED.len()]);
                        Lesson::of_problem(fresh_like(&context.model(algorithm)?, seed))
                    }
                };
                // What the options state holds for every exercise.
                let lesson = context.configure(lesson, algorithm)?;
                Worksheet::check_length(&lesson.problem)
                    .map_err(|long| anyhow!(long.explain(lang)))?;
                worksheet.add(&lesson, context.machine(&lesson)?);
                // A built-in lesson's questions are about what is on the screen.
                if let Some(own) = own.as_ref().filter(|own| !own.is_built_in)
                    && index == if name.is_none() { 0 } else { count - 1 }
                {
                    worksheet.add_questions(own, context.machine(own)?, name.is_none());
                }
            }
        }
        let text = match format {
            DocumentFormat::Markdown => worksheet.markdown(),
            DocumentFormat::Html => worksheet.html(),
        };
        match (context.options.json, format) {
            (true, _) => Object::on(out).put("seed", self.seed)?.put("text", text)?.end()?,
            (false, DocumentFormat::Markdown) => out.line(text.trim_end())?,
            (false, DocumentFormat::Html) => out.write_all(text.as_bytes())?,
        }
        Ok(true)
    }

    /// For each sheet, what its exercises depend on, and the name at its top.
    fn students(&self, context: &Context) -> Vec<(String, Option<String>)> {
        let text = self.students.as_deref().unwrap_or_default();
        let mut students: Vec<_> = match text.trim().parse::<usize>() {
            Ok(count) => (1..=count.min(MOST_EXERCISES + 1))
                .map(|n| (n.to_string(), Some(t!(context.lang, "sheet-student", number = n))))
                .collect(),
            Err(_) => {
                // A roster with a name on each line may have commas inside the names.
                let commas = !text.trim().contains('\n');
                let names =
                    text.split(|c| c == '\n' || commas && matches!(c, ',' | '，')).map(str::trim);
                names
                    .filter(|name| !name.is_empty())
                    .map(|name| (fold(name), Some(name.into())))
                    .collect()
            }
        };
        // Two students may have one name, and must not have one sheet.
        let mut seen = FxHashMap::default();
        for (identity, _) in &mut students {
            let earlier = seen.entry(identity.clone()).and_modify(|count| *count += 1).or_insert(0);
            identity.extend(std::iter::repeat_n('\n', *earlier));
        }
        students.extend(students.is_empty().then(|| (String::new(), None)));
        students
    }
}

/// FNV-1a, which is the same in every release. A student's sheet so depends on no one else's name.
fn first_seed(seed: u64, identity: &str) -> u64 {
    let bytes = seed.to_le_bytes().into_iter().chain(identity.bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
