//! Why a move missed its goal. The rules have judged it; this only asks them for the cause.

use longhouse_rules::{
    Family, Game, Move, Piece, Reason, Refusal, Square, Turn,
    explain::{self, NoCapture, NoFort, NoKingCapture, ShortRun},
};

use super::goal::{Goal, after, best_defence, winning_moves};
use crate::study::tactics::Lookahead;

pub(crate) enum Miss {
    Illegal(Refusal),
    /// It would work under other rules. The step says why it does not here.
    Tempted(&'static str),
    StoppedShortOf(Square),
    TookTooFew {
        taken: usize,
        possible: usize,
    },
    NoCapture {
        cause: NoCapture,
        enemy: Piece,
    },
    /// A chain fired along the line between these squares, and hit nothing.
    EmptyLine([Square; 2]),
    NoChain(ShortRun),
    NoShieldwall {
        is_on_edge: bool,
    },
    NoKingCapture(NoKingCapture),
    NoEscape {
        moved_king: bool,
    },
    NoFort(NoFort),
    NoRing {
        way_out: Square,
    },
    NoRepetition {
        occurrences: u8,
    },
    NoRoad,
    RoadIsBlocked {
        exit: Square,
        defence: Move,
    },
    LosesByRepetition,
    /// The game after the opponent's winning reply.
    Loses(Game),
    /// The opponent's largest capture.
    LeavesOpen(Turn),
    DoesNotWin,
}

impl Miss {
    /// Why `turn`, the last of the game, does not meet the goal.
    pub(super) fn of(goal: Goal, game: &Game, turn: &Turn) -> Self {
        Self::cause(goal, game, turn).unwrap_or(Self::DoesNotWin)
    }

    fn cause(goal: Goal, game: &Game, turn: &Turn) -> Option<Self> {
        let (position, to, family) = (game.position(), turn.mv.target(), game.variant().family());
        Some(match goal {
            Goal::Reach(square) => Self::StoppedShortOf(square),
            Goal::Take(possible) if !turn.captures.is_empty() => {
                Self::TookTooFew { taken: turn.captures.len(), possible }
            }
            Goal::Take(_) if family == Family::Tafl => Self::NoCapture {
                cause: explain::no_capture(position, to)?,
                enemy: Piece::of(family, game.side_to_move()),
            },
            Goal::Take(_) => match turn.chains.first() {
                Some(chain) => Self::EmptyLine(chain.line),
                None => Self::NoChain(explain::no_chain(position, to)?),
            },
            Goal::Shieldwall => {
                Self::NoShieldwall { is_on_edge: to.is_on_edge(game.variant().size()) }
            }
            Goal::Win(Reason::KingCaptured) => {
                Self::NoKingCapture(explain::no_king_capture(position, to)?)
            }
            Goal::Win(Reason::Escape) => Self::NoEscape { moved_king: turn.piece == Piece::King },
            Goal::Win(Reason::ExitFort) => Self::NoFort(explain::no_fort(position)?),
            Goal::Win(Reason::Encirclement) => {
                Self::NoRing { way_out: explain::way_out_of_ring(position)? }
            }
            Goal::Win(_) | Goal::Draw => Self::NoRepetition { occurrences: game.occurrences() },
            Goal::ForceWin if family == Family::Tafl => {
                let blocked =
                    position.roads().first().zip(best_defence(game)).map(|(road, defence)| {
                        Self::RoadIsBlocked { exit: road.target(), defence }
                    });
                blocked.unwrap_or(Self::NoRoad)
            }
            Goal::ForceWin | Goal::Survive => match game.outcome() {
                Some(end) if end.reason == Reason::Repetition => Self::LosesByRepetition,
                _ => Self::Loses(after(game, *winning_moves(game).first()?)),
            },
            Goal::Protect => Self::LeavesOpen(Lookahead::of(position).largest_capture()?.clone()),
        })
    }
}
