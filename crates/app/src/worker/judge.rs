//! Judging a move in a puzzle that is not the one in its solution.

use longhouse_engine::{
    Engine, Line, Proof,
    prover::{Goal, Problem},
};
use longhouse_rules::{Family, Game, Move};
use serde::{Deserialize, Serialize};

use crate::{
    game::game_text::rewound,
    study::review::{self, LONGEST_LINE},
};

/// The engine picks the defence to show, so that it looks natural.
const DEFENCE_NODES: u64 = 20_000;

/// What is to be said of a game's last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    let open = Line::new([&[*played.last()?], &sequel[..]].concat(), None);
    let (_, end) = open.played_from(game.positions()[game.plies() - 1]);
    let proof = match end.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == game.side_to_move() => {
            Some(Proof::Loss(open.moves.len() as u16))
        }
        Some(None) => Some(Proof::Draw),
        _ => None,
    };
    Some(Ruling {
        is_right,
        tried: Line::new(open.moves, proof),
        best: Line::new(Vec::new(), None),
    })
}

/// A reply after which there is no win in time.
fn defence(game: &Game, problem: &Problem, engine: &mut Engine) -> Option<Move> {
    let choice = engine.study(game, DEFENCE_NODES, 1).pop()?.first();
    let holds = |&reply: &Move| !problem.is_met_after(&Vec::from_iter(game.moves().chain([reply])));
    choice.into_iter().chain(game.legal_moves()).find(holds)
}

/// As a review would: the move has to be nearly as good as the best.
pub(super) fn by_engine(game: &Game, engine: &mut Engine) -> Option<Ruling> {
    let (before, nodes) =
        (rewound(game, game.plies().checked_sub(1)?), review::nodes(game.variant()));
    let best = engine.study(&before, nodes.into(), 1).pop()?;
    let sequel = match game.outcome() {
        Some(outcome) => Line::of_ending(outcome, game.side_to_move()),
        None => engine.study(game, nodes.into(), 1).pop()?,
    };
    let tried = sequel.preceded_by(game.moves().last()?).truncated(LONGEST_LINE);
    Some(Ruling { is_right: review::is_near_best(before.position(), &tried, &best), tried, best })
}
