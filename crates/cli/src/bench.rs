//! `longhouse bench`

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use longhouse_engine::{Engine, weights};
use longhouse_rules::Variant;

/// Run a fixed set of searches, and print their nodes and speed
#[derive(clap::Args)]
pub struct Args {
    /// Only these games, separated by commas
    #[arg(long, value_delimiter = ',', default_values_t = Variant::ALL)]
    game: Vec<Variant>,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut all_nodes, mut all_time) = (0, Duration::ZERO);
    for &variant in &args.game {
        let mut engine = Engine::new(variant, weights(variant))?;
        let start = Instant::now();
        let (nodes, time) = (engine.bench(), start.elapsed());
        print_row(variant.id(), nodes, time)?;
        all_nodes += nodes;
        all_time += time;
    }
    Ok(print_row("total", all_nodes, all_time)?)
}

fn print_row(name: &str, nodes: u64, time: Duration) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "{name:<10} {nodes:>9} nodes {:>9.0} nodes/s",
        nodes as f64 / time.as_secs_f64()
    )
}
