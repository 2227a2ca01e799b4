//! Simulated students take the quiz, one reply at a time. `--nocapture` prints the rates.

use std::collections::BTreeMap;

use super::proof::{FRESH, wild_problems};
use super::students::{Student, Working};
use crate::search::{Event, Problem};
use crate::study::{Ask, Exercise, Misconception, Question, Reply};
use crate::timeline::{Choices, Timeline};
use crate::world::Keyword;

/// What a student reads off their own working, unless it does not go that far.
pub fn reply(working: &Working, question: &Question, past: &[Event]) -> Option<Reply> {
    let count = |is: fn(&&Event) -> bool| past.iter().filter(is).count();
    let moves = count(|event| matches!(event, Event::Arrive(_) | Event::Backtrack(_)));
    let (joined, left) =
        (count(|e| matches!(e, Event::Enqueue(_))), count(|e| matches!(e, Event::Expand(_))));
    let descended = count(|event| matches!(event, Event::Descend(_)));
    let size = u32::from(question.problem().rules.unit.size);
    let number = |node| Some(working.numbers.as_ref()?.get(&node).copied().unwrap_or(0));
    Some(match question.ask() {
        Ask::Move(_) | Ask::Root => Reply::Node(*working.walk.get(moves)?),
        Ask::Joins(_) => Reply::Node(*working.joined.get(joined)?),
        Ask::Leaves | Ask::Settles => Reply::Node(*working.left.get(left)?),
        Ask::Queue(_) => Reply::Nodes(working.queues.get(left - 1)?.clone()),
        Ask::Down(_) => Reply::Node(*working.way_down.get(descended)?),
        Ask::Cost(node, from) => Reply::Number(*working.costs.get(&(node, from))?),
        Ask::Wave(node) | Ask::Clearance(node) => Reply::Number(number(node)?.into()),
        Ask::Finish(node) => Reply::Number(working.times.get(&node)?[1].into()),
        Ask::Class(node, from) => {
            Reply::Class(working.classes.iter().find(|e| (e.0, e.1) == (from, node))?.2)
        }
        Ask::Total(node, from) => Reply::Number(*working.totals.get(&(node, from))?),
        Ask::Fits(node) => Reply::Fits(number(node)? >= working.room_needed.unwrap_or(size)),
    })
}

/// Asks each question with the events before it. The run goes on from the reply, until there is none.
fn take_quiz(exercise: &Exercise, mut answer: impl FnMut(&Question, &[Event]) -> Option<Reply>) {
    let start = exercise.problem.machine().unwrap();
    let mut run = Timeline::new(start.clone(), Choices::default(), 0);
    let (mut replay, mut past) = (start, Vec::new());
    while let Some(question) = Question::next(exercise, run.now(), run.choices(), None) {
        while replay.steps() < question.machine().steps() {
            past.extend(run.choices().step(&mut replay));
        }
        let Some(reply) = answer(&question, &past) else { return };
        question.play(Some(&reply), &mut run);
    }
}

fn problems() -> impl Iterator<Item = (u64, Problem)> {
    (0..).zip(FRESH.iter().cloned().chain(wild_problems()))
}

#[test]
fn a_correct_reply_is_never_marked_wrong() {
    let mut marked = BTreeMap::new();
    for (seed, problem) in problems() {
        let order_is_stated = seed % 4 == 0;
        let working = Student::new(&problem, None, seed, !order_is_stated).working();
        let exercise = Exercise { order_is_stated, ..Exercise::new(problem) };
        take_quiz(&exercise, |question, past| {
            let (reply, ask) = (reply(&working, question, past)?, question.ask());
            assert!(question.mark(&reply).is_right(), "{reply:?} to {ask:?} in {exercise:?}");
            let kind = format!("{ask:?}").split('(').next().unwrap().to_owned();
            *marked.entry(kind).or_insert(0) += 1;
            Some(reply)
        });
    }
    println!("{} correct replies, none marked wrong: {marked:?}", marked.values().sum::<usize>());
    assert!(marked.len() == 14 && marked.values().all(|&count| count >= 50), "{marked:?}");
}

/// With no ties left open, a reply is wrong exactly when a correct student gives another.
#[test]
fn a_reply_that_a_misconception_changes_is_marked_wrong() {
    let mut rates = BTreeMap::new();
    for (seed, problem) in (0..).zip(FRESH.iter()) {
        let order_is_stated = problem.description().priority().is_none();
        let exercise = Exercise { order_is_stated, ..Exercise::new(problem.clone()) };
        for held in Misconception::about(problem) {
            // A queue has no rounds, so its working cannot be matched with their questions.
            if held == Misconception::QueueForStack && problem.description().deepens {
                continue;
            }
            // These are about which node leaves the queue, and not about its numbers.
            let only_orders =
                [Misconception::IgnoresEstimate, Misconception::EstimateAlone].contains(&held);
            let theirs = Student::new(problem, Some(held), seed, false).working();
            let correct = Student::new(problem, None, seed, false).siding_with(&theirs).working();
            let [named, wrong] = rates.entry(held).or_insert([0, 0]);
            take_quiz(&exercise, |question, past| {
                let right = reply(&correct, question, past)?;
                if only_orders && !question.ask().takes_nodes() {
                    return Some(right);
                }
                let Some(given) = reply(&theirs, question, past) else { return Some(right) };
                let feedback = question.mark(&given);
                assert_eq!(feedback.is_right(), given == right, "{held:?}: {given:?} {problem:?}");
                *wrong += usize::from(given != right);
                *named += usize::from(feedback.diagnoses.iter().any(|d| d.misconception == held));
                // After a wrong node, their working is of another run.
                (given == right || !question.ask().takes_nodes()).then_some(right)
            });
        }
    }
    for (misconception, [named, wrong]) in &rates {
        println!("{:>24}: named in {named} of {wrong} wrong replies", misconception.word());
    }
    assert_eq!(rates.len(), Misconception::ALL.len());
    for (misconception, [named, wrong]) in rates {
        assert!(wrong >= 15 && named * 10 >= wrong * 9, "{misconception:?}: {named} of {wrong}");
    }
}
