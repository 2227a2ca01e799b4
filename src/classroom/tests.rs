use std::net::IpAddr;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use tokio::io::AsyncReadExt;
use tokio::sync::oneshot::error::TryRecvError;

use super::door::{Door, LONGEST_DELAY, MOST_LOGINS};
use super::frames::{Canvas, Frames};
use super::room::{Farewell, Room};
use super::secrets::{is_code, new_code};
use super::shares::{Allowance, BURST, MEMORY, Shares};
use super::throttle::{RATION, Throttled};
use super::window::Window;
use crate::app::{App, Input, Invitation, Role};
use crate::host::message_channel;

fn address(last: u8) -> IpAddr {
    [192, 0, 2, last].into()
}

#[test]
fn codes_are_random_and_forgive_case_and_hyphens() {
    let codes: std::collections::HashSet<String> = (0..500).map(|_| new_code().unwrap()).collect();
    assert_eq!(codes.len(), 500);
    let letters: std::collections::HashSet<char> =
        codes.iter().flat_map(|code| code.chars()).collect();
    assert_eq!(letters.len(), 31 + 1);
    assert!(codes.iter().all(|code| code.len() == 9 && !code.contains(['0', 'o', '1', 'l', 'i'])));
    assert!(is_code("K7MQX2FP", "k7mq-x2fp"));
    assert!(
        ["k7mq-x2f", "k7mq-x2fpp", "", "k7mq-x2fq"]
            .iter()
            .all(|typed| !is_code(typed, "k7mq-x2fp"))
    );
}

#[test]
fn guessing_slows_one_address_for_a_while_and_never_shuts_it_out() {
    let (door, now) = (Door::default(), Instant::now());
    assert_eq!(door.delay(address(1), now), Duration::ZERO);
    (0..10_000).for_each(|_| door.note_wrong_guess(address(1), now));
    assert_eq!(door.delay(address(1), now), LONGEST_DELAY);
    assert_eq!(door.delay(address(2), now), Duration::ZERO);
    assert_eq!(door.delay(address(1), now + Duration::from_secs(61)), Duration::ZERO);
}

#[test]
fn unfinished_logins_make_way_for_new_ones() {
    let door = Door::default();
    let mut patient = door.knock(address(1));
    let mut stalled: Vec<_> = (0..MOST_LOGINS + 9).map(|_| door.knock(address(2))).collect();
    let ended = stalled.iter_mut().map(|login| login.try_recv() == Err(TryRecvError::Closed));
    assert_eq!(ended.enumerate().filter(|login| login.1).map(|login| login.0).max(), Some(9));
    assert_eq!(patient.try_recv(), Err(TryRecvError::Empty));
}

#[test]
fn a_full_or_closed_class_still_seats_its_presenter() {
    let room = Room::new(&App::showing("bfs"), Invitation::default(), 3);
    let (inbox, _unread) = message_channel();
    let seats: Vec<_> = (0..3).map(|_| room.seat_student(inbox.clone()).unwrap()).collect();
    assert_eq!(room.seat_student(inbox.clone()).err(), Some(Farewell::Full));
    room.leave(seats[0].0);
    assert!(room.seat_student(inbox.clone()).is_ok());
    room.change_invitation(|invitation| invitation.closed = true);
    assert_eq!(room.seat_student(inbox.clone()).err(), Some(Farewell::Closed));
    room.seat_presenter(inbox);
    assert!(room.lecture().has_presenter);
}

#[test]
fn a_lock_outlives_a_dropped_link_but_not_a_presenter_who_stays_away() {
    let mut presenter = App::showing("bfs");
    presenter.join_class(Role::presenter(Invitation::default(), false));
    let (room, (inbox, _unread)) =
        (Room::new(&presenter, Invitation::default(), 3), message_channel());
    let can_explore = || {
        let mut student = App::showing("bfs");
        student.join_class(Role::student());
        student.hear_lecture(&room.lecture());
        !student.keys("right").is_following()
    };
    let (first, _) = room.seat_presenter(inbox.clone());
    room.publish(first, presenter.keys("l").lecture());
    room.leave(first);
    assert!(!can_explore());
    let (second, _) = room.seat_presenter(inbox);
    room.release_after(first);
    room.publish(first, presenter.keys("l").lecture());
    assert!(!can_explore());
    room.leave(second);
    room.release_after(second);
    assert!(can_explore());
}

