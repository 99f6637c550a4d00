//! Whether a move was a mistake, and how grave.

use longhouse_engine::{Line, Proof};
use longhouse_rules::{Family, Move, Position, Side};

use super::{Explanation, LONGEST_LINE, chances::chance, text::without_chance};

/// Losses of winning chances, in points.
pub(super) const MISTAKE: u8 = 10;
pub(super) const BLUNDER: u8 = 20;
/// A move that loses no more than this is nearly as good as the best.
pub const NEAR_ENOUGH: u8 = 5;
/// A person can be expected to see a win in so many plies: three moves.
pub const IN_SIGHT: u16 = 6;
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
    pub side: Side,
    pub is_blunder: bool,
    /// In points of winning chances.
    pub cost: u8,
    pub explanation: Explanation,
    /// The engine's whole line, against which a second try is judged.
    pub best: Line,
}

impl Mistake {
    pub fn mv(&self) -> Move {
        self.explanation.played[0]
    }

    /// What the engine would have played.
    pub fn better(&self) -> Move {
        self.explanation.better[0]
    }

    /// `mistake` or `blunder`.
    pub fn grade(&self) -> &'static str {
        if self.is_blunder { "blunder" } else { "mistake" }
    }
}

/// A mistake that has yet to be explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspicion {
    pub ply: usize,
    pub played: Line,
    pub best: Line,
    side: Side,
    cost: u8,
    is_blunder: bool,
    /// It cost few chances, so it is a mistake only if it turns out to lose pieces.
    is_slight: bool,
}

impl Suspicion {
    /// Against choosing `played` where `best` was to be had.
    pub fn of(position: &Position, ply: usize, played: &Line, best: &Line) -> Option<Self> {
        best.first().filter(|&better| Some(better) != played.first())?;
        let cost = cost(position, played, best);
        let is_tafl = position.variant().family() == Family::Tafl;
        let (is_forcing, is_fatal) = match (best.proof, played.proof) {
            (Some(Proof::Loss(slow)), Some(Proof::Loss(quick))) => {
                (is_tafl && quick <= 4 && slow >= quick + 4, false)
            }
            (Some(Proof::Win(quick)), Some(Proof::Win(slow))) => (quick == 1 && slow > 1, false),
            (_, Some(Proof::Loss(plies))) => (plies <= LOOMING, plies <= IN_SIGHT),
            (Some(Proof::Win(plies)), _) => (plies <= IN_SIGHT, false),
            _ => (false, false),
        };
        let is_slight = !is_forcing && cost < MISTAKE;
        (!is_slight || may_give_pieces_away(position, played, best)).then(|| Self {
            ply,
            played: played.truncated(LONGEST_LINE),
            best: without_chance(&best.truncated(LONGEST_LINE)),
            side: position.side_to_move(),
            cost,
            is_blunder: is_fatal || cost >= BLUNDER,
            is_slight,
        })
    }

    pub fn upheld(self, explanation: Explanation) -> Option<Mistake> {
        let Self { ply, side, is_blunder, cost, best, is_slight, .. } = self;
        (!is_slight || explanation.cause.loses_pieces()).then_some(Mistake {
            ply,
            side,
            is_blunder,
            cost,
            explanation,
            best,
        })
    }
}

fn may_give_pieces_away(position: &Position, played: &Line, best: &Line) -> bool {
    // One stone is small change in RuinLink.
    let least = if position.variant().family() == Family::Tafl { 1 } else { 2 };

    (best.proof, played.proof) == (None, None)
        && best.odds - played.odds >= PRICE_OF_PIECES
        && net_loss(position, &played.truncated(5).moves) >= least
}

/// How many more pieces the side to move loses than it takes, over these moves.
pub fn net_loss(position: &Position, moves: &[Move]) -> isize {
    let turns = Line::new(moves.to_vec(), None).played_from(*position).0;
    turns.iter().rev().fold(0, |later, turn| -later - turn.captures.len().cast_signed())
}

/// In points of winning chances.
pub fn cost(position: &Position, played: &Line, best: &Line) -> u8 {
    let before = match best.proof {
        Some(Proof::Win(plies)) if plies > IN_SIGHT => DISTANT_WIN,
        _ => chance(position, best),
    };
    before.saturating_sub(chance(position, played))
}
