//! What is set on the board: one of the puzzles, or one of the player's own mistakes.

use longhouse_engine::prover::Goal;
use longhouse_rules::{Move, Position};

use super::{Puzzle, id_of};
use crate::saved::{Attempt, Attempts, Mistake, Try};

pub(crate) struct Exercise {
    pub start: Position,
    /// Both sides' moves.
    pub solution: Vec<Move>,
    pub source: Source,
}

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Puzzle(&'static Puzzle),
    /// The move that was played in the game.
    Mistake(Move),
}

impl Exercise {
    pub fn of(puzzle: &'static Puzzle) -> Self {
        let start = *puzzle.solved().expect("they were checked as they were read").start();
        Self { start, solution: puzzle.solution.clone(), source: Source::Puzzle(puzzle) }
    }

    pub fn named(id: &str, attempts: &Attempts) -> Option<Self> {
        super::all().iter().find(|puzzle| puzzle.id == id).map(Self::of).or_else(|| {
            let Mistake { position, played, better } =
                attempts.mistakes().find(|mistake| id_of(&mistake.position) == id)?;
            Some(Self { start: position, solution: vec![better], source: Source::Mistake(played) })
        })
    }

    pub fn id(&self) -> String {
        id_of(&self.start)
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if let Source::Puzzle(puzzle) = self.source { Some(puzzle) } else { None }
    }

    /// In plies. A win goes on until the game ends.
    pub fn longest_solution(&self) -> usize {
        let is_win = self.puzzle().is_some_and(|puzzle| puzzle.goal == Goal::Win);
        if is_win { usize::MAX } else { self.solution.len() }
    }

    pub fn attempt(&self, result: Try, second: u64) -> Attempt {
        let themes = self.puzzle().iter().flat_map(|it| &it.themes).map(|it| it.bit()).sum();
        let rating = self.puzzle().map_or(0, |puzzle| puzzle.rating);
        Attempt { second, id: self.id(), result, rating, themes }
    }
}
