//! The engine goes through the open game, while the player steps through what it has found.

use longhouse_rules::{Game, Move};

use super::{
    cursor::Cursor,
    exploration::ExplorationScene,
    interface::{Context, Route, Scene, rewound},
    retry::RetryScene,
};
use crate::{
    event::Command,
    play::Play,
    profile::Profile,
    review::{Fault, Review},
    supervisor::{Job, Search},
    view::{Activity, Availability, Status, View},
    wording,
    worker::Answer,
};

const EACH_POSITION: Search = Search::Assess { millis: 80 };

pub(super) struct ReviewScene {
    review: Review,
    is_cancelled: bool,
    cursor: Cursor,
}

impl ReviewScene {
    pub fn new(profile: &Profile, cursor: Cursor) -> Self {
        let game = profile.play().game();
        let review = match &profile.last_review {
            Some((reviewed, review)) if reviewed == game => review.clone(),
            _ => Review::new(game),
        };
        Self { review, is_cancelled: false, cursor }
    }

    fn next_ply(&self) -> Option<usize> {
        self.review.next_ply().filter(|_| !self.is_cancelled)
    }

    /// The findings against the player, or against either of two.
    fn own_faults(&self, play: &Play) -> Vec<Fault> {
        let faults = self.review.faults().iter().copied();
        faults.filter(|fault| play.seats().is_played_here(fault.side)).collect()
    }

    /// The finding on the move that led to the position shown.
    fn fault_shown(&self, game: &Game) -> Option<&Fault> {
        self.review.faults().iter().find(|fault| fault.ply + 1 == self.cursor.ply(game))
    }

    fn keep_findings(&self, cx: &mut Context<'_>) {
        cx.profile.last_review = Some((cx.play().game().clone(), self.review.clone()));
    }

    fn explore(&self, cx: &mut Context<'_>) -> ExplorationScene {
        let game = cx.play().game();
        ExplorationScene::new(rewound(game, self.cursor.ply(game)), cx.profile)
    }

    fn status(&self, play: &Play) -> Status {
        let game = play.game();
        match (self.fault_shown(game), self.cursor.earlier()) {
            (Some(fault), _) => {
                wording::review::fault(&rewound(game, fault.ply), game.turns()[fault.ply].mv, fault)
            }
            (None, Some(ply @ 1..)) => wording::review::reviewed_move(play, &self.review, ply),
            _ if self.next_ply().is_some() => wording::review::under_way(),
            _ => wording::review::summary(play, &self.review, &self.own_faults(play)),
        }
    }
}

impl Scene for ReviewScene {
    fn activity(&self) -> Activity {
        Activity::Review
    }

    fn earlier_ply(&self) -> Option<usize> {
        self.cursor.earlier()
    }

    fn is_movable(&self, play: &Play) -> bool {
        self.cursor.earlier().is_some() || play.game().outcome().is_none()
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        let mut exploration = self.explore(cx);
        exploration.make_move(mv, cx);
        cx.enter(exploration);
    }

    fn show_ply(&mut self, ply: usize, play: &Play) {
        self.cursor = Cursor::at(ply, play.game());
    }

    fn return_to(&mut self, ply: usize, play: &Play) {
        self.show_ply(ply, play);
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        match command {
            Command::CancelReview => Availability::shown_if(self.next_ply().is_some()),
            Command::ResumeReview => Availability::shown_if(self.is_cancelled),
            Command::TryAgain => Availability::enabled_if(!self.own_faults(play).is_empty()),
            Command::PlayOn => Availability::enabled_if(self.is_movable(play)),
            Command::Explore | Command::Leave => Availability::Enabled,
            _ => self.cursor.availability(command, play.game()),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        let game = cx.play().game();
        match command {
            Command::CancelReview => self.is_cancelled = true,
            Command::ResumeReview => self.is_cancelled = false,
            Command::TryAgain => {
                cx.enter(RetryScene::new(
                    game,
                    self.own_faults(cx.play()),
                    self.review.is_complete(),
                ));
            }
            Command::PlayOn => {
                // From a marked mistake, play goes on from just before it.
                let ply = self.fault_shown(game).map_or(self.cursor.ply(game), |fault| fault.ply);
                cx.profile.play_on(rewound(game, ply));
            }
            Command::Explore => {
                let exploration = self.explore(cx);
                cx.enter(exploration);
            }
            Command::Leave => {
                self.keep_findings(cx);
                cx.go(Route::Leave);
            }
            _ => self.cursor.step(command, game),
        }
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        Some(Job { search: EACH_POSITION, game: play.game(), ply: self.next_ply()? })
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        if let Answer::Assessment(assessment) = answer {
            self.review.add(cx.play().game(), assessment);
        }
        if self.review.is_complete() {
            self.keep_findings(cx);
        }
    }

    fn present<'a>(&'a self, view: &mut View<'a>, profile: &'a Profile) {
        view.title = wording::review::REVIEW_TITLE.to_owned();
        view.status = self.status(profile.play());
        view.board.suggestion = self.fault_shown(view.game).map(|fault| fault.better);
        view.review = Some(&self.review);
    }
}
