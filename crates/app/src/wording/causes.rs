//! Why a move was a mistake, as a verb phrase that is said to its player.

use longhouse_rules::{Family, Piece, Position, Reason, Square};

use super::{
    goal::goal_words,
    phrases::{chain_verb, list, number, pieces, spelt, the_side},
};
use crate::study::causes::{Fact, Finding};

/// Longer wins are not counted out in RuinLink, where the count is only of empty squares.
const LONGEST_COUNTED: u16 = 3;

/// Such as `lets the king out in three`. `before` is the position in which the move was made.
pub fn phrase(before: &Position, finding: &Finding) -> String {
    let (family, mover) = (before.variant().family(), before.side_to_move());
    let (squares, they) = (&finding.squares[..], the_side(family, !mover));
    let (places, king) = (list(squares, "and"), before.king());
    let soldiers = |side| {
        let plural = if squares.len() > 1 { "s" } else { "" };
        let has_king = king.is_some_and(|king| squares.contains(&king));
        let name = if has_king { "piece" } else { Piece::of(family, side).name() };
        format!("{name}{plural} on {places}")
    };
    let (ours, theirs) = (soldiers(mover), soldiers(!mover));
    let goal = goal_words(before.variant()).name;
    match finding.fact {
        Fact::AllowsWin { moves, by, was_lost } => allowed_win(family, &they, moves, by, was_lost),
        Fact::MissesWin { moves, by } => missed_win(family, moves, by),
        Fact::SettlesForDraw => "turns a won game into a draw".to_owned(),
        Fact::AllowsDraw => "allows a draw by repetition".to_owned(),
        Fact::MissesDraw => "passes up a draw by repetition".to_owned(),
        Fact::Hangs { has_moved_there: true } => {
            format!("puts your {ours}, where it can be captured")
        }
        Fact::Hangs { .. } => format!("leaves your {ours} to be captured"),
        Fact::Forked { with_win: true } => {
            format!("lets {they} threaten to win while attacking your {ours}, which then falls")
        }
        Fact::Forked { .. } => format!("lets {they} threaten your {ours} at once, and one falls"),
        Fact::Trapped { moves } => format!("lets {they} win your {ours}{}", within(moves)),
        Fact::MissesCapture { moves: 1 } => format!("misses the capture of the {theirs}"),
        Fact::MissesCapture { moves } => {
            format!("misses a way to win the {theirs}{}", within(moves))
        }
        Fact::KingRoad { is_opened: true } => format!("opens a road for the king to {places}"),
        Fact::KingRoad { .. } => format!("leaves the king's road to {places} open"),
        Fact::KingWay => format!("leaves the king {}", way(before, squares)),
        Fact::MissesKingWay => format!("misses giving your king {}", way(before, squares)),
        Fact::KingAdvances => format!("lets the king advance to {places}, nearer {goal}"),
        Fact::ShutIn { room, moves } => {
            let when = if moves > 1 { " after two moves" } else { "" };
            format!("gets your king shut in{when}, with {} to go to", spelt(room, "square"))
        }
        Fact::CutOff => format!("lets {they} cut your king off from the edge"),
        Fact::WayClosed(Piece::King) => format!("lets {they} close your king's road to {places}"),
        Fact::WayClosed(_) => format!("lets {they} close your defender's way out to {places}"),
        Fact::FortGivenUp => fort_given_up(squares),
        Fact::UnguardedCorner => {
            format!("takes a guard away from the corner {places}, and {they} head there")
        }
        Fact::Gap => format!("leaves a gap on {places} for a defender to slip through"),
        Fact::DoubleAttack => format!("lets {they} threaten your {ours} at once"),
        Fact::MissesDoubleAttack => format!("misses a chance to threaten the {theirs} at once"),
        Fact::StonesLost { .. } | Fact::StonesMissed { .. } => in_stones(before, finding, &they),
        Fact::Chased => format!("lets {they} threaten your {ours} and drive it away"),
        Fact::WinThreatened => format!("lets {they} threaten to win by moving to {places}"),
        Fact::ChainsReadied if squares.len() == 1 => {
            format!("lets {they} set up a chain that fires from {places}")
        }
        Fact::ChainsReadied => format!("lets {they} set up chains that fire from {places}"),
        Fact::ChainLeft => format!("leaves {they} a chain to fire from {places}"),
        Fact::FiredEarly => "fires a chain that could have waited".to_owned(),
        Fact::Unclear => "lowers your chances, for no one plain reason".to_owned(),
    }
}

