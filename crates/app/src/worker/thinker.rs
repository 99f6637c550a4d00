//! The worker's end: requests in, answers out.

use std::time::Duration;

use longhouse_engine::{Clock, Engine, Limits, WeightsError};
use longhouse_rules::Variant;

use super::protocol::{Answer, Assessment, Reply, Request, Task};
use crate::game_text;

/// A browser optimises code once it has run for a while, on threads that compete with the page.
/// A search of this size has it do so before the first move, not during it.
const WARM_UP: Limits = Limits { time: None, nodes: Some(40_000) };

/// An engine for one game, answering in the protocol's terms.
pub struct Thinker {
    variant: Variant,
    engine: Engine,
}

impl Thinker {
    /// A thinker with the contents of the game's weights file.
    pub fn new(variant: Variant, weights: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self { variant, engine: Engine::new(variant, weights)? })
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
            Task::Prepare => {
                self.engine.analyse(&game, WARM_UP, clock);
                Answer::Prepared
            }
            Task::Play { level, seed } => {
                Answer::Move(self.engine.choose(&game, level, seed.into(), clock)?)
            }
            Task::Dial { strength, seed } => {
                Answer::Move(self.engine.play(&game, strength, seed.into(), clock)?.best)
            }
            Task::Assess { millis } => {
                // Time spent waiting for the worker must not make the verdict shallower.
                let time = clock.elapsed() + Duration::from_millis(millis.into());
                let found =
                    self.engine.analyse(&game, Limits { time: Some(time), nodes: None }, clock)?;
                let chance = (100.0 * found.chance).round() as u8;
                Answer::Assessment(Assessment { best: found.best, chance, forced: found.forced })
            }
            Task::Bench => Answer::Nodes(self.engine.bench()),
        })
    }
}
