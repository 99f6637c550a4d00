//! What the opponent would do if it were his turn.

use std::cmp::Reverse;

use longhouse_rules::{CaptureKind, Game, Move, Position, Reason, Square, Turn};

use super::lookahead::{Continuation, Lookahead, path};

/// One thing that the opponent can do, with every way of doing it: stopping one may not be enough.
pub struct Danger {
    pub kind: DangerKind,
    /// One for each square that he could move to.
    pub turns: Vec<Turn>,
}

impl Danger {
    /// The most ways to one capture that a warning names and draws.
    pub const MOST_WAYS: usize = 2;

    /// Every way to a win, and the first few to a capture.
    pub fn named_turns(&self) -> &[Turn] {
        match self.kind {
            DangerKind::Win(_) => &self.turns,
            DangerKind::Capture { .. } => &self.turns[..self.turns.len().min(Self::MOST_WAYS)],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DangerKind {
    Win(Reason),
    Capture { pieces: usize, is_shieldwall: bool },
}

impl DangerKind {
    /// The capture of a single piece is too common to count as a danger.
    fn of(Continuation { turn, win, .. }: &Continuation) -> Option<Self> {
        let is_shieldwall = turn.captures.iter().any(|taken| taken.kind == CaptureKind::Shieldwall);
        match (win, &turn.captures[..]) {
            (Some(reason), _) if *reason != Reason::BoardFull => Some(Self::Win(*reason)),
            (_, []) => None,
            (_, [_]) if !is_shieldwall => None,
            (_, captures) => Some(Self::Capture { pieces: captures.len(), is_shieldwall }),
        }
    }

    /// What to mark for one way: the king's road, the king, the gap in a fort or ring, or the victims.
    pub fn squares(self, position: &Position, turn: &Turn) -> Vec<Square> {
        match self {
            Self::Win(Reason::Escape) => path(turn.mv).collect(),
            Self::Win(Reason::KingCaptured) => Vec::from_iter(position.king()),
            Self::Win(_) => vec![turn.mv.target()],
            Self::Capture { .. } => turn.captures.iter().map(|capture| capture.square).collect(),
        }
    }
}

/// The dangers to the side to move, the most urgent first.
pub fn dangers(game: &Game) -> Vec<Danger> {
    let theirs = Lookahead::of(&game.position().passed());
    let mut found: Vec<_> =
        theirs.iter().filter_map(|it| Some((DangerKind::of(it)?, it))).collect();
    if found.is_empty() {
        return Vec::new();
    }
    let turns_left = positions_left_to_opponent(game);
    found.retain(|(_, it)| can_be_left_open(it.turn.mv, &turns_left));
    crate::sort::by_key(&mut found, |(_, it)| Reverse((it.win.is_some(), it.turn.captures.len())));

    let (mut dangers, mut targets) = (Vec::<Danger>::new(), Vec::new());
    for (kind, Continuation { turn, .. }) in found {
        // Two pieces that can reach one square make one way.
        if targets.contains(&turn.mv.target()) {
            continue;
        }
        targets.push(turn.mv.target());
        match dangers.iter_mut().find(|danger| danger.kind == kind) {
            Some(danger) => danger.turns.push(turn.clone()),
            None => dangers.push(Danger { kind, turns: vec![turn.clone()] }),
        }
    }
    dangers
}

/// The positions after each of our moves that does not end the game.
fn positions_left_to_opponent(game: &Game) -> Vec<Position> {
    let repeating = game.repeating_moves();
    let moves = game.legal_moves().into_iter().filter(|mv| !repeating.contains(mv));
    let positions = moves.filter_map(|mv| Some(game.position().after(mv).ok()?.0));
    positions.filter(|next| next.outcome().is_none()).collect()
}

fn can_be_left_open(mv: Move, positions: &[Position]) -> bool {
    positions.iter().any(|position| position.after(mv).is_ok())
}
