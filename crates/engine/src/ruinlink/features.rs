//! What the network is told about a RuinLink position: the class of each line for the side to
//! move, the lead, and how full the board is. All sizes have the same shape.

use longhouse_rules::Side;
use longhouse_rules::ruinlink::{MAX_LINES, Position};

use super::board::lead;
use super::move_features;
use super::pattern::{self, LONGEST, Pattern, THREATS};
use crate::board::PackedMove;
use crate::network::{Counters, Features, MOVE_FEATURES, Shape, stack};
use crate::score::{LOGIT, Score};

/// A shorter line can hold no chain.
const SHORTEST: u8 = 3;
/// The lines along the edge take the classes of lines this long.
const EDGE: usize = LONGEST + 1;
const LINE_INPUTS: usize = pattern::class(EDGE + 1, [0, 0], [0, 0]);

const COUNTS: usize = LONGEST + 1;
/// Lines with this many empty places or more are not told apart by them.
const ROOMY: usize = 4;
/// The sizes of the tables from which a line takes one row each.
const TABLES: [usize; 6] = {
    let by_threat = THREATS * COUNTS * (ROOMY + 1);
    let by_length = (EDGE + 1) * COUNTS;
    [by_threat, by_threat, by_length, by_length, THREATS * THREATS * (ROOMY + 1), COUNTS * COUNTS]
};
const LINE_ROWS: usize = TABLES[0] + TABLES[1] + TABLES[2] + TABLES[3] + TABLES[4] + TABLES[5];

const COUNTERS: Counters = Counters { count: 3 };
/// The phases of a game end when fewer than this many squares are empty.
const PHASES: [u32; 7] = [5, 11, 19, 29, 43, 63, 95];

impl Features for Position {
    const SHAPE: Shape = Shape {
        inputs: LINE_INPUTS + COUNTERS.inputs(),
        rows: LINE_ROWS + COUNTERS.rows(),
        precision: 3,
        heads: 2 * (PHASES.len() + 1),
        move_features: move_features::COUNT,
    };
    const VIEWS: usize = 2;

    fn factors(mut each: impl FnMut(usize, &[usize])) {
        for kind in usize::from(SHORTEST)..=EDGE {
            for own in 0..=kind.min(LONGEST) {
                for other in 0..=kind.min(LONGEST) - own {
                    for threats in 0..THREATS * THREATS {
                        let threats = [threats / THREATS, threats % THREATS];
                        each(
                            pattern::class(kind, [own, other], threats),
                            &line_rows(kind, [own, other], threats),
                        );
                    }
                }
            }
        }
        COUNTERS.factors(LINE_INPUTS, LINE_ROWS, each);
    }

    #[inline]
    fn view(&self) -> usize {
        self.side_to_move().index()
    }

    fn local_inputs(&self, each: impl FnMut(usize)) {
        (0..self.grid().lines().len()).filter_map(|line| line_input(self, line)).for_each(each);
    }

    #[inline]
    fn changes_since(&self, earlier: &Self, mut each: impl FnMut(usize, bool)) {
        let differs = |side, line: usize| self.lines(side)[line] != earlier.lines(side)[line];
        let changed: [u8; MAX_LINES] = std::array::from_fn(|line| {
            u8::from(differs(Side::WHITE, line) | differs(Side::BLACK, line))
        });
        // Eight lines to a word, since most words hold no change.
        for (first, flags) in (0..).step_by(8).zip(changed.as_chunks().0) {
            let mut flags = u64::from_le_bytes(*flags);
            while flags != 0 {
                let line = first + flags.trailing_zeros() as usize / 8;
                flags &= flags - 1;
                if let Some((now, then)) = line_input(self, line).zip(line_input(earlier, line)) {
                    each(now, true);
                    each(then, false);
                }
            }
        }
    }

    #[inline]
    fn global_inputs(&self, mut each: impl FnMut(usize)) {
        let lead = (16 + lead(self) / 2).max(0) as u32;
        for (counter, reading) in
            [self.empty_count(), self.empty_count() / 5, lead].into_iter().enumerate()
        {
            each(LINE_INPUTS + Counters::input(counter, reading));
        }
    }

    /// By phase, and by who would fill the last square.
    #[inline]
    fn head(&self) -> usize {
        let empty = self.empty_count();
        2 * PHASES.iter().filter(|&&end| empty >= end).count() + empty as usize % 2
    }

    #[inline]
    fn move_features(&self) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES] {
        move_features::of(self, true)
    }

    fn careless_move_features(&self) -> impl Fn(PackedMove) -> [usize; MOVE_FEATURES] {
        move_features::of(self, false)
    }

    fn material(&self) -> Score {
        lead(self) * LOGIT / Score::from(self.variant().size())
    }
}

#[inline(always)]
fn line_input(position: &Position, line: usize) -> Option<usize> {
    let (mover, size) = (position.side_to_move(), usize::from(position.variant().size()));
    let length = position.grid().lines()[line].length();
    let is_edge = (line == 0) | (line == size - 1) | (line == size) | (line == 2 * size - 1);
    let to_edge = pattern::class(EDGE, [0, 0], [0, 0]) - pattern::class(size, [0, 0], [0, 0]);
    let class =
        || Pattern::of(position.lines(mover)[line], position.lines(!mover)[line], length).class();
    (length >= SHORTEST).then(|| class() + usize::from(is_edge) * to_edge)
}

/// A threat counts for about as much as the pieces that it would hit, whatever else the line holds.
fn line_rows(
    kind: usize,
    [own, other]: [usize; 2],
    [own_threat, other_threat]: [usize; 2],
) -> [usize; 6] {
    let room = (kind - own - other).min(ROOMY);
    let rows = [
        (own_threat * COUNTS + other) * (ROOMY + 1) + room,
        (other_threat * COUNTS + own) * (ROOMY + 1) + room,
        kind * COUNTS + own,
        kind * COUNTS + other,
        (own_threat * THREATS + other_threat) * (ROOMY + 1) + room,
        own * COUNTS + other,
    ];
    stack(rows, TABLES)
}
