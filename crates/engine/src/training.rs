//! What the trainer needs from the engine. It changes whenever the network does, so it is no part
//! of the engine's promised interface.

use longhouse_rules::{Game, Move, Position, Variant};

use crate::board::{Steps, Urgency};
use crate::engine::{Analysis, Engine};
use crate::limits::{Limits, StoppedClock};
use crate::network::Features;
pub use crate::network::{
    ACTIVATION_ONE, CUE_ONE, CUES, HEAD_ONE, Layout, SLOPE_ONE, Shape, WIDTH,
};
use crate::score::LOGIT;
use crate::search::Style;

/// Calls a function that is generic over the kind of board, with the board of a position.
macro_rules! on_board {
    ($position:expr, $function:ident $(, $argument:expr)*) => {
        match $position {
            Position::Copenhagen(board) => $function(board $(, $argument)*),
            Position::Brandubh(board) => $function(board $(, $argument)*),
            Position::RuinLink(board) => $function(board $(, $argument)*),
        }
    };
}

/// The dimensions of a game's network, and for each input the rows that add up to its vector.
pub fn network_of(variant: Variant) -> (Shape, Vec<Vec<usize>>) {
    fn describe<B: Features>(_: &B) -> (Shape, Vec<Vec<usize>>) {
        let mut wiring = vec![Vec::new(); B::SHAPE.inputs];
        B::wiring(|input, rows| wiring[input] = rows.to_vec());
        (B::SHAPE, wiring)
    }
    on_board!(&Position::start(variant), describe)
}

/// A position as the network sees it.
pub struct Sight {
    /// The inputs that are present, each as often as it is.
    pub inputs: Vec<u16>,
    /// The head that judges it.
    pub head: usize,
    /// The log-odds of a win by counting pieces, to start a new network on.
    pub rule_of_thumb: f32,
}

/// What the network sees, unless the position is one that the search never asks it about.
pub fn sight(position: &Position) -> Option<Sight> {
    fn see<B: Features>(board: &B) -> Option<Sight> {
        (board.urgency() == Urgency::Calm).then(|| {
            let mut inputs = Vec::with_capacity(72);
            board.local_inputs(|input| inputs.push(input as u16));
            board.global_inputs(|input| inputs.push(input as u16));
            Sight {
                inputs,
                head: board.head(),
                rule_of_thumb: board.rule_of_thumb() as f32 / LOGIT as f32,
            }
        })
    }
    on_board!(position, see)
}

/// The cues of every legal move, with those of `best` first.
pub fn cues(position: &Position, best: Move) -> Vec<[u16; CUES]> {
    fn list<B: Features>(board: &B, best: Move) -> Vec<[u16; CUES]> {
        let (cues, mut all) = (board.cues(), Vec::with_capacity(144));
        board.steps(Steps::All, |step| {
            all.push(cues(step).map(|cue| cue as u16));
            if B::to_move(step) == best {
                let last = all.len() - 1;
                all.swap(0, last);
            }
        });
        all
    }
    on_board!(position, list, best)
}

/// Searches a number of nodes for a move of self-play, liking or disliking each move by up to
/// `whim` in log-odds. Also returns the log-odds of a win, before any calibration.
pub fn search(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    whim: f32,
    seed: u64,
) -> Option<(Analysis, f32)> {
    let limits = Limits { time: None, nodes: Some(nodes) };
    let style = Style {
        whim: (whim * LOGIT as f32) as i32,
        seed,
        is_careful: false,
        ..Style::exact(limits)
    };
    let analysis = engine.think(game, &style, &StoppedClock)?;
    Some((analysis, analysis.score as f32 / LOGIT as f32))
}

/// Readies an engine for a game of searches of this many nodes each.
pub fn start_game(engine: &mut Engine, nodes: u64) {
    engine.forget(8 * nodes);
}
