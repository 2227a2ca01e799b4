//! Why a run has no program, and where its program departs from it.

use super::{Narrator, t};
use crate::lesson::Setting;
use crate::program::{Gap, has_listing};
use crate::search::Algorithm;
use crate::world::Keyword;

impl Narrator<'_> {
    pub fn gap(self, gap: Gap) -> String {
        let lang = self.lang;
        match gap {
            Gap::Algorithm(algorithm) => {
                let listed = Algorithm::ALL.iter().filter(|&&other| has_listing(other));
                let others = lang.all_of(&listed.map(|other| other.word()).collect::<Vec<_>>());
                t!(lang, "program-no-algorithm", algorithm = algorithm.word(), others = others)
            }
            Gap::Setting(setting) => {
                let given = match setting {
                    Setting::Whole => "--whole".to_owned(),
                    _ => format!("--{} {}", setting.word(), self.lesson.get(setting)),
                };
                let key = match setting {
                    Setting::Coords => "program-no-metres",
                    Setting::Ties => "program-no-ties",
                    _ => "program-no-setting",
                };
                t!(lang, key, setting = given)
            }
            Gap::Mistake => t!(lang, "program-no-mistake"),
            Gap::TooLarge(measure, count) => {
                let key = format!("program-limit-{}", measure.word());
                let limit = t!(lang, &key, count = count, most = measure.most());
                lang.sentences([limit, t!(lang, "program-smaller")])
            }
        }
    }

    /// The remark for a run that picks its own way where a program would not.
    pub fn program_remark(self) -> Option<String> {
        (!self.lesson.choices.as_slice().is_empty()).then(|| t!(self.lang, "program-choices"))
    }
}
