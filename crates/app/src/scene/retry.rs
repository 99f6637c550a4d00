//! Playing a review's mistakes over again, one after another.

use longhouse_rules::{Game, Move};

use super::interface::{Context, Route, Scene, rewound};
use crate::{
    event::Command,
    play::Play,
    profile::Profile,
    review::{Evaluation, Fault},
    supervisor::{Job, Search},
    view::{Activity, Availability, View},
    wording,
    worker::Answer,
};

const CHECK: Search = Search::Assess { millis: 300 };

pub(super) struct RetryScene {
    faults: Vec<Fault>,
    /// Whether the review had finished finding them.
    has_all_faults: bool,
    index: usize,
    game: Game,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Trying,
    Revealed,
    Checking(Move),
    Failed(Move),
    Solved(Move),
}

impl RetryScene {
    /// There must be a fault.
    pub fn new(game: &Game, faults: Vec<Fault>, has_all_faults: bool) -> Self {
        let game = rewound(game, faults[0].ply);
        Self { faults, has_all_faults, index: 0, game, stage: Stage::Trying }
    }

    fn fault(&self) -> Fault {
        self.faults[self.index]
    }

    fn played(&self, play: &Play) -> Move {
        play.game().turns()[self.fault().ply].mv
    }

    fn is_good_enough(&self, after: Evaluation) -> bool {
        after.keeps_up_with(self.fault().before, self.fault().side)
    }

    /// Accepts a try, or takes it back.
    fn settle(&mut self, tried: Move, is_accepted: bool, cx: &mut Context<'_>) {
        if is_accepted {
            self.stage = Stage::Solved(tried);
        } else {
            self.game.undo();
            self.stage = Stage::Failed(tried);
            cx.refuse(wording::review::retry_failed(tried, self.played(cx.play())));
        }
    }
}

impl Scene for RetryScene {
    fn activity(&self) -> Activity {
        Activity::Retry
    }

    fn own_game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn is_movable(&self, _: &Play) -> bool {
        matches!(self.stage, Stage::Trying | Stage::Revealed | Stage::Failed(_))
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        self.game.play(mv).expect("the move was checked");
        match self.game.outcome() {
            _ if mv == self.fault().better => self.settle(mv, true, cx),
            _ if mv == self.played(cx.play()) => self.settle(mv, false, cx),
            Some(outcome) => self.settle(mv, self.is_good_enough(Evaluation::decided(outcome)), cx),
            None => self.stage = Stage::Checking(mv),
        }
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        match command {
            Command::Reveal => Availability::enabled_if(self.is_movable(play)),
            _ => Availability::shown_if(matches!(command, Command::Next | Command::Leave)),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        match command {
            Command::Reveal => self.stage = Stage::Revealed,
            Command::Next if self.index + 1 < self.faults.len() => {
                self.index += 1;
                (self.game, self.stage) =
                    (rewound(cx.play().game(), self.fault().ply), Stage::Trying);
            }
            Command::Next => {
                cx.say(wording::review::last_retry(self.has_all_faults));
                self.run(Command::Leave, cx);
            }
            Command::Leave => cx.go(Route::LeaveAt(self.fault().ply + 1)),
            _ => {}
        }
    }

    fn job<'a>(&'a self, _: &'a Play) -> Option<Job<'a>> {
        matches!(self.stage, Stage::Checking(_)).then(|| Job::new(CHECK, &self.game))
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        if let (Answer::Assessment(assessment), Stage::Checking(tried)) = (answer, self.stage) {
            let after = Evaluation::assessed(self.game.position(), assessment);
            self.settle(tried, self.is_good_enough(after), cx);
        }
    }

    fn present<'a>(&'a self, view: &mut View<'a>, profile: &'a Profile) {
        let (Fault { ply, better, .. }, played) = (self.fault(), self.played(profile.play()));
        view.title = wording::review::retry_title(self.index + 1, self.faults.len());
        view.board.marked = view.board.is_movable.then(|| played.target());
        view.board.suggestion = matches!(self.stage, Stage::Revealed).then_some(better);
        view.status = match self.stage {
            Stage::Trying => wording::review::retry_task(&self.game, played),
            Stage::Revealed => wording::review::retry_answer(&self.game, better),
            Stage::Checking(_) => wording::review::retry_checking(),
            Stage::Failed(tried) => wording::review::retry_failed(tried, played),
            Stage::Solved(tried) => {
                wording::review::retry_solved(&rewound(&self.game, ply), tried, better)
            }
        };
    }
}
