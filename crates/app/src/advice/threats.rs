//! What the opponent would do if it were his turn.

use std::{cmp::Reverse, collections::BinaryHeap, iter};

use longhouse_rules::{CaptureKind, Game, Move, Position, Reason, Square};

use super::{
    outlook::{Outlook, Prospect, path},
    words::{blow, subject},
};

/// A move of the opponent's that calls for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// His move.
    pub mv: Move,
    /// What to mark: the king's road, the king, the gap in a fort or ring, or the victims.
    pub squares: Vec<Square>,
    /// A short sentence that says it.
    pub text: String,
}

/// The threats against the side to move, the most urgent first.
///
/// The capture of a single tafl soldier is too common to count as one.
pub fn threats(game: &Game) -> Vec<Threat> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let passed = game.position().passed();
    let outlook = Outlook::of(&passed);
    let prospects: Vec<&Prospect> = outlook.iter().collect();
    // A heap, because a stable sort would add a kilobyte to the page's download.
    let mut by_urgency: BinaryHeap<_> = prospects
        .iter()
        .enumerate()
        .map(|(index, Prospect { win, turn, .. })| {
            (win.is_some(), turn.captures.len(), Reverse(index))
        })
        .collect();
    let most_urgent = || by_urgency.pop().map(|(.., Reverse(index))| prospects[index]);

    let mut threats: Vec<Threat> = Vec::new();
    for threat in iter::from_fn(most_urgent).filter_map(|prospect| describe(&passed, prospect)) {
        // Two pieces that can reach one square make one threat.
        if threats.iter().all(|known| known.mv.target() != threat.mv.target()) {
            threats.push(threat);
        }
    }
    threats
}

fn describe(position: &Position, Prospect { turn, win, .. }: &Prospect) -> Option<Threat> {
    let (mv, target) = (turn.mv, turn.mv.target());
    let who = subject(position.variant().family(), position.side_to_move());
    let is_heavy = turn.captures.iter().any(|capture| capture.kind != CaptureKind::Sandwich);
    let (squares, text) = match win {
        Some(Reason::Escape) => {
            (path(mv).collect(), format!("The king has an open road to {target}."))
        }
        Some(Reason::KingCaptured) => {
            (vec![position.king()?], format!("{who} can capture the king by moving to {target}."))
        }
        Some(Reason::ExitFort) => {
            (vec![target], format!("{who} can complete an exit fort by moving to {target}."))
        }
        Some(Reason::Encirclement) => {
            (vec![target], format!("{who} can close the ring by moving to {target}."))
        }
        Some(Reason::NoMoves) => {
            (vec![target], format!("{who} can leave you without a move by moving to {target}."))
        }
        _ if is_heavy => {
            let (verb, victims) = blow(&turn.captures);
            let squares = turn.captures.iter().map(|capture| capture.square).collect();
            (squares, format!("{who} can {verb} {victims} by playing {}.", mv.label()))
        }
        _ => return None,
    };
    Some(Threat { mv, squares, text })
}
