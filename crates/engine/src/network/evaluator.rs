//! Runs the network on positions, and the linear model on moves.

use longhouse_rules::{Side, Variant};

use super::accumulator::{ACTIVATION_ONE, Accumulator};
use super::features::{Features, MOVE_FEATURES};
use super::shape::{HEAD_ONE, MOVE_WEIGHT_ONE, SLOPE_ONE};
use super::weights::{self, Network, WeightsError};
use crate::board::PackedMove;
use crate::score::{LOGIT, MAX_ESTIMATE, Score};

/// Evaluates positions and moves.
///
/// It keeps the last position of each view with the sum of its local inputs, and pays only for
/// the difference. So the search has nothing to update or undo.
pub(crate) struct Evaluator<B> {
    network: Network,
    latest: Vec<Option<(B, Accumulator)>>,
    /// In a squeeze, the slack at its start.
    first_slack: Option<Score>,
}

impl<B: Features> Evaluator<B> {
    pub fn new(variant: Variant, file: &[u8]) -> Result<Self, WeightsError> {
        let network = Network::new::<B>(weights::parameters(B::SHAPE, variant, file)?);
        Ok(Self { network, latest: vec![None; B::VIEWS], first_slack: None })
    }

    /// From now on, estimates also credit the attackers with all the slack taken since `start`.
    pub fn squeeze_from(&mut self, start: Option<&B>) {
        self.first_slack = start.map(B::slack);
    }

    pub fn evaluate(&mut self, board: &B) -> Score {
        let vectors = &self.network.vectors;
        let (earlier, local) = self.latest[board.view()].get_or_insert_with(|| {
            let mut sums = Accumulator::ZERO;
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
        let gain = if board.mover() == Side::ATTACKERS { taken } else { -taken };
        ((output + head.bias * LOGIT) / HEAD_ONE + gain).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Rates each move of a position by the log-odds that it is the best.
    #[inline]
    pub fn policy(&self, board: &B) -> impl Fn(PackedMove) -> Score {
        self.policy_over(board.move_features())
    }

    /// The policy of a weak player, who overlooks what the opponent could capture.
    pub fn careless_policy(&self, board: &B) -> impl Fn(PackedMove) -> Score {
        self.policy_over(board.careless_move_features())
    }

    #[inline]
    fn policy_over(
        &self,
        move_features: impl Fn(PackedMove) -> [usize; MOVE_FEATURES],
    ) -> impl Fn(PackedMove) -> Score {
        let weights = &self.network.move_features[..B::SHAPE.move_features];
        move |mv| {
            move_features(mv).iter().map(|&feature| Score::from(weights[feature])).sum::<Score>()
                * (LOGIT / MOVE_WEIGHT_ONE)
        }
    }

    /// The share of the points that the side to move takes from positions with this score.
    pub fn chance(&self, board: &B, score: Score) -> f32 {
        let slope = self.network.heads[board.head()].slope as f32 / SLOPE_ONE as f32;
        1.0 / (1.0 + (-slope * score as f32 / LOGIT as f32).exp())
    }

    /// The log-odds of that share, in hundredths.
    pub fn odds(&self, board: &B, score: Score) -> i32 {
        let slope = i64::from(self.network.heads[board.head()].slope);
        (100 * slope * i64::from(score) / i64::from(SLOPE_ONE * LOGIT)) as i32
    }
}

#[cfg(test)]
mod tests {
    use std::any::Any;

    use longhouse_rules::Position;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::board::on_board;
    use crate::network::WIDTH;
    use crate::testing::random_positions;

    /// The network from scratch, one number at a time, straight from the stored parameters.
    fn plain_estimate<B: Features>(board: &B, parameters: &[i8], factors: &[Vec<usize>]) -> Score {
        let layout = B::SHAPE.layout();
        let mut inputs = Vec::new();
        board.local_inputs(|input| inputs.push(input));
        board.global_inputs(|input| inputs.push(input));
        let term = |unit: usize| {
            let rows = inputs.iter().flat_map(|&input| &factors[input]);
            let sum: i32 =
                rows.map(|row| i32::from(parameters[layout.rows.start + row * WIDTH + unit])).sum();
            let weight = parameters[layout.head_weights.start + board.head() * WIDTH + unit];
            (sum >> B::SHAPE.precision).clamp(0, ACTIVATION_ONE).pow(2) * i32::from(weight)
        };
        let output = (0..WIDTH).map(term).sum::<i32>() / (ACTIVATION_ONE.pow(2) / LOGIT);
        let bias = i32::from(parameters[layout.head_biases.start + board.head()]);
        ((output + bias * LOGIT) / HEAD_ONE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    fn check<B: Features>(variant: Variant, _: &B) {
        let mut random = Pcg32::seed_from_u64(1);
        let layout = B::SHAPE.layout();
        // Rows of this size leave some units off, some clipped, and some between.
        let size = |index| if layout.rows.contains(&index) { 24 } else { i8::MAX };
        let parameters: Vec<i8> = (0..layout.slopes.end)
            .map(|index| random.random_range(-size(index)..=size(index)))
            .collect();
        let file = weights::file(variant, parameters.iter().map(|&parameter| parameter as u8));
        let (mut evaluator, factors) = (Evaluator::new(variant, &file).unwrap(), B::factor_table());
        for position in random_positions(variant).take(600) {
            let board: B =
                on_board!(&position, board => *(board as &dyn Any).downcast_ref().unwrap());
            assert_eq!(
                evaluator.evaluate(&board),
                plain_estimate(&board, &parameters, &factors),
                "{position:?}"
            );
        }
    }

    #[test]
    fn the_incremental_vector_network_equals_the_plain_one() {
        for variant in Variant::ALL {
            on_board!(&Position::start(variant), board => check(variant, board));
        }
    }
}
