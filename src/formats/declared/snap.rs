//! The edge lists of SNAP and KONECT, whose opening comments say whether they are directed.

use crate::formats::bare::{self, edges};
use crate::formats::common::builder::{Builder, Way};
use crate::formats::common::bulk;
use crate::formats::common::lines::{is_comment, opening, without_comments};
use crate::formats::common::source::Source;
use crate::formats::common::split::Separator;
use crate::formats::common::table::Table;
use crate::formats::declared::csv;
use crate::formats::{Format, ReadError, Reading};

fn comments(text: &str) -> impl Iterator<Item = String> {
    let comments = opening(text).take_while(|line| is_comment(line));
    comments.map(|line| line.trim_start_matches(['#', '%', ' ', '\t']).to_lowercase())
}

/// Whether the comments say that the edges are one-way, if they say.
fn says_directed(text: &str) -> Option<bool> {
    comments(text).find_map(|comment| {
        let mut words = comment.split([' ', '\t', ':', ',']).filter(|word| !word.is_empty());
        match (words.next()?, words.next()) {
            ("directed", Some("false" | "no" | "0")) | ("undirected" | "sym", _) => Some(false),
            ("directed", Some("or")) => None,
            ("directed" | "asym", _) => Some(true),
            _ => None,
        }
    })
}

pub fn fits(text: &str) -> bool {
    says_directed(text).is_some()
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let says_directed = says_directed(text).filter(|&directed| !directed || source.may_interpret());
    let is_snap =
        comments(text).any(|line| line.starts_with("nodes:") || line.starts_with("fromnode"));
    Source { says_directed, ..source.afresh() }.read_with(|source| {
        // People put such a comment above any kind of list.
        if csv::fits(text) {
            return csv::read(source, text);
        } else if !is_snap {
            return bare::read(source, text);
        }
        let table = Table::split(&without_comments(bulk::lines(text)?), Separator::Space)?;
        let mut builder = Builder::new(source, Format::Edges);
        edges::add(&mut builder, &table.rows(), Way::Unsaid)?;
        builder.finish()
    })
}
