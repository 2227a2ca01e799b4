use std::io;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use super::{Host, InputDecoder, Message, run_loop};
use crate::app::{Action, App, Control, Effect, Stage, Study};
use crate::lesson::Setting;
use crate::terminal::Decoder;

/// Draws nothing. If it has a sender, it rests for ever after its first slice of work.
#[derive(Default)]
struct TestHost {
    after_first_slice: Option<(SyncSender<Message>, &'static str)>,
    is_resting: bool,
}

impl Host for TestHost {
    fn decoder(&self, most_pasted: usize) -> Box<dyn InputDecoder> {
        Box::new(Decoder::new(most_pasted))
    }

    fn perform(&mut self, _: &mut App, _: Effect) {}

    fn draw(&mut self, _: &App) -> io::Result<()> {
        Ok(())
    }

    fn invalidate(&mut self) {}

    fn after_work(&mut self, _: &mut App, _: Duration) {
        if let Some((sender, keys)) = self.after_first_slice.take() {
            self.is_resting = true;
            sender.send(Message::Bytes(keys.into())).unwrap();
        }
    }

    fn throttle_delay(&self) -> Option<Duration> {
        self.is_resting.then_some(Duration::from_secs(3600))
    }
}

/// Sends each piece as one read, and then closes the terminal.
fn send(app: &mut App, pieces: &[&str]) {
    let (sender, messages) = sync_channel(2 * pieces.len());
    for &piece in pieces {
        sender.send(Message::Bytes(piece.into())).unwrap();
        sender.send(Message::Wake).unwrap();
    }
    drop(sender);
    run_loop(app, &mut TestHost::default(), &messages).unwrap();
}

fn homework(pieces: &[&str]) -> App {
    let mut app = App::showing("bfs");
    app.act(Action::Study(Study::Homework));
    send(&mut app, pieces);
    app
}

/// What has been typed, and whether it has been handed in.
fn answer(app: &App) -> (&str, bool) {
    let quiz = app.activity().quiz().unwrap();
    (&quiz.typed, matches!(quiz.stage, Stage::Marked(..)))
}

#[test]
fn lines_that_come_at_once_are_one_answer() {
    for pieces in [&["0,0\r0,1\r1,0"][..], &["0,0\r", "\n0,1\r\n", "1,0"], &["0,0\n0,1\n1,0"]] {
        assert_eq!(answer(&homework(pieces)), ("0,0\n0,1\n1,0", false), "{pieces:?}");
    }
}

#[test]
fn a_final_enter_hands_the_answer_in() {
    assert_eq!(answer(&homework(&["0,0 0,1\r"])), ("0,0 0,1", true));
    assert_eq!(answer(&homework(&["0,0\r\n0,1\r\n"])), ("0,0\n0,1", true));
}

#[test]
fn a_pasted_q_or_tab_is_text() {
    assert_eq!(answer(&homework(&["Queue:\t0,0"])), ("Queue: 0,0", false));
}

#[test]
fn a_paste_that_is_refused_hands_nothing_in() {
    let mut app = homework(&["0,0", "\x1b[F", &"0,1\r".repeat(60_000)]);
    assert_eq!(answer(&app), ("0,0", false));
    app.shows("pathstep check");
}

#[test]
fn a_burst_acts_as_keys_until_an_answer_takes_it() {
    let mut app = App::showing("bfs");
    send(&mut app, &["g7\r\rcheck\r0,0\r0,1"]);
    assert_eq!(answer(&app), ("0,0\n0,1", false));
}

#[test]
fn a_pointed_node_is_added_and_handed_in_by_quick_keys() {
    assert_eq!(answer(&homework(&["\x1b[C \r"])), ("0,0", true));
}

#[test]
fn a_typed_world_takes_a_burst_as_its_text() {
    let mut app = App::showing("bfs");
    send(&mut app, &["\rmy own\rA\tB\t4\r\nB\tC\t2\r\n"]);
    assert_eq!(&*app.session().typed_world().text, "A\tB\t4\nB\tC\t2\n");
}

#[test]
fn a_key_stops_a_seek_that_is_waiting_its_turn() {
    let mut app = App::showing("battlefield");
    app.act(Action::Set(Setting::Algorithm, "all-paths".to_owned()));
    app.act(Control::Last.into());
    let (sender, messages) = sync_channel(1);
    let mut host = TestHost { after_first_slice: Some((sender, "x")), is_resting: false };
    assert!(app.is_seeking());
    run_loop(&mut app, &mut host, &messages).unwrap();
    assert!(host.is_resting && !app.is_seeking());
}
