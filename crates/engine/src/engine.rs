//! The engine's face: it takes a game, and hands it to the search for that kind of board.

use longhouse_rules::{Game, Move, Position, Variant, ruinlink, tafl};

use crate::level::Level;
use crate::limits::{Budget, Clock, Limits};
use crate::network::{Evaluator, Features, WeightsError};
use crate::ruinlink::endgame::{self, Solver};
use crate::score::{self, Score};
use crate::search::{Choice, Memory, Options, Searcher};
use crate::tafl::squeeze;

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
    pub(crate) score: Score,
}

/// The computer, for one of the eight games. Its methods panic if given a game of another variant.
pub struct Engine {
    pub(crate) variant: Variant,
    evaluator: AnyEvaluator,
    memory: Memory,
    /// Whether the memory is of full size, and holds what searches at full strength left there.
    remembers: bool,
}

enum AnyEvaluator {
    Copenhagen(Evaluator<tafl::Position<11>>),
    Brandubh(Evaluator<tafl::Position<7>>),
    RuinLink(Evaluator<ruinlink::Position>),
}

impl Engine {
    /// An engine that judges by `weights`, the bytes of `weights/<game id>.bin` in this crate.
    pub fn new(variant: Variant, weights: &[u8]) -> Result<Self, WeightsError> {
        let evaluator = match variant {
            Variant::Copenhagen => AnyEvaluator::Copenhagen(Evaluator::new(variant, weights)?),
            Variant::Brandubh => AnyEvaluator::Brandubh(Evaluator::new(variant, weights)?),
            _ => AnyEvaluator::RuinLink(Evaluator::new(variant, weights)?),
        };
        Ok(Self { variant, evaluator, memory: Memory::default(), remembers: false })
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
        let squeezes = level.is_top() && self.begin_squeeze(game);
        if level.is_top() && !squeezes {
            self.remember();
        } else {
            // A lower level is the same opponent whatever was searched before, and the scores
            // of a squeeze hold for one search only.
            self.forget(limits.nodes.unwrap_or(u64::MAX));
        }
        let analysis = self.think(game, &level.options(limits, seed, game.plies()), clock);
        if let AnyEvaluator::Copenhagen(evaluator) = &mut self.evaluator {
            evaluator.squeeze_from(None);
        }
        analysis
    }

    /// Sets the evaluator to squeeze if this game calls for it, and tells whether it does.
    fn begin_squeeze(&mut self, game: &Game) -> bool {
        let (AnyEvaluator::Copenhagen(evaluator), Position::Copenhagen(board)) =
            (&mut self.evaluator, game.position())
        else {
            return false;
        };
        let is_due = game.outcome().is_none() && squeeze::is_due(evaluator, board, game.plies());
        evaluator.squeeze_from(is_due.then_some(board));
        is_due
    }

    /// The best move and the chances at full strength, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, limits: Limits, clock: &dyn Clock) -> Option<Analysis> {
        self.remember();
        self.think(game, &Options::exact(limits), clock)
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
        options: &Options,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        assert_eq!(game.variant(), self.variant, "an engine plays one variant");
        if game.outcome().is_some() {
            return None;
        }
        let mut task =
            Task { game, memory: &mut self.memory, options: *options, budget: Budget::new(clock) };
        Some(match (&mut self.evaluator, game.position()) {
            (AnyEvaluator::Copenhagen(evaluator), Position::Copenhagen(board)) => {
                task.run(evaluator, board, Task::search)
            }
            (AnyEvaluator::Brandubh(evaluator), Position::Brandubh(board)) => {
                task.run(evaluator, board, Task::search)
            }
            (AnyEvaluator::RuinLink(evaluator), Position::RuinLink(board)) => {
                task.run(evaluator, board, Task::solve_or_search)
            }
            _ => unreachable!("the variants are the same"),
        })
    }
}

/// The depth of the search whose move stands if the solver runs out of time.
const DEPTH_BEFORE_SOLVING: i32 = 7;

/// All that a search needs, apart from what depends on the kind of board.
struct Task<'a> {
    game: &'a Game,
    memory: &'a mut Memory,
    options: Options,
    budget: Budget<'a>,
}

impl Task<'_> {
    fn run<B: Features>(
        &mut self,
        evaluator: &mut Evaluator<B>,
        board: &B,
        choose: fn(&mut Self, &mut Evaluator<B>, &B) -> Choice,
    ) -> Analysis {
        let choice = choose(self, evaluator, board);
        let score = choice.steady_score();
        Analysis {
            best: B::to_move(choice.mv),
            chance: evaluator.chance(board, score),
            forced: score::plies_to_end(score),
            depth: choice.depth as u32,
            nodes: self.budget.nodes(),
            score,
        }
    }

    fn search<B: Features>(&mut self, evaluator: &mut Evaluator<B>, board: &B) -> Choice {
        let keys: Vec<u64> = self.game.positions().iter().map(Position::hash).collect();
        Searcher::new(evaluator, self.memory, &mut self.budget, &keys).run(board, &self.options)
    }

    fn solve_or_search(
        &mut self,
        evaluator: &mut Evaluator<ruinlink::Position>,
        board: &ruinlink::Position,
    ) -> Choice {
        let Options { limits, max_depth, is_careful, .. } = self.options;
        let sees_the_end = is_careful && max_depth >= board.empty_count() as i32;
        if !sees_the_end || !endgame::is_within_reach(board, limits) {
            return self.search(evaluator, board);
        }
        self.options.max_depth = DEPTH_BEFORE_SOLVING;
        let guess = self.search(evaluator, board);
        self.budget.limit_to(limits);
        let mut solver =
            Solver { evaluator, table: &mut self.memory.table, budget: &mut self.budget };
        solver.solve(board, guess.mv).unwrap_or(guess)
    }
}
