//! `pathstep review`: practise what went wrong before.

use anyhow::Result;

use super::context::Context;
use super::screen;

pub fn run(context: &Context) -> Result<bool> {
    context.refuse_read_options()?;
    context.refuse_settings("review-takes-no-setting")?;
    let mut app = screen::local_app(context);
    app.review_what_is_due();
    screen::run(app)
}
