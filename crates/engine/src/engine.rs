//! The engine's face: it takes a game, and hands it to the search for that kind of board.

use longhouse_rules::{Game, Move, Position, Variant};

use crate::board::{Board, Judge};
use crate::level::Level;
use crate::limits::{Budget, Clock, Limits};
use crate::score;
use crate::search::{Memory, Search, Style};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// The share of the points, from 0 to 1, that the side to move can expect.
    pub chance: f32,
    /// The plies to a proved win, or minus the plies to a proved loss.
    pub forced: Option<i16>,
    /// How many plies ahead the most promising moves were searched.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

/// The computer, for one of the eight games. Its methods panic if given a game of another variant.
pub struct Engine {
    pub(crate) variant: Variant,
    memory: Memory,
    /// Whether the memory is of full size, and holds what searches at full strength left there.
    remembers: bool,
}

impl Engine {
    /// An engine that has seen no position yet.
    pub fn new(variant: Variant) -> Self {
        Self { variant, memory: Memory::default(), remembers: false }
    }

    /// The move of a level, or `None` if the game is over. The seed makes games differ.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        clock: &dyn Clock,
    ) -> Option<Move> {
        Some(self.choose_within(game, level, level.limits(), seed, clock)?.best)
    }

    /// [`choose`](Self::choose) under other limits than the level's own, with all that it found.
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        seed: u64,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        if level.is_top() {
            self.remember();
        } else {
            // A lower level is the same opponent whatever was searched before.
            self.forget(limits.nodes.unwrap_or(u64::MAX));
        }
        self.think(game, &level.style(limits, seed, game.plies()), clock)
    }

    /// The best move and the chances at full strength, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, limits: Limits, clock: &dyn Clock) -> Option<Analysis> {
        self.remember();
        self.think(game, &Style::exact(limits), clock)
    }

    fn remember(&mut self) {
        if !self.remembers {
            self.memory.reset(u64::MAX);
            self.remembers = true;
        }
    }

    /// Empties the memory, and sizes it for searches of `nodes` nodes.
    pub(crate) fn forget(&mut self, nodes: u64) {
        self.memory.reset(nodes);
        self.remembers = false;
    }

    pub(crate) fn think(
        &mut self,
        game: &Game,
        style: &Style,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        assert_eq!(game.variant(), self.variant, "an engine plays one variant");
        if game.outcome().is_some() {
            return None;
        }
        let keys: Vec<u64> = game.positions().iter().map(Position::hash).collect();
        let memory = &mut self.memory;
        Some(match game.position() {
            Position::Copenhagen(board) => {
                think(&mut crate::tafl::HandSet, board, &keys, memory, style, clock)
            }
            Position::Brandubh(board) => {
                think(&mut crate::tafl::HandSet, board, &keys, memory, style, clock)
            }
            Position::RuinLink(board) => {
                think(&mut crate::ruinlink::HandSet, board, &keys, memory, style, clock)
            }
        })
    }
}

fn think<J: Judge>(
    judge: &mut J,
    board: &J::Board,
    keys: &[u64],
    memory: &mut Memory,
    style: &Style,
    clock: &dyn Clock,
) -> Analysis {
    let mut budget = Budget::new(clock);
    let choice = Search::new(judge, memory, &mut budget, keys).run(board, style);
    let steady = if score::is_proved(choice.score) {
        choice.score
    } else {
        (choice.score + choice.earlier_score) / 2
    };
    Analysis {
        best: J::Board::to_move(choice.step),
        chance: 1.0 / (1.0 + (-steady as f32 / score::LOGIT as f32).exp()),
        forced: score::plies_to_end(choice.score),
        depth: choice.depth as u32,
        nodes: budget.nodes(),
    }
}
