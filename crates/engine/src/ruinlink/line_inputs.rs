//! What the network is told about one line of a RuinLink board.
//!
//! A line of up to eight places has an input for each arrangement of its pieces. A longer one has
//! too many, so it has three inputs: its class, and the eight places at each end.

use super::pattern::{self, LONGEST, Pattern, THREATS, ternary};
use crate::network::{Vocabulary, stack};

/// A shorter line can hold no chain.
const SHORTEST: usize = 3;
const WINDOW: usize = 8;
const WINDOWS: usize = 3_usize.pow(WINDOW as u32);
/// The lines along the edge take the classes of lines this long.
const EDGE: usize = LONGEST + 1;

/// The number of arrangements of all lines shorter than `length`.
const fn shorter_than(length: usize) -> usize {
    pattern::SHORTER[length] as usize
}

/// Where each kind of input begins, after the arrangements of the inner lines.
const EDGE_INPUTS: usize = shorter_than(WINDOW + 1);
const WINDOW_INPUTS: usize = EDGE_INPUTS + WINDOWS;
const CLASS_INPUTS: usize = WINDOW_INPUTS + WINDOWS - first_class(WINDOW + 1);

const COUNTS: usize = LONGEST + 1;
/// Lines with this many empty places or more are not told apart by them.
const ROOMY: usize = 4;
/// The sizes of the tables from which a line's class takes one row each.
const TABLES: [usize; 6] = {
    let by_threat = THREATS * COUNTS * (ROOMY + 1);
    let by_length = (EDGE + 1) * COUNTS;
    [by_threat, by_threat, by_length, by_length, THREATS * THREATS * (ROOMY + 1), COUNTS * COUNTS]
};
/// The rows of the arrangements come after these.
const CLASS_ROWS: usize = TABLES[0] + TABLES[1] + TABLES[2] + TABLES[3] + TABLES[4] + TABLES[5];

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    inputs: CLASS_INPUTS + first_class(EDGE + 1),
    rows: CLASS_ROWS + shorter_than(WINDOW + 1),
};

/// A line's inputs, and zero for each that it lacks: no line has the input zero.
pub(super) type LineInputs = [u16; 3];

const fn first_class(kind: usize) -> usize {
    pattern::class(kind, [0, 0], [0, 0])
}

#[inline]
pub(super) fn of(own: u16, other: u16, length: u8, is_edge: bool) -> LineInputs {
    let places = usize::from(length);
    if places <= WINDOW {
        let first = if is_edge { EDGE_INPUTS } else { shorter_than(places) };
        let input = if places < SHORTEST { 0 } else { first + ternary(own, other) };
        return [input as u16, 0, 0];
    }
    let to_edge = usize::from(is_edge) * (first_class(EDGE) - first_class(places));
    let (near, far) =
        (|bits: u16| bits & 0xff, |bits: u16| mirrored(bits >> (places - WINDOW), WINDOW));
    [
        (CLASS_INPUTS + Pattern::of(own, other, length).class() + to_edge) as u16,
        (WINDOW_INPUTS + ternary(near(own), near(other))) as u16,
        (WINDOW_INPUTS + ternary(far(own), far(other))) as u16,
    ]
}

/// The same places of a short line, counted from its other end.
#[inline]
fn mirrored(bits: u16, length: usize) -> u16 {
    // Neither WebAssembly nor x86 can reverse bits at once.
    static REVERSED: [u8; 256] = {
        let (mut reversed, mut byte) = ([0; 256], 0);
        while byte < 256 {
            reversed[byte] = (byte as u8).reverse_bits();
            byte += 1;
        }
        reversed
    };
    u16::from(REVERSED[usize::from(bits as u8)] >> (WINDOW - length))
}

/// The rows of each input that a board of this size can have.
pub(super) fn factors(size: usize, mut each: impl FnMut(usize, &[usize])) {
    for length in SHORTEST..=WINDOW {
        let sets = || 0..1_u16 << length;
        let arrangements = sets().flat_map(|own| sets().map(move |other| (own, other)));
        for (own, other) in arrangements.filter(|(own, other)| own & other == 0) {
            let number = ternary(own, other);
            let twin = ternary(mirrored(own, length), mirrored(other, length));
            let own_row = |number| CLASS_ROWS + shorter_than(length) + number;
            let (counts, threats) = pattern::census(own, other, length as u8);
            let mut line = |first_input, kind| {
                let [a, b, c, d, e, f] = class_rows(kind, counts, threats);
                each(first_input + number, &[a, b, c, d, e, f, own_row(number.min(twin))]);
            };
            line(shorter_than(length), length);
            if length == size {
                line(EDGE_INPUTS, EDGE);
            } else if length == WINDOW {
                each(WINDOW_INPUTS + number, &[own_row(number)]);
            }
        }
    }
    for kind in (WINDOW + 1..=size).chain((size > WINDOW).then_some(EDGE)) {
        let places = kind.min(size);
        for counts in (0..=places).flat_map(|own| (0..=places - own).map(move |other| [own, other]))
        {
            for threats in (0..THREATS * THREATS).map(|both| [both / THREATS, both % THREATS]) {
                each(
                    CLASS_INPUTS + pattern::class(kind, counts, threats),
                    &class_rows(kind, counts, threats),
                );
            }
        }
    }
}

/// A threat counts for about as much as the pieces that it would hit, whatever else the line holds.
fn class_rows(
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
