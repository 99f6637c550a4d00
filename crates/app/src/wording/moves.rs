//! Moves, their numbers and their endings, for the status line and so for screen readers.

use longhouse_rules::{
    Capture, CaptureKind, Family, Game, Move, Outcome, Piece, Position, Reason, Side, Square, Turn,
    Variant, record::ForfeitCause, tafl::KingStrength,
};

use super::{
    games::name_for_onlooker,
    goal::goal_words,
    phrases::{capitalised, counted, list, paragraph, pieces, side_title, subject, the_side},
};
use crate::{game::ending::Ending, interface::view::Status, saved::SavedGame};

/// The most captured squares that a report names one by one.
const LONGEST_LIST: usize = 3;

#[derive(Clone, Copy)]
pub enum Tense {
    Infinitive,
    Present,
    Past,
}

/// What a move does to its victims: `flip four pieces`, `captured the defender on c5`.
pub fn captures(captures: &[Capture], tense: Tense) -> String {
    let has = |kind| captures.iter().any(|capture| capture.kind == kind);
    let count = pieces(captures.len());
    let capture = ["capture", "captures", "captured"];
    let (verb, victims) = match captures {
        _ if has(CaptureKind::Destroyed) => (["destroy", "destroys", "destroyed"], count),
        _ if has(CaptureKind::Flipped) => (["flip", "flips", "flipped"], count),
        [only] => (capture, format!("the {} on {}", only.piece.name(), only.square)),
        _ if has(CaptureKind::Shieldwall) => (capture, format!("{count} with a shieldwall")),
        _ => (capture, count),
    };
    format!("{} {victims}", verb[tense as usize])
}

/// The number of the move that ends at `ply`. As in a record, whoever begins shares the first
/// with the reply.
pub fn move_number(ply: usize) -> usize {
    ply.div_ceil(2)
}

/// `Move 3 of 12, White`, or `The start`.
pub fn place_in_game(game: &Game, ply: usize) -> String {
    match [ply, game.plies()].map(move_number) {
        [0, _] => "The start".to_owned(),
        [number, last] => {
            let mover = game.positions()[ply - 1].side_to_move();
            format!("Move {number} of {last}, {}", side_title(game.variant().family(), mover))
        }
    }
}

/// Who is ahead, and with what chances, given one side's.
pub fn leader(side: Side, percent: u8) -> (Side, u8) {
    if percent >= 50 { (side, percent) } else { (!side, 100 - percent) }
}

pub fn chances(family: Family, side: Side, percent: u8) -> String {
    let (leader, percent) = leader(side, percent);
    format!("Winning chances: {percent}% for {}.", the_side(family, leader))
}

/// What a third occurrence brings: `the attackers win`.
pub fn repetition_result(variant: Variant) -> String {
    match Outcome::of_repetition(variant).winner {
        Some(side) => format!("{} win", the_side(variant.family(), side)),
        None => "the game is a draw".to_owned(),
    }
}

pub fn own_turn(turn: &Turn) -> String {
    let listener = Some(turn.piece.side());
    Narrator { listener, ..Narrator::impartial(turn.piece.family()) }.turn(turn)
}

/// Tells of a game to one player, or to both.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    family: Family,
    /// The side to call "you", when the other is the computer or far away.
    listener: Option<Side>,
    /// The name of the one far away.
    friend: Option<&'a str>,
    /// Those of two at the table or in a record, by side.
    names: [Option<&'a str>; 2],
}

impl<'a> Narrator<'a> {
    pub fn of(saved: &'a SavedGame) -> Self {
        let friend = saved.friend.map(|_| saved.friends_title());
        let names = Side::BOTH.map(|side| name_for_onlooker(saved, side));
        Self { family: saved.variant().family(), listener: saved.seats().own_side(), friend, names }
    }

    pub fn impartial(family: Family) -> Self {
        Self { family, listener: None, friend: None, names: [None; 2] }
    }

    pub fn whose_turn(self, side: Side) -> String {
        match self.listener {
            Some(listener) if listener == side => "Your move.".to_owned(),
            Some(_) => self.friend.map_or("The computer is thinking…".to_owned(), |name| {
                format!("{name} to move.")
            }),
            None => format!("{} to move.", self.title(side)),
        }
    }

    /// The king's capture is left to the [ending](Self::ending).
    pub fn turn(self, turn: &Turn) -> String {
        let action = match turn.mv {
            Move::Slide { from, to } if turn.piece == Piece::King => {
                format!("moved the king from {from} to {to}")
            }
            Move::Slide { from, to } => format!("moved {from} to {to}"),
            Move::Place(square) => format!("played {square}"),
        };
        let mut taken = turn.captures.clone();
        taken.retain(|capture| capture.piece != Piece::King);
        let is_listed = taken.iter().all(|capture| capture.kind == CaptureKind::Sandwich);
        let effect = match taken.len() {
            0 => String::new(),
            2..=LONGEST_LIST if is_listed => {
                let squares = list(taken.iter().map(|capture| capture.square), "and");
                format!(" and {}, on {squares}", captures(&taken, Tense::Past))
            }
            _ => format!(" and {}", captures(&taken, Tense::Past)),
        };
        format!("{} {action}{effect}.", self.subject(turn.piece.side()))
    }

