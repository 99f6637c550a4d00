//! The dimensions of a network, and the order and units of its parameters.

use std::ops::Range;

/// A position's vector comes in tiles this wide. A tile's first half multiplies its second.
pub const TILE: usize = 64;
/// The width of a move's vector.
pub const MOVE_WIDTH: usize = 16;
/// The number of hidden units.
pub const HIDDEN: usize = 32;

/// The stored values of 1: in a position's vector, less its [`Shape::precision`]; in a move's;
/// in the weights of the hidden units; and in those of the value and the policy.
pub const POSITION_ONE: i32 = 128;
pub const MOVE_ONE: i32 = 32;
pub const HIDDEN_WEIGHT_ONE: i32 = 32;
pub const OUTPUT_WEIGHT_ONE: i32 = 64;
/// The stored value of a slope that takes scores at their word.
pub const SLOPE_ONE: i32 = 16;

/// Where a move's vector and the hidden units are clipped. A position's is clipped at 1.
pub const MOVE_CEILING: i32 = 4;
pub const HIDDEN_CEILING: i32 = 8;

/// How many inputs of one kind there are, and from how many stored rows their vectors are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    pub inputs: usize,
    pub rows: usize,
}

/// The dimensions of one game's network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub position: Vocabulary,
    /// The width of a position's vector, in [`TILE`]s.
    pub tiles: usize,
    /// How many bits finer than [`POSITION_ONE`] its rows are.
    pub precision: u32,
    pub moves: Vocabulary,
    /// The number of inputs that describe one move.
    pub inputs_a_move: usize,
    pub heads: usize,
}

/// One layer's parameters: `width` of them for each row.
#[derive(Clone, Debug)]
pub struct Table {
    pub range: Range<usize>,
    pub inputs: usize,
    pub width: usize,
    /// The stored value of 1.
    pub one: i32,
}

/// Where each kind of parameter lies among all of them.
#[derive(Clone, Debug)]
pub struct Layout {
    pub position: Table,
    pub moves: Table,
    pub hidden: Table,
    pub value: Table,
    pub policy: Table,
    /// One for each head, unsigned: the factor that turns a searched score into true log-odds.
    pub slopes: Range<usize>,
}

impl Layout {
    pub fn tables(&self) -> [&Table; 5] {
        [&self.position, &self.moves, &self.hidden, &self.value, &self.policy]
    }
}

impl Shape {
    /// The number of products, which feed the hidden units.
    pub const fn products(&self) -> usize {
        self.tiles * TILE / 2
    }

    /// The order of the parameters.
    pub fn layout(&self) -> Layout {
        let mut end = 0;
        let mut table = |Vocabulary { inputs, rows }, width: usize, one: i32| {
            let start = end;
            end += rows * width;
            Table { range: start..end, inputs, width, one }
        };
        let by_head =
            |each| Vocabulary { inputs: self.heads * each, rows: (self.heads + 1) * each };
        Layout {
            position: table(self.position, self.tiles * TILE, POSITION_ONE << self.precision),
            moves: table(self.moves, MOVE_WIDTH, MOVE_ONE),
            hidden: table(by_head(self.products()), HIDDEN, HIDDEN_WEIGHT_ONE),
            value: table(by_head(1), HIDDEN, OUTPUT_WEIGHT_ONE),
            policy: table(by_head(HIDDEN), MOVE_WIDTH, OUTPUT_WEIGHT_ONE),
            slopes: end..end + self.heads,
        }
    }

    /// The rows of a table that comes by head: one that all heads share, and one of the head's own.
    pub fn head_factors(&self, table: &Table, mut each: impl FnMut(usize, &[usize])) {
        let shared = table.inputs / self.heads;
        (0..table.inputs).for_each(|input| each(input, &[input % shared, shared + input]));
    }
}
