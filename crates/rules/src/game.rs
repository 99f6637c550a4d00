//! A game: a start, the moves since, and the one rule that needs them, repetition.

use std::collections::HashMap;

use crate::{Move, Outcome, Position, Refusal, Side, Turn, Variant};

/// The occurrence of a position that ends the game.
pub const REPETITION_LIMIT: u8 = 3;

/// A game in play or finished. Every move in it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each turn.
    positions: Vec<Position>,
    turns: Vec<Turn>,
    occurrences: HashMap<u64, u8>,
}

impl Game {
    /// A game at its usual start.
    pub fn new(variant: Variant) -> Self {
        Self::from_position(Position::start(variant))
    }

    /// A game from a given position, which counts as its own first occurrence.
    pub fn from_position(start: Position) -> Self {
        Self {
            positions: vec![start],
            turns: Vec::new(),
            occurrences: HashMap::from([(start.hash(), 1)]),
        }
    }

    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.plies()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far, with what each did.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.turns.iter().map(|turn| turn.mv)
    }

    /// How many moves have been played, by both sides together.
    pub fn plies(&self) -> usize {
        self.turns.len()
    }

    pub fn side_to_move(&self) -> Side {
        self.position().side_to_move()
    }

    /// How often the present position has stood on the board, this time included.
    pub fn occurrences(&self) -> u8 {
        self.occurrences_of(self.position())
    }

    /// How often any position has.
    pub fn occurrences_of(&self, position: &Position) -> u8 {
        self.occurrences.get(&position.hash()).copied().unwrap_or(0)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        // A position with another ending would have ended the game at its first occurrence.
        if self.occurrences() >= REPETITION_LIMIT {
            Some(Outcome::of_repetition(self.variant()))
        } else {
            self.position().outcome()
        }
    }

    /// The moves now open; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    /// The moves that would end the game by repetition.
    pub fn repeating_moves(&self) -> Vec<Move> {
        let has_repeated = self.occurrences.len() < self.positions.len();
        let is_last = |next: Position| self.occurrences_of(&next) + 1 == REPETITION_LIMIT;
        let mut moves = if has_repeated { self.legal_moves() } else { Vec::new() };
        moves.retain(|&mv| self.position().after(mv).is_ok_and(|(next, _)| is_last(next)));
        moves
    }

    /// Plays a move and reports what it did. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<&Turn, Refusal> {
        if self.occurrences() >= REPETITION_LIMIT {
            return Err(Refusal::GameOver);
        }
        let (next, turn) = self.position().after(mv)?;
        *self.occurrences.entry(next.hash()).or_default() += 1;
        self.positions.push(next);
        self.turns.push(turn);
        Ok(&self.turns[self.plies() - 1])
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        let hash = self.positions.pop()?.hash();
        match self.occurrences[&hash] {
            1 => self.occurrences.remove(&hash),
            count => self.occurrences.insert(hash, count - 1),
        };
        Some(turn)
    }

    /// Takes back moves until at most `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        while self.plies() > plies {
            self.undo();
        }
    }
}
