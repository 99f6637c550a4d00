//! Ground given up in tafl: corners, and gaps in the attackers' ring.

use longhouse_rules::{Move, Piece, Position, Side, Square, tafl::Restricted};

use super::{Choice, Fact, Finding};
use crate::study::tactics::{SEALING_DISTANCE, path};

/// A defender this many steps from a corner is making use of it.
const NEAR_CORNER: u8 = 4;

/// An attacker leaves a post that seals a corner, and the defenders head for that corner.
pub(super) fn unguarded_corner(choice: &Choice<'_>) -> Option<Finding> {
    let [played, better] = choice.outcomes().filter(|_| choice.mover() == Side::ATTACKERS)?;
    let is_corner =
        |&it: &Square| choice.before.variant().restriction(it) == Some(Restricted::Corner);
    Square::all(choice.size()).filter(is_corner).find_map(|corner| {
        let guards = |position: &Position| {
            let posted =
                position.pieces().filter(|(it, _)| it.steps_to(corner) == SEALING_DISTANCE);
            posted.filter(|&(_, piece)| piece == Piece::Attacker).count()
        };
        let mut replies = choice.played.turns.iter().enumerate().skip(1).step_by(2).take(3);
        let (ply, _) = replies.find(|(_, it)| it.mv.target().steps_to(corner) <= NEAR_CORNER)?;
        (guards(played) < guards(better).min(guards(&choice.before)))
            .then(|| Finding::new(Fact::UnguardedCorner, [corner], [ply + 1, 1]))
    })
}

/// A defender goes outwards, over a square on which the better move would have had an attacker.
pub(super) fn gap(choice: &Choice<'_>) -> Option<Finding> {
    let [played, better] = choice.outcomes().filter(|_| choice.mover() == Side::ATTACKERS)?;
    [1, 3].into_iter().find_map(|ply| {
        let mv = choice.played.turns.get(ply).filter(|turn| turn.piece == Piece::Defender)?.mv;
        let gap = path(mv).find(|&square| better.piece_at(square) == Some(Piece::Attacker))?;
        (gap != mv.target() && is_outwards(mv, choice.size()) && played.after(mv).is_ok())
            .then(|| Finding::new(Fact::Gap, [gap], [ply + 1, 1]))
    })
}

pub(super) fn closed_gap(choice: &Choice<'_>) -> Option<Finding> {
    closed_way(choice, Piece::Defender)
}

/// The better move takes `piece` outwards, and the reply stands in its way.
pub(super) fn closed_way(choice: &Choice<'_>, piece: Piece) -> Option<Finding> {
    let way = choice.better.turns.first().filter(|turn| turn.piece == piece)?.mv;
    let is_waiting = choice.played.after(1)?.passed().after(way).is_ok();
    let block = choice.played.reply()?.mv.target();
    (is_waiting && is_outwards(way, choice.size()) && path(way).any(|square| square == block))
        .then(|| Finding::new(Fact::WayClosed(piece), [way.target()], [2, 1]))
}

fn is_outwards(mv: Move, size: u8) -> bool {
    let centre = Square::centre(size);
    mv.origin().is_some_and(|from| mv.target().steps_to(centre) > from.steps_to(centre))
}
