//! What the network is told about a RuinLink position: each line as the side to move sees it, the
//! lead, and how full the board is. All sizes have the same shape.

use longhouse_rules::Variant;
use longhouse_rules::ruinlink::{MAX_LINES, Position};
use wide::bytemuck::cast;
use wide::i16x8;

use super::board::lead;
use super::line_inputs::{self, LineInputs};
use super::move_inputs::{self, INPUTS_A_MOVE};
use crate::board::PackedMove;
use crate::network::{Attention, Counters, Features, Inputs, Shape, Vocabulary};
use crate::score::{LOGIT, Score};

const LINES: Vocabulary = line_inputs::VOCABULARY;
const COUNTERS: Counters = Counters { count: 3 };
/// The phases of a game end when fewer than this many squares are empty.
const PHASES: [u32; 7] = [5, 11, 19, 29, 43, 63, 95];

/// The lines as they were last seen, the mover's pieces first.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pieces: [[u16; MAX_LINES]; 2],
    inputs: [LineInputs; MAX_LINES],
}

impl Default for Snapshot {
    /// Both sides on every place: no line of a real position is like that.
    fn default() -> Self {
        Self { pieces: [[u16::MAX; MAX_LINES]; 2], inputs: [LineInputs::default(); MAX_LINES] }
    }
}

impl Features for Position {
    const SHAPE: Shape = Shape {
        position: Vocabulary {
            inputs: LINES.inputs + COUNTERS.inputs(),
            rows: LINES.rows + COUNTERS.rows(),
        },
        tiles: 2,
        precision: 3,
        moves: move_inputs::VOCABULARY,
        inputs_a_move: INPUTS_A_MOVE,
        heads: 2 * (PHASES.len() + 1),
    };
    const VIEWS: usize = 2;
    type Snapshot = Snapshot;
    type MoveInputs = [usize; INPUTS_A_MOVE];

    fn position_factors(variant: Variant, mut each: impl FnMut(usize, &[usize])) {
        line_inputs::factors(variant.size().into(), &mut each);
        COUNTERS.factors(LINES.inputs, LINES.rows, each);
    }

    fn move_factors(each: impl FnMut(usize, &[usize])) {
        move_inputs::factors(each);
    }

    #[inline]
    fn view(&self) -> usize {
        self.side_to_move().index()
    }

    #[inline]
    fn describe(&self, snapshot: &mut Snapshot, inputs: &mut Inputs) {
        let (mover, size) = (self.side_to_move(), usize::from(self.variant().size()));
        let (now, lines) = ([self.lines(mover), self.lines(!mover)], self.grid().lines());
        for line in changed_lines(now, &snapshot.pieces).take_while(|&line| line < lines.len()) {
            let is_edge =
                (line == 0) | (line == size - 1) | (line == size) | (line == 2 * size - 1);
            let new = line_inputs::of(now[0][line], now[1][line], lines[line].length(), is_edge);
            let old = std::mem::replace(&mut snapshot.inputs[line], new);
            for (new, old) in new.into_iter().zip(old) {
                inputs.gained.push_if(new != old, new);
                inputs.lost.push_if((new != old) & (old != 0), old);
            }
        }
        snapshot.pieces = [*now[0], *now[1]];

        let lead = (16 + lead(self) / 2).max(0) as u32;
        for (counter, reading) in
            [self.empty_count(), self.empty_count() / 5, lead].into_iter().enumerate()
        {
            inputs.fleeting.push(Counters::input(LINES.inputs, counter, reading as u16));
        }
    }

    /// By phase, and by who would fill the last square.
    #[inline]
    fn head(&self) -> usize {
        let empty = self.empty_count();
        2 * PHASES.iter().filter(|&&end| empty >= end).count() + empty as usize % 2
    }

    #[inline]
    fn move_inputs(&self, attention: Attention) -> impl Fn(PackedMove) -> Self::MoveInputs {
        move_inputs::of(self, attention)
    }

    fn material(&self) -> Score {
        lead(self) * LOGIT / Score::from(self.variant().size())
    }
}

/// The lines that differ, in order. After them come numbers that are no line's, without end.
#[inline]
fn changed_lines(
    now: [&[u16; MAX_LINES]; 2],
    then: &[[u16; MAX_LINES]; 2],
) -> impl Iterator<Item = usize> + use<> {
    let same = (0..MAX_LINES / 8).fold(0_u128, |same, at| {
        let eight = |lines: &[u16; MAX_LINES]| cast::<[u16; 8], i16x8>(lines.as_chunks().0[at]);
        let is_same =
            eight(now[0]).simd_eq(eight(&then[0])) & eight(now[1]).simd_eq(eight(&then[1]));
        same | u128::from(is_same.to_bitmask()) << (8 * at)
    });
    let rest = std::iter::successors(Some(!same), |lines| Some(lines & lines.wrapping_sub(1)));
    rest.map(|lines| lines.trailing_zeros() as usize)
}
