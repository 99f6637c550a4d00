//! The `info` lines that report on a search.

use std::time::Duration;

use longhouse_engine::{Line, Proof, Search};

/// One for each of the search's lines, with no line end after the last.
pub fn lines(search: &Search, time: Duration) -> String {
    let (depth, nodes) = (search.depth(), search.nodes());
    let speed = nodes as f64 / time.as_secs_f64().max(1e-6);
    let describe = |(rank, line): (usize, &Line)| {
        let moves: Vec<String> = line.moves.iter().map(ToString::to_string).collect();
        format!(
            "info depth {depth} multipv {rank} score {} nodes {nodes} time {} nps {speed:.0} pv {}",
            score(line),
            time.as_millis(),
            moves.join(" ")
        )
    };
    (1..).zip(search.lines()).map(describe).collect::<Vec<_>>().join("\n")
}

fn score(&Line { chance, proof, .. }: &Line) -> String {
    // UCI counts moves, not plies.
    match proof {
        Some(Proof::Win(plies)) => format!("mate {}", plies.div_ceil(2)),
        Some(Proof::Loss(plies)) => format!("mate -{}", plies.div_ceil(2)),
        _ => format!(
            "cp {}",
            (100.0 * (chance / (1.0 - chance)).ln()).clamp(-3000.0, 3000.0).round() as i32
        ),
    }
}
