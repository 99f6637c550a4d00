//! Tafl threats that a move allows, or fails to make.

use longhouse_rules::{Position, Square};

use super::{Choice, Fact, Finding};
use crate::study::tactics::Lookahead;

/// What the side that has just moved could do with another move.
pub(super) struct Threats {
    pub attacked: Vec<Square>,
    /// Where a move would win.
    pub win: Option<Square>,
}

impl Threats {
    pub fn in_position(position: &Position) -> Self {
        let again = Lookahead::of(&position.passed());
        let pieces = position.pieces().map(|(square, _)| square);
        Self {
            attacked: pieces.filter(|&square| again.can_take(square)).collect(),
            win: again.iter().find(|it| it.win.is_some()).map(|it| it.turn.mv.target()),
        }
    }
}

/// The reply threatens to win, attacks two pieces or drives one off, and the reply to the better
/// move does not.
pub(super) fn allowed(choice: &Choice<'_>) -> Option<Finding> {
    let Threats { attacked, win } = Threats::in_position(choice.played.after(2)?);
    let instead = Threats::in_position(choice.better.after(2)?);
    let flees = choice.played.turns.get(2).and_then(|turn| turn.mv.origin());
    if win.is_some() && instead.win.is_none() {
        Some(Finding::new(Fact::WinThreatened, win, [2, 2]))
    } else if attacked.len() > 1 && instead.attacked.len() < 2 {
        Some(Finding::new(Fact::DoubleAttack, attacked, [2, 2]))
    } else {
        let chased = flees.filter(|it| attacked.contains(it) && instead.attacked.is_empty())?;
        Some(Finding::new(Fact::Chased, [chased], [3, 2]))
    }
}

pub(super) fn missed(choice: &Choice<'_>) -> Option<Finding> {
    let [played, better] = choice.outcomes()?;
    let [made, missed] = [played, better].map(|it| Threats::in_position(it).attacked);
    let are_there = missed.iter().all(|&square| played.piece_at(square).is_some());
    (missed.len() > 1 && are_there && made.len() < 2)
        .then(|| Finding::new(Fact::MissesDoubleAttack, missed, [2, 1]))
}