#[test]
fn advice_comes_only_while_nobody_has_got_through() {
    let room = Room::new(&App::showing("bfs"), Invitation::default(), 3);
    room.note_quiet();
    assert!(room.invitation().unreached);
    room.note_reached();
    room.note_quiet();
    assert!(!room.invitation().unreached);
}

#[test]
fn busy_students_together_get_half_a_core_and_others_never_wait() {
    let (shares, now, slice) = (Shares::default(), Instant::now(), Duration::from_millis(40));
    let mut rests = Vec::new();
    for _ in 0..50 {
        let mut allowance = Allowance::full(now);
        assert_eq!(shares.rest_after(BURST, &mut allowance, now), Duration::ZERO);
        rests.push(shares.rest_after(slice, &mut allowance, now));
    }
    assert_eq!(rests.last(), Some(&(2 * 50 * slice)));
    shares.cancel_turns();
    let mut next = Allowance::full(now);
    assert_eq!(shares.rest_after(BURST + slice, &mut next, now), 2 * slice);
    let mut steady = Allowance::full(now);
    for frame in 1..10_000 {
        let then = now + frame * Duration::from_millis(33);
        assert_eq!(
            shares.rest_after(Duration::from_micros(500), &mut steady, then),
            Duration::ZERO
        );
    }
}

#[test]
fn windows_are_bounded_and_count_against_memory() {
    let shares = Shares::default();
    let size = |crowded, size| Window::new(shares.share(), crowded).resize(size);
    assert_eq!(size(false, (0, 0)), Input::Resize(80, 24));
    assert_eq!(size(false, (u32::MAX, 70_000)), Input::Resize(500, 200));
    assert_eq!(size(false, (97, 31)), Input::Resize(97, 31));
    assert_eq!(size(true, (97, 31)), Input::Resize(90, 28));
    assert_eq!(size(true, (79, 23)), Input::Resize(79, 23));
    let mut all = shares.share();
    assert!(all.resize(MEMORY) && !shares.share().resize(1));
    assert_eq!(size(false, (300, 100)), Input::Resize(130, 40));
    drop(all);
    assert_eq!(size(false, (300, 100)), Input::Resize(300, 100));
}

#[tokio::test]
async fn a_flood_has_to_wait() {
    let (mut flood, mut ration) = (Throttled::new(tokio::io::repeat(b'x')), vec![0; RATION]);
    let mut waits = 0;
    for _ in 0..4 {
        tokio::select! {
            biased;
            _ = flood.read(&mut ration) => {}
            () = async {} => waits += 1,
        }
    }
    assert!(waits > 0);
    assert_eq!(flood.read(&mut ration).await.unwrap(), RATION);
}

#[test]
fn the_likeliest_address_comes_first() {
    let loopback = IpAddr::from([127, 0, 0, 1]);
    let found = vec![("lo", loopback), ("docker0", address(1)), ("wlan0", address(2))];
    assert_eq!(super::addresses::ranked(found), [address(2), address(1)]);
    assert_eq!(super::addresses::ranked(vec![("lo", loopback)]), [loopback]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    /// Viewers skip frames, as on a slow link, and still end up with what they would draw alone.
    #[test]
    fn shared_frames_leave_every_terminal_right(turns in prop::collection::vec((0..4usize, any::<bool>()), 30)) {
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let (mut presenter, frames, mut edition) = (App::showing("bfs"), Frames::default(), 0);
        let mut viewers: [_; 4] = std::array::from_fn(|_| {
            let mut app = App::showing("dfs");
            app.join_class(Role::student());
            (app, Canvas::default(), vt100::Parser::default())
        });
        for (turn, steps) in turns {
            if steps {
                presenter.keys("right");
                edition += 1;
            }
            let mut lecture = presenter.lecture();
            lecture.edition = edition;
            let (app, canvas, terminal) = &mut viewers[turn];
            app.hear_lecture(&lecture);
            terminal.process(&runtime.block_on(frames.paint(&lecture.into(), &app.viewport, canvas)).unwrap());
            let rows: Vec<_> = terminal.screen().rows(0, 80).map(|row| row.trim_end().to_owned()).collect();
            prop_assert_eq!(rows.join("\n"), app.screen());
        }
    }
}
