//! The positions of a game, as the network sees them.

use longhouse_rules::{Move, Position};

use crate::board::{MoveKind, Threat, on_board};
use crate::network::{Attention, Features, Inputs};
use crate::score::LOGIT;

pub struct PositionInputs {
    /// The inputs that are present, each as often as it is.
    pub inputs: Vec<u16>,
    /// Positions with the same view have many inputs in common.
    pub view: usize,
    /// The head that judges it.
    pub head: usize,
    /// The log-odds of a win by counting pieces, to start a new network on.
    pub material: f32,
}

/// A position of any game.
pub trait Sight {
    /// `None` if the search never asks the network about it.
    fn position(&self) -> Option<PositionInputs>;
    /// The inputs of one legal move after another, with those of `best` first.
    fn moves(&self, best: Move) -> Vec<u16>;
}

impl<B: Features> Sight for B {
    fn position(&self) -> Option<PositionInputs> {
        (self.threat() == Threat::Calm).then(|| {
            let mut inputs = Inputs::default();
            self.describe(&mut B::Snapshot::default(), &mut inputs);
            let inputs = [inputs.gained.as_slice(), inputs.fleeting.as_slice()].concat();
            let material = self.material() as f32 / LOGIT as f32;
            let (view, head) = (self.view(), self.head());
            PositionInputs { inputs, view, head, material }
        })
    }

    fn moves(&self, best: Move) -> Vec<u16> {
        let (inputs, best) = (self.move_inputs(Attention::Full), B::pack(best));
        let mut all = Vec::with_capacity(128 * B::SHAPE.inputs_a_move);
        let mut add = |mv| all.extend(narrow(inputs(mv).as_ref()));
        add(best);
        self.generate(MoveKind::All, |mv| {
            if mv != best {
                add(mv);
            }
        });
        all
    }
}

fn narrow(inputs: &[usize]) -> impl Iterator<Item = u16> {
    inputs.iter().map(|&input| input as u16)
}

/// Shows the position before each of the `moves`, which must be legal, with that move's index.
pub fn replay(
    start: &Position,
    moves: impl Iterator<Item = Move>,
    each: impl FnMut(usize, &dyn Sight),
) {
    fn run<B: Features>(
        mut board: B,
        moves: impl Iterator<Item = Move>,
        mut each: impl FnMut(usize, &dyn Sight),
    ) {
        for (ply, mv) in moves.enumerate() {
            each(ply, &board);
            board.play(B::pack(mv));
        }
    }
    on_board!(start, board => run(*board, moves, each));
}
