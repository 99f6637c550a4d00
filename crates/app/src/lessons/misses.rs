//! Why a move missed its goal. The rules have judged it; this only looks for the words.

use longhouse_rules::{Family, Game, Piece, Position, Reason, Side, Square, Turn, Variant};

use super::goal::{Goal, after, best_defence, winning_moves};
use crate::advice::{
    outlook::{Outlook, roads},
    words::{blow, pieces, subject},
};

const SIDES: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// One or two sentences on `turn`, the last of the game.
pub fn explain(goal: Goal, game: &Game, turn: &Turn) -> String {
    let (position, to) = (game.position(), turn.mv.target());
    let is_tafl = game.variant().family() == Family::Tafl;
    match goal {
        Goal::Reach(square) => {
            format!("That piece stopped on {to}. The marked square is {square}.")
        }
        Goal::Take(count) if !turn.captures.is_empty() => {
            format!(
                "Close! That takes {}, but you can take {}.",
                pieces(turn.captures.len()),
                pieces(count)
            )
        }
        Goal::Take(_) if is_tafl => no_capture(position, turn),
        Goal::Take(_) => no_hit(position, turn),
        Goal::Shieldwall if is_on_edge(position, to) => {
            format!(
                "You are on the edge, but {to} does not close off a row of enemies. Look for the row's open end."
            )
        }
        Goal::Shieldwall => {
            format!("A shieldwall is closed from the edge itself, and {to} is not on the edge.")
        }
        Goal::Win(Reason::KingCaptured) => king_stands(position, to),
        Goal::Win(Reason::Escape) if turn.piece == Piece::King => {
            format!("The king is on {to}, but only a corner sets him free.")
        }
        Goal::Win(Reason::Escape) => {
            "That moves a defender. It is the king who must reach a corner.".to_owned()
        }
        Goal::Win(Reason::ExitFort) => no_fort(position),
        Goal::Win(Reason::Encirclement) => no_ring(position),
        Goal::Win(_) => match game.occurrences() {
            1 => format!(
                "After {} the position is a new one. Go back to one that you have seen.",
                turn.mv.label()
            ),
            _ => "That position has stood only twice. It takes three times.".to_owned(),
        },
        Goal::ForceWin if is_tafl => no_fork(game),
        Goal::ForceWin | Goal::Survive => loss(game),
        Goal::Protect => exposure(position),
    }
}

fn no_capture(position: &Position, turn: &Turn) -> String {
    let (to, size) = (turn.mv.target(), position.variant().size());
    let enemy = Piece::of(Family::Tafl, !turn.piece.side());
    let touched = SIDES.into_iter().find_map(|(files, ranks)| {
        let victim =
            to.offset(files, ranks, size).filter(|&at| position.piece_at(at) == Some(enemy))?;
        Some((victim, victim.offset(files, ranks, size)))
    });
    let name = enemy.name();
    match touched {
        Some((victim, Some(behind))) => {
            format!(
                "You are next to the {name} on {victim}, but you have no piece behind it, on {behind}."
            )
        }
        Some((victim, None)) => {
            format!(
                "The {name} on {victim} has only the edge behind it, and the edge captures nothing."
            )
        }
        None => format!(
            "On {to} you are not next to any {name}. Land right beside one, not diagonally."
        ),
    }
}

fn king_stands(position: &Position, to: Square) -> String {
    let size = position.variant().size();
    let Some(king) = position.king().filter(|&king| neighbours(position, king).any(|at| at == to))
    else {
        return format!(
            "The capturing move has to end right beside the king, and {to} is not beside him."
        );
    };
    let needs_four = position.variant() == Variant::Copenhagen
        || neighbours(position, king).chain([king]).any(|at| at.is_throne(size));
    let is_open =
        |&at: &Square| position.piece_at(at) != Some(Piece::Attacker) && !at.is_throne(size);
    match neighbours(position, king).find(is_open).filter(|_| needs_four) {
        Some(open) => format!(
            "The king still has no attacker beside him on {open}. Every side must be closed."
        ),
        None => {
            format!("You are beside the king on {to}, but no attacker or corner is opposite you.")
        }
    }
}

fn no_fort(position: &Position) -> String {
    let Some(king) = position.king().filter(|&king| is_on_edge(position, king)) else {
        return "The king has left the edge, and a fort counts only there.".to_owned();
    };
    let space = flood(position, vec![king], Piece::Defender);
    match space.into_iter().find(|&at| position.piece_at(at) == Some(Piece::Attacker)) {
        Some(attacker) => {
            format!("The wall still has a gap: the attacker on {attacker} can find a way in.")
        }
        None if neighbours(position, king).all(|at| position.piece_at(at).is_some()) => {
            "The wall is closed, but the king has no room. He must be able to move.".to_owned()
        }
        None => {
            "The wall is closed, but the attackers could break it by capturing a piece.".to_owned()
        }
    }
}

