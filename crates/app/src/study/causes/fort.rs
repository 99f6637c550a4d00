//! An exit fort that the defenders were about to complete.

use longhouse_rules::{Position, Reason, Side, Square};

use super::{Choice, Fact, Finding};
use crate::study::tactics::Lookahead;

/// A fort was within two moves. After the move, or after its reply, that is so only in the better line.
pub(super) fn given_up(choice: &Choice<'_>) -> Option<Finding> {
    let has_forts = choice.before.variant().ruleset()?.has_exit_forts;
    (has_forts && choice.mover() == Side::DEFENDERS).then(|| completion(&choice.before))??;
    [1, 2].into_iter().find_map(|plies| {
        let stops = completion(choice.better.after(plies)?)?;
        completion(choice.played.after(plies)?)
            .is_none()
            .then(|| Finding::new(Fact::FortGivenUp, stops, [2, plies]))
    })
}

/// Where the one or two moves end that would make a fort, if nobody else moved.
fn completion(position: &Position) -> Option<Vec<Square>> {
    let last_stop = |moves: &Lookahead| Some(moves.win_by(Reason::ExitFort)?.turn.mv.target());
    let moves = defenders_moves(position);
    last_stop(&moves).map(|stop| vec![stop]).or_else(|| {
        moves.iter().filter(|first| first.win.is_none()).find_map(|first| {
            let last = last_stop(&defenders_moves(&first.next))?;
            Some(vec![first.turn.mv.target(), last])
        })
    })
}

fn defenders_moves(position: &Position) -> Lookahead {
    let is_their_turn = position.side_to_move() == Side::DEFENDERS;
    Lookahead::of(&if is_their_turn { *position } else { position.passed() })
}
