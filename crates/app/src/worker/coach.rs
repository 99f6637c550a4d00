//! Answering a review's questions.

use std::cmp::Reverse;

use longhouse_engine::{Engine, Line};
use longhouse_rules::{Family, Game, Move, Side};

use crate::{
    Cause,
    game::game_text::rewound,
    study::{
        causes,
        review::{self, Explanation, NEAR_ENOUGH, Question, Response},
        tactics::Lookahead,
    },
    wording,
};

/// A search of this size sees about what a quick look at the board does.
const GLANCE: u64 = 200;
const SECOND_GLANCE: u64 = 1_500;
const SCOUTED_PLIES: usize = 80;
/// A move that costs the first number of points gets a second glance, and the second ends the search.
const FAINT_LEAD: u8 = 10;
const SURE_LEAD: u8 = 20;
const MOST_LEADS: usize = 3;
const CAPTURES_TRIED: usize = 2;
const REPLIES_TRIED: usize = 5;
/// A good move was hard to find if the glance's choice costs so many points.
const PITFALL: u8 = 10;
const GOOD_MOVES_A_SIDE: usize = 2;
/// Bounds the work in a long game.
const MOST_GOOD_MOVES_TRIED: usize = 40;

/// `None` if a line is asked of a game that is over.
pub fn answer(game: &Game, question: &Question, engine: &mut Engine) -> Option<Response> {
    Some(match question {
        Question::Leads => Response::Plies(leads(game, engine)),
        Question::Line { nodes } => Response::Line(engine.study(game, (*nodes).into(), 1).pop()?),
        Question::Why { played, best } => {
            Response::Explanation(explain_plainly(game, played, best, engine))
        }
        Question::GoodMoves(moves) => Response::Plies(good_moves(game, moves, engine)),
    })
}

/// The engine often puts off a capture that a coach would simply point at, or has several replies
/// that are about as strong. One of those is shown instead, if it makes for a plainer reason.
pub(super) fn explain_plainly(
    before: &Game,
    played: &Line,
    best: &Line,
    engine: &mut Engine,
) -> Explanation {
    let as_found = explain(before, played, best);
    let is_unclear = as_found.cause == Cause::Unclear;
    let is_indirect = as_found.cause == Cause::Trap || !as_found.cause.is_material();
    let may_hide_hanging = before.variant().family() == Family::Tafl && is_indirect;
    if played.proof.is_some() || !(is_unclear || may_hide_hanging) {
        return as_found;
    }
    let mut after = before.clone();
    after.play(played.moves[0]).ok();
    let plainer = |reply| {
        explain_by_reply(before, played, best, reply)
            .filter(|it| it.cause == Cause::Hanging || is_unclear && it.cause != Cause::Unclear)
    };
    let mut found = captures_passed_over(&after, played, engine).find_map(plainer);
    if found.is_none() && is_unclear {
        let nodes = 2 * u64::from(review::nodes(before.variant()));
        found = engine.study(&after, nodes, REPLIES_TRIED).into_iter().find_map(plainer);
    }
    found.unwrap_or(as_found)
}

/// With another answer to the move played, if that punishes it nearly as hard.
fn explain_by_reply(before: &Game, played: &Line, best: &Line, reply: Line) -> Option<Explanation> {
    let line = reply.preceded_by(played.moves[0]);
    let kept = |line| review::chance(before.position(), line);
    (kept(&line) <= kept(played) + NEAR_ENOUGH).then(|| explain(before, &line, best))
}

/// The lines of the largest captures that could have been the reply. Each is searched when reached.
fn captures_passed_over(
    after: &Game,
    played: &Line,
    engine: &mut Engine,
) -> impl Iterator<Item = Line> {
    let replies = Lookahead::of(after.position());
    let mut captures: Vec<_> =
        replies.captures().map(|turn| (Reverse(turn.captures.len()), turn.mv)).collect();
    captures.sort_unstable();
    let nodes = u64::from(review::nodes(after.variant())) / 2;
    let largest = captures.into_iter().take(CAPTURES_TRIED).map(|(_, mv)| mv);
    largest
        .filter(|mv| played.moves.get(1) != Some(mv))
        .filter_map(move |mv| line_after(after, mv, nodes, engine))
}

