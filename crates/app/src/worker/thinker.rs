//! The worker's end: requests in, answers out.

use std::time::Duration;

use longhouse_engine::{Analysis, Clock, Engine, Limits, Search, WeightsError};
use longhouse_rules::{Game, Variant};

use super::{
    coach, judge,
    protocol::{Answer, Reply, Request, Task},
};
use crate::game::game_text;

/// How many lines the analysis board shows.
const LINES: usize = 3;
/// A browser optimises code once it has run for a while, on threads that compete with the page.
/// A search of this size has it do so before the first move, not during it.
const WARM_UP: Limits = Limits { time: None, nodes: Some(20_000) };

/// An engine for one game, answering in the protocol's terms.
pub struct Thinker {
    variant: Variant,
    engine: Engine,
    /// The analysis under way, with the game that it is of.
    analysis: Option<(Game, Search)>,
}

impl Thinker {
    /// A thinker with the contents of the game's weights file.
    pub fn new(variant: Variant, weights: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self { variant, engine: Engine::new(variant, weights)?, analysis: None })
    }

    /// The game whose requests it can answer.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Does what is asked, by a clock that counts the player's wait.
    pub fn answer(&mut self, request: &Request, clock: &dyn Clock) -> Reply {
        match self.think(request, clock) {
            Some(answer) => Reply::Done { id: request.id, answer },
            None => Reply::Failed("it was given a game in which it cannot move".to_owned()),
        }
    }

    fn think(&mut self, request: &Request, clock: &dyn Clock) -> Option<Answer> {
        let game =
            game_text::replay(request.game, request.position.as_deref(), &request.moves).ok()?;
        Some(match request.task {
            Task::WarmUp => {
                self.engine.analyse(&game, WARM_UP, clock);
                Answer::WarmedUp
            }
            Task::Play(strength) => {
                let mut limits = strength.limits(self.variant);
                let on_clock = request.within.and_then(|millis| further(millis, clock).time);
                limits.time = limits.time.into_iter().chain(on_clock).min();
                let mut search =
                    self.engine.start_move(&game, strength, limits, request.seed.into(), 1)?;
                Answer::Move(self.engine.finish(&mut search, limits, clock).best)
            }
            Task::Assess { millis } => {
                Answer::Analysis(self.engine.analyse(&game, further(millis, clock), clock)?)
            }
            Task::Review(ref question) => {
                Answer::Review(coach::answer(&game, question, &mut self.engine)?)
            }
            Task::Deepen { millis } => Answer::Analysis(self.deepen(game, millis, clock)?),
            Task::Judge(Some((goal, moves))) => {
                Answer::Ruling(judge::by_goal(&game, goal, moves, &mut self.engine)?)
            }
            Task::Judge(None) => Answer::Ruling(judge::by_engine(&game, &mut self.engine)?),
            Task::Retry(ref best) => {
                Answer::Ruling(judge::against(&game, best.clone(), &mut self.engine)?)
            }
            Task::Bench => Answer::Nodes(self.engine.bench()),
        })
    }

    fn deepen(&mut self, game: Game, millis: u32, clock: &dyn Clock) -> Option<Analysis> {
        let known = self.analysis.take().filter(|(analysed, _)| *analysed == game);
        let mut search = known.map(|(_, search)| search).or_else(|| Search::of(&game, LINES))?;
        let found = self.engine.finish(&mut search, further(millis, clock), clock);
        self.analysis = Some((game, search));
        Some(found)
    }
}

/// Time spent waiting for the worker must not make a verdict shallower.
fn further(millis: u32, clock: &dyn Clock) -> Limits {
    Limits { time: Some(clock.elapsed() + Duration::from_millis(millis.into())), nodes: None }
}