/// `a way to the corner a1, by c4 and c1`.
fn way(before: &Position, stops: &[Square]) -> String {
    let Some((exit, stops)) = stops.split_last() else { return String::new() };
    let by = if stops.is_empty() { String::new() } else { format!(", by {}", list(stops, "and")) };
    format!("a way to {} {exit}{by}", goal_words(before.variant()).square_prefix)
}

fn fort_given_up(stops: &[Square]) -> String {
    let (moves, places) = (spelt(stops.len(), "more move"), list(stops, "and"));
    format!("gives up a fort that would need only {moves}, to {places}")
}

fn is_counted(family: Family, moves: u16) -> bool {
    family == Family::Tafl || moves <= LONGEST_COUNTED
}

fn allowed_win(
    family: Family,
    they: &str,
    moves: u16,
    by: Option<Reason>,
    was_lost: bool,
) -> String {
    let deed = match by {
        Some(Reason::Repetition) if moves == 0 => {
            return "repeats the position a third time, which loses".to_owned();
        }
        _ if moves == 0 => return "loses the game on the spot".to_owned(),
        _ if !is_counted(family, moves) => {
            return format!("lets {they} force a win on the last squares");
        }
        Some(Reason::Escape) => "lets the king out".to_owned(),
        Some(Reason::KingCaptured) => format!("lets {they} capture your king"),
        Some(Reason::ExitFort) => "lets the king build a fort".to_owned(),
        Some(Reason::Encirclement) => format!("lets {they} close the ring"),
        Some(Reason::Repetition) => format!("lets {they} win by repetition"),
        _ => format!("lets {they} win"),
    };
    let excuse = if was_lost { ", though the game was already lost" } else { "" };
    // The command line's manual shows the escape without the word.
    let count =
        if by == Some(Reason::Escape) { number(moves.into()) } else { spelt(moves.into(), "move") };
    format!("{deed} in {count}{excuse}")
}

fn missed_win(family: Family, moves: u16, by: Option<Reason>) -> String {
    let deed = match by {
        _ if !is_counted(family, moves) => {
            return "misses a forced win on the last squares".to_owned();
        }
        Some(Reason::Escape) => "an escape",
        Some(Reason::KingCaptured) => "the capture of the king",
        Some(Reason::ExitFort) => "a fort",
        Some(Reason::Encirclement) => "closing the ring",
        _ => "a win",
    };
    format!("misses {deed} in {}", spelt(moves.into(), "move"))
}

fn in_stones(before: &Position, finding: &Finding, they: &str) -> String {
    let hit = chain_verb(before.variant());
    let stones = |count| {
        let place = line_through(&finding.squares).filter(|_| finding.squares.len() == count);
        format!("{}{}", pieces(count), place.unwrap_or_default())
    };
    match finding.fact {
        Fact::StonesLost { count, moves: 1, .. } => {
            format!("leaves a line open for {they} to {hit} {}", stones(count))
        }
        Fact::StonesLost { count, is_double_threat: true, .. } => {
            format!("lets {they} threaten two lines at once, and then {hit} {}", stones(count))
        }
        Fact::StonesLost { count, moves, .. } => {
            format!("lets {they} build a chain and {hit} {}{}", stones(count), within(moves))
        }
        Fact::StonesMissed { count, moves, taken: 0 } => {
            format!("misses a chance to {hit} {}{}", stones(count), within(moves))
        }
        Fact::StonesMissed { count, moves, taken } => format!(
            "fires {} for {}, where the better move can {hit} {}{}",
            if moves > 1 { "early" } else { "a chain" },
            pieces(taken),
            number(count),
            within(moves)
        ),
        _ => unreachable!("it is not about stones"),
    }
}

/// ` in two moves`, and nothing for one.
fn within(moves: usize) -> String {
    if moves > 1 { format!(" in {} moves", number(moves)) } else { String::new() }
}

/// ` on the c-file`, if the squares share one line, or ` on c3`.
fn line_through(squares: &[Square]) -> Option<String> {
    let (first, rest) = squares.split_first()?;
    let share = |measure: fn(&Square) -> u8| rest.iter().all(|it| measure(it) == measure(first));
    if rest.is_empty() {
        Some(format!(" on {first}"))
    } else if share(|square| square.file()) {
        Some(format!(" on the {}-file", char::from(b'a' + first.file())))
    } else if share(|square| square.rank()) {
        Some(format!(" on rank {}", first.rank() + 1))
    } else {
        let rising = share(|square| square.file().wrapping_sub(square.rank()));
        (rising || share(|square| square.file() + square.rank()))
            .then(|| " on a diagonal".to_owned())
    }
}
