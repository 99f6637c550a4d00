//! Why a move is worth playing.

use longhouse_rules::{
    Family, Game, Move, Outcome, Piece, Position, REPETITION_LIMIT, Reason, Side, Square, Turn,
};

use super::{
    outlook::{Outlook, corners, path, roads},
    words::blow,
};

/// The tafl wins that one move can threaten, with the words for stopping and threatening each.
const WINS: [(Reason, &str, &str); 3] = [
    (Reason::KingCaptured, "saves the king from capture", "threatens to capture the king"),
    (Reason::ExitFort, "stops the exit fort", "threatens to complete an exit fort"),
    (Reason::Encirclement, "keeps the ring from closing", "threatens to close the ring"),
];
/// Three attackers this many steps from a corner seal it.
const SEALING_DISTANCE: u8 = 2;

/// A verb phrase that is true of a legal move, such as `blocks the king's road to a1`.
pub fn reason(game: &Game, mv: Move) -> Option<String> {
    let before = *game.position();
    let (after, turn) = before.after(mv).ok().filter(|_| game.outcome().is_none())?;
    let family = game.variant().family();
    let occurrences =
        game.positions().iter().filter(|seen| seen.hash() == after.hash()).count() + 1;
    let repeats = occurrences >= usize::from(REPETITION_LIMIT);
    if let Some(outcome) = after.outcome().or(repeats.then_some(Outcome::of_repetition(family))) {
        return ending(outcome, before.side_to_move()).map(str::to_owned);
    }

    let change = Change::new(before, after, turn);
    let phrases = match family {
        Family::Tafl => [change.parry(), change.blow(), change.winning_threat()],
        Family::RuinLink => [change.blow(), change.stopped_chain(), change.new_blow()],
    };
    let phrases: Vec<String> = phrases.into_iter().flatten().take(2).collect();
    match family {
        _ if !phrases.is_empty() => Some(phrases.join(" and ")),
        Family::Tafl => change.quiet_purpose(),
        Family::RuinLink => None,
    }
}

fn ending(Outcome { winner, reason }: Outcome, mover: Side) -> Option<&'static str> {
    Some(match (winner, reason) {
        (Some(winner), _) if winner != mover => return None,
        (None, Reason::Repetition) => "draws the game by repetition",
        (None, _) => "draws the game",
        (_, Reason::KingCaptured) => "wins the game by capturing the king",
        (_, Reason::Escape) => "wins the game: the king escapes",
        (_, Reason::ExitFort) => "wins the game with an exit fort",
        (_, Reason::Encirclement) => "wins the game by closing the ring",
        (_, Reason::Repetition) => "wins the game by repetition",
        (_, Reason::NoMoves) => "wins the game: the other side cannot move",
        (_, Reason::BoardFull) => "wins the game",
    })
}

/// A move, with what each side could do before and after it.
struct Change {
    before: Position,
    after: Position,
    turn: Turn,
    ours_before: Outlook,
    ours_after: Outlook,
    theirs_before: Outlook,
    theirs_after: Outlook,
}

impl Change {
    fn new(before: Position, after: Position, turn: Turn) -> Self {
        let [ours_before, ours_after, theirs_before, theirs_after] =
            [before, after.passed(), before.passed(), after].map(|position| Outlook::of(&position));
        Self { before, after, turn, ours_before, ours_after, theirs_before, theirs_after }
    }

    fn blow(&self) -> Option<String> {
        let (verb, victims) = blow(&self.turn.captures);
        (!self.turn.captures.is_empty()).then(|| format!("{verb}s {victims}"))
    }

    fn parry(&self) -> Option<String> {
        let blocks = |&road: &Move| path(road).any(|square| square == self.turn.mv.target());
        if self.turn.piece == Piece::Attacker
            && let Some(road) = roads(&self.before).into_iter().find(blocks)
        {
            return Some(format!("blocks the king's road to {}", road.target()));
        }
        let is_stopped = |win| {
            self.theirs_before.win_by(win).is_some() && self.theirs_after.win_by(win).is_none()
        };
        WINS.iter().find(|(win, ..)| is_stopped(*win)).map(|(_, stops, _)| (*stops).to_owned())
    }

    fn winning_threat(&self) -> Option<String> {
        if self.turn.piece != Piece::Attacker && roads(&self.before).is_empty() {
            match roads(&self.after)[..] {
                [] => {}
                [road] => return Some(format!("opens a road for the king to {}", road.target())),
                _ => return Some("opens two roads for the king".to_owned()),
            }
        }
        let is_new =
            |win| self.ours_before.win_by(win).is_none() && self.ours_after.win_by(win).is_some();
        WINS.iter().find(|(win, ..)| is_new(*win)).map(|(.., threatens)| (*threatens).to_owned())
    }

    fn stopped_chain(&self) -> Option<String> {
        let worst = self.theirs_before.heaviest_blow()?;
        let is_stopped =
            self.after.after(worst.mv).ok().is_none_or(|(_, turn)| turn.captures.is_empty());
        let (verb, victims) = blow(&worst.captures);
        (is_stopped && self.theirs_after.most_taken() < worst.captures.len())
            .then(|| format!("stops a chain that would {verb} {victims}"))
    }

    /// A capture that the move makes possible, of pieces that were not all within reach before.
    fn new_blow(&self) -> Option<String> {
        let is_new = |turn: &&Turn| {
            turn.captures.iter().any(|capture| !self.ours_before.can_take(capture.square))
        };
        let turns = self.ours_after.iter().map(|prospect| &prospect.turn);
        let (verb, victims) =
            blow(&turns.filter(is_new).max_by_key(|turn| turn.captures.len())?.captures);
        Some(format!("threatens to {verb} {victims}"))
    }

    /// Lesser aims, which are no reason for a move that loses at once.
    fn quiet_purpose(&self) -> Option<String> {
        if self.theirs_after.iter().any(|prospect| prospect.win.is_some()) {
            return None;
        }
        (self.prevented_fork())
            .or_else(|| self.rescue())
            .or_else(|| self.new_blow())
            .or_else(|| self.corner_guard())
    }

    fn prevented_fork(&self) -> Option<String> {
        let can_fork = |outlook: &Outlook| {
            let mut king_moves =
                outlook.iter().filter(|prospect| prospect.turn.piece == Piece::King);
            king_moves.any(|prospect| roads(&prospect.next).len() > 1)
        };
        (can_fork(&self.theirs_before) && !can_fork(&self.theirs_after))
            .then(|| "keeps the king from a square with two open roads".to_owned())
    }

    fn rescue(&self) -> Option<String> {
        let (from, to) = (self.turn.mv.origin()?, self.turn.mv.target());
        (self.theirs_before.can_take(from) && !self.theirs_after.can_take(to))
            .then(|| format!("takes the {} on {from} out of danger", self.turn.piece.name()))
    }

    fn corner_guard(&self) -> Option<String> {
        let guarded_from = |post: Square| {
            corners(self.before.variant().size()).into_iter().find(|corner| {
                corner.file().abs_diff(post.file()) + corner.rank().abs_diff(post.rank())
                    == SEALING_DISTANCE
            })
        };
        let corner = guarded_from(self.turn.mv.target())?;
        (self.turn.piece == Piece::Attacker && guarded_from(self.turn.mv.origin()?).is_none())
            .then(|| format!("guards the way to the {corner} corner"))
    }
}
