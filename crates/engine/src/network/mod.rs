//! The learned judgement: a small network for positions, and a linear model for moves.
//!
//! A position is a set of *inputs*. Each input has a vector of [`WIDTH`] numbers, and their sum
//! goes through a squared, clipped activation to one of several output *heads*. A move is a few
//! *cues*, and its rating is the sum of their weights.

mod gauges;
mod sums;
mod weights;

use longhouse_rules::{Side, Variant};

use crate::board::{Board, Step};
use crate::score::{LOGIT, MAX_ESTIMATE, Score};
pub(crate) use gauges::Gauges;
use sums::Sums;
pub use sums::{ACTIVATION_ONE, WIDTH};
use weights::Network;
pub use weights::{CUE_ONE, HEAD_ONE, Layout, SLOPE_ONE, Shape, WeightsError};

/// The number of cues that describe a move.
pub const CUES: usize = 6;

/// How a board shows itself to the network.
pub(crate) trait Features: Board {
    const SHAPE: Shape;
    /// The number of values that [`Self::view`] takes.
    const VIEWS: usize;

    /// Names, for each input, the stored rows that add up to its vector. Inputs that share a row
    /// learn from each other, and the rows take less room than the vectors would.
    fn wiring(each: impl FnMut(usize, &[usize]));

    /// Positions that have the same view and most of their pieces in common share most inputs.
    fn view(&self) -> usize;
    /// The inputs that come from single pieces or lines.
    fn local_inputs(&self, each: impl FnMut(usize));
    /// The local inputs gained (`true`) and lost since a position with the same view.
    fn changes_since(&self, earlier: &Self, each: impl FnMut(usize, bool));
    /// The inputs that depend on the whole board.
    fn global_inputs(&self, each: impl FnMut(usize));
    fn head(&self) -> usize;
    fn cues(&self) -> impl Fn(Step) -> [usize; CUES];
    /// What the second side stands to lose in a [squeeze](Judge::squeeze_from).
    fn slack(&self) -> Score {
        0
    }
    /// A count of pieces, which is all that a new network is taught before it plays.
    fn rule_of_thumb(&self) -> Score;
}

/// Turns indices into separate tables of these `sizes` into indices into all of them end to end.
#[inline]
pub(crate) fn stack<const TABLES: usize>(
    mut indices: [usize; TABLES],
    sizes: [usize; TABLES],
) -> [usize; TABLES] {
    let mut start = 0;
    for (index, size) in indices.iter_mut().zip(sizes) {
        *index += start;
        start += size;
    }
    indices
}

/// Judges positions and moves.
///
/// It keeps the last position of each view with the sum of its local inputs, and pays only for
/// the difference. So the search has nothing to update or undo.
pub(crate) struct Judge<B> {
    network: Network,
    latest: Vec<Option<(B, Sums)>>,
    /// In a squeeze, the slack at its start.
    first_slack: Option<Score>,
}

impl<B: Features> Judge<B> {
    pub fn new(variant: Variant, weights: &[u8]) -> Result<Self, WeightsError> {
        let network = Network::new::<B>(B::SHAPE.parameters(variant, weights)?);
        Ok(Self { network, latest: vec![None; B::VIEWS], first_slack: None })
    }

    /// From now on, estimates also credit the first side with all the slack taken since `start`.
    pub fn squeeze_from(&mut self, start: Option<&B>) {
        self.first_slack = start.map(B::slack);
    }

