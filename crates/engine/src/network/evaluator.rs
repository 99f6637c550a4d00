//! Runs the network on positions and moves.

use longhouse_rules::{Side, Variant};

use super::features::{Attention, Features};
use super::inputs::Inputs;
use super::layers::{self, Hidden, LANES, Lanes, Tile, ZERO};
use super::memory::Memory;
use super::shape::SLOPE_ONE;
use super::weights::{self, Network, WeightsError};
use crate::board::PackedMove;
use crate::score::{LOGIT, MAX_ESTIMATE, Score};

/// Evaluates positions and moves.
///
/// It keeps the last position of each view with the sum of its inputs, and pays only for the
/// difference. So the search has nothing to update or undo.
pub(crate) struct Evaluator<B: Features> {
    network: Network,
    memory: Memory,
    /// By view.
    snapshots: Vec<B::Snapshot>,
    /// By view, then tile.
    sums: Vec<Tile>,
    inputs: Inputs,
    products: Vec<Lanes>,
    /// In a squeeze, the slack at its start.
    first_slack: Option<Score>,
}

impl<B: Features> Evaluator<B> {
    pub fn new(variant: Variant, file: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self {
            network: Network::new::<B>(variant, &weights::parameters(B::SHAPE, variant, file)?),
            memory: Memory::new(),
            snapshots: vec![B::Snapshot::default(); B::VIEWS],
            sums: vec![[ZERO; _]; B::VIEWS * B::SHAPE.tiles],
            inputs: Inputs::default(),
            products: vec![ZERO; B::SHAPE.products() / LANES],
            first_slack: None,
        })
    }

    /// From now on, estimates also credit the attackers with all the slack taken since `start`.
    pub fn squeeze_from(&mut self, start: Option<&B>) {
        self.first_slack = start.map(B::slack);
    }

    /// The hidden units, from which both the value and the policy follow.
    #[inline]
    pub fn look_at(&mut self, board: &B) -> Hidden {
        self.memory.recall(board.key()).unwrap_or_else(|| {
            let hidden = self.work_out(board);
            self.memory.keep(board.key(), hidden);
            hidden
        })
    }

    /// Forgets the positions seen, which changes nothing but the time that they take.
    pub fn forget(&mut self) {
        self.memory = Memory::new();
    }

    fn work_out(&mut self, board: &B) -> Hidden {
        let Self { network, snapshots, sums, inputs, products, .. } = self;
        let (view, tiles) = (board.view(), B::SHAPE.tiles);
        inputs.clear();
        board.describe(&mut snapshots[view], inputs);

        let products = &mut products[..B::SHAPE.products() / LANES];
        for (tile, kept) in sums[view * tiles..][..tiles].iter_mut().enumerate() {
            let vector = |&input: &u16| &network.position[usize::from(input) * tiles + tile];
            let grown = inputs.gained.as_slice().iter().map(vector).fold(*kept, layers::add);
            *kept = inputs.lost.as_slice().iter().map(vector).fold(grown, layers::subtract);
            let all = inputs.fleeting.as_slice().iter().map(vector).fold(*kept, layers::add);
            products.as_chunks_mut().0[tile] = layers::products(all, B::SHAPE.precision);
        }
        Hidden::of(products, &network.heads[board.head()].hidden)
    }

    #[inline]
    pub fn value(&self, board: &B, hidden: &Hidden) -> Score {
        let value = hidden.value(&self.network.heads[board.head()].value);
        let taken = self.first_slack.map_or(0, |first| first - board.slack());
        let gain = if board.mover() == Side::ATTACKERS { taken } else { -taken };
        (value + gain).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline]
    pub fn evaluate(&mut self, board: &B) -> Score {
        let hidden = self.look_at(board);
        self.value(board, &hidden)
    }

    /// Rates each move of a position by the log-odds that it is the best.
    #[inline]
    pub fn policy(
        &self,
        board: &B,
        hidden: &Hidden,
        attention: Attention,
    ) -> impl Fn(PackedMove) -> Score {
        let policy = hidden.policy(&self.network.heads[board.head()].policy);
        let vectors = &self.network.moves[..B::SHAPE.moves.inputs];
        let inputs = board.move_inputs(attention);
        move |mv| layers::rating(&layers::move_vector(vectors, inputs(mv).as_ref()), &policy)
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

    use super::*;
    use crate::board::on_board;
    use crate::embedded::weights;
    use crate::testing::random_positions;

    fn check<B: Features>(variant: Variant, _: &B) {
        let [mut used, mut fresh] =
            [(); 2].map(|()| Evaluator::<B>::new(variant, weights(variant)).unwrap());
        for position in random_positions(variant).take(600) {
            let board: B =
                on_board!(&position, board => *(board as &dyn Any).downcast_ref().unwrap());
            fresh.snapshots.fill(B::Snapshot::default());
            fresh.sums.fill([ZERO; _]);
            assert_eq!(used.look_at(&board).0, fresh.work_out(&board).0, "{position:?}");
        }
    }

    #[test]
    fn adding_the_differences_equals_adding_everything() {
        for variant in Variant::ALL {
            on_board!(&Position::start(variant), board => check(variant, board));
        }
    }
}
