use std::collections::HashSet;

use super::proof::FRESH;
use crate::search::{Algorithm, Outcome};
use crate::study::fresh::Cases;
use crate::study::{Misconception, fresh_problem, variations};
use crate::world::Keyword;

#[test]
fn fresh_problems_are_small_distinct_and_hold_the_hard_cases() {
    for &algorithm in Algorithm::ALL {
        let problems: Vec<_> = FRESH.iter().filter(|p| p.algorithm == algorithm).collect();
        let mut without_path = 0;
        for problem in &problems {
            let cases = Cases::of(problem).unwrap();
            assert!(problem.world.size() <= if problem.world.grid().is_some() { 48 } else { 8 });
            assert!(["S", "G"].iter().all(|badge| problem.world.find(badge).is_err()));
            assert!(cases.tie && (cases.cycle || algorithm.has_labels()), "{problem:?}");
            assert!(cases.turned_back || algorithm != Algorithm::Dfs, "{problem:?}");
            assert!(cases.improved || algorithm != Algorithm::Dijkstra, "{problem:?}");
            assert!(cases.pocket || algorithm != Algorithm::Connect, "{problem:?}");
            without_path += usize::from(cases.outcome.is_some_and(Outcome::is_negative));
        }
        let can_fail = ["dfs", "bfs", "wavefront", "dijkstra", "astar", "greedy", "topological"]
            .contains(&algorithm.word());
        assert_eq!(without_path, if can_fail { problems.len() / 5 } else { 0 }, "{algorithm:?}");
        let worlds: HashSet<_> = problems.iter().map(|p| format!("{:?}", p.world)).collect();
        assert!(worlds.len() * 10 > problems.len() * 9, "{algorithm:?}: {}", worlds.len());
        assert_eq!(**problems.first().unwrap(), fresh_problem(algorithm, 0));
    }
}

#[test]
fn most_fresh_problems_expose_each_misconception() {
    for &misconception in Misconception::ALL {
        let about = FRESH.iter().filter(|p| misconception.wrong_problem(p).is_some());
        // A* heads for the goal once it is in sight, so stopping there seldom shows.
        let about = about.filter(|p| {
            (p.algorithm, misconception) != (Algorithm::Astar, Misconception::FirstSight)
        });
        let shown = about.clone().filter(|problem| misconception.shows_on(problem)).count();
        assert!(
            shown * 2 >= about.clone().count(),
            "{misconception:?}: {shown} of {}",
            about.count()
        );
    }
}

#[test]
fn a_variation_is_never_one_move() {
    let roads = super::graph("A-B:9 A-C:2 C-D:3 D-B:1", Algorithm::Dijkstra, Some("B"));
    let ends = |problem: crate::search::Problem| {
        let mut names = [problem.start, problem.goal].map(|end| roads.world.name(end.unwrap()));
        names.sort();
        names.concat()
    };
    let seen: HashSet<_> =
        (0..60).map(|seed| ends(variations(&roads, seed).next().unwrap())).collect();
    assert!(
        seen.len() > 1 && seen.iter().all(|ends| ["AB", "AD", "BC"].contains(&&ends[..])),
        "{seen:?}"
    );
}