    pub fn estimate(&mut self, board: &B) -> Score {
        let vectors = &self.network.vectors;
        let (earlier, local) = self.latest[board.view()].get_or_insert_with(|| {
            let mut sums = Sums::ZERO;
            board.local_inputs(|input| sums += &vectors[input]);
            (*board, sums)
        });
        let mut sums = *local;
        board.changes_since(earlier, |input, is_gained| {
            if is_gained { sums += &vectors[input] } else { sums -= &vectors[input] }
        });
        (*earlier, *local) = (*board, sums);
        board.global_inputs(|input| sums += &vectors[input]);

        let head = &self.network.heads[board.head()];
        let output =
            sums.activate(B::SHAPE.precision, &head.weights) / (ACTIVATION_ONE.pow(2) / LOGIT);
        let taken = self.first_slack.map_or(0, |first| first - board.slack());
        let gain = if board.mover() == Side::First { taken } else { -taken };
        ((output + head.bias * LOGIT) / HEAD_ONE + gain).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Rates each move of a position by the log-odds that it is the best.
    #[inline]
    pub fn rater(&self, board: &B) -> impl Fn(Step) -> Score {
        let (cues, weights) = (board.cues(), &self.network.cues[..B::SHAPE.cues]);
        move |step| {
            cues(step).iter().map(|&cue| Score::from(weights[cue])).sum::<Score>()
                * (LOGIT / CUE_ONE)
        }
    }

    /// The share of the points that the side to move takes from positions with this score.
    pub fn chance(&self, board: &B, score: Score) -> f32 {
        let slope = self.network.heads[board.head()].slope as f32 / SLOPE_ONE as f32;
        1.0 / (1.0 + (-slope * score as f32 / LOGIT as f32).exp())
    }
}

#[cfg(test)]
mod tests {
    use longhouse_rules::Position;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::testing::random_positions;

    /// The network from scratch, one number at a time, straight from the stored parameters.
    fn plain_estimate<B: Features>(board: &B, parameters: &[i8], wiring: &[Vec<usize>]) -> Score {
        let layout = B::SHAPE.layout();
        let mut inputs = Vec::new();
        board.local_inputs(|input| inputs.push(input));
        board.global_inputs(|input| inputs.push(input));
        let term = |unit: usize| {
            let rows = inputs.iter().flat_map(|&input| &wiring[input]);
            let sum: i32 =
                rows.map(|row| i32::from(parameters[layout.rows.start + row * WIDTH + unit])).sum();
            let weight = parameters[layout.head_weights.start + board.head() * WIDTH + unit];
            (sum >> B::SHAPE.precision).clamp(0, ACTIVATION_ONE).pow(2) * i32::from(weight)
        };
        let output = (0..WIDTH).map(term).sum::<i32>() / (ACTIVATION_ONE.pow(2) / LOGIT);
        let bias = i32::from(parameters[layout.head_biases.start + board.head()]);
        ((output + bias * LOGIT) / HEAD_ONE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    fn check<B: Features>(variant: Variant, board_of: fn(Position) -> Option<B>) {
        let mut random = Pcg32::seed_from_u64(1);
        let layout = B::SHAPE.layout();
        // Rows of this size leave some units off, some clipped, and some between.
        let size = |index| if layout.rows.contains(&index) { 24 } else { i8::MAX };
        let parameters: Vec<i8> = (0..layout.slopes.end)
            .map(|index| random.random_range(-size(index)..=size(index)))
            .collect();
        let mut file = Shape::header(variant);
        file.extend(parameters.iter().map(|&parameter| parameter as u8));
        let (mut judge, wiring) =
            (Judge::new(variant, &file).unwrap(), crate::training::network_of(variant).1);
        for position in random_positions(variant).take(600) {
            let board = board_of(position).unwrap();
            assert_eq!(
                judge.estimate(&board),
                plain_estimate(&board, &parameters, &wiring),
                "{position:?}"
            );
        }
    }

    #[test]
    fn the_incremental_vector_network_equals_the_plain_one() {
        check(Variant::Copenhagen, |position| match position {
            Position::Copenhagen(board) => Some(board),
            _ => None,
        });
        check(Variant::Brandubh, |position| match position {
            Position::Brandubh(board) => Some(board),
            _ => None,
        });
        for variant in Variant::ALL.into_iter().filter(|variant| variant.mode().is_some()) {
            check(variant, |position| match position {
                Position::RuinLink(board) => Some(board),
                _ => None,
            });
        }
    }
}
