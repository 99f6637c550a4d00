//! The engine's face: it takes a game, and hands it to the search for that kind of board.

use longhouse_rules::{Game, Move, Position, Variant, with_fixed_rules};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::analysis::{Analysis, Line};
use crate::board::on_board;
use crate::level::Level;
use crate::limits::{Clock, Limits, StoppedClock};
use crate::network::{AnyEvaluator, WeightsError};
use crate::recipe::Recipe;
use crate::search::{Memory, Options, Progress};
use crate::strength::Strength;
use crate::tafl::squeeze;
use crate::task::{Mode, Search};

/// The computer, for one of the eight games. Its methods panic if given a game of another variant.
pub struct Engine {
    pub(crate) variant: Variant,
    evaluator: AnyEvaluator,
    memory: Memory,
    /// Whether the memory is of full size, and holds what searches at full strength left there.
    remembers: bool,
}

impl Engine {
    /// An engine that judges by `weights`, the bytes of `weights/<game id>.bin` in this crate.
    pub fn new(variant: Variant, weights: &[u8]) -> Result<Self, WeightsError> {
        let evaluator = AnyEvaluator::new(variant, weights)?;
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
        self.play_within(game, level.into(), limits, seed, clock)
    }

    /// The move of any strength, with all that it found, or `None` if the game is over.
    pub fn play(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        self.play_within(game, strength, strength.limits(self.variant), seed, clock)
    }

    /// [`play`](Self::play) under other limits than the strength's own.
    pub fn play_within(
        &mut self,
        game: &Game,
        strength: Strength,
        limits: Limits,
        seed: u64,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        let search = self.start_move(game, strength, limits, seed, 1)?;
        self.finish(search, limits, clock).analysis()
    }

    /// The best move and the chances at full strength, or `None` if the game is over.
    pub fn analyse(&mut self, game: &Game, limits: Limits, clock: &dyn Clock) -> Option<Analysis> {
        let search = Search::new(game, Options::full(limits), Mode::Full)?;
        self.finish(search, limits, clock).analysis()
    }

    /// The best line within so many nodes, the same whatever was searched before.
    pub fn study(&mut self, game: &Game, nodes: u64) -> Option<Line> {
        self.study_lines(game, nodes, 1).pop()
    }

    /// The same for several lines, the best first.
    pub fn study_lines(&mut self, game: &Game, nodes: u64, lines: usize) -> Vec<Line> {
        let limits = Limits { time: None, nodes: Some(nodes) };
        let options = Options { lines, ..Options::full(limits) };
        self.forget(nodes);
        let search = Search::new(game, options, Mode::Scratch);
        search.map_or(Vec::new(), |it| self.finish(it, limits, &StoppedClock).lines().to_vec())
    }

    /// Takes a search one depth further, or as far as `limits` allow if that is less.
    ///
    /// The limits count all the search's nodes and whatever `clock` reads, so the same ones can be
    /// given each time, or later ones to run it in slices. It has a line after the first call.
    pub fn deepen(&mut self, search: &mut Search, limits: Limits, clock: &dyn Clock) -> Progress {
        assert_eq!(search.position.variant(), self.variant, "an engine plays one variant");
        if search.mode != Mode::Full {
            self.remembers = false;
        } else if !self.remembers {
            self.memory.reset(u64::MAX);
            self.remembers = true;
        }
        let (memory, position) = (&mut self.memory, search.position);
        on_board!(&position, board => {
            search.deepen(board, self.evaluator.of(board), memory, limits, clock)
        })
    }

    /// The search for a strength's move, to be run within `limits` before any other.
    pub fn start_move(
        &mut self,
        game: &Game,
        strength: Strength,
        limits: Limits,
        seed: u64,
        lines: usize,
    ) -> Option<Search> {
        let recipe = strength.recipe(self.variant);
        let random = Pcg32::seed_from_u64(seed ^ game.position().hash());
        let options = Options { lines, ..recipe.options(limits, game.plies(), random) };
        let is_squeezing = match game.position() {
            _ if game.outcome().is_some() => return None,
            Position::Tafl(position) => with_fixed_rules!(position, board => {
                squeeze::is_due(self.evaluator.of(board), board, game.plies())
            }),
            Position::RuinLink(_) => false,
        };
        let usual = if recipe == Recipe::TOP { Mode::Full } else { Mode::Scratch };
        let mode = if is_squeezing { Mode::Squeeze } else { usual };
        if mode != Mode::Full {
            self.forget(limits.nodes.unwrap_or(u64::MAX));
        }
        Search::new(game, options, mode)
    }

    /// Empties the memory, and sizes it for searches of `nodes` nodes.
    pub(crate) fn forget(&mut self, nodes: u64) {
        self.memory.reset(nodes);
        self.remembers = false;
    }

    /// A whole search, in the memory as [`Self::forget`] and the searches since have left it.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        options: Options,
        clock: &dyn Clock,
    ) -> Option<Analysis> {
        self.finish(Search::new(game, options, Mode::Scratch)?, options.limits, clock).analysis()
    }

    fn finish(&mut self, mut search: Search, limits: Limits, clock: &dyn Clock) -> Search {
        while self.deepen(&mut search, limits, clock) == Progress::Deepened {}
        search
    }
}
