//! A search that is under way.

use longhouse_rules::{Game, Move, Position};

use crate::analysis::{Analysis, Line, Proof};
use crate::limits::{Budget, Clock, Limits};
use crate::network::Evaluator;
use crate::score;
use crate::search::{Memory, Options, Path, Progress, Root, Searcher, Solvable, Variation};

/// How a search's scores stand to those of others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It shares the memory with every search at full strength.
    Full,
    /// It has a memory of its own, so that a lower level is the same whatever was searched before.
    Scratch,
    /// The same, as the scores of a squeeze hold for one search only.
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
    best: Option<Move>,
    lines: Vec<Line>,
}

impl Search {
    /// A search at full strength for the best `lines` moves, or `None` if the game is over.
    pub fn of(game: &Game, lines: usize) -> Option<Self> {
        Self::new(game, Options { lines, ..Options::full(Limits::default()) }, Mode::Full)
    }

    pub(crate) fn new(game: &Game, options: Options, mode: Mode) -> Option<Self> {
        let (position, earlier) = (*game.position(), &game.positions()[..game.plies()]);
        game.outcome().is_none().then(|| Self {
            position,
            mode,
            path: Path::new(earlier.iter().map(Position::hash), position.hash()),
            root: Root::new(options),
            nodes: 0,
            best: None,
            lines: Vec::new(),
        })
    }

    /// The best moves so far, best first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// How many plies ahead those were searched.
    pub fn depth(&self) -> u32 {
        self.root.lines_pass.depth as u32
    }

    /// How many positions it has visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The move to play if it ends here. That begins the first line, unless the depth in hand has
    /// already found a better one.
    pub fn analysis(&self) -> Option<Analysis> {
        let &Line { chance, score, .. } = self.lines.first()?;
        let forced = score::plies_to_end(score);
        Some(Analysis {
            best: self.best?,
            chance,
            forced,
            depth: self.depth(),
            nodes: self.nodes,
            score,
        })
    }

    /// `board` is its position.
    pub(crate) fn deepen<B: Solvable>(
        &mut self,
        board: &B,
        evaluator: &mut Evaluator<B>,
        memory: &mut Memory,
        limits: Limits,
        clock: &dyn Clock,
    ) -> Progress {
        evaluator.squeeze_from((self.mode == Mode::Squeeze).then_some(board));
        let budget = Budget::new(limits, clock, self.nodes);
        let mut searcher = Searcher::new(evaluator, memory, budget, &mut self.path);
        let progress = self.root.deepen(&mut searcher, board);
        self.nodes = searcher.budget.nodes();
        evaluator.squeeze_from(None);

        let is_solved = self.root.lines_pass.question.is_some();
        let line = |&Variation { ref moves, score }| Line {
            moves: moves.iter().copied().map(B::to_move).collect(),
            chance: evaluator.chance(board, score),
            odds: evaluator.odds(board, score),
            proof: match score::plies_to_end(score) {
                Some(plies @ 1..) => Some(Proof::Win(plies.unsigned_abs())),
                Some(plies) => Some(Proof::Loss(plies.unsigned_abs())),
                None => is_solved.then_some(Proof::Draw),
            },
            score,
        };
        self.lines = self.root.lines.iter().map(line).collect();
        self.best = Some(B::to_move(self.root.best));
        progress
    }
}
