//! Why a move was a mistake.

use longhouse_engine::Line;
use longhouse_rules::{Family, Position, Reason, Square, Turn};

use super::words::{number, pieces, the_side};
use crate::study::review::Cause;

/// Longer wins are not counted out in RuinLink, where the count is only of empty squares.
const LONGEST_COUNTED: u16 = 3;

/// What `played` does, as a verb phrase: `lets the king out in three`.
pub fn cause(position: &Position, played: &Line, best: &Line) -> String {
    let family = position.variant().family();
    let opponent = the_side(family, !position.side_to_move());
    let is_counted = |moves| family == Family::Tafl || moves <= LONGEST_COUNTED;
    match Cause::of(position, played, best) {
        Cause::AllowsWin { moves: 0, .. } => "loses the game on the spot".to_owned(),
        Cause::AllowsWin { moves, .. } if !is_counted(moves) => {
            format!("lets {opponent} force a win")
        }
        Cause::AllowsWin { moves, by, was_lost } => {
            let excuse = if was_lost { ", though the game was already lost" } else { "" };
            format!("{} in {}{excuse}", allowed(by, &opponent), number(moves.into()))
        }
        Cause::MissesWin { moves } if is_counted(moves) => {
            format!("misses a win in {}", number(moves.into()))
        }
        Cause::MissesWin { .. } => "misses a forced win".to_owned(),
        Cause::SettlesForDraw => "turns a won game into a draw".to_owned(),
        Cause::LosesPieces { lost, won, replies } => match family {
            Family::Tafl => lost_pieces(lost, won, &replies, &opponent),
            Family::RuinLink => given_pieces(&replies, &opponent),
        },
        Cause::MissesPieces { count } => format!("misses a way to win {}", some_pieces(count)),
        Cause::Unclear { before, after } => {
            format!("lowers the chances from {before}% to {after}%, for no one plain reason")
        }
    }
}

fn allowed(by: Option<Reason>, opponent: &str) -> String {
    match by {
        Some(Reason::Escape) => "lets the king out".to_owned(),
        Some(Reason::KingCaptured) => "loses the king".to_owned(),
        Some(Reason::ExitFort) => "allows a fort".to_owned(),
        Some(Reason::Encirclement) => "allows a ring".to_owned(),
        _ => format!("lets {opponent} win"),
    }
}

fn lost_pieces(lost: usize, won: usize, replies: &[Turn], opponent: &str) -> String {
    let (blow, loss) = (&replies[replies.len() - 1], some_pieces(lost));
    let taken = match blow.captures.len() {
        1 if lost == 1 => "it".to_owned(),
        count if count == lost => "them".to_owned(),
        count => number(count),
    };
    let price = if won == 0 { String::new() } else { format!(" for {}", number(won)) };
    format!("loses {loss}{price}: {opponent} take {taken} with {}", blow_in_line(replies))
}

fn given_pieces(replies: &[Turn], opponent: &str) -> String {
    let hit: Vec<_> = replies[replies.len() - 1].captures.iter().map(|it| it.square).collect();
    let place = line_through(&hit).unwrap_or_default();
    format!("gives {opponent} {}{place}, with {}", some_pieces(hit.len()), blow_in_line(replies))
}

/// `f5-f2`, or `the last move of e1-e2 d3-d4 f5-f2`.
fn blow_in_line(replies: &[Turn]) -> String {
    let labels: Vec<_> = replies.iter().map(|turn| turn.mv.label().to_string()).collect();
    format!("{}{}", if labels.len() > 1 { "the last move of " } else { "" }, labels.join(" "))
}

/// ` on the c-file`, if several squares share one line.
fn line_through(squares: &[Square]) -> Option<String> {
    let (first, rest) = squares.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let share = |measure: fn(&Square) -> u8| rest.iter().all(|it| measure(it) == measure(first));
    if share(|square| square.file()) {
        Some(format!(" on the {}-file", char::from(b'a' + first.file())))
    } else if share(|square| square.rank()) {
        Some(format!(" on rank {}", first.rank() + 1))
    } else {
        let rising = share(|square| square.file().wrapping_sub(square.rank()));
        (rising || share(|square| square.file() + square.rank()))
            .then(|| " on a diagonal".to_owned())
    }
}

fn some_pieces(count: usize) -> String {
    if count == 1 { "a piece".to_owned() } else { pieces(count) }
}
