//! Simulated students take the review's problems, and mistakes come back on time. `--nocapture`
//! prints the rates.

use proptest::prelude::*;

use super::replies::reply;
use super::students::{Student, Working};
use crate::lesson::{Lesson, Setting};
use crate::search::{Algorithm, Event, Stride, Variant};
use crate::study::review::{Day, Drill, Mistakes, Slip, Weakness, usual_model};
use crate::study::{Ask, Misconception, Question, Reply, Topic};
use crate::timeline::{Choices, Timeline};
use crate::world::Keyword;

const SEEDS: u64 = 30;

fn slip(weakness: Weakness, settings: &[(Setting, &str)]) -> Slip {
    let mut lesson = Lesson::of_problem(usual_model(weakness.algorithm));
    settings.iter().for_each(|&(setting, value)| lesson.set(setting, value).unwrap());
    Slip::new(&lesson, weakness.misconception)
}

/// How many of a drill's questions a student answers, and how many of those wrongly.
fn take(drill: &Drill, holds: Option<Misconception>, seed: u64) -> [usize; 2] {
    let problem = &drill.exercise.problem;
    let mut replay = problem.machine().unwrap();
    let events: Vec<Event> = std::iter::from_fn(|| replay.step()).take(2000).collect();
    // They break a priority queue's ties as the run on screen has.
    let turn = |event: &Event| if let Event::Expand(node) = event { Some(*node) } else { None };
    let shown = Working { left: events.iter().filter_map(turn).collect(), ..Working::default() };
    let is_careless = holds == Some(Misconception::WrongOrder);
    let work = |habits| {
        let student = Student::new(problem, holds, seed + SEEDS * habits, false);
        if is_careless { student } else { student.siding_with(&shown) }.working()
    };
    // Whether a student writes down the way down a wave is a habit, and the quiz asks for it.
    let goes_down = events.iter().any(|event| matches!(event, Event::Descend(_)));
    let complete = (0..30).map(work).find(|working| !goes_down || !working.way_down.is_empty());
    let working = complete.unwrap_or_else(|| work(0));

    let mut run = Timeline::new(problem.machine().unwrap(), Choices::default(), 0);
    run.seek(Stride::Step, drill.from_step);
    run.arrive();
    let [mut answered, mut wrong] = [0, 0];
    for _ in 0..Drill::QUESTIONS {
        let Some(question) = Question::next(&drill.exercise, run.now(), run.choices(), None) else {
            break;
        };
        let past = &events[..question.machine().steps() as usize];
        // Only what the misconception is about counts against its holder.
        let sums_differ =
            matches!(holds, Some(Misconception::IgnoresEstimate | Misconception::EstimateAlone))
                && !question.ask().takes_nodes();
        let given = match question.ask() {
            // They back up rightly, and go on to the next node that their own list gives.
            Ask::Move(_) if !working.joined.is_empty() => {
                let round = past.rsplit(|event| matches!(event, Event::Deepen(..))).next().unwrap();
                let entered =
                    round.iter().filter(|event| matches!(event, Event::Arrive(_))).count();
                let next = working.left.get(entered).filter(|_| question.topic() == Topic::Next);
                next.copied().map(Reply::Node)
            }
            _ => reply(&working, &question, past).filter(|_| !sums_differ),
        };
        if let Some(given) = given {
            answered += 1;
            wrong += usize::from(!question.mark(&given).is_right());
        }
        question.play(None, &mut run);
    }
    [answered, wrong]
}

/// Of the drills for a mistake, how many its holder fails. A right student must pass them all.
fn caught(slip: &Slip) -> u64 {
    let fails = |&seed: &u64| {
        let drill = Drill::new(slip, seed);
        let [answered, wrong] = take(&drill, None, seed);
        assert!(answered >= 2 && wrong == 0, "{slip:?}, seed {seed}: {wrong} of {answered}");
        let held = slip.weakness.misconception;
        held.is_some() && take(&drill, held, seed)[1] > 0
    };
    (0..SEEDS).filter(fails).count() as u64
}

#[test]
fn a_holder_of_each_misconception_fails_its_review_and_a_right_student_passes() {
    let (mut escapes, mut totals) = (Vec::new(), [[0, 0]; 2]);
    for weakness in Weakness::all() {
        let count = caught(&slip(weakness, &[]));
        let Some(held) = weakness.misconception else { continue };
        // Someone who takes neighbours at random may happen on the stated order.
        let is_random = held == Misconception::WrongOrder;
        totals[usize::from(is_random)][0] += count;
        totals[usize::from(is_random)][1] += SEEDS;
        if count < if is_random { SEEDS * 7 / 10 } else { SEEDS } {
            escapes.push(format!("{} {}: {count}", weakness.algorithm.word(), held.word()));
        }
    }
    println!("caught, and drills: {:?}, and for wrong-order {:?}", totals[0], totals[1]);
    assert!(escapes.is_empty(), "{escapes:#?}");
}

#[test]
fn a_review_keeps_the_version_that_the_mistake_was_made_in() {
    let misconception = Some(Misconception::MarkOnPush);
    let on_a_stack =
        slip(Weakness { algorithm: Algorithm::Dfs, misconception }, &[(Setting::Variant, "stack")]);
    assert_eq!(Drill::new(&on_a_stack, 1).exercise.problem.variant, Variant::Stack);
    assert_eq!(caught(&on_a_stack), SEEDS);
}

#[test]
fn each_seed_gives_another_problem() {
    let late = slip(LATE, &[]);
    let problems: Vec<_> =
        (0..SEEDS).map(|seed| Drill::new(&late, seed).exercise.problem).collect();
    assert!((1..problems.len()).all(|index| !problems[..index].contains(&problems[index])));
}

const LATE: Weakness =
    Weakness { algorithm: Algorithm::Bfs, misconception: Some(Misconception::MarkLate) };

/// The days on which a student who looks in daily has a review, and fails it on `bad_day` alone.
fn review_days(bad_day: u32) -> Vec<u32> {
    let mut mistakes = Mistakes::default();
    mistakes.miss(&slip(LATE, &[]), Day(100));
    let reviews = |&day: &u32| {
        let is_due = mistakes.are_due(Day(day));
        if day == bad_day {
            mistakes.miss(&slip(LATE, &[]), Day(day));
        } else {
            // Once more than is due, which must change nothing.
            (0..2).for_each(|_| mistakes.pass(LATE, Day(day)));
        }
        is_due
    };
    (100..200).filter(reviews).collect()
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_from_the_beginning_if_it_is_made_again() {
    assert_eq!(review_days(0), [100, 101, 104, 111]);
    assert_eq!(review_days(104), [100, 101, 104, 105, 106, 109, 116]);
}

proptest! {
    #[test]
    fn no_clock_puts_a_mistake_off_for_more_than_a_week(days in any::<[u32; 4]>()) {
        let mut mistakes = Mistakes::default();
        mistakes.miss(&slip(LATE, &[]), Day(days[0]));
        for day in days.map(Day).into_iter().skip(1) {
            prop_assert!(mistakes.days_left(LATE, day).is_some_and(|left| left <= 7));
            mistakes.pass(LATE, day);
        }
    }
}
