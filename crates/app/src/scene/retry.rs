//! Playing a mistake over again.

use longhouse_rules::{Game, Move};

use super::rewound;
use crate::{
    Fault, Status,
    narration::{self, Narrator},
    review::Outlook,
};

pub(crate) struct Retry {
    pub game: Game,
    pub fault: Fault,
    pub played: Move,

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
    pub fn new(game: &Game, fault: Fault) -> Self {
        Self {
            game: rewound(game, fault.ply),
            fault,
            played: game.turns()[fault.ply].mv,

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
            Some(outcome) => self.judge(Outlook::decided(outcome)),
            None => self.stage = Stage::Checking,
        }
    }

    /// Accepts the try or takes it back, by where it leads.
    pub fn judge(&mut self, after: Outlook) {
        if after.keeps_up_with(self.fault.before, self.fault.side) {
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
