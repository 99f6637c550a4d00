//! Judging a move in a puzzle that is not the one in its solution.

use longhouse_engine::{
    Engine,
    prover::{Goal, Problem},
};
use longhouse_rules::{Family, Game, Move};
use serde::{Deserialize, Serialize};

use crate::{
    game::game_text::rewound,
    study::{
        line::{Line, Verdict},
        review,
    },
};

/// For a defence that looks natural, out of the many that may do.
const DEFENCE_NODES: u64 = 20_000;

/// What is to be said of a game's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// Whether it is accepted.
    pub is_right: bool,
    /// The move, and the best play after it.
    pub tried: Line,
    /// The best play in its place, if that was looked for.
    pub best: Line,
}

/// The game starts at a puzzle's position.
pub(super) fn by_goal(game: &Game, goal: Goal, moves: u8, engine: &mut Engine) -> Option<Ruling> {
    let problem = Problem::new(*game.start(), goal, moves);
    let played: Vec<_> = game.moves().collect();
    let is_right = problem.is_met_after(&played);
    let sequel = match (goal, game.variant().family()) {
        (Goal::Win, Family::Tafl) if !is_right => Vec::from_iter(defence(game, &problem, engine)),
        _ => problem.best_play(&played),
    };
    let line: Vec<_> = [*played.last()?].into_iter().chain(sequel).collect();
    let open = Line::new(line.iter().copied(), Verdict::Odds(0));
    let (_, end) = open.played_from(game.positions()[game.plies() - 1]);
    let verdict = match end.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == game.side_to_move() => Verdict::Loss(line.len() as u16),
        Some(None) => Verdict::Draw,
        _ => open.verdict,
    };
    Some(Ruling { is_right, tried: Line::new(line, verdict), best: Line::new([], open.verdict) })
}

/// A reply after which there is no win in time.
fn defence(game: &Game, problem: &Problem, engine: &mut Engine) -> Option<Move> {
    let choice = engine.study(game, DEFENCE_NODES)?.moves.first().copied();
    let holds = |&reply: &Move| !problem.is_met_after(&Vec::from_iter(game.moves().chain([reply])));
    choice.into_iter().chain(game.legal_moves()).find(holds)
}

/// As a review would: the move has to be nearly as good as the best.
pub(super) fn by_engine(game: &Game, engine: &mut Engine) -> Option<Ruling> {
    let (before, nodes) =
        (rewound(game, game.plies().checked_sub(1)?), review::nodes(game.variant()));
    let best = Line::from(&engine.study(&before, nodes.into())?);
    let sequel = match game.outcome() {
        Some(outcome) => Line::of_ending(outcome, game.side_to_move()),
        None => Line::from(&engine.study(game, nodes.into())?),
    };
    let tried = sequel.preceded_by(game.moves().last()?);
    Some(Ruling { is_right: review::is_near_best(before.position(), tried, best), tried, best })
}
