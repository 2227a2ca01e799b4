//! However a step is reached, the run is the same there.

use pathstep::generate::{Dice, Recipe};
use pathstep::search::{Algorithm, Border, Machine, Problem, Stride, TieBreak, Variant};
use pathstep::timeline::{Choices, Timeline};
use pathstep::world::{Keyword, Weight, World};

use crate::random_worlds::{nodes, problems};

fn everything(problem: &Problem, machine: &Machine) -> String {
    let looks: Vec<_> = nodes(problem).map(|node| machine.look(node)).collect();
    format!(
        "{:?}",
        (machine.clock(), machine.last_event(), machine.status(), machine.route(), looks)
    )
}

/// Random problems for an algorithm, each in some course's version of it.
fn versions(count: u64, algorithm: Algorithm) -> impl Iterator<Item = Problem> {
    let mut dice = Dice::new(algorithm as u64);
    problems(count, 7, 9, algorithm).map(move |mut problem| {
        match dice.below(4) {
            0 => problem.depth_limit = Some(dice.below(5) as u32),
            1 => problem.variant = dice.pick(Variant::ALL).unwrap(),
            2 => (problem.whole, problem.variant) = (true, dice.pick(Variant::ALL).unwrap()),
            _ => {}
        }
        problem.ties = dice.pick(TieBreak::ALL).unwrap();
        problem.border = dice.pick(Border::ALL).unwrap();
        problem.wave_start = dice.pick(&[None, Some(0), Some(1)]).unwrap();
        problem.rules.weight = Weight::new(dice.pick(&[1.0, 1.0, 3.0]).unwrap()).unwrap();
        problem
    })
}

fn wander(problem: &Problem, budget: usize, reach: [usize; 3], moves: usize) {
    let mut timeline = Timeline::new(problem.machine().unwrap(), Choices::default(), budget);
    let mut dice = Dice::new(5);
    for _ in 0..moves {
        let stride = dice.pick(Stride::ALL).unwrap();
        let before = timeline.now().steps();
        let back = dice.below(3) == 0;
        match dice.pick(&timeline.now().options()) {
            _ if back => timeline.seek(stride, timeline.previous(stride)),
            Some(node) if dice.below(2) == 0 => timeline.choose(node).unwrap(),
            _ => timeline.seek(stride, dice.below(reach[stride as usize]) as u64),
        }
        while timeline.has_work() {
            timeline.work(1 + dice.below(30_000) as u64);
        }
        let mut straight = problem.machine().unwrap();
        let mut previous_stop = 0;
        while straight.steps() < timeline.now().steps() {
            timeline.choices().step(&mut straight).unwrap();
        }
        assert_eq!(everything(problem, timeline.now()), everything(problem, &straight));
        while back && straight.steps() + 1 < before {
            previous_stop +=
                u32::from(timeline.choices().step(&mut straight).unwrap().stride() >= stride);
        }
        assert_eq!(previous_stop, 0, "going back passed a stop");
    }
}

#[test]
fn any_walk_through_a_small_run_matches_stepping_straight_there() {
    for &algorithm in Algorithm::ALL {
        for problem in versions(20, algorithm).filter(|problem| problem.machine().is_ok()) {
            wander(&problem, Timeline::BUDGET, [200, 40, 8], 25);
        }
    }
}

#[test]
fn checkpoints_that_thin_out_still_give_the_same_run() {
    let made =
        Recipe { columns: 24, rows: 24, density: Some(10), ..Recipe::default() }.make().unwrap();
    let problem =
        Problem { goal: made.goal, ..Problem::new(World::Grid(made.grid), Algorithm::AllPaths) };
    for budget in [0, 250_000, Timeline::BUDGET] {
        wander(&problem, budget, [250_000, 100_000, 50_000], 14);
    }
}

#[test]
fn a_run_on_a_big_map_survives_being_copied_into_spare_memory() {
    let made = Recipe { columns: 300, rows: 300, ..Recipe::default() }.make().unwrap();
    let problem = Problem::new(World::Grid(made.grid), Algorithm::Dijkstra);
    assert!(problem.machine().unwrap().bytes() > 1 << 20);
    wander(&problem, 2 << 20, [300_000, 60_000, 2], 6);
}

#[test]
fn a_copy_into_any_other_machine_goes_on_like_a_clone() {
    let mut spare = None;
    for &algorithm in Algorithm::ALL {
        for problem in versions(20, algorithm) {
            let Ok(mut machine) = problem.machine() else { continue };
            machine.advance(15, Stride::Step, u64::MAX);
            let mut copy = machine.copy_into(spare.unwrap_or_else(|| machine.clone()));
            for _ in 0..3 {
                assert_eq!(everything(&problem, &copy), everything(&problem, &machine));
                copy.advance(20, Stride::Step, u64::MAX);
                machine.advance(20, Stride::Step, u64::MAX);
            }
            spare = Some(copy);
        }
    }
}

#[test]
fn a_restarted_machine_runs_like_a_new_one() {
    let dice = &mut Dice::new(3);
    for &algorithm in Algorithm::ALL {
        for mut problem in versions(20, algorithm) {
            problem.skips_dead_ends = dice.below(2) == 0;
            let Ok(mut used) = problem.machine() else { continue };
            for _ in 0..4 {
                let [start, goal] = [(); 2].map(|()| dice.below(problem.world.size()) as u32);
                (problem.start, problem.goal) = (Some(start), Some(goal).filter(|_| goal > 0));
                let (fresh, restarted) = (problem.machine(), problem.restart(&mut used));
                assert_eq!(fresh.as_ref().err(), restarted.err().as_ref());
                let Ok(mut fresh) = fresh else { continue };
                for _ in 0..dice.below(120) {
                    assert_eq!(everything(&problem, &used), everything(&problem, &fresh));
                    assert_eq!(used.step(), fresh.step());
                    if let Some(node) = dice.pick(&fresh.options()).filter(|_| dice.below(4) == 0) {
                        assert_eq!(used.choose(node), fresh.choose(node));
                    }
                }
            }
        }
    }
}
