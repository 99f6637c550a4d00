//! A search that can be paused and taken further.

use longhouse_rules::{Game, Position};

use super::options::Options;
use super::path::Path;
use super::pv::Pv;
use super::root::{Progress, Root};
use super::searcher::{Searcher, Tables};
use super::solvable::Solvable;
use crate::analysis::{Analysis, Line, Proof};
use crate::games::GameConfig;
use crate::limits::{Budget, Clock, Limits};
use crate::network::Evaluator;
use crate::score::{self, Score};

/// Whether a search may share the engine's tables with others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It does, with every other search at full strength.
    Shared,
    /// It does not, so that a lower level is the same whatever was searched before.
    Private,
    /// It does not, because the scores of a squeeze hold for one search only.
    Squeeze,
}

/// The search of one position, which [`Engine::deepen`](crate::Engine::deepen) takes further for
/// as long as it is wanted.
///
/// What it learns stays in the engine. So to stop, or to go on to another position, just drop it.
///
/// ```
/// use longhouse_engine::{Engine, Limits, Search, StoppedClock, weights};
/// use longhouse_rules::{Game, Variant};
///
/// let game = Game::new(Variant::Flip8);
/// let mut engine = Engine::new(game.variant(), weights(game.variant()))?;
/// let mut search = Search::of(&game, 3).expect("the game is not over");
/// while search.depth() < 6 {
///     let slice = Limits { time: None, nodes: Some(search.nodes() + 1_000) };
///     engine.deepen(&mut search, slice, &StoppedClock);
/// }
/// assert_eq!(search.lines().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    pub(crate) position: Position,
    pub(crate) mode: Mode,
    path: Path,
    root: Root,
    nodes: u64,
    /// `None` until the first slice.
    analysis: Option<Analysis>,
}

impl Search {
    /// A search at full strength for the best `lines` moves, or `None` if the game is over.
    pub fn of(game: &Game, lines: usize) -> Option<Self> {
        Self::new(game, Options { lines, ..Options::full(Limits::default()) }, Mode::Shared)
    }

    pub(crate) fn new(game: &Game, options: Options, mode: Mode) -> Option<Self> {
        let (position, earlier) = (*game.position(), &game.positions()[..game.plies()]);
        game.outcome().is_none().then(|| Self {
            position,
            mode,
            path: Path::new(earlier.iter().map(Position::hash), position.hash()),
            root: Root::new(options),
            nodes: 0,
            analysis: None,
        })
    }

    /// The best moves so far, best first.
    pub fn lines(&self) -> &[Line] {
        self.analysis.as_ref().map_or(&[], |analysis| &analysis.lines)
    }

    /// How many plies ahead those were searched.
    pub fn depth(&self) -> u32 {
        self.root.lines_pass.depth as u32
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What it has found, once it has been deepened.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The best line's score, before calibration.
    pub(crate) fn score(&self) -> Score {
        self.root.lines[0].score
    }

    /// `board` is its position.
    pub(crate) fn deepen<B: Solvable>(
        &mut self,
        board: &B,
        evaluator: &mut Evaluator<B>,
        tables: &mut Tables,
        limits: Limits,
        clock: &dyn Clock,
    ) -> Progress {
        evaluator.squeeze_from((self.mode == Mode::Squeeze).then_some(board));
        let budget = Budget::new(limits, clock, self.nodes);
        let tuning = GameConfig::of(self.position.variant()).tuning;
        let mut searcher = Searcher::new(evaluator, tables, tuning, budget, &mut self.path);
        let progress = self.root.deepen(&mut searcher, board);
        self.nodes = searcher.budget.nodes();
        evaluator.squeeze_from(None);

        let is_solved = self.root.lines_pass.question.is_some();
        let line = |&Pv { ref moves, score }| Line {
            moves: moves.iter().copied().map(B::to_move).collect(),
            chance: evaluator.chance(board, score),
            odds: evaluator.odds(board, score),
            proof: match score::plies_to_end(score) {
                Some(plies @ 1..) => Some(Proof::Win(plies.unsigned_abs())),
                Some(plies) => Some(Proof::Loss(plies.unsigned_abs())),
                None => is_solved.then_some(Proof::Draw),
            },
        };
        let lines: Vec<Line> = self.root.lines.iter().map(line).collect();
        self.analysis = Some(Analysis {
            best: B::to_move(self.root.best),
            chance: lines[0].chance,
            forced: score::plies_to_end(self.score()),
            lines,
            depth: self.depth(),
            nodes: self.nodes,
            is_finished: progress == Progress::Finished,
        });
        progress
    }
}
