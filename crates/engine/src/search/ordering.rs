//! The order in which moves are tried: the table's move, then by the policy's rating
//! plus the history and killer bonuses.

use super::history::Candidate;
use super::searcher::Searcher;
use super::window::{MoveOrder, Node};
use crate::board::{Board, MoveKind, PackedMove};
use crate::network::{Attention, Features, Hidden};
use crate::score::Score;

/// Hands out one position's moves, best first. It makes no list until the table's move has failed.
pub(super) struct Picker {
    which: MoveKind,
    table_move: PackedMove,
    /// Where this position's moves begin on the stack of candidates. The picked ones come first.
    start: usize,
    picked: usize,
    is_listed: bool,
    /// The ratings of the first and the latest move picked from the list.
    ratings: Option<(Score, Score)>,
}

impl Picker {
    pub fn new(which: MoveKind, table_move: PackedMove, stack: &[Candidate]) -> Self {
        Self { which, table_move, start: stack.len(), picked: 0, is_listed: false, ratings: None }
    }

    pub fn picked(&self) -> usize {
        self.picked
    }

    /// Where the latest move picked comes.
    pub fn order(&self) -> MoveOrder {
        let policy_gap = self.ratings.map_or(0, |(first, latest)| first - latest);
        MoveOrder { rank: self.picked - 1, policy_gap }
    }

    pub fn finish(self, stack: &mut Vec<Candidate>) {
        stack.truncate(self.start);
    }
}

impl<B: Features> Searcher<'_, '_, B> {
    /// `hidden` spares the policy a second look at the position.
    #[inline]
    pub(super) fn pick(
        &mut self,
        picker: &mut Picker,
        board: &B,
        hidden: Option<&Hidden>,
    ) -> Option<PackedMove> {
        if picker.picked == 0
            && picker.table_move != PackedMove::NONE
            && board.allows(picker.table_move)
        {
            self.candidates.push(Candidate::new(picker.table_move, 0));
        } else if !picker.is_listed {
            self.list(board, hidden, picker.which, picker.table_move);
            picker.is_listed = true;
        }
        let waiting = &mut self.candidates[picker.start + picker.picked..];
        let best = waiting.iter().copied().max()?;
        waiting.swap(0, waiting.iter().position(|&candidate| candidate == best)?);
        picker.picked += 1;
        if picker.is_listed {
            let first = picker.ratings.map_or(best.rating(), |(first, _)| first);
            picker.ratings = Some((first, best.rating()));
        }
        Some(best.mv())
    }

    /// Puts rated moves on the stack of candidates, leaving out `except`.
    pub(super) fn list(
        &mut self,
        board: &B,
        hidden: Option<&Hidden>,
        which: MoveKind,
        except: PackedMove,
    ) {
        let bonus = self.tables.history.bonus(board.mover().index(), self.path.ply());
        if which == MoveKind::All {
            let hidden = hidden.copied().unwrap_or_else(|| self.evaluator.look_at(board));
            let policy = self.evaluator.policy(board, &hidden, Attention::Full);
            list_rated(board, which, except, &mut self.candidates, |mv| bonus(mv) + policy(mv));
        } else {
            list_rated(board, which, except, &mut self.candidates, bonus);
        }
    }

    /// Puts all moves on that stack, rated as if the opponent could capture nothing.
    pub(super) fn list_carelessly(&mut self, board: &B) {
        let hidden = self.evaluator.look_at(board);
        let rating = self.evaluator.policy(board, &hidden, Attention::Careless);
        list_rated(board, MoveKind::All, PackedMove::NONE, &mut self.candidates, rating);
    }

    /// Takes note that the latest move picked has caused a cutoff.
    pub(super) fn learn_from_cutoff(&mut self, picker: &Picker, node: &Node<B>, mv: PackedMove) {
        let failed = &self.candidates[picker.start..][..picker.picked - 1];
        let (side, ply) = (node.board.mover().index(), self.path.ply());
        self.tables.history.note_cutoff(mv, failed, side, ply, node.depth);
    }
}

#[inline]
fn list_rated<B: Board>(
    board: &B,
    which: MoveKind,
    except: PackedMove,
    stack: &mut Vec<Candidate>,
    rating: impl Fn(PackedMove) -> Score,
) {
    board.generate(which, |mv| {
        if mv != except {
            stack.push(Candidate::new(mv, rating(mv)));
        }
    });
}
