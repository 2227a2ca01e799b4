//! `pathstep quiz`: predict each step.

use anyhow::Result;
use clap::Args;

use super::context::Context;
use super::options::Target;
use super::screen;
use crate::app::{Action, Study, fresh_lesson};
use crate::search::Algorithm;

#[derive(Args)]
pub struct QuizArgs {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl QuizArgs {
    pub fn run(&self, context: &Context) -> Result<bool> {
        let (algorithm, world) = context.split(&self.target)?;
        let mut app = screen::local_app(context);
        app.set_seed(self.seed.unwrap_or(app.seed()));
        let predict = Action::Study(Study::Predict);
        let lesson = if world.is_none() && (self.seed.is_some() || algorithm.is_none()) {
            context.refuse_read_options()?;
            let fresh = fresh_lesson(&context.model(algorithm.unwrap_or(Algorithm::Dfs))?, app.seed());
            Some(context.configure(fresh, algorithm)?)
        } else {
            screen::lesson_or_question(&mut app, &self.target, context, Some(predict.clone()))?
        };
        if let Some(lesson) = lesson {
            screen::open(&mut app, lesson, context)?;
            app.act(predict);
        }
        screen::run(app)
    }
}
