//! The wording of errors about words, nodes and sizes.

use super::{Explain, Lang, t};
use crate::world::{Limit, NodeError, OrderError, UnknownWord};

fn suggestion(nearest: Option<&String>, lang: Lang) -> String {
    nearest.map(|word| t!(lang, "did-you-mean", word = word)).unwrap_or_default()
}

impl Explain for UnknownWord {
    fn explain(&self, lang: Lang) -> String {
        lang.sentences([
            t!(lang, "unknown-word", given = &self.given),
            suggestion(self.nearest.as_ref(), lang),
            t!(lang, "allowed-words", words = lang.one_of(&self.allowed)),
        ])
    }
}

impl Explain for NodeError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Unknown { given, nearest } => lang.sentences([
                t!(lang, "unknown-node", given = given),
                suggestion(nearest.as_ref(), lang),
            ]),
            Self::Ambiguous { given, fits } => {
                t!(lang, "ambiguous-node", given = given, names = lang.one_of(fits))
            }
            Self::NotACell { given, coords } => {
                t!(lang, "not-a-cell", given = given, coords = lang.word_for("coords", *coords))
            }
            Self::NotAPoint(given) => t!(lang, "not-a-point", given = given),
            Self::NeedsMetres(given) => t!(lang, "needs-metres", given = given),
            Self::Outside { given, coords, first, last } => {
                let coords = lang.word_for("coords", *coords);
                t!(lang, "cell-outside", given = given, coords = coords, first = first, last = last)
            }
        }
    }
}

impl Explain for OrderError {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Direction(error) => error.explain(lang),
            Self::Node(error) => error.explain(lang),
        }
    }
}

impl Explain for Limit {
    fn explain(&self, lang: Lang) -> String {
        let key = match self {
            Self::Cells => "limit-cells",
            Self::PictureSide => "limit-picture",
            Self::Nodes => "limit-nodes",
            Self::Edges => "limit-edges",
            Self::Cost => "limit-cost",
        };
        t!(lang, key)
    }
}
