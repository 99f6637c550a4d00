//! The order in which moves are tried: the table's move, then by the judge's rating and by what
//! has worked elsewhere in this search.

use super::Search;
use super::node::Node;
use crate::board::{Board, Step, Steps};
use crate::network::Features;
use crate::score::{LOGIT, MAX_PLY, Score};

/// The rating of a move that lately refuted another at the same distance from the root.
const KILLER_BONUS: Score = LOGIT;
/// The most that a move's record can add to its rating, or take from it.
const MAX_MERIT: Score = 200;
/// What a cutoff adds to that record for each ply of depth.
const MERIT_PER_PLY: Score = 12;

/// A move below its rating in one number, so that the greatest is the one to try next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(i32);

impl Candidate {
    #[inline]
    pub fn new(step: Step, rating: Score) -> Self {
        Self(rating * Step::COUNT as i32 + i32::from(step.0))
    }

    #[inline]
    pub fn step(self) -> Step {
        Step(self.0 as u16 % Step::COUNT as u16)
    }
}

/// Which moves have caused cutoffs.
#[derive(Default)]
pub(super) struct History {
    /// By step, then side.
    merit: Vec<[i16; 2]>,
    /// By ply, latest first.
    killers: Vec<[Step; 2]>,
}

impl History {
    pub fn reset(&mut self) {
        self.merit = vec![[0; 2]; Step::COUNT];
        self.killers = vec![[Step::NONE; 2]; MAX_PLY];
    }

    #[inline]
    fn rater(&self, side: usize, ply: usize) -> impl Fn(Step) -> Score {
        let (merit, [latest, earlier]) = (&self.merit[..Step::COUNT], self.killers[ply]);
        move |step| {
            let is_killer = (step == latest) | (step == earlier);
            Score::from(merit[usize::from(step.0)][side]) + KILLER_BONUS * Score::from(is_killer)
        }
    }

    /// The nearer a record is to its limit, the less it moves that way.
    fn credit(&mut self, step: Step, side: usize, change: Score) {
        let merit = &mut self.merit[usize::from(step.0)][side];
        *merit += (change - Score::from(*merit) * change.abs() / MAX_MERIT) as i16;
    }
}

/// Hands out the moves of one position, best first. It makes no list until the hint has failed.
pub(super) struct Picker {
    which: Steps,
    hint: Step,
    /// Where this position's moves begin on the stack of candidates. The picked ones come first.
    start: usize,
    picked: usize,
    is_listed: bool,
}

impl Picker {
    pub fn new(which: Steps, hint: Step, stack: &[Candidate]) -> Self {
        Self { which, hint, start: stack.len(), picked: 0, is_listed: false }
    }

    pub fn picked(&self) -> usize {
        self.picked
    }

    pub fn finish(self, stack: &mut Vec<Candidate>) {
        stack.truncate(self.start);
    }
}

impl<B: Features> Search<'_, '_, B> {
    #[inline]
    pub(super) fn pick(&mut self, picker: &mut Picker, board: &B) -> Option<Step> {
        if picker.picked == 0 && picker.hint != Step::NONE && board.allows(picker.hint) {
            self.candidates.push(Candidate::new(picker.hint, 0));
        } else if !picker.is_listed {
            self.list(board, picker.which, picker.hint);
            picker.is_listed = true;
        }
        let waiting = &mut self.candidates[picker.start + picker.picked..];
        let best = waiting.iter().copied().max()?;
        waiting.swap(0, waiting.iter().position(|&candidate| candidate == best)?);
        picker.picked += 1;
        Some(best.step())
    }

    /// Puts rated moves on the stack of candidates, leaving out `except`.
    pub(super) fn list(&mut self, board: &B, which: Steps, except: Step) {
        let record = self.memory.history.rater(board.mover().index(), self.path.ply());
        if which == Steps::All {
            let promise = self.judge.rater(board);
            list_rated(board, which, except, &mut self.candidates, |step| {
                record(step) + promise(step)
            });
        } else {
            list_rated(board, which, except, &mut self.candidates, record);
        }
    }

    /// Credits the move that caused a cutoff, and debits those that were tried before it.
    pub(super) fn learn_from_cutoff(&mut self, picker: &Picker, node: &Node<B>, step: Step) {
        let (history, side) = (&mut self.memory.history, node.board.mover().index());
        let credit = (MERIT_PER_PLY * node.depth).min(MAX_MERIT / 2);
        history.credit(step, side, credit);
        for failed in &self.candidates[picker.start..][..picker.picked - 1] {
            history.credit(failed.step(), side, -credit);
        }
        let killers = &mut history.killers[self.path.ply()];
        if killers[0] != step {
            *killers = [step, killers[0]];
        }
    }
}

#[inline]
fn list_rated<B: Board>(
    board: &B,
    which: Steps,
    except: Step,
    stack: &mut Vec<Candidate>,
    rating: impl Fn(Step) -> Score,
) {
    board.steps(which, |step| {
        if step != except {
            stack.push(Candidate::new(step, rating(step)));
        }
    });
}
