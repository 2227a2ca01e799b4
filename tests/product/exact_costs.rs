//! Costs of very different sizes give the path that exact arithmetic gives, or a refusal.

use pathstep::formats::{ReadOptions, read_text};
use pathstep::generate::Dice;
use pathstep::search::{Algorithm, Event, Problem, ProblemError};

use crate::command::run_on;

/// The ends of an edge, and its cost in units of 1e-15.
type ExactEdge = (usize, usize, u128);

fn lowest_cost(edges: &[ExactEdge], nodes: usize) -> u128 {
    let mut costs = vec![u128::MAX; nodes];
    costs[0] = 0;
    for _ in 0..nodes {
        for &(from, to, cost) in edges {
            costs[to] = costs[to].min(costs[from].saturating_add(cost));
        }
    }
    costs[nodes - 1]
}

#[test]
fn mixed_magnitudes_are_right_or_refused() {
    let (mut right, mut refused) = (0, 0);
    for seed in 0..600 {
        let dice = &mut Dice::new(seed);
        let (nodes, span) = (3 + dice.below(6), 1 + dice.below(27));
        let least = dice.below(28 - span);
        let (mut edges, mut text) = (Vec::new(), "from,to,cost\n".to_owned());
        for index in 0..nodes * 3 {
            let chain = (index, index + 1);
            let (from, to) =
                if index + 1 < nodes { chain } else { (dice.below(nodes), dice.below(nodes)) };
            let power = least + dice.pick(&[0, 0, span / 2, span - 1, span - 1]).unwrap();
            let digits = 1 + dice.pick(&[0, 0, 1, 98, 996]).unwrap();
            edges.push((from, to, digits * 10_u128.pow(power as u32)));
            text += &format!("n{from},n{to},{digits}e{}\n", power as i32 - 15);
        }
        let options = ReadOptions { directed: Some(true), ..ReadOptions::default() };
        let world = read_text(&text, &options).unwrap().world;
        let goal = Some(nodes as u32 - 1);
        let problem = Problem { start: Some(0), goal, ..Problem::new(world, Algorithm::Dijkstra) };
        let mut machine = match problem.machine() {
            Ok(machine) => machine,
            Err(ProblemError::CostRange { .. }) => {
                assert!(span > 12, "{text}");
                refused += 1;
                continue;
            }
            Err(other) => panic!("{other:?}"),
        };
        while !matches!(machine.step().unwrap(), Event::Found { .. }) {}
        let step_cost = |step: &[u32]| {
            let parallel = edges.iter().filter(|e| [e.0 as u32, e.1 as u32] == step);
            parallel.map(|edge| edge.2).min().unwrap()
        };
        let cost: u128 = machine.route().nodes.windows(2).map(step_cost).sum();
        assert_eq!(cost, lowest_cost(&edges, nodes), "{text}");
        right += 1;
    }
    assert!(right > 300 && refused > 50, "{right} {refused}");
}

#[test]
fn a_range_that_cannot_be_added_stops_only_the_searches_that_add() {
    let text = "A B 1e-9\nB C 1e-9\nA C 3e-9\nC D 1e15\n";
    run_on(text, "solve dijkstra - --to C").assert_refused(&["1e-9"]);
    let answer = run_on(text, "solve bfs - --to C --json").json();
    assert_eq!(answer["cost"], 3e-9);
}

#[test]
fn computed_costs_lose_only_their_last_digits() {
    let text = format!("A B {}\nB C {}\nA C 1000\n", 2_f64.sqrt(), 0.1 + 0.2);
    let answer = run_on(text, "solve dijkstra - --to C --json").json();
    assert_eq!(answer["moves"], 2);
    assert!((answer["cost"].as_f64().unwrap() - 1.714_213_562_373).abs() < 1e-9);
}
