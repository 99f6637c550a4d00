//! A position's inputs, as they differ from those of an earlier one.

/// More than any position has: a RuinLink board's lines have three each at most.
const ROOM: usize = 256;

#[derive(Default)]
pub(crate) struct Inputs {
    pub gained: List,
    pub lost: List,
    /// Those that change too often to be worth keeping: all of them, each time.
    pub fleeting: List,
}

impl Inputs {
    #[inline]
    pub fn clear(&mut self) {
        (self.gained.length, self.lost.length, self.fleeting.length) = (0, 0, 0);
    }
}

pub(crate) struct List {
    inputs: [u16; ROOM],
    length: usize,
}

impl Default for List {
    fn default() -> Self {
        Self { inputs: [0; ROOM], length: 0 }
    }
}

impl List {
    #[inline]
    pub fn push(&mut self, input: u16) {
        self.push_if(true, input);
    }

    /// It has no branch, for conditions that the processor cannot guess.
    #[inline]
    pub fn push_if(&mut self, is_wanted: bool, input: u16) {
        self.inputs[self.length % ROOM] = input;
        self.length += usize::from(is_wanted);
    }

    #[inline]
    pub fn as_slice(&self) -> &[u16] {
        &self.inputs[..self.length]
    }
}
