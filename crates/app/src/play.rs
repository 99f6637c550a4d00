//! The open game: the rules' [`Game`] and its stored form, kept in step.

use longhouse_rules::{Family, Game, Move, Refusal, Side};

use crate::{
    Choices, GameId, Link, Millis, Opponent, SavedGame, link,
    saved::{Ending, Origin, Score},
};

pub(crate) struct Play {
    game: Game,
    pub saved: SavedGame,
}

impl Play {
    pub fn new(id: GameId, game: Game, computer: Option<Opponent>, origin: Origin) -> Self {
        Self { saved: SavedGame::new(id, &game, computer, origin), game }
    }

    /// The player attacks, so that the board is ready before the computer has been downloaded.
    pub fn first_visit(id: GameId) -> Self {
        let choices = Choices { side: Side::ATTACKERS, ..Choices::easiest(Family::Tafl) };
        Self::new(id, Game::new(choices.game), choices.opponent(), Origin::Here)
    }

    pub fn resume(saved: SavedGame) -> Option<Self> {
        Some(Self { game: saved.replay()?, saved })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.saved.ending.is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.saved.player() == Some(!self.game.side_to_move())
    }

    pub fn play(&mut self, mv: Move, now: Millis) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.game.play(mv)?;
        self.record(self.game.outcome().map(Ending::from), now);
        Ok(())
    }

    /// Whether a link is this game, perhaps with more moves.
    pub fn leads_to(&self, link: &Link) -> bool {
        begins_with(&link.game, &self.game)
            && (!self.is_over()
                || (link.game.plies(), link.ending()) == (self.game.plies(), self.saved.ending))
    }

    /// Whether a link shows this game as it once was.
    pub fn has_passed(&self, link: &Link) -> bool {
        begins_with(&self.game, &link.game) && link.ending().is_none()
    }

    /// Takes over what a link [adds](Self::leads_to), and tells whether that is a move.
    pub fn extend_to(&mut self, link: Link, now: Millis) -> bool {
        let (has_moved, ending) = (link.game.plies() > self.game.plies(), link.ending());
        if self.saved.origin == Origin::Here && (has_moved || ending != self.saved.ending) {
            self.saved.origin = Origin::Link;
        }
        self.game = link.game;
        // A game that arrived finished does not come to count by arriving again.
        if !self.is_over() {
            self.record(ending, now);
        }
        has_moved
    }

    pub fn resign(&mut self, now: Millis) {
        let loser = self.saved.player().unwrap_or(self.game.side_to_move());
        self.record(Some(Ending::resignation(loser)), now);
    }

    /// How many plies an undo would leave, if there is anything to undo.
    pub fn undo_point(&self) -> Option<usize> {
        if self.saved.ending.and_then(Ending::resigner).is_some() {
            return Some(self.game.plies());
        }
        let player = self.saved.player();
        self.game
            .turns()
            .iter()
            .rposition(|turn| player.is_none_or(|side| side == turn.piece.side()))
    }

    pub fn undo(&mut self, now: Millis) {
        let Some(plies) = self.undo_point() else { return };
        self.game.truncate(plies);
        self.saved.comments.retain(|&(after, _)| after <= plies);
        self.saved.helped = true;
        self.record(None, now);
    }

    fn record(&mut self, ending: Option<Ending>, now: Millis) {
        self.saved.moves = Some(link::written(self.game.moves(), ' '));
        self.saved.ending = ending;
        if let Some(Ending { winner, .. }) = ending
            && self.saved.counts()
            && self.saved.score.is_none()
        {
            self.saved.score = Some(self.score(winner, now));
        }
    }

    fn score(&self, winner: Option<Side>, now: Millis) -> Score {
        let side = self.saved.player().unwrap_or(Side::First);
        let own_turns = || self.game.turns().iter().filter(|turn| turn.piece.side() == side);
        let count = |side| self.game.position().count(side).cast_signed();
        Score {
            at: now,
            winner,
            helped: self.saved.helped,
            moves: own_turns().count() as u32,
            margin: count(side) - count(!side),
            most_taken: own_turns().map(|turn| turn.captures.len() as u32).max().unwrap_or(0),
        }
    }
}

fn begins_with(game: &Game, opening: &Game) -> bool {
    game.start() == opening.start() && game.turns().starts_with(opening.turns())
}
