//! Squares, the same on every board.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::NotationError;

/// A square from `a1` to `l12`. Squares sort by rank, then by file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The side of the largest board.
    pub const MAX_SIZE: u8 = 12;
    /// One more than the largest [`index`](Self::index).
    pub const INDICES: usize = (Self::MAX_SIZE * Self::RANK_STEP) as usize;
    pub(crate) const RANK_STEP: u8 = 16;
    /// The four steps along a rank or a file, as files and ranks.
    pub const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

    /// The square on this file and rank, both counted from 0.
    ///
    /// # Panics
    /// If it lies outside the largest board.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        assert!(file < Self::MAX_SIZE && rank < Self::MAX_SIZE);
        Self(rank * Self::RANK_STEP + file)
    }

    /// Every square of a board, in order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |rank| (0..size).map(move |file| Self::new(file, rank)))
    }

    /// The column, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % Self::RANK_STEP
    }

    /// The row, from 0 for `1`.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / Self::RANK_STEP
    }

    /// A number for tables that serve every board size.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_on_board(self, size: u8) -> bool {
        self.file() < size && self.rank() < size
    }

    pub fn is_corner(self, size: u8) -> bool {
        [self.file(), self.rank()].iter().all(|&at| at == 0 || at == size - 1)
    }

    pub fn is_on_edge(self, size: u8) -> bool {
        [self.file(), self.rank()].iter().any(|&at| at == 0 || at == size - 1)
    }

    /// The middle of a board of this odd size.
    pub const fn centre(size: u8) -> Self {
        Self::new(size / 2, size / 2)
    }

    /// The square so many files and ranks away, if a board of this size has it.
    pub fn offset(self, files: i8, ranks: i8, size: u8) -> Option<Self> {
        let file = self.file().checked_add_signed(files)?;
        let rank = self.rank().checked_add_signed(ranks)?;
        (file < size && rank < size).then(|| Self::new(file, rank))
    }

    /// The squares next to it along its rank and its file.
    pub fn neighbours(self, size: u8) -> impl Iterator<Item = Self> {
        Self::STEPS.into_iter().filter_map(move |(files, ranks)| self.offset(files, ranks, size))
    }

    /// The next square past this one, for a piece that looks at it from `viewer`.
    pub fn beyond(self, viewer: Self, size: u8) -> Option<Self> {
        let (files, ranks) = viewer.step_towards(self);
        self.offset(files, ranks, size)
    }

    /// The distance along ranks and files.
    pub const fn steps_to(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()) + self.rank().abs_diff(other.rank())
    }

    /// The step, in files and ranks, that leads towards `other`: each of -1, 0 or 1.
    pub fn step_towards(self, other: Self) -> (i8, i8) {
        (other.file().cmp(&self.file()) as i8, other.rank().cmp(&self.rank()) as i8)
    }

    /// The squares after this one on the way to `end`, which comes last.
    pub fn path_to(self, end: Self) -> impl Iterator<Item = Self> {
        let next = move |&square: &Self| {
            let (files, ranks) = square.step_towards(end);
            square.offset(files, ranks, Self::MAX_SIZE).filter(|_| square != end)
        };
        std::iter::successors(next(&self), next)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Formatting a number is slow, and every save writes out all the moves of a game.
        const RANKS: [&str; Square::MAX_SIZE as usize] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_str(RANKS[usize::from(self.rank())])
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, rank) = match *text.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'1'),
            [letter, b'1', units @ b'0'..=b'2'] => (letter, 9 + (units - b'0')),
            _ => return Err(NotationError::Square(text.to_owned())),
        };
        match letter.to_ascii_lowercase() {
            letter @ b'a'..=b'l' => Ok(Self::new(letter - b'a', rank)),
            _ => Err(NotationError::Square(text.to_owned())),
        }
    }
}
