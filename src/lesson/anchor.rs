//! A moment of a run, named by its event and node, so that it survives new kinds of step.

use super::setting::SettingError;
use crate::search::{Event, Flow, Machine};
use crate::timeline::Choices;
use crate::world::{Node, UnknownWord, World};

/// How far a run is followed in search of a moment. `all-paths` may never end.
const MOST_STEPS: u64 = 200_000_000;

/// Written `start`, `end`, `found`, `visit Caicó` or `visit Caicó #2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    event: &'static str,
    node: Option<Node>,
    nth: u64,
}

impl Anchor {
    pub fn parse(text: &str, world: &World) -> Result<Self, SettingError> {
        let counted =
            text.rsplit_once(" #").and_then(|(rest, nth)| Some((rest, nth.trim().parse().ok()?)));
        let (text, nth) = counted.unwrap_or((text, 1));
        let (word, node) =
            text.trim().split_once(' ').map_or((text.trim(), None), |(w, n)| (w, Some(n)));
        let names = || std::iter::once("start").chain(Event::NAMES);
        let event = names().find(|name| name.eq_ignore_ascii_case(word));
        let event = event.ok_or_else(|| SettingError::Word(UnknownWord::among(word, names())))?;
        let node = node.map(|name| world.find(name)).transpose().map_err(SettingError::Node)?;
        Ok(Self { event, node, nth })
    }

    /// The text that [`Self::parse`] reads.
    pub(super) fn spell(self, world: &World) -> String {
        let node = self.node.map(|node| format!(" {}", world.name(node))).unwrap_or_default();
        let is_counted = self.nth > 1 || node.contains(" #");
        format!(
            "{}{node}{}",
            self.event,
            if is_counted { format!(" #{}", self.nth) } else { String::new() }
        )
    }

    /// The last moment that is seen before a choice at `step`.
    pub(super) fn of_choice(step: u64, origin: &Machine, choices: &Choices) -> Self {
        let replay = |last: u64, listen: &mut dyn FnMut(Event)| {
            let _ = choices.run(&mut origin.clone(), |step, event| {
                (step <= last).then(|| listen(event)).map_or(Flow::Break(()), Flow::Continue)
            });
        };
        let mut latest = [None; 2];
        replay(step, &mut |event| latest = [latest[1], Some(event)]);
        // "visit Natal" reads better than the look around that follows it.
        let (step, event) = match latest {
            [Some(arrival @ Event::Arrive(_)), Some(Event::Survey(_))] => (step - 1, arrival),
            [_, Some(event)] => (step, event),
            [_, None] => return Self { event: "start", node: None, nth: 1 },
        };
        let mut anchor = Self { event: event.name(), node: event.node(), nth: 0 };
        replay(step, &mut |event| anchor.nth += u64::from(anchor.matches(event)));
        anchor
    }

    /// The machine at this moment of the run that begins with `origin`, if there is such a moment.
    pub fn find(self, origin: &Machine, choices: &Choices) -> Option<Machine> {
        let mut machine = origin.clone();
        let mut seen = 0;
        let arrived = self.event == "start" || {
            let _ = choices.run(&mut machine, |step, event| {
                seen += u64::from(self.event != "end" && self.matches(event));
                if seen == self.nth || step == MOST_STEPS {
                    Flow::Break(())
                } else {
                    Flow::Continue(())
                }
            });
            if self.event == "end" { machine.has_ended() } else { seen == self.nth }
        };
        arrived.then_some(machine)
    }

    fn matches(self, event: Event) -> bool {
        event.name() == self.event && self.node.is_none_or(|node| event.node() == Some(node))
    }
}
