//! Trying other moves, for both sides, with the engine's view alongside.

use longhouse_rules::{Game, Move};

use crate::{
    Status,
    narration::{self, Narrator},
    worker::Assessment,
};

pub(crate) struct Exploration {
    pub game: Game,
    /// Of the present position, once the engine has answered.
    pub assessment: Option<Assessment>,
    pub is_from_review: bool,
}

impl Exploration {
    pub fn play(&mut self, mv: Move) {
        self.assessment = None;
        self.game.play(mv).expect("the move was checked");
    }

    pub fn undo(&mut self) {
        self.assessment = None;
        self.game.undo();
    }

    pub fn status(&self) -> Status {
        let game = &self.game;
        let narrator = Narrator { family: game.variant().family(), listener: None };
        if let Some(outcome) = game.outcome() {
            return narrator.ending(outcome.into(), game.position(), game.turns().last());
        }
        let mover = game.side_to_move();
        let detail = self.assessment.map_or("The engine is looking…".to_owned(), |assessment| {
            let outlook = match assessment.forced {
                Some(plies) => {
                    let winner = narration::capitalised(&narrator.side(if plies > 0 {
                        mover
                    } else {
                        !mover
                    }));
                    let moves = narration::counted(
                        plies.unsigned_abs().div_ceil(2).into(),
                        "move",
                        "moves",
                    );
                    format!("{winner} can force a win in {moves}.")
                }
                None => narrator.chances(mover, assessment.chance),
            };
            format!("{outlook} Best is {}", narration::recommendation(game, assessment.best))
        });
        Status::new(narrator.whose_turn(mover), detail)
    }
}
