//! The engine against itself, and the targets that a finished game gives its positions.

use longhouse_engine::Engine;
use longhouse_engine::training::{self, TrainingConfig};
use longhouse_rules::{Game, Move, Position, Reason, Side};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::calibration::Forecast;
use crate::odds::sigmoid;
use crate::record::{Label, Ply, Record};
use crate::siege::{self, Siege};

/// A game from the usual start opens with up to this many random moves.
const OPENING_PLIES: usize = 8;

pub struct Played {
    pub record: Record,
    /// What the search expected at each move, for as long as no random move was still to come.
    pub forecasts: Vec<Forecast>,
    /// The first side's points.
    pub points: f32,
    pub has_stalled: bool,
    pub is_fort: bool,
}

/// What the search made of one position.
struct Searched {
    best: Move,
    log_odds: f32,
    is_proved: bool,
}

pub fn play(
    engine: &mut Engine,
    config: &TrainingConfig,
    start: Position,
    random: &mut Pcg32,
) -> Played {
    let mut game = Game::from_position(start);
    let (mut searches, mut siege) = (Vec::new(), Siege::default());
    let is_new_game = start == Position::start(start.variant());
    let opening = if is_new_game { random.random_range(1..=OPENING_PLIES) } else { 0 };
    training::start_game(engine, config.nodes);
    while game.outcome().is_none() && game.plies() < config.max_plies && siege.stall().is_none() {
        let moves = game.legal_moves();
        let nodes = moves.len() as u64 + config.nodes;
        let search = (game.plies() >= opening)
            .then(|| training::search(engine, &game, nodes, config.noise, random.random()));
        let search = search.flatten().map(|(analysis, log_odds)| Searched {
            best: analysis.best,
            log_odds,
            is_proved: analysis.forced.is_some(),
        });
        let mv = match &search {
            Some(search) if search.is_proved || !random.random_bool(config.blunders) => search.best,
            _ => *moves.choose(random).expect("the game is not over"),
        };
        game.play(mv).expect("the move is legal");
        searches.push(search);
        siege.watch(game.position());
    }
    let stall = siege.stall().filter(|_| game.outcome().is_none());
    Played {
        record: record(&game, &searches, stall, config),
        forecasts: forecasts(&game, &searches),
        points: points(&game, Side::A),
        has_stalled: stall.is_some(),
        is_fort: game.outcome().is_some_and(|outcome| outcome.reason == Reason::ExitFort),
    }
}

/// Works back from the end: each position's target is a blend of its own search and the next
/// position's target. That is TD(λ). `stall` counts the idle plies at the end of a siege.
fn record(
    game: &Game,
    searches: &[Option<Searched>],
    stall: Option<usize>,
    config: &TrainingConfig,
) -> Record {
    let mut later = game.outcome().map(|_| final_value(game, config));
    let mut plies = Vec::new();
    for (turn, search) in game.turns().iter().zip(searches).rev() {
        let label = search.as_ref().map(|search| {
            let searched = sigmoid(search.log_odds);
            let lambda = if search.is_proved { 1.0 } else { config.lambda };
            let blend =
                |later: f32| searched + lambda * (0.5 + config.discount * (0.5 - later) - searched);
            let mut target = later.filter(|_| search.best == turn.mv).map_or(searched, blend);
            if stall.is_some_and(|stall| plies.len() < stall) && !search.is_proved {
                target = siege::after_idle_ply(game.variant(), target, turn.piece.side());
            }
            later = Some(target);
            Label::new(search.best, target)
        });
        plies.push(Ply { played: turn.mv.into(), label });
    }
    plies.reverse();
    Record { start: *game.start(), plies }
}

/// The value of a finished game to the side that would move next.
fn final_value(game: &Game, config: &TrainingConfig) -> f32 {
    let (position, side) = (game.position(), game.side_to_move());
    let Some(clear_lead) = config.clear_lead.filter(|_| position.outcome().is_some()) else {
        return points(game, side);
    };
    let lead = position.count(side) as f32 - position.count(!side) as f32;
    sigmoid(lead / clear_lead)
}

fn points(game: &Game, side: Side) -> f32 {
    game.outcome()
        .and_then(|outcome| outcome.winner)
        .map_or(0.5, |winner| f32::from(winner == side))
}

fn forecasts(game: &Game, searches: &[Option<Searched>]) -> Vec<Forecast> {
    let forecast = |position: &Position, search: &Searched| {
        (!search.is_proved).then(|| Forecast {
            head: training::head_of(position),
            log_odds: search.log_odds,
            points: points(game, position.side_to_move()),
        })
    };
    (0..game.plies())
        .rev()
        .map_while(|ply| {
            Some((
                ply,
                searches[ply].as_ref().filter(|search| search.best == game.turns()[ply].mv)?,
            ))
        })
        .filter_map(|(ply, search)| forecast(&game.positions()[ply], search))
        .collect()
}
