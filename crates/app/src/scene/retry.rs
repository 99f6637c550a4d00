//! Playing a review's mistakes over again, one after another, while the review finds the rest.

use longhouse_engine::Line;
use longhouse_rules::{Game, Move};

use super::{
    analysis::AnalysisScene,
    interface::{Context, Route, Scene},
    lines::tint_of,
    reviewer::Reviewer,
};
use crate::{
    game::game_text::rewound,
    interface::{
        event::Command,
        view::{Activity, Arrow, Availability, View},
    },
    profile::{Profile, play::Play},
    study::review::{self, Fault},
    wording,
    worker::{Answer, Task, supervisor::Job},
};

pub(super) struct RetryScene {
    reviewer: Reviewer,
    fault: Fault,
    /// The plies of the faults that have been set, this one included.
    visited: Vec<usize>,
    game: Game,
    stage: Stage,
}

enum Stage {
    Trying,
    Revealed,
    Checking(Move),
    Failed(Line),
    Solved(Move),
    /// For the review to find another.
    Waiting,
}

impl RetryScene {
    /// Starts with the player's first fault from a ply on. He must have made one somewhere.
    pub fn new(profile: &Profile, from: usize) -> Self {
        let reviewer = Reviewer::resume(profile);
        let faults = reviewer.own_faults(profile.play());
        let fault = faults.iter().find(|fault| fault.ply >= from).unwrap_or(&faults[0]).clone();
        let game = rewound(profile.play().game(), fault.ply);
        Self { reviewer, visited: vec![fault.ply], fault, game, stage: Stage::Trying }
    }

    /// Accepts the try that is on the board, or takes it back.
    fn settle(&mut self, tried: Move, line: Line, cx: &mut Context<'_>) {
        let before = &self.game.positions()[self.fault.ply];
        if tried != self.fault.mv() && review::is_near_best(before, &line, &self.fault.best) {
            self.stage = Stage::Solved(tried);
        } else {
            self.game.undo();
            cx.refuse(wording::review::retry_failed(&self.game, &line, &self.fault));
            self.stage = Stage::Failed(line);
        }
    }

    /// Goes on to the later faults, and then round to the earlier ones.
    fn advance(&mut self, cx: &mut Context<'_>) {
        let mut left = self.reviewer.own_faults(cx.play());
        left.retain(|fault| !self.visited.contains(&fault.ply));
        match left.iter().find(|fault| fault.ply > self.fault.ply).or(left.first()) {
            Some(fault) => {
                self.visited.push(fault.ply);
                self.game = rewound(cx.play().game(), fault.ply);
                (self.fault, self.stage) = (fault.clone(), Stage::Trying);
            }
            None if self.reviewer.review().is_complete() => {
                cx.say(wording::review::last_retry());
                self.run(Command::Leave, cx);
            }
            None => self.stage = Stage::Waiting,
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
        let ending = self.game.outcome().map(|it| Line::of_ending(it, self.game.side_to_move()));
        match ending {
            _ if mv == self.fault.better => self.settle(mv, self.fault.best.clone(), cx),
            _ if mv == self.fault.mv() => self.settle(mv, self.fault.played.clone(), cx),
            Some(ending) => self.settle(mv, ending.preceded_by(mv), cx),
            None => self.stage = Stage::Checking(mv),
        }
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        match command {
            Command::Reveal => Availability::enabled_if(self.is_movable(play)),
            Command::PlayOn => Availability::enabled_if(self.game.outcome().is_none()),
            Command::Next => Availability::enabled_if(!matches!(self.stage, Stage::Waiting)),
            _ => Availability::shown_if(matches!(command, Command::Explore | Command::Leave)),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        self.reviewer.keep(cx.profile);
        match command {
            Command::Reveal => self.stage = Stage::Revealed,
            Command::PlayOn => cx.profile.play_on(self.game.clone()),
            Command::Explore => {
                let analysis = AnalysisScene::of_open_game(&self.game, cx.profile);
                cx.enter(analysis);
            }
            Command::Next => self.advance(cx),
            Command::Leave => cx.go(Route::LeaveAt(self.fault.ply)),
            _ => {}
        }
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        let nodes = review::nodes(self.game.variant());
        match self.stage {
            Stage::Checking(_) => Some(Job::new(Task::Study { nodes: 2 * nodes }, &self.game)),
            _ => self.reviewer.job(play),
        }
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        match (&self.stage, answer) {
            (&Stage::Checking(tried), Answer::Line(line)) => {
                self.settle(tried, line.preceded_by(tried), cx);
            }
            (Stage::Waiting, answer) => {
                self.reviewer.receive(answer, cx.profile);
                self.advance(cx);
            }
            (_, answer) => self.reviewer.receive(answer, cx.profile),
        }
    }

    fn present<'a>(&'a self, view: &mut View<'a>, profile: &'a Profile) {
        let (fault, faults) = (&self.fault, self.reviewer.own_faults(profile.play()));
        let count = self.reviewer.review().is_complete().then_some(faults.len());
        view.title = wording::review::retry_title(self.visited.len(), count);
        if view.board.is_movable {
            view.board.arrows.push(Arrow::of(fault.mv(), tint_of(fault)));
        }
        view.board.suggestion = matches!(self.stage, Stage::Revealed).then_some(fault.better);
        view.status = match self.stage {
            Stage::Trying => wording::review::retry_task(&self.game, fault),
            Stage::Revealed => wording::review::retry_answer(&self.game, fault),
            Stage::Checking(_) => wording::review::retry_checking(),
            Stage::Failed(ref line) => wording::review::retry_failed(&self.game, line, fault),
            Stage::Solved(tried) => {
                wording::review::retry_solved(&rewound(&self.game, fault.ply), tried, fault)
            }
            Stage::Waiting => wording::review::retry_waiting(),
        };
    }
}