    /// The same in one short line, for a player who can see the move on the board.
    pub fn brief(self, turn: &Turn) -> String {
        let side = turn.piece.side();
        let is_theirs = self.listener == Some(!side);
        let mover = match self.friend {
            None if is_theirs => "Computer".to_owned(),
            None if self.listener.is_none() => self.title(side),
            _ => self.subject(side),
        };
        let deed = match (turn.mv, turn.captures.as_slice()) {
            (Move::Place(square), []) => format!("played {square}"),
            (Move::Place(square), hit) => format!("{} with {square}", captures(hit, Tense::Past)),
            (Move::Slide { to, .. }, []) if turn.piece == Piece::King => {
                format!("moved the king to {to}")
            }
            (Move::Slide { from, to }, []) => format!("moved {from} to {to}"),
            (_, [only]) => {
                let whose = match only.piece {
                    _ if is_theirs => "your",
                    Piece::King => "the",
                    Piece::Attacker => "an",
                    _ => "a",
                };
                format!("took {whose} {} on {}", only.piece.name(), only.square)
            }
            (_, taken) => format!("took {} with {}", pieces(taken.len()), turn.mv.label()),
        };
        format!("{mover} {deed}.")
    }

    /// Who won, by which move, and why.
    pub fn ending(self, game: &Game, ending: Ending) -> Status {
        let last = game.turns().last().filter(|_| matches!(ending, Ending::Outcome(_)));
        let detail = paragraph([last.map(|turn| self.turn(turn)), Some(self.reason(game, ending))]);
        Status::new(self.verdict(ending.winner()), detail)
    }

    pub fn reason(self, game: &Game, ending: Ending) -> String {
        let loser = ending.winner().map_or(String::new(), |winner| self.subject(!winner));
        match ending {
            Ending::Outcome(Outcome { reason, .. }) => {
                cause(reason, game.position(), game.turns().last(), &loser)
            }
            Ending::Agreement => "The players agreed a draw.".to_owned(),
            Ending::Forfeit(forfeit) => match forfeit.cause {
                ForfeitCause::Resignation => format!("{loser} resigned."),
                ForfeitCause::Time => format!("{loser} ran out of time."),
                ForfeitCause::Unstated => {
                    "The record gives this result, but not its cause.".to_owned()
                }
            },
        }
    }

    fn verdict(self, winner: Option<Side>) -> String {
        let Some(winner) = winner else { return "It is a draw.".to_owned() };
        let side = the_side(self.family, winner);
        if let Some(name) = self.names[winner.index()] {
            return format!("{name} wins as {side}.");
        }
        match (self.listener, self.family) {
            (Some(listener), _) if listener == winner => format!("You win as {side}!"),
            (Some(_), _) => format!("{} wins as {side}.", self.friend.unwrap_or("The computer")),
            (None, Family::Tafl) => format!("{} win.", capitalised(&side)),
            (None, Family::RuinLink) => format!("{side} wins."),
        }
    }

    fn title(self, side: Side) -> String {
        self.names[side.index()].map_or_else(|| side_title(self.family, side), str::to_owned)
    }

    fn subject(self, side: Side) -> String {
        match self.friend.or(self.names[side.index()]) {
            _ if self.listener == Some(side) => "You".to_owned(),
            Some(name) => name.to_owned(),
            None => subject(self.family, side),
        }
    }
}

fn cause(reason: Reason, position: &Position, last: Option<&Turn>, loser: &str) -> String {
    match reason {
        Reason::KingCaptured => match last.and_then(Turn::fallen_king) {
            Some(square) => kings_fall(position, square),
            None => "The king was captured.".to_owned(),
        },
        Reason::Escape => {
            let square = position.king().map_or(String::new(), |square| format!(" {square}"));
            format!("The king escaped to {}{square}.", goal_words(position.variant()).square_prefix)
        }
        Reason::ExitFort => {
            "The king stands in an exit fort that the attackers can never break.".to_owned()
        }
        Reason::Encirclement => {
            "Encirclement: the ring is closed, and no defender can reach the edge.".to_owned()
        }
        Reason::Repetition => {
            "Repetition: the same position occurred for the third time.".to_owned()
        }
        Reason::NoMoves => format!("{loser} had no legal move left."),
        Reason::BoardFull => {
            let [white, black] = Side::BOTH.map(|side| position.count(side) as usize);
            let white = counted(white, "piece");
            format!("The board is full: White has {white} and Black has {black}.")
        }
    }
}

fn kings_fall(position: &Position, square: Square) -> String {
    let variant = position.variant();
    let is_weak =
        variant.ruleset().is_some_and(|it| it.king_strength == KingStrength::StrongOnThrone);

    if is_weak && square.steps_to(Square::centre(variant.size())) == 1 {
        format!("Two captured the king on {square}, even beside the throne.")
    } else {
        format!("The king was captured on {square}.")
    }
}
