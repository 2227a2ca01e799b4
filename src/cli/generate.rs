//! `pathstep generate`: a random map.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::context::Context;
use super::json::Object;
use super::output::Output;
use crate::formats::{self, Format};
use crate::generate::Recipe;
use crate::lesson::{LessonErrorKind, ValueKind};
use crate::world::World;

#[derive(Args)]
pub struct GenerateArgs {
    #[arg(long, default_value = "41x21", value_name = "COLUMNSxROWS", allow_hyphen_values = true)]
    size: String,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, default_value = "scattered", value_name = "scattered|caves|maze")]
    style: String,
    #[arg(long, alias = "walls", value_name = "SHARE", allow_negative_numbers = true)]
    density: Option<String>,
    #[arg(long)]
    raw: bool,
}

impl GenerateArgs {
    pub fn run(&self, context: &Context, out: &mut Output) -> Result<bool> {
        context.refuse_read_options()?;
        let expected = |option, shape| context.error(option, &LessonErrorKind::Expected(shape));
        let (columns, rows) =
            Recipe::parse_size(&self.size).ok_or_else(|| expected("--size", ValueKind::Size))?;
        let density = |text| {
            Recipe::parse_density(text).ok_or_else(|| expected("--density", ValueKind::Density))
        };
        let recipe = Recipe {
            columns,
            rows,
            seed: self.seed.unwrap_or_else(super::seed::fresh_seed),
            style: context.word("--style", &self.style)?,
            density: self.density.as_deref().map(density).transpose()?,
            raw: self.raw,
        };
        let made = super::busy::during(context.lang, || recipe.make())
            .map_err(|limit| context.error("--size", &limit))?;
        let written =
            formats::write(&World::Grid(made.grid), Some(made.start), made.goal, Format::Grid);
        let text = written.map(|written| written.text).unwrap_or_default();
        if context.options.json {
            let mut object = Object::on(out);
            object.put("rows", rows)?.put("columns", columns)?.put("seed", recipe.seed)?;
            object.put("map", text.lines().collect::<Vec<_>>())?.end()?;
        } else {
            out.write_all(text.as_bytes())?;
        }
        Ok(true)
    }
}
