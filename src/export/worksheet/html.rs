//! A worksheet as one HTML page that needs no other file, and no colour or background to print.

use super::{Exercise, MapCell, Picture, Task, Worksheet};
use crate::export::escape::markup_text;
use crate::search::End;
use crate::world::Keyword;

const STYLE: &str = include_str!("style.css");

impl Worksheet {
    /// The whole document. Each student's sheet starts a printed page.
    pub fn html(&self) -> String {
        let (title, lang) = (markup_text(&self.title()), self.lang.word());
        let mut html = format!(
            "<!doctype html>\n<html lang=\"{lang}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n"
        );
        for page in &self.pages {
            let byline = markup_text(&self.byline(page));
            html += &format!("<article>\n<header><h1>{title}</h1><p>{byline}</p></header>\n");
            html.extend((1..).zip(&page.exercises).map(|(n, exercise)| self.section(n, exercise)));
            html += "</article>\n";
        }
        html + "</html>\n"
    }

    fn section(&self, number: usize, exercise: &Exercise) -> String {
        let task = |task: &Task| {
            let below: String = match self.is_key {
                true => task.answer.iter().map(|line| element("p", "answer", line)).collect(),
                false => element("p", "blank", "").repeat(task.lines),
            };
            let choices: String = task.choices.iter().map(|line| element("p", "", line)).collect();
            format!("<li>{}{choices}{below}</li>\n", markup_text(&task.text))
        };
        format!(
            "<section>\n<h2>{number}. {}</h2>\n<p>{}</p>\n<figure>{}</figure>\n<ol>\n{}</ol>\n</section>\n",
            markup_text(&exercise.title),
            markup_text(&exercise.setting),
            figure(&exercise.picture),
            exercise.tasks.iter().map(task).collect::<String>(),
        )
    }
}

fn element(tag: &str, class: &str, text: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
    format!("<{tag}{class}>{}</{tag}>", markup_text(text))
}

fn row(tag: &str, texts: &[String]) -> String {
    texts.iter().map(|text| element(tag, "", text)).collect()
}

fn figure(picture: &Picture) -> String {
    match picture {
        Picture::Map { columns, rows } => {
            let cell = |cell: &MapCell| match cell.is_obstacle {
                true => element("td", "wall", &cell.mark),
                false => {
                    let class = cell.end.map_or("free", End::word);
                    let (mark, number) =
                        (element("small", "", &cell.mark), markup_text(&cell.number));
                    format!("<td class=\"{class}\">{mark}{number}</td>")
                }
            };
            let rows = rows.iter().map(|(name, cells)| {
                format!(
                    "<tr>{}{}</tr>\n",
                    element("th", "", name),
                    cells.iter().map(cell).collect::<String>()
                )
            });
            let (axis, rows) = (row("th", columns), rows.collect::<String>());
            format!("<table class=\"map\">\n<tr><th></th>{axis}</tr>\n{rows}</table>")
        }
        Picture::Graph { figure, table } => {
            let tags = ["th"].into_iter().chain(std::iter::repeat("td"));
            let rows =
                tags.zip(table).map(|(tag, texts)| format!("<tr>{}</tr>\n", row(tag, texts)));
            let svg = figure.as_ref().map(|figure| figure.svg(None)).unwrap_or_default();
            format!("{svg}<table class=\"list\">\n{}</table>", rows.collect::<String>())
        }
    }
}
