//! The slides as a Beamer document, with a TikZ picture in each frame.

use super::Deck;
use crate::export::figure::Tikz;
use crate::export::latex::Script;
use crate::text::t;
use crate::view::shortened;

const PREAMBLE: &str = include_str!("preamble.tex");
const CJK_FONTS: [&str; 6] = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "WenQuanYi Micro Hei",
    "FandolHei-Regular.otf",
];
const OTHER_FONTS: [&str; 3] = ["DejaVu Sans", "Arial", "DejaVuSans.ttf"];
/// The points in a pixel of a page, at which its body fills a frame.
const POINTS: f64 = 0.343;
/// A title that took two lines would push the picture off its frame.
const LONGEST_TITLE: u16 = 70;

pub struct Beamer {
    pub text: String,
    /// Which engine it needs and why, if pdfLaTeX will not do.
    pub remark: Option<String>,
}

impl Deck {
    pub fn beamer(&self) -> Beamer {
        let (mut tikz, mut frames) = (Tikz::default(), String::new());
        let title = tikz.text(&shortened(&self.title(), LONGEST_TITLE));
        for slide in self.slides() {
            let step = tikz.text(&slide.step);
            // Without this option Beamer keeps several copies of a frame, and a large one fills its memory.
            frames += &format!(
                "\n\\begin{{frame}}[fragile=singleslide]\n\
                 \\frametitle{{{title}\\hfill\\mdseries\\footnotesize {step}}}\n\
                 {}\\end{{frame}}\n",
                tikz.picture(&self.body(slide), POINTS)
            );
        }
        let (engine, check, remark) = match (tikz.is_heavy, tikz.scripts.is_empty()) {
            (true, _) => ("lualatex", "\\RequireLuaTeX\n", Some("slides-heavy")),
            (false, false) => {
                ("xelatex", "\\RequireTUTeX % XeLaTeX or LuaLaTeX\n", Some("slides-engine"))
            }
            (false, true) => ("pdflatex", "", None),
        };
        let fonts: String = tikz.scripts.iter().map(|&script| font_definition(script)).collect();
        let text = format!(
            "% !TEX program = {engine}\n\\RequirePackage{{iftex}}\n{check}{PREAMBLE}{fonts}{}\n\
             \\begin{{document}}\n{frames}\n\\end{{document}}\n",
            tikz.colour_definitions()
        );
        Beamer { text, remark: remark.map(|key| t!(self.lang, key)) }
    }
}

/// Takes the first font that the machine has, and else fails with the name of the best.
fn font_definition(script: Script) -> String {
    let fonts: &[&str] = match script {
        Script::Cjk => &CJK_FONTS,
        Script::Other => &OTHER_FONTS,
    };
    let command = script.font();
    let define = |font: &str| format!("\\newfontfamily{command}{{{font}}}");
    let attempt = |font: &&str| {
        format!(
            "\\ifdefined{command}\\else\\IfFontExistsTF{{{font}}}{{{}}}{{}}\\fi\n",
            define(font)
        )
    };
    let attempts: String = fonts.iter().map(attempt).collect();
    format!("{attempts}\\ifdefined{command}\\else{}\\fi\n", define(fonts[0]))
}
