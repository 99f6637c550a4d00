//! What the network is told about a RuinLink move: what a piece of either side would
//! do on each of its lines, what else those hold, and where it lies.

use longhouse_rules::Square;
use longhouse_rules::ruinlink::{Crossing, MAX_LINES, Position};

use super::board::decode;
use super::pattern::{self, EFFECTS, LONGEST, Pattern, THREATS};
use crate::board::PackedMove;
use crate::network::{Attention, Vocabulary, stack};

pub(super) const INPUTS_A_MOVE: usize = 5;

/// Counts of a side's pieces on a line, and of its empty places, stop one short of these.
const PIECES: usize = 8;
const GAPS: usize = 3;
/// Threats are told apart only as: far off, a move away, on one place, and on several.
const DANGERS: usize = 4;
const DANGER_OF_THREAT: [usize; THREATS] = [0, 0, 1, 1, 2, 3];
const CONTEXTS: usize = PIECES * PIECES * GAPS * DANGERS * DANGERS;
const PAIRS_OF_EFFECTS: usize = EFFECTS * EFFECTS;
const LINE_INPUTS: usize = CONTEXTS * PAIRS_OF_EFFECTS;

/// Whether the game is nearly over, and if so who would fill the last square.
const STAGES: usize = 3;
const LATE: u32 = 24;
/// A square is known by its distances from the nearest edges, whatever the board's size.
const DEPTHS: usize = LONGEST / 2;
const SQUARE_INPUTS: usize = STAGES * DEPTHS * DEPTHS;

/// For each pair of effects, the tables from which a line takes one row each.
const TABLES: [usize; 3] = [PIECES * PIECES, GAPS * DANGERS * DANGERS, 1];
const ROWS_A_PAIR: usize = TABLES[0] + TABLES[1] + TABLES[2];
const LINE_ROWS: usize = PAIRS_OF_EFFECTS * ROWS_A_PAIR;

pub(super) const VOCABULARY: Vocabulary =
    Vocabulary { inputs: LINE_INPUTS + SQUARE_INPUTS, rows: LINE_ROWS + SQUARE_INPUTS };

/// By a line's class: the first input of its context.
static FIRST_INPUTS: [u16; 1 << 15] = {
    const fn capped(count: usize, end: usize) -> usize {
        if count < end { count } else { end - 1 }
    }
    let (mut inputs, counts) = ([0; 1 << 15], LONGEST + 1);
    let mut n = 0;
    while n < counts.pow(3) * THREATS * THREATS {
        let (census, threats) = (n / THREATS.pow(2), [n / THREATS % THREATS, n % THREATS]);
        let (length, own, other) =
            (census / counts.pow(2), census / counts % counts, census % counts);
        if own + other <= length {
            let pieces = capped(own, PIECES) * PIECES + capped(other, PIECES);
            let gaps = capped((length - own - other).saturating_sub(1), GAPS);
            let dangers = DANGER_OF_THREAT[threats[0]] * DANGERS + DANGER_OF_THREAT[threats[1]];
            let context = (pieces * GAPS + gaps) * DANGERS * DANGERS + dangers;
            inputs[pattern::class(length, [own, other], threats)] =
                (context * PAIRS_OF_EFFECTS) as u16;
        }
        n += 1;
    }
    inputs
};

/// By a board's half size and then a square.
static DEPTHS_OF_SQUARES: [[u8; Square::INDICES]; DEPTHS + 1] = {
    const fn depth(at: u8, size: u8) -> u8 {
        if at < size / 2 { at } else { size - 1 - at }
    }
    let mut depths = [[0; Square::INDICES]; DEPTHS + 1];
    let mut n = 0;
    while n < (DEPTHS + 1) * LONGEST * LONGEST {
        let half = n / LONGEST.pow(2);
        let (size, square) =
            (2 * half as u8, Square::new((n % LONGEST) as u8, (n / LONGEST % LONGEST) as u8));
        if square.is_on_board(size) {
            depths[half][square.index()] =
                depth(square.file(), size) * DEPTHS as u8 + depth(square.rank(), size);
        }
        n += 1;
    }
    depths
};

pub(super) fn factors(mut each: impl FnMut(usize, &[usize])) {
    for input in 0..LINE_INPUTS {
        let (context, effects) = (input / PAIRS_OF_EFFECTS, input % PAIRS_OF_EFFECTS);
        let rows = stack([context / TABLES[1], context % TABLES[1], 0], TABLES);
        each(input, &rows.map(|row| effects * ROWS_A_PAIR + row));
    }
    (0..SQUARE_INPUTS).for_each(|square| each(LINE_INPUTS + square, &[LINE_ROWS + square]));
}

/// A careless player sees a square as if the opponent could make nothing of it.
#[inline]
pub(super) fn of(
    position: &Position,
    attention: Attention,
) -> impl Fn(PackedMove) -> [usize; INPUTS_A_MOVE] {
    let effects_seen = if attention == Attention::Full { EFFECTS * EFFECTS } else { EFFECTS };
    let (mover, empty, grid) = (position.side_to_move(), position.empty_count(), position.grid());
    let stage = if empty > LATE { 0 } else { 1 + empty as usize % 2 };
    let depths = &DEPTHS_OF_SQUARES[usize::from(position.variant().size() / 2)];
    let mut lines = [(Pattern::default(), 0); MAX_LINES];
    for (index, line) in grid.lines().iter().enumerate() {
        let pattern =
            Pattern::of(position.lines(mover)[index], position.lines(!mover)[index], line.length());
        lines[index] = (pattern, usize::from(FIRST_INPUTS[pattern.class()]));
    }
    move |mv| {
        let square = decode(mv);
        let [a, b, c, d] = grid.crossings(square).map(|Crossing { line, place }| {
            let (pattern, first_input) = lines[usize::from(line)];
            first_input + (pattern.effects(place) & (effects_seen - 1))
        });
        [a, b, c, d, LINE_INPUTS + stage * DEPTHS * DEPTHS + usize::from(depths[square.index()])]
    }
}
