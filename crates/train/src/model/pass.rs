//! One example's way through the network, and its error's way back.

use longhouse_engine::training::{
    HIDDEN, HIDDEN_CEILING, MOVE_CEILING, MOVE_WIDTH, PositionInputs, Shape, TILE,
};
use wide::bytemuck::{cast, cast_slice_mut};

use super::table::{LANES, Lanes, Sparse, Table, add, clip, dot, scale, sparse, unclip};
use crate::examples::Example;
use crate::odds::sigmoid;

/// What the error in the moves counts for beside that in the value, which matters more.
pub const POLICY_SHARE: f32 = 0.1;
/// A move that is rated less likely than this, and is not the best, teaches too little to go back for.
const NEGLIGIBLE: f32 = 0.001;

const MOVE_PARTS: usize = MOVE_WIDTH / LANES;
type MoveVector = [Lanes; MOVE_PARTS];
type Hidden = [Lanes; HIDDEN / LANES];

/// What the network made of an example.
pub struct Verdict {
    /// The log-odds of a win.
    pub value: f32,
    /// Minus the log of the probability given to the best move, if there are moves.
    pub surprise: Option<f32>,
}

/// The tables, and what the way back needs to know of the way there.
pub struct Pass {
    shape: Shape,
    pub tables: [Table; 5],
    tiles: Vec<[Lanes; TILE / LANES]>,
    moves: Vec<MoveVector>,
    ratings: Vec<f32>,
    products: Vec<Lanes>,
    product_slopes: Vec<Lanes>,
    room: Vec<(usize, f32)>,
}

pub const POSITION: usize = 0;
const MOVES: usize = 1;
const HIDDEN_UNITS: usize = 2;
const VALUE: usize = 3;
const POLICY: usize = 4;

impl Pass {
    pub fn new(shape: Shape, tables: [Table; 5]) -> Self {
        Self {
            shape,
            tables,
            tiles: Vec::new(),
            moves: Vec::new(),
            ratings: Vec::new(),
            products: Vec::new(),
            product_slopes: vec![Lanes::ZERO; shape.products() / LANES],
            room: vec![(0, 0.0); shape.products()],
        }
    }

    /// Adds the gradient of the example's cross-entropy to the tables'.
    pub fn fit(&mut self, Example { position, target, moves }: &Example) -> Verdict {
        self.find_products(position);
        let (head, mut room) = (position.head, std::mem::take(&mut self.room));
        let (products, first_product) =
            (sparse(&self.products, &mut room), head * self.shape.products());
        let hidden: Hidden =
            clip(self.tables[HIDDEN_UNITS].weigh(first_product, products), HIDDEN_CEILING);
        let weights: Hidden = self.tables[VALUE].vectors()[head];
        let value = dot(&hidden, &weights);

        let error = sigmoid(value) - target;
        self.tables[VALUE].blame([head].into_iter(), scale(&hidden, error));
        let mut slopes: [f32; HIDDEN] = cast(scale(&weights, error));
        let surprise = (!moves.is_empty()).then(|| {
            self.fit_moves(moves, head, sparse(&hidden, &mut [(0, 0.0); HIDDEN]), &mut slopes)
        });
        let slopes = unclip(cast(slopes), &hidden, HIDDEN_CEILING);
        self.product_slopes.fill(Lanes::ZERO);
        let upstream = cast_slice_mut(&mut self.product_slopes);
        self.tables[HIDDEN_UNITS].blame_weighed(first_product, products, slopes, upstream);
        self.blame_tiles(position);
        self.room = room;
        Verdict { value, surprise }
    }

    fn find_products(&mut self, position: &PositionInputs) {
        let Self { shape, tables, tiles, products, .. } = self;
        tiles.clear();
        products.clear();
        for tile in 0..shape.tiles {
            let [a, b, c, d] =
                clip(tables[POSITION].sum(pieces(&position.inputs, shape.tiles, tile)), 1);
            tiles.push([a, b, c, d]);
            products.extend([a * c, b * d]);
        }
    }

    fn blame_tiles(&mut self, position: &PositionInputs) {
        let slopes = self.product_slopes.as_chunks().0;
        for (tile, (clipped @ &[a, b, c, d], &[first, second])) in
            self.tiles.iter().zip(slopes).enumerate()
        {
            let slope = unclip([first * c, second * d, first * a, second * b], clipped, 1);
            self.tables[POSITION].blame(pieces(&position.inputs, self.shape.tiles, tile), slope);
        }
    }

    /// Returns how surprised the network is that the first move was best.
    fn fit_moves(
        &mut self,
        inputs: &[u16],
        head: usize,
        hidden: &Sparse,
        upstream: &mut [f32],
    ) -> f32 {
        let Self { shape, tables, moves, ratings, .. } = self;
        let policy: MoveVector = tables[POLICY].weigh(head * HIDDEN, hidden);
        let vector = |inputs| clip(tables[MOVES].sum(pieces(inputs, 1, 0)), MOVE_CEILING);
        moves.clear();
        moves.extend(inputs.chunks_exact(shape.inputs_a_move).map(vector));
        ratings.clear();
        ratings.extend(moves.iter().map(|mv| dot(mv, &policy)));
        let surprise = softmax(ratings);

        // The errors have to add up to nothing, or all ratings would drift together.
        let counts = |chance: &f32| *chance > NEGLIGIBLE;
        ratings[0] = -ratings[1..].iter().copied().filter(counts).sum::<f32>();
        let mut slope = [Lanes::ZERO; MOVE_PARTS];
        let each_move = moves.iter().zip(inputs.chunks(shape.inputs_a_move)).zip(&*ratings);
        for ((mv, inputs), error) in each_move.filter(|(_, error)| counts(&error.abs())) {
            let error = POLICY_SHARE * error;
            slope = add(slope, &scale(mv, error));
            tables[MOVES]
                .blame(pieces(inputs, 1, 0), unclip(scale(&policy, error), mv, MOVE_CEILING));
        }
        tables[POLICY].blame_weighed(head * HIDDEN, hidden, slope, upstream);
        surprise
    }
}

/// Where one of the `count` pieces of each input's vector is.
#[inline]
fn pieces(inputs: &[u16], count: usize, piece: usize) -> impl Iterator<Item = usize> {
    inputs.iter().map(move |&input| usize::from(input) * count + piece)
}

/// Turns log-odds into probabilities, and returns minus the log of the first.
fn softmax(ratings: &mut Vec<f32>) -> f32 {
    let (count, first, top) =
        (ratings.len(), ratings[0], ratings.iter().copied().fold(f32::MIN, f32::max));
    // Any less would underflow, which is slow.
    const LEAST: f32 = -40.0;
    ratings.resize(count.next_multiple_of(LANES), f32::MIN);
    let mut totals = Lanes::ZERO;
    for lanes in ratings.as_chunks_mut::<LANES>().0 {
        let odds = (Lanes::from(*lanes) - top).fast_max(Lanes::splat(LEAST)).exp();
        (*lanes, totals) = (odds.into(), totals + odds);
    }
    let total = totals.reduce_add();
    ratings.truncate(count);
    ratings.iter_mut().for_each(|odds| *odds /= total);
    total.ln() + top - first
}
