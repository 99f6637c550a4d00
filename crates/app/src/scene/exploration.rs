//! Trying other moves, for both sides, with the engine's view alongside.

use longhouse_rules::{Game, Move};

use super::interface::{Context, Route, Scene};
use crate::{
    event::Command,
    play::{Play, Undone},
    profile::Profile,
    supervisor::{Job, Search},
    view::{Activity, Availability, View},
    wording,
    worker::{Answer, Assessment},
};

const EACH_POSITION: Search = Search::Assess { millis: 300 };

pub(super) struct ExplorationScene {
    game: Game,
    /// Of the present position, once the engine has answered.
    assessment: Option<Assessment>,
    undone: Option<Undone>,
}

impl ExplorationScene {
    /// In an unfinished game it counts as help.
    pub fn new(game: Game, profile: &mut Profile) -> Self {
        profile.mark_helped();
        Self { game, assessment: None, undone: None }
    }
}

impl Scene for ExplorationScene {
    fn activity(&self) -> Activity {
        Activity::Explore
    }

    fn own_game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn is_independent(&self) -> bool {
        true
    }

    fn is_movable(&self, _: &Play) -> bool {
        self.game.outcome().is_none()
    }

    fn make_move(&mut self, mv: Move, _: &mut Context<'_>) {
        self.game.play(mv).expect("the move was checked");
        (self.assessment, self.undone) = (None, None);
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        match command {
            Command::Undo => Availability::enabled_if(self.game.plies() > 0),
            Command::PlayOn => Availability::enabled_if(self.is_movable(play)),
            _ => Availability::shown_if(command == Command::Leave),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        match command {
            Command::Undo => {
                let moves = Vec::from_iter(self.game.undo().map(|turn| turn.mv));
                (self.assessment, self.undone) = (None, Some(Undone { moves, made_copy: false }));
            }
            Command::PlayOn => cx.profile.play_on(self.game.clone()),
            Command::Leave => {
                let moves = self.game.moves().zip(cx.play().game().moves());
                let shared = moves.take_while(|(tried, played)| tried == played).count();
                cx.go(Route::LeaveAt(shared));
            }
            _ => {}
        }
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        let is_wanted = self.assessment.is_none() && self.is_movable(play);
        is_wanted.then(|| Job::new(EACH_POSITION, &self.game))
    }

    fn receive(&mut self, answer: Answer, _: &mut Context<'_>) {
        if let Answer::Assessment(assessment) = answer {
            self.assessment = Some(assessment);
        }
    }

    fn present<'a>(&'a self, view: &mut View<'a>, _: &'a Profile) {
        view.title = wording::review::EXPLORATION_TITLE.to_owned();
        view.status =
            wording::review::exploration(&self.game, self.assessment, self.undone.as_ref());
        view.board.suggestion = self.assessment.map(|assessment| assessment.best);
    }
}
