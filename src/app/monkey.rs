//! Random keys, pastes, clicks and resizes, in every mode and language. Nothing may panic or hang.

use std::sync::Arc;

use super::{Access, Action, App, Colours, Input, Key};
use crate::generate::Dice;
use crate::lesson::builtin;
use crate::text::Lang;
use crate::view::{Painter, render};
use crate::world::Keyword;

const TEXTS: [&str; 14] = [
    "3",
    "2,2",
    "0,0",
    "none",
    "Natal",
    "A B C",
    "up,left",
    "99999999999999999999",
    "y",
    "S.#\n..G",
    "A -> B\nB -> 北京",
    "\x1b[31m\u{202e}\0",
    "e\u{301}\u{200d}😀",
    "0 1 0\n1 0 1\n0 1 0",
];

fn input(dice: &mut Dice) -> Input {
    use Key::*;
    let keys = [
        Right, Right, Right, Left, Up, Down, Down, Home, End, PageUp, PageDown, Enter, Enter,
        Enter, Tab, BackTab, Esc, Esc, Backspace, Delete,
    ];
    let letters: Vec<char> = "cccgpp+-?  abdehmnorsuwxyz0129#~^.,é中".chars().collect();
    let size = |dice: &mut Dice| match dice.below(8) {
        0..4 => (80, 24),
        4 => (dice.below(4), dice.below(4)),
        5 | 6 => (dice.below(90), dice.below(30)),
        _ => (dice.below(220), dice.below(60)),
    };
    match dice.below(100) {
        0..60 => Input::Key(dice.pick(&keys).unwrap()),
        60..84 => Input::Key(Char(dice.pick(&letters).unwrap())),
        84 => Input::Key(Ctrl(dice.pick(&['d', 's', 'u', 'y', 'z', 'r']).unwrap())),
        85..89 => Input::Paste(dice.pick(&TEXTS).unwrap().to_owned()),
        89..94 => Input::Click(dice.below(90) as u16, dice.below(26) as u16),
        94..96 => Input::Drag(dice.below(90) as u16, dice.below(26) as u16),
        96..98 => Input::Wheel(dice.below(2) == 0),
        _ => Some(size(dice))
            .map(|(width, height)| Input::Resize(width as u16, height as u16))
            .unwrap(),
    }
}

/// One action in `draw_every` is followed by a frame. A host also skips frames when keys pile up.
fn play(seed: u64, actions: usize, draw_every: usize) {
    let dice = &mut Dice::new(seed);
    let starts: Vec<&str> = builtin::lesson_names()
        .chain(builtin::world_names())
        .chain(["S", "digraph { a -> a -> b [weight=-1]; c }"])
        .collect();
    let mut app = App::showing(dice.pick(&starts).unwrap());
    app.access = Access { files: dice.below(4) > 0, ..app.access };
    (app.viewport.lang, app.viewport.ascii) = (dice.pick(Lang::ALL).unwrap(), dice.below(4) == 0);
    app.viewport.colours = dice.pick(&[Colours::Many, Colours::Sixteen, Colours::None]).unwrap();
    match dice.below(6) {
        0 | 1 => app.act(Action::Edit(super::Command::Open)),
        2 => app.act(Action::OwnProblem(super::Typed::Open)),
        _ => {}
    }
    let mut painter = Painter::default();
    for _ in 0..actions {
        // Arrows alone would seldom get far down the menu.
        if let (0, super::Mode::Menu(menu)) = (dice.below(3), &app.mode) {
            let downs = dice.below(app.matching(menu).len());
            (0..downs).for_each(|_| app.handle(Input::Key(Key::Down)));
        }
        app.handle(input(dice));
        if dice.below(300) == 0 {
            app.act(Action::Menu(super::Page::Course));
        }
        if app.tick_interval().is_some() {
            app.tick();
        }
        for _ in 0..2 {
            if app.has_work() {
                app.work();
            }
        }
        app.take_effects();
        if dice.below(draw_every) > 0 {
            continue;
        }
        let frame = render(&app);
        assert!(frame.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        painter.paint(Arc::new(frame));
    }
}

fn play_seeds(seeds: std::ops::Range<u64>, actions: usize, draw_every: usize) {
    for seed in seeds {
        assert!(
            std::panic::catch_unwind(|| play(seed, actions, draw_every)).is_ok(),
            "seed {seed}"
        );
    }
}

#[test]
fn a_short_while() {
    play_seeds(0..40, 300, 1);
}

#[test]
#[ignore = "takes many minutes; run it with --release"]
fn ten_million_actions() {
    std::thread::scope(|scope| {
        scope.spawn(|| play_seeds(1000..6000, 1000, 10));
        scope.spawn(|| play_seeds(6000..11_000, 1000, 10));
    });
}