/// Both lines start where `before` ends.
pub(super) fn explain(before: &Game, played: &Line, best: &Line) -> Explanation {
    let finding = causes::find(before, played, best);
    Explanation {
        cause: finding.fact.cause(),
        phrase: wording::causes::phrase(before.position(), &finding),
        played: played.truncated(finding.plies[0]).moves,
        better: best.truncated(finding.plies[1]).moves,
        squares: finding.squares,
    }
}

/// A move, and the best play after it.
pub(super) fn line_after(before: &Game, mv: Move, nodes: u64, engine: &mut Engine) -> Option<Line> {
    let mut game = before.clone();
    game.play(mv).ok()?;
    let sequel = match game.outcome() {
        Some(outcome) => Line::of_ending(outcome, game.side_to_move()),
        None => engine.study(&game, nodes, 1).pop()?,
    };
    Some(sequel.preceded_by(mv))
}

/// The likeliest first. A move that the second glance clears is none, nor is a forced loss, which
/// takes a second look to confirm.
fn leads(game: &Game, engine: &mut Engine) -> Vec<usize> {
    let (mut shown, mut leads) = (Game::from_position(*game.start()), Vec::new());
    let mut best = engine.study(&shown, GLANCE, 1).pop();
    for (ply, mv) in game.moves().enumerate().take(SCOUTED_PLIES) {
        shown.play(mv).ok();
        let sequel = engine.study(&shown, GLANCE, 1).pop();
        if drop_between(game, ply, best.as_ref(), sequel.as_ref()) >= FAINT_LEAD {
            let [best, sequel] =
                [&rewound(&shown, ply), &shown].map(|it| engine.study(it, SECOND_GLANCE, 1).pop());
            let cost = drop_between(game, ply, best.as_ref(), sequel.as_ref());
            leads.extend((cost > NEAR_ENOUGH).then_some((Reverse(cost), ply)));
            if cost >= SURE_LEAD {
                break;
            }
        }
        best = sequel;
    }
    leads.sort_unstable();
    leads.into_iter().take(MOST_LEADS).map(|(_, ply)| ply).collect()
}

/// What a move costs, by the best lines before and after it.
fn drop_between(game: &Game, ply: usize, best: Option<&Line>, sequel: Option<&Line>) -> u8 {
    let mv = game.turns()[ply].mv;
    match (best, sequel) {
        (Some(best), Some(sequel @ Line { proof: None, .. })) if best.first() != Some(mv) => {
            review::cost(&game.positions()[ply], &sequel.preceded_by(mv), best)
        }
        _ => 0,
    }
}

/// Those of the engine's own moves that a glance passes over for a much weaker one, in order.
fn good_moves(game: &Game, best_moves: &[(usize, u8)], engine: &mut Engine) -> Vec<usize> {
    let nodes = u64::from(review::nodes(game.variant())) / 10;
    let mut pitfall = |&(ply, kept): &(usize, u8)| {
        let (before, played) = (rewound(game, ply), game.turns().get(ply)?.mv);
        let natural = engine.study(&before, GLANCE, 1).pop()?.first().filter(|&it| it != played)?;
        let left = review::chance(before.position(), &line_after(&before, natural, nodes, engine)?);
        let cost = kept.checked_sub(left).filter(|&cost| cost >= PITFALL)?;
        Some((Reverse(cost), ply, before.side_to_move()))
    };
    let at_stake = best_moves.iter().filter(|&&(_, kept)| kept >= PITFALL);
    let mut found: Vec<_> = at_stake.take(MOST_GOOD_MOVES_TRIED).filter_map(&mut pitfall).collect();
    found.sort_unstable();
    let of_side = |side| found.iter().filter(move |it| it.2 == side).take(GOOD_MOVES_A_SIDE);
    let mut plies: Vec<_> = Side::BOTH.into_iter().flat_map(of_side).map(|it| it.1).collect();
    plies.sort_unstable();
    plies
}
