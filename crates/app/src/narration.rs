//! Moves and endings in words, for the status line and so for screen readers.

use longhouse_rules::{
    CaptureKind, Family, Game, Move, Outcome, Piece, Position, Reason, Side, Turn,
};

use crate::{Status, advice, saved::Ending};

/// The most captured squares that a sentence names one by one.
const LONGEST_LIST: usize = 3;

/// Tells of a game to one player, or to both.
#[derive(Clone, Copy)]
pub(crate) struct Narrator {
    pub family: Family,
    /// The side to call "you", when the other is the computer.
    pub listener: Option<Side>,
}

impl Narrator {
    pub fn whose_turn(self, side: Side) -> String {
        match self.listener {
            Some(listener) if listener == side => "Your move.".to_owned(),
            Some(_) => "The computer is thinking…".to_owned(),
            None => format!("{} to move.", capitalised(side.name(self.family))),
        }
    }

    pub fn goal(self, side: Side) -> &'static str {
        match (self.family, side) {
            (Family::Tafl, Side::ATTACKERS) => {
                "Capture the king with the dark pieces before he reaches a corner."
            }
            (Family::Tafl, Side::DEFENDERS) => "Bring the king to a corner with the light pieces.",
            (Family::RuinLink, _) => {
                "Line up three or more to hit the opposing pieces on that line."
            }
        }
    }

    pub fn turn(self, turn: &Turn) -> String {
        let mover = capitalised(&self.subject(turn.piece.side()));
        let action = match turn.mv {
            Move::Slide { from, to } if turn.piece == Piece::King => {
                format!("moved the king from {from} to {to}")
            }
            Move::Slide { from, to } => format!("moved {from} to {to}"),
            Move::Place(square) => format!("played {square}"),
        };
        let pieces = counted(turn.captures.len(), "piece", "pieces");
        let by = |kind| turn.captures.iter().any(|capture| capture.kind == kind);
        let effect = match turn.captures.as_slice() {
            [] => String::new(),
            _ if by(CaptureKind::Destroyed) => format!(" and destroyed {pieces}"),
            _ if by(CaptureKind::Flipped) => format!(" and flipped {pieces}"),
            _ if by(CaptureKind::Shieldwall) => format!(" and captured {pieces} with a shieldwall"),
            many if many.len() > LONGEST_LIST => format!(" and captured {pieces}"),
            few => {
                let owner = if self.listener == Some(!turn.piece.side()) { "your" } else { "the" };
                let noun = if few.len() == 1 { "piece" } else { "pieces" };
                let squares: Vec<_> =
                    few.iter().map(|capture| capture.square.to_string()).collect();
                format!(" and captured {owner} {noun} on {}", squares.join(" and "))
            }
        };
        format!("{mover} {action}{effect}.")
    }

    pub fn repetition_warning(self) -> String {
        let result = match Outcome::of_repetition(self.family).winner {
            Some(side) => format!("{} win", self.side(side)),
            None => "the game is a draw".to_owned(),
        };
        format!("This position has occurred twice: a third time and {result}.")
    }

    pub fn ending(self, ending: Ending, position: &Position, last: Option<&Turn>) -> Status {
        let loser =
            ending.winner.map_or(String::new(), |winner| capitalised(&self.subject(!winner)));
        let why = match ending.reason {
            None => format!("{loser} resigned."),
            Some(Reason::KingCaptured) => {
                let mut captures = last.into_iter().flat_map(|turn| &turn.captures);
                let king = captures.find(|capture| capture.piece == Piece::King);
                format!(
                    "The king was captured{}.",
                    king.map_or(String::new(), |king| format!(" on {}", king.square))
                )
            }
            Some(Reason::Escape) => {
                format!(
                    "The king escaped to the corner{}.",
                    position.king().map_or(String::new(), |at| format!(" {at}"))
                )
            }
            Some(Reason::ExitFort) => {
                "The king stands in an exit fort that the attackers can never break.".to_owned()
            }
            Some(Reason::Encirclement) => {
                "Encirclement: the ring is closed, and no defender can reach the edge.".to_owned()
            }
            Some(Reason::Repetition) => {
                "Repetition: the same position occurred for the third time.".to_owned()
            }
            Some(Reason::NoMoves) => format!("{loser} had no legal move left."),
            Some(Reason::BoardFull) => {
                let [white, black] = Side::BOTH.map(|side| position.count(side));
                format!("The board is full: White has {white} pieces and Black has {black}.")
            }
        };
        Status::new(self.verdict(ending.winner), why)
    }

    pub fn verdict(self, winner: Option<Side>) -> String {
        let Some(winner) = winner else { return "It is a draw.".to_owned() };
        let side = self.side(winner);
        match (self.listener, self.family) {
            (Some(listener), _) if listener == winner => format!("You win as {side}!"),
            (Some(_), _) => format!("The computer wins as {side}."),
            (None, Family::Tafl) => format!("{} win.", capitalised(&side)),
            (None, Family::RuinLink) => format!("{side} wins."),
        }
    }

    pub fn chances(self, side: Side, percent: u8) -> String {
        let (leader, percent) =
            if percent >= 50 { (side, percent) } else { (!side, 100 - percent) };
        format!("Winning chances: {percent}% for {}.", self.side(leader))
    }

    /// `the attackers`, or `White`.
    pub fn side(self, side: Side) -> String {
        match self.family {
            Family::Tafl => format!("the {}", side.name(self.family)),
            Family::RuinLink => capitalised(side.name(self.family)),
        }
    }

    fn subject(self, side: Side) -> String {
        if self.listener == Some(side) { "you".to_owned() } else { self.side(side) }
    }
}

/// What a RuinLink move would do, as the rest of a sentence that begins with its square.
pub(crate) fn preview(turn: &Turn) -> String {
    let chains = match turn.chains.as_slice() {
        [] => return "makes no chain.".to_owned(),
        [chain] => format!("a chain of {}", chain.run.len()),
        several => format!("{} chains", several.len()),
    };
    let pieces = counted(turn.captures.len(), "piece", "pieces");
    match turn.captures.first().map(|capture| capture.kind) {
        None => format!("makes {chains}, with nothing to hit."),
        Some(CaptureKind::Flipped) => format!("makes {chains} and flips {pieces}."),
        Some(_) => format!("makes {chains} and destroys {pieces}."),
    }
}

/// A move and, where there is one, its reason, as the end of a sentence.
pub(crate) fn recommendation(game: &Game, mv: Move) -> String {
    match advice::reason(game, mv) {
        Some(reason) => format!("{}, which {reason}.", mv.label()),
        None => format!("{}.", mv.label()),
    }
}

/// A clause as a sentence of its own.
pub(crate) fn sentence(clause: impl ToString) -> String {
    format!("{}.", capitalised(&clause.to_string()))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
