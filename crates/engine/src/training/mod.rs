//! What the trainer and the miner need from the engine.

mod config;
mod forts;

pub use config::TrainingConfig;
pub use forts::half_built_fort;
use longhouse_rules::{Game, Move, Position, Variant};

use crate::analysis::Analysis;
use crate::board::{MoveKind, Threat, on_board};
use crate::engine::Engine;
use crate::limits::{Limits, StoppedClock};
pub use crate::network::{
    ACTIVATION_ONE, HEAD_ONE, Layout, MOVE_FEATURES, MOVE_WEIGHT_ONE, SLOPE_ONE, Shape, WIDTH,
    weights_file,
};
use crate::network::{Features, WeightsError, weights_parameters};
use crate::score::LOGIT;
use crate::search::{Bias, Mode, Options, Search};

/// The dimensions of a game's network, and for each input the rows that add up to its vector.
pub fn network_of(variant: Variant) -> (Shape, Vec<Vec<usize>>) {
    fn describe<B: Features>(_: &B) -> (Shape, Vec<Vec<usize>>) {
        (B::SHAPE, B::factor_table())
    }
    on_board!(&Position::start(variant), board => describe(board))
}

/// The parameters that a game's weights file holds.
pub fn parameters_of(variant: Variant, file: &[u8]) -> Result<Vec<i8>, WeightsError> {
    let bytes = weights_parameters(network_of(variant).0, variant, file)?;
    Ok(bytes.iter().map(|byte| byte.cast_signed()).collect())
}

/// A position as the network sees it.
pub struct PositionFeatures {
    /// The inputs that are present, each as often as it is.
    pub inputs: Vec<u16>,
    /// The head that judges it.
    pub head: usize,
    /// The log-odds of a win by counting pieces, to start a new network on.
    pub material: f32,
}

/// What the network sees, unless the position is one that the search never asks it about.
pub fn position_features(position: &Position) -> Option<PositionFeatures> {
    fn see<B: Features>(board: &B) -> Option<PositionFeatures> {
        (board.threat() == Threat::Calm).then(|| {
            let mut inputs = Vec::with_capacity(72);
            board.local_inputs(|input| inputs.push(input as u16));
            board.global_inputs(|input| inputs.push(input as u16));
            PositionFeatures {
                inputs,
                head: board.head(),
                material: board.material() as f32 / LOGIT as f32,
            }
        })
    }
    on_board!(position, board => see(board))
}

/// The move features of every legal move, with those of `best` first.
pub fn move_features(position: &Position, best: Move) -> Vec<[u16; MOVE_FEATURES]> {
    fn list<B: Features>(board: &B, best: Move) -> Vec<[u16; MOVE_FEATURES]> {
        let (move_features, mut all) = (board.move_features(), Vec::with_capacity(144));
        board.generate(MoveKind::All, |mv| {
            all.push(move_features(mv).map(|feature| feature as u16));
            if B::to_move(mv) == best {
                let last = all.len() - 1;
                all.swap(0, last);
            }
        });
        all
    }
    on_board!(position, board => list(board, best))
}

/// Searches a number of nodes for a move of self-play, with random noise of up to `noise`
/// log-odds on each move. Also returns the log-odds of a win, before any calibration.
pub fn search(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    noise: f32,
    seed: u64,
) -> Option<(Analysis, f32)> {
    let limits = Limits { time: None, nodes: Some(nodes) };
    let options = Options {
        bias: Bias { noise: (noise * LOGIT as f32) as i32, ..Bias::default() },
        seed,
        proof_plies: 0,
        ..Options::full(limits)
    };
    let mut search = Search::new(game, options, Mode::Private)?;
    let analysis = engine.finish(&mut search, limits, &StoppedClock);
    Some((analysis, search.score() as f32 / LOGIT as f32))
}

/// Readies an engine for a game of searches of this many nodes each.
pub fn start_game(engine: &mut Engine, nodes: u64) {
    engine.reset_tables(8 * nodes);
}
