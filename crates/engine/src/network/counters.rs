//! Inputs that stand for a count, such as the number of the king's moves.

/// A counter reads from 0 to one less than this, and stays there for any higher count.
const READINGS: usize = 32;
/// Readings share a row with their neighbours in bands this wide, so a rare one is not a blank.
const BAND: usize = 4;
const ROWS: usize = READINGS + 2 * (READINGS / BAND + 1);

/// A number of counters, with one input for each reading.
pub(crate) struct Counters {
    pub count: usize,
}

impl Counters {
    pub const fn inputs(&self) -> usize {
        self.count * READINGS
    }

    pub const fn rows(&self) -> usize {
        self.count * ROWS
    }

    /// The reading stays in 16 bits: widened, it crashes LLVM under `target-cpu=native`.
    #[inline]
    pub fn input(first_input: usize, counter: usize, reading: u16) -> u16 {
        (first_input + counter * READINGS) as u16 + reading.min(READINGS as u16 - 1)
    }

    /// Gives each reading its own row and those of two overlapping bands.
    pub fn factors(
        &self,
        first_input: usize,
        first_row: usize,
        mut each: impl FnMut(usize, &[usize]),
    ) {
        for input in 0..self.inputs() {
            let (start, reading) = (first_row + input / READINGS * ROWS, input % READINGS);
            let band =
                |shift: usize| start + READINGS + 2 * ((reading + shift * BAND / 2) / BAND) + shift;
            each(first_input + input, &[start + reading, band(0), band(1)]);
        }
    }
}
