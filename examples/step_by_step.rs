//! Drives a search one step at a time, then goes back in time: `cargo run --example step_by_step`.

use pathstep::search::{Algorithm, Problem, Stride};
use pathstep::timeline::{Choices, Timeline};
use pathstep::world::{Graph, World};

fn main() -> anyhow::Result<()> {
    let mut graph = Graph::new(false);
    for (from, to, cost) in [("A", "B", 4.0), ("A", "C", 1.0), ("C", "B", 2.0), ("B", "D", 1.0)] {
        let (from, to) = (graph.add_node(from)?, graph.add_node(to)?);
        graph.add_edge(from, to, cost)?;
    }
    let (start, goal) = (graph.named("A"), graph.named("D"));
    let problem = Problem { start, goal, ..Problem::new(World::Graph(graph), Algorithm::Dijkstra) };

    let mut machine = problem.machine()?;
    while let Some(event) = machine.step() {
        let node = event.node().map(|node| problem.world.name(node)).unwrap_or_default();
        println!("{:>2}. {} {node}", machine.steps(), event.name());
    }
    let route = machine.route();
    println!("{} moves, cost {}", route.moves(), machine.ground().cost(route.cost));

    // A timeline puts the same run at any moment, earlier or later.
    let mut timeline = Timeline::new(problem.machine()?, Choices::default(), Timeline::BUDGET);
    for step in [9, 4] {
        timeline.seek(Stride::Step, step);
        timeline.arrive();
        let waiting: Vec<_> =
            timeline.now().upcoming(9).into_iter().map(|node| problem.world.name(node)).collect();
        println!("at step {step} the queue holds {waiting:?}");
    }
    Ok(())
}
