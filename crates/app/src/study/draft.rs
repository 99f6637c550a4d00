//! A position that is being set up, which need not be one that can be played.

use longhouse_rules::{
    Outcome, Piece, Position, PositionError, Side, Square, Variant, tafl::Restricted,
};

/// A position's text is under 200 bytes, and may come with a title.
pub const MOST_BYTES: usize = 10_000;

/// Why a position cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoKing,
    SoldierOnThrone,
    SoldierInCorner(Square),
    Over(Outcome),
}

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misreading {
    TooLong,
    NoPosition,
    Several,
    Faulty(PositionError),
}

pub fn obstacle(position: &Position) -> Option<Obstacle> {
    let variant = position.variant();
    let soldiers = position.pieces().filter(|&(_, piece)| piece != Piece::King);
    let mut misplaced = soldiers.filter_map(|(square, _)| match variant.restriction(square)? {
        Restricted::Throne => Some(Obstacle::SoldierOnThrone),
        Restricted::Corner => Some(Obstacle::SoldierInCorner(square)),
    });
    let lacks_king = variant.ruleset().is_some() && position.king().is_none();
    (lacks_king.then_some(Obstacle::NoKing))
        .or_else(|| misplaced.next())
        .or_else(|| position.outcome().map(Obstacle::Over))
}

/// With `piece` on a square, or nothing. There is one king, so he moves there.
pub fn with_piece(position: &Position, square: Square, piece: Option<Piece>) -> Position {
    let is_replaced = |at, other| at == square || (other == Piece::King && piece == Some(other));
    let kept = position.pieces().filter(|&(at, other)| !is_replaced(at, other));
    let pieces: Vec<_> = kept.chain(piece.map(|piece| (square, piece))).collect();
    Position::compose(position.variant(), &pieces, position.side_to_move()).unwrap_or(*position)
}

pub fn with_mover(position: &Position, side: Side) -> Position {
    if position.side_to_move() == side { *position } else { position.passed() }
}

pub fn cleared(position: &Position) -> Position {
    Position::compose(position.variant(), &[], position.side_to_move()).unwrap_or(*position)
}

/// The position in a text, on whichever board it fits. What it leaves open stays as in `current`.
pub fn read(text: &str, current: &Position) -> Result<Position, Misreading> {
    if text.len() > MOST_BYTES {
        return Err(Misreading::TooLong);
    }
    let mut lines = text.lines().filter(|line| line.matches('/').count() > 3);
    let line = lines.next().ok_or(Misreading::NoPosition)?;
    if lines.next().is_some() {
        return Err(Misreading::Several);
    }
    let is_wrapping = |c: char| c.is_whitespace() || "\"`]".contains(c);
    let line = line.trim_end_matches(is_wrapping).rsplit([':', '"']).next().unwrap_or(line);
    let line = line.trim_matches(is_wrapping);
    let (board, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    // `char::is_alphabetic` would put Unicode's table of letters into the page.
    let names_side = rest.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii());
    let on = |variant: Variant| match Position::parse(variant, line) {
        Err(PositionError::SideToMove) if !names_side => {
            Position::parse_board(variant, board, current.side_to_move())
        }
        read => read,
    };
    let same_mode = Variant::ALL.into_iter().filter(|it| it.mode() == current.variant().mode());
    let mut games = [current.variant()].into_iter().chain(same_mode).chain(Variant::ALL);
    let fitting = games.find_map(|variant| on(variant).ok());
    fitting.map_or_else(|| on(current.variant()), Ok).map_err(Misreading::Faulty)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const BRANDUBH: &str = "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";

    #[test]
    fn a_position_is_read_as_people_paste_it() {
        let (current, start) =
            (Position::start(Variant::Flip10), Position::start(Variant::Brandubh));
        for text in
            ["{} a", "{}", "Diagram 3\r\n\r\n  {} A\r\n", "[position:{}]", "\"{} attackers\""]
        {
            assert_eq!(read(&text.replace("{}", BRANDUBH), &current), Ok(start), "{text}");
        }
        for counters in ["{} a 0 1", "{} a - - 12 40", "{} 0 1", "[FEN \"{} a 3\"]"] {
            let text = counters.replace("{}", BRANDUBH);
            assert_eq!(read(&text, &current), Ok(start), "{text}");
        }
        assert_eq!(read("/8/8/8/8/8/8/8/8/ w", &current), Ok(Position::start(Variant::Flip8)));
        assert_eq!(read(&format!("{BRANDUBH}\n{BRANDUBH}"), &current), Err(Misreading::Several));
        assert_eq!(read(&" ".repeat(MOST_BYTES + 1), &current), Err(Misreading::TooLong));
    }

    proptest! {
        #[test]
        fn whatever_is_read_is_read_again_from_its_own_text(text in "(/[1-7tTK]{1,3}){7}/( [ad])?|\\PC*") {
            let current = Position::start(Variant::Brandubh);
            if let Ok(position) = read(&text, &current) {
                prop_assert_eq!(read(&position.to_string(), &current), Ok(position));
            }
        }
    }
}
