//! Playing a mistake over again.

use longhouse_rules::{Game, Move};

use super::rewound;
use crate::{
    Fault, Review, Status,
    narration::{self, Narrator},
    review::{NEAR_ENOUGH, final_chance},
};

pub(crate) struct Retry {
    pub game: Game,
    pub fault: Fault,
    played: Move,
    /// The mover's winning chances with the best move.
    best_chance: u8,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Trying,
    Failed(Move),
    Checking,
    Solved,
}

impl Retry {
    pub fn new(game: &Game, review: &Review, fault: Fault) -> Self {
        Self {
            game: rewound(game, fault.ply),
            fault,
            played: game.turns()[fault.ply].mv,
            best_chance: review.chance(fault.ply, fault.side).expect("a fault has been assessed"),
            stage: Stage::Trying,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Trying | Stage::Failed(_))
    }

    pub fn awaits_engine(&self) -> bool {
        self.stage == Stage::Checking
    }

    pub fn play(&mut self, mv: Move) {
        self.game.play(mv).expect("the move was checked");
        match self.game.outcome() {
            _ if mv == self.fault.better => self.stage = Stage::Solved,
            _ if mv == self.played => self.take_back(),
            Some(outcome) => self.judge(final_chance(outcome, self.fault.side)),
            None => self.stage = Stage::Checking,
        }
    }

    /// Accepts the try or takes it back, by the chances that it leaves the mover.
    pub fn judge(&mut self, chance: u8) {
        if self.best_chance.saturating_sub(chance) <= NEAR_ENOUGH {
            self.stage = Stage::Solved;
        } else {
            self.take_back();
        }
    }

    fn take_back(&mut self) {
        self.stage = self.game.undo().map_or(Stage::Trying, |turn| Stage::Failed(turn.mv));
    }

    pub fn status(&self) -> Status {
        let side =
            Narrator { family: self.game.variant().family(), listener: None }.side(self.fault.side);
        let (played, better) = (self.played.label(), self.fault.better);
        match self.stage {
            Stage::Trying => Status::new(
                format!("{played} was played."),
                format!("Find a better move for {side}."),
            ),
            Stage::Failed(mv) if mv == self.played => {
                Status::warning("That is the move from the game.", "Try another.")
            }
            Stage::Failed(mv) => Status::warning(
                format!("{} falls short.", mv.label()),
                "There is a clearly better move. Try another.",
            ),
            Stage::Checking => Status::new("Checking your move…", ""),
            Stage::Solved => {
                let best = narration::recommendation(&rewound(&self.game, self.fault.ply), better);
                if self.game.moves().last() == Some(better) {
                    Status::new("The best move!", format!("You found {best}"))
                } else {
                    Status::new("That works too!", format!("The engine would play {best}"))
                }
            }
        }
    }
}
