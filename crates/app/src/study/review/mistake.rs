//! Whether a move was a mistake, and how grave.

use longhouse_engine::{Line, Proof};
use longhouse_rules::{Family, Move, Position, Side};

use super::{
    LONGEST_LINE,
    cause::{Cause, IN_SIGHT},
    chances::chance,
};

/// Losses of winning chances, in points.
const MISTAKE: u8 = 10;
const BLUNDER: u8 = 20;
/// A move that loses no more than this is nearly as good as the best.
const NEAR_ENOUGH: u8 = 5;
/// Allowing a loss in up to so many plies is a mistake, however bad things were.
const LOOMING: u16 = 12;
/// A win that is out of sight counts for no more than this.
const DISTANT_WIN: u8 = 90;
/// Pieces are lost for nothing if the engine's odds fall by so much with them.
const PRICE_OF_PIECES: i32 = 60;

/// A move that cost its side chances, pieces or a forced win, or that allowed a forced loss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// Whether it is worse than a mistake.
    pub is_blunder: bool,
    /// What the engine would have played.
    pub better: Move,
    /// The move, and what it allows.
    pub(crate) played: Line,
    /// What `better` leads to.
    pub(crate) best: Line,
}

impl Mistake {
    /// The mistake, if there is one, in choosing `played` where `best` was to be had.
    pub(crate) fn find(
        position: &Position,
        ply: usize,
        played: &Line,
        best: &Line,
    ) -> Option<Self> {
        let better = best.first().filter(|&better| Some(better) != played.first())?;
        let cost = cost(position, played, best);
        let is_tafl = position.variant().family() == Family::Tafl;
        let (is_mistake, is_fatal) = match (best.proof, played.proof) {
            (Some(Proof::Loss(slow)), Some(Proof::Loss(quick))) => {
                (is_tafl && quick <= 4 && slow >= quick + 4, false)
            }
            (Some(Proof::Win(quick)), Some(Proof::Win(slow))) => (quick == 1 && slow > 1, false),
            (_, Some(Proof::Loss(plies))) => (plies <= LOOMING, plies <= IN_SIGHT),
            (Some(Proof::Win(plies)), _) => (plies <= IN_SIGHT, false),
            (None, None) if best.odds - played.odds >= PRICE_OF_PIECES => {
                (matches!(Cause::of(position, played, best), Cause::LosesPieces { .. }), false)
            }
            _ => (false, false),
        };
        let (side, is_blunder) = (position.side_to_move(), is_fatal || cost >= BLUNDER);
        (is_mistake || cost >= MISTAKE).then(|| Self {
            ply,
            side,
            is_blunder,
            better,
            played: played.truncated(LONGEST_LINE),
            best: best.truncated(LONGEST_LINE),
        })
    }

    pub(crate) fn mv(&self) -> Move {
        self.played.first().expect("a mistake is a move")
    }

    /// `mistake` or `blunder`.
    pub fn grade(&self) -> &'static str {
        if self.is_blunder { "blunder" } else { "mistake" }
    }
}

/// Whether a move is nearly as good as the best.
pub fn is_near_best(position: &Position, tried: &Line, best: &Line) -> bool {
    Mistake::find(position, 0, tried, best).is_none() && cost(position, tried, best) <= NEAR_ENOUGH
}

/// In points of winning chances.
fn cost(position: &Position, played: &Line, best: &Line) -> u8 {
    let before = match best.proof {
        Some(Proof::Win(plies)) if plies > IN_SIGHT => DISTANT_WIN,
        _ => chance(position, best),
    };
    before.saturating_sub(chance(position, played))
}
