//! The moves that bring a game to its end by repetition, at once or with the reply.

use longhouse_rules::{Game, Move, Outcome, Position, REPETITION_LIMIT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    Wins,
    /// It loses or draws.
    Ends,
    /// The opponent can then win or draw.
    LetsReplyEnd,
}

impl Repetition {
    pub fn of(game: &Game, mv: Move) -> Option<Self> {
        repetitions(game).into_iter().find_map(|(other, it)| (other == mv).then_some(it))
    }

    pub fn is_danger(self) -> bool {
        self != Self::Wins
    }
}

pub fn repetitions(game: &Game) -> Vec<(Move, Repetition)> {
    let at_once = game.repeating_moves();
    if Outcome::of_repetition(game.variant()).winner == Some(game.side_to_move()) {
        return at_once.into_iter().map(|mv| (mv, Repetition::Wins)).collect();
    }
    let repeated: Vec<_> = game.positions().iter().filter(|it| is_one_short(game, it)).collect();
    let lets_reply_end = |mv| {
        let next = game.position().after(mv);
        next.is_ok_and(|(next, _)| repeated.iter().any(|goal| is_one_move_from(&next, goal)))
    };
    let moves = if repeated.is_empty() { Vec::new() } else { game.legal_moves() };
    let judge = |mv| match at_once.contains(&mv) {
        true => Some((mv, Repetition::Ends)),
        false => lets_reply_end(mv).then_some((mv, Repetition::LetsReplyEnd)),
    };
    moves.into_iter().filter_map(judge).collect()
}

/// Whether the position's next occurrence would end the game.
pub fn is_one_short(game: &Game, position: &Position) -> bool {
    game.occurrences_of(position) + 1 == REPETITION_LIMIT
}

/// A move fills one empty square, which rules out nearly every pair without playing anything.
fn is_one_move_from(position: &Position, goal: &Position) -> bool {
    let mut filled = goal.pieces().filter(|&(square, _)| position.piece_at(square).is_none());
    let (Some((square, _)), None) = (filled.next(), filled.next()) else { return false };
    let mut moves = position.legal_moves().into_iter().filter(|mv| mv.target() == square);
    moves.any(|mv| position.after(mv).is_ok_and(|(next, _)| next.hash() == goal.hash()))
}

#[cfg(test)]
mod tests {
    use longhouse_rules::{Side, Variant};
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_pcg::Pcg32;

    use super::*;

    fn by_playing(game: &Game, mv: Move) -> Option<Repetition> {
        let mut next = game.clone();
        next.play(mv).unwrap();
        let (is_last, wins) = (next.occurrences() == 3, game.side_to_move() == Side::ATTACKERS);
        match (is_last, wins) {
            (true, true) => Some(Repetition::Wins),
            (true, false) => Some(Repetition::Ends),
            (false, true) => None,
            _ => (!next.repeating_moves().is_empty()).then_some(Repetition::LetsReplyEnd),
        }
    }

    #[test]
    fn they_are_those_that_playing_every_move_and_reply_finds() {
        let (mut random, mut met) = (Pcg32::seed_from_u64(1), Vec::new());
        for _ in 0..12 {
            let mut game = Game::new(Variant::Brandubh);
            while game.outcome().is_none() && game.plies() < 30 {
                let mut moves = game.legal_moves();
                let expected = moves.iter().filter_map(|&mv| Some((mv, by_playing(&game, mv)?)));
                assert_eq!(repetitions(&game), expected.collect::<Vec<_>>());
                met.extend(repetitions(&game).into_iter().map(|(_, it)| it));
                // Two pieces on short roads, so that positions recur.
                moves.retain(|mv| {
                    let road = ["c1", "d1", "e1", "c3", "d3", "e3"].map(|it| it.parse().ok());
                    road.contains(&mv.origin()) && road.contains(&Some(mv.target()))
                });
                let Some(&mv) = moves.choose(&mut random) else { break };
                game.play(mv).unwrap();
            }
        }
        for kind in [Repetition::Wins, Repetition::Ends, Repetition::LetsReplyEnd] {
            assert!(met.contains(&kind), "{kind:?}");
        }
    }
}
