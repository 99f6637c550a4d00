//! What is wrong with a move, found by playing its line and the better one through the rules.

use longhouse_engine::{Line, Proof};
use longhouse_rules::{Family, Position, Reason, Turn};

use super::{LONGEST_LINE, chances::chance};

/// A person can be expected to see a win in so many plies: three moves.
pub const IN_SIGHT: u16 = 6;
/// Pieces are counted over the move and two more of each side, so that a recapture is seen.
const PLIES_COUNTED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The opponent can now win in so many moves, by this rule if the line reaches the end.
    AllowsWin { moves: u16, by: Option<Reason>, was_lost: bool },
    /// There was a win in so many moves.
    MissesWin { moves: u16 },
    /// A won game is now drawn.
    SettlesForDraw,
    /// The opponent takes `lost` pieces for `won`. The last of `replies` takes most.
    LosesPieces { lost: usize, won: usize, replies: Vec<Turn> },
    /// The better line comes out so many pieces ahead.
    MissesPieces { count: usize },
    /// There is nothing plainer to say than that the chances fell, from and to these.
    Unclear { before: u8, after: u8 },
}

impl Cause {
    pub fn of(position: &Position, played: &Line, best: &Line) -> Self {
        match (best.proof, played.proof) {
            (Some(Proof::Win(plies)), _) if plies <= IN_SIGHT => {
                Self::MissesWin { moves: plies.div_ceil(2) }
            }
            (before, Some(Proof::Loss(plies))) => Self::AllowsWin {
                moves: plies / 2,
                by: played
                    .truncated(LONGEST_LINE)
                    .played_from(*position)
                    .1
                    .outcome()
                    .map(|outcome| outcome.reason),
                was_lost: matches!(before, Some(Proof::Loss(_))),
            },
            (Some(Proof::Win(_)), Some(Proof::Draw)) => Self::SettlesForDraw,
            (Some(Proof::Win(plies)), _) => Self::MissesWin { moves: plies.div_ceil(2) },
            _ => Self::in_pieces(position, played, best).unwrap_or(Self::Unclear {
                before: chance(position, best),
                after: chance(position, played),
            }),
        }
    }

    fn in_pieces(position: &Position, played: &Line, best: &Line) -> Option<Self> {
        let [played, best] = [played, best].map(|line| Exchange::of(position, line));
        // One stone is small change in RuinLink.
        let least = if position.variant().family() == Family::Tafl { 1 } else { 2 };
        if best.lead() - played.lead() < least {
            None
        } else if played.lead() <= -least {
            let taken = |ply: usize| played.turns.get(ply).map_or(0, |turn| turn.captures.len());
            let heaviest = if taken(3) > taken(1) { 3 } else { 1 };
            let replies = played.turns[1..=heaviest].to_vec();
            Some(Self::LosesPieces { lost: played.lost, won: played.won, replies })
        } else {
            let is_missed = best.lead() >= least && played.lead() <= 0;
            is_missed.then(|| Self::MissesPieces { count: best.won - best.lost })
        }
    }
}

/// The start of a line, and the pieces that its first mover wins and loses there.
struct Exchange {
    turns: Vec<Turn>,
    won: usize,
    lost: usize,
}

impl Exchange {
    fn of(position: &Position, line: &Line) -> Self {
        let mut turns = line.played_from(*position).0;
        turns.truncate(PLIES_COUNTED);
        let taken = |first| turns.iter().skip(first).step_by(2).map(|it| it.captures.len()).sum();
        Self { won: taken(0), lost: taken(1), turns }
    }

    fn lead(&self) -> isize {
        self.won.cast_signed() - self.lost.cast_signed()
    }
}
