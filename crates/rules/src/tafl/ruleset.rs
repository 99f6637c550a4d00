//! What sets one tafl game apart from another.

use std::fmt::Debug;

use crate::{Side, Square, Variant};

/// The rules of a tafl game, as data.
#[derive(Debug, PartialEq, Eq)]
pub struct Ruleset {
    pub size: u8,
    /// The pieces, written as a position without its side to move.
    pub start: &'static str,
    pub first_mover: Side,
    pub goal: Goal,
    /// Without one, the centre is a plain square.
    pub has_throne: bool,
    pub king_strength: KingStrength,
    /// An unarmed king takes no part in a capture, whether he arrives or stands opposite.
    pub king_is_armed: bool,
    pub has_shieldwalls: bool,
    pub has_exit_forts: bool,
    pub has_encirclement: bool,
    /// Who wins when a position occurs for the third time; `None` makes it a draw.
    pub repetition_winner: Option<Side>,
}

/// Where the king escapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The corners are then the king's alone, and hostile to every piece.
    Corner,
    /// The corners are then plain squares.
    Edge,
}

/// Where the king has to be closed in on all four sides, of which the empty throne may be one.
/// Anywhere else he is captured like a soldier, though never against the throne.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KingStrength {
    /// Everywhere, so he is safe on the edge.
    Strong,
    /// On the throne and next to it.
    StrongNearThrone,
    StrongOnThrone,
}

/// A square on which only the king may stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restricted {
    Throne,
    Corner,
}

impl Ruleset {
    pub fn restriction(&self, square: Square) -> Option<Restricted> {
        if self.has_throne && square == Square::centre(self.size) {
            Some(Restricted::Throne)
        } else if self.goal == Goal::Corner && square.is_corner(self.size) {
            Some(Restricted::Corner)
        } else {
            None
        }
    }

    /// How many steps an empty board puts between a square and the king's nearest goal.
    pub fn steps_to_goal(&self, square: Square) -> u8 {
        let [files, ranks] = [square.file(), square.rank()].map(|at| at.min(self.size - 1 - at));
        match self.goal {
            Goal::Corner => files + ranks,
            Goal::Edge => files.min(ranks),
        }
    }
}

/// How a [`Position`](super::Position) knows its ruleset.
///
/// A `&'static Ruleset` is read at run time, so one copy of the code serves all games of a size.
/// [`FixedRules`] are known to the compiler, which then drops every test of them.
pub trait Rules: Copy + Debug + Send + Sync {
    fn ruleset(self) -> &'static Ruleset;
}

impl Rules for &'static Ruleset {
    #[inline]
    fn ruleset(self) -> &'static Ruleset {
        self
    }
}

/// One game's rules as constants, for a search.
pub trait FixedRules: Rules + Default + 'static {
    const VARIANT: Variant;
    const RULESET: &'static Ruleset = Self::VARIANT.ruleset().expect("the game is tafl");
}

/// The rules of `Variant::ALL[GAME]`. [`with_fixed_rules!`](crate::with_fixed_rules) picks them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fixed<const GAME: usize>;

impl<const GAME: usize> FixedRules for Fixed<GAME> {
    const VARIANT: Variant = Variant::ALL[GAME];
}

impl<const GAME: usize> Rules for Fixed<GAME> {
    #[inline(always)]
    fn ruleset(self) -> &'static Ruleset {
        Self::RULESET
    }
}
