//! A judgement of tafl positions with weights set by hand.

use longhouse_rules::Side;
use longhouse_rules::tafl::{Bitboard, Position};

use super::{decode, tactics};
use crate::board::Judge;
use crate::score::{LOGIT, Score};
use crate::search::Candidate;

const ATTACKER: Score = 100;
const DEFENDER: Score = 170;
const KING_MOVE: Score = 5;
const KING_SECOND_MOVE: Score = 2;
const ROAD_IN_TWO: Score = 25;
const ATTACKER_BY_KING: Score = 20;
const CORNER_GUARD: Score = 25;
const OPEN_CORNER: Score = 30;
const ROOM: Score = 2;

pub(crate) struct HandSet<const N: u8>;

impl<const N: u8> Judge for HandSet<N> {
    type Board = Position<N>;

    fn estimate(&mut self, board: &Position<N>) -> Score {
        let count = |cells: Bitboard<N>| cells.len() as Score;
        let (attackers, king) = (board.soldiers(Side::ATTACKERS), board.king());
        let open = Bitboard::BOARD - board.occupied();
        let first = king.slides(open);
        let second = first.slides(open) - first;
        let beside_corners = Bitboard::CORNERS.neighbours();
        let posts = beside_corners.neighbours() - Bitboard::CORNERS;
        let room = king.flood(Bitboard::BOARD - attackers);
        let for_defenders = DEFENDER * count(board.soldiers(Side::DEFENDERS))
            - ATTACKER * count(attackers)
            + KING_MOVE * count(first)
            + KING_SECOND_MOVE * count(second)
            + ROAD_IN_TWO * count(second & tactics::approaches(board)).min(4)
            - ATTACKER_BY_KING * count(king.neighbours() & attackers)
            - CORNER_GUARD * count(posts & attackers)
            + OPEN_CORNER * count(room & Bitboard::CORNERS)
            + ROOM * count(room);
        if board.side_to_move() == Side::DEFENDERS { for_defenders } else { -for_defenders }
    }

    fn rate(&self, board: &Position<N>, candidates: &mut [Candidate]) {
        let captures = board.sandwich_cells(board.side_to_move());
        for candidate in candidates {
            let mv = decode(candidate.step());
            let rating = 4 * Score::from(captures.contains(mv.to))
                + Score::from(board.king().contains(mv.from));
            candidate.raise(rating * LOGIT);
        }
    }
}