fn no_ring(position: &Position) -> String {
    let defenders = position.pieces().filter(|(_, piece)| piece.side() == Side::DEFENDERS);
    let space = flood(position, defenders.map(|(square, _)| square).collect(), Piece::Attacker);
    let way_out = space.into_iter().find(|&at| is_on_edge(position, at));
    let way_out = way_out.map(|at| format!(", at {at}")).unwrap_or_default();
    format!("The ring still has a gap: the defenders can find a way to the edge{way_out}.")
}

fn no_fork(game: &Game) -> String {
    match (&roads(game.position())[..], best_defence(game)) {
        ([], _) | (_, None) => {
            "After that the king has no open road to a corner. Find a square that sees two."
                .to_owned()
        }
        (roads, Some(defence)) => format!(
            "That opens the road to {}, but the attackers stop him with {}.",
            roads[0].target(),
            defence.label()
        ),
    }
}

/// How the opponent wins from here.
fn loss(game: &Game) -> String {
    let Some(mv) = winning_moves(game).first().copied() else {
        return match game.outcome().map(|end| end.reason) {
            Some(Reason::Repetition) => {
                "That brings the same position a third time, and so the attackers win."
            }
            _ => "That does not win the game.",
        }
        .to_owned();
    };
    let (end, label, winner) = (after(game, mv), mv.label(), game.side_to_move());
    match end.outcome().map(|end| end.reason) {
        Some(Reason::Escape) => {
            format!("Then the king runs {label} and escapes. Stand in his way.")
        }
        Some(Reason::KingCaptured) => {
            format!("Then the attackers play {label} and capture the king.")
        }
        Some(Reason::ExitFort) => {
            format!("Then the defenders play {label} and the fort is complete.")
        }
        Some(Reason::Encirclement) => {
            format!("Then the attackers play {label} and the ring is closed.")
        }
        Some(Reason::BoardFull) => {
            let [more, fewer] = [winner, !winner].map(|side| end.position().count(side));
            let who = subject(Family::RuinLink, winner);
            format!("Then {who} fills the board at {label} and wins by {more} to {fewer}.")
        }
        _ => format!("Then the other side plays {label} and wins."),
    }
}

fn exposure(position: &Position) -> String {
    let who = subject(position.variant().family(), position.side_to_move());
    let answer = Outlook::of(position).heaviest_blow().map(|turn| {
        let (verb, victims) = blow(&turn.captures);
        format!("{who} can still play {} and {verb} {victims}.", turn.mv.label())
    });
    answer.unwrap_or_default()
}

fn no_hit(position: &Position, turn: &Turn) -> String {
    let to = turn.mv.target();
    if let Some(chain) = turn.chains.first() {
        let [first, last] = chain.line;
        return format!(
            "That chain fires, but no enemy stands on its line, from {first} to {last}."
        );
    }
    let runs = LINES.map(|(files, ranks)| {
        let [(ahead, front), (behind, back)] =
            [1, -1].map(|sign| run(position, to, (sign * files, sign * ranks)));
        (ahead + 1 + behind, front.or(back))
    });
    match runs.into_iter().max() {
        Some((3, Some(blocker))) => {
            format!(
                "That makes three, but the piece on {blocker} blocks one end, so it does not fire."
            )
        }
        Some((2, _)) => {
            format!("On {to} you make only two in a row. A chain needs at least three.")
        }
        _ => format!(
            "On {to} your piece stands alone. A chain is an unbroken line of your own pieces."
        ),
    }
}

/// How many like pieces follow the one on `from` in a direction, and the enemy that stops them.
fn run(position: &Position, from: Square, (files, ranks): (i8, i8)) -> (usize, Option<Square>) {
    let next = |at: &Square| at.offset(files, ranks, position.variant().size());
    let mut line = std::iter::successors(next(&from), next);
    let length =
        line.clone().take_while(|&at| position.piece_at(at) == position.piece_at(from)).count();
    (length, line.nth(length).filter(|&at| position.piece_at(at).is_some()))
}

/// All that can be reached from these squares without crossing a `wall`, the nearest first.
fn flood(position: &Position, mut reached: Vec<Square>, wall: Piece) -> Vec<Square> {
    let mut visited = 0;
    while let Some(&square) = reached.get(visited) {
        for next in neighbours(position, square) {
            if position.piece_at(next) != Some(wall) && !reached.contains(&next) {
                reached.push(next);
            }
        }
        visited += 1;
    }
    reached
}

fn neighbours(position: &Position, square: Square) -> impl Iterator<Item = Square> {
    let size = position.variant().size();
    SIDES.into_iter().filter_map(move |(files, ranks)| square.offset(files, ranks, size))
}

fn is_on_edge(position: &Position, square: Square) -> bool {
    neighbours(position, square).count() < SIDES.len()
}
