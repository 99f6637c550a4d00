//! The engine goes through the open game, while the player steps through what it has found.

use longhouse_rules::{Game, Move};

use super::{
    analysis::AnalysisScene,
    bookmark::Bookmark,
    contract::{Context, Scene},
    cursor::Cursor,
    lines::MistakeShown,
    retry::RetryScene,
    reviewer::Reviewer,
};
use crate::{
    game::{clock::Millis, game_text::rewound},
    interface::{
        event::{Command, Gesture},
        view::{Availability, ReviewView, SceneView, Stage, Status, Tint},
    },
    profile::{Profile, play::Play},
    study::review::Mistake,
    wording,
    worker::{Answer, supervisor::Job},
};

pub(crate) struct ReviewScene {
    reviewer: Reviewer,
    is_cancelled: bool,
    /// It stands after the chosen move.
    cursor: Cursor,
    /// That move's mistake. One found later does not change the board until it is chosen again.
    shown: Option<MistakeShown>,
}

impl ReviewScene {
    /// With the move that ends at `ply` chosen.
    pub fn new(profile: &Profile, ply: usize) -> Self {
        let cursor = Cursor::at(ply, profile.play().game());
        Self { reviewer: Reviewer::resume(profile), is_cancelled: false, cursor, shown: None }
    }

    fn is_under_way(&self) -> bool {
        !self.is_cancelled && !self.reviewer.review().is_complete()
    }

    fn choose(&mut self, ply: usize, game: &Game) {
        self.cursor = Cursor::at(ply, game);
        let mistake =
            self.reviewer.review().mistakes().iter().find(|mistake| mistake.ply + 1 == ply);
        self.shown = mistake.map(|mistake| MistakeShown::new(game, mistake.clone()));
    }

    /// The one that a button goes to: the player's own, unless he made none. At the end of the
    /// game, where a review opens, the next is the first.
    fn neighbouring_mistake(&self, command: Command, play: &Play) -> Option<Mistake> {
        let mut mistakes = self.reviewer.own_mistakes(play);
        if mistakes.is_empty() {
            mistakes = self.reviewer.review().mistakes().to_vec();
        }
        let is_at_end = self.is_summary();
        let chosen = self.cursor.ply(play.game());
        match command {
            Command::NextMistake => mistakes.into_iter().find(|it| is_at_end || it.ply >= chosen),
            _ => mistakes.into_iter().rfind(|it| is_at_end || it.ply + 1 < chosen),
        }
    }

    fn board(&self, play: &Play) -> Game {
        let (game, shown) = (play.game(), self.own_game().cloned());
        shown.unwrap_or_else(|| rewound(game, self.cursor.ply(game)))
    }

    /// Where play or analysis goes on from: the board, with a mistake that is shown taken back.
    fn point_of_departure(&self, play: &Play) -> Game {
        match self.shown.as_ref().filter(|shown| !shown.is_in_line()) {
            Some(shown) => rewound(play.game(), shown.mistake.ply),
            None => self.board(play),
        }
    }

    fn is_summary(&self) -> bool {
        self.shown.is_none() && self.cursor.earlier().is_none()
    }

    fn step(&mut self, command: Command, game: &Game) {
        match (command, self.shown.as_mut().filter(|shown| shown.is_in_line())) {
            (Command::NextMove, Some(line)) => line.step_forward(),
            (Command::PreviousMove, Some(line)) => line.step_back(),
            // Past a last move that was a mistake lies the summary.
            (Command::NextMove | Command::Last, _) if self.cursor.earlier().is_none() => {
                self.shown = None;
            }
            (Command::Last, _) => (self.cursor, self.shown) = (Cursor::default(), None),
            _ => {
                self.cursor.step(command, game);
                self.choose(self.cursor.ply(game), game);
            }
        }
    }

    fn status(&self, play: &Play) -> Status {
        let review = self.reviewer.review();
        match self.cursor.earlier() {
            Some(ply @ 1..) => wording::review::reviewed_move(play, review, ply),
            _ if self.is_under_way() => wording::review::under_way(),
            _ => wording::review::summary(play, review, &self.reviewer.own_mistakes(play)),
        }
    }
}

impl Scene for ReviewScene {
    fn bookmark(&self) -> Bookmark {
        Bookmark::Review(self.shown.as_ref().map(|it| it.mistake.ply + 1).or(self.cursor.earlier()))
    }

    fn is_about_open_game(&self) -> bool {
        true
    }

    fn own_game(&self) -> Option<&Game> {
        self.shown.as_ref().map(MistakeShown::game)
    }

    fn game_to_share(&self) -> Option<&Game> {
        None
    }

    fn earlier_ply(&self) -> Option<usize> {
        self.cursor.earlier().filter(|_| self.shown.is_none())
    }

    fn is_movable(&self, play: &Play) -> bool {
        self.earlier_ply().is_some() || self.own_game().unwrap_or(play.game()).outcome().is_none()
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        if !self.shown.as_mut().is_some_and(|shown| shown.follow_move(mv)) {
            let mut analysis = AnalysisScene::of_open_game(&self.board(cx.play()), cx.profile);
            analysis.make_move(mv, cx);
            self.reviewer.keep(cx.profile);
            cx.enter(analysis);
        }
    }

    fn show_ply(&mut self, ply: usize, play: &Play) {
        self.choose(ply, play.game());
    }

    fn leave(&mut self, cx: &mut Context<'_>) -> Option<usize> {
        self.reviewer.keep(cx.profile);
        None
    }

    fn resume(&mut self, ply: Option<usize>, profile: &Profile) {
        let Some(ply) = ply else { return };
        self.reviewer = Reviewer::resume(profile);
        // The position before a mistake is where that mistake is shown.
        let is_at_mistake =
            self.reviewer.review().mistakes().iter().any(|mistake| mistake.ply == ply);
        self.choose(ply + usize::from(is_at_mistake), profile.play().game());
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context<'_>) {
        if let (Gesture::FollowLine(line), Some(shown)) = (gesture, &mut self.shown) {
            shown.play_out(line > 0, cx.now);
        }
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        match (command, &self.shown) {
            (Command::CancelReview, _) => Availability::shown_if(self.is_under_way()),
            (Command::ResumeReview, _) => Availability::shown_if(self.is_cancelled),
            (Command::PreviousMistake | Command::NextMistake, _) => {
                Availability::enabled_if(self.neighbouring_mistake(command, play).is_some())
            }
            (Command::TryAgain, _) => {
                Availability::enabled_if(!self.reviewer.own_mistakes(play).is_empty())
            }
            (Command::PlayOn, _) => {
                let is_at_mistake = self.shown.as_ref().is_some_and(|shown| !shown.is_in_line());
                Availability::enabled_if(is_at_mistake || self.is_movable(play))
            }
            (Command::NextMove, Some(shown)) => {
                Availability::enabled_if(!shown.is_in_line() || shown.next_move().is_some())
            }
            (Command::Last, Some(_)) | (Command::Analyse, _) => Availability::Enabled,
            _ => self.cursor.availability(command, play.game()),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        self.reviewer.keep(cx.profile);
        match command {
            Command::CancelReview => self.is_cancelled = true,
            Command::ResumeReview => self.is_cancelled = false,
            Command::PreviousMistake | Command::NextMistake => {
                let mistake = self.neighbouring_mistake(command, cx.play());
                mistake.into_iter().for_each(|mistake| self.show_ply(mistake.ply + 1, cx.play()));
            }
            Command::TryAgain => {
                let from = self.shown.as_ref().map(|it| it.mistake.ply).or(self.cursor.earlier());
                self.is_cancelled = false;
                cx.enter(RetryScene::new(cx.profile, from.unwrap_or(0)));
            }
            Command::PlayOn => cx.profile.play_on(self.point_of_departure(cx.play())),
            Command::Analyse => {
                let line = self.point_of_departure(cx.play());
                let analysis = AnalysisScene::of_open_game(&line, cx.profile);
                cx.enter(analysis);
            }
            _ => self.step(command, cx.play().game()),
        }
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        self.reviewer.job(play).filter(|_| !self.is_cancelled)
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        self.reviewer.receive(answer, cx.profile);
    }

    fn next_wake(&self) -> Option<Millis> {
        self.shown.as_ref()?.next_wake()
    }

    fn wake(&mut self, now: Millis) {
        self.shown.iter_mut().for_each(|shown| shown.wake(now));
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a> {
        let play = profile.play();
        let own = self.reviewer.own_mistakes(play);
        let place =
            self.shown.as_ref().and_then(|it| own.iter().position(|own| *own == it.mistake));
        let count = self.reviewer.review().is_complete().then_some(own.len());
        stage.heading = wording::review::heading(play.game().variant(), place, count);
        // The better line leaves the game before the mistake, and has the chances of that position.
        let is_taken_back = self.shown.as_ref().is_some_and(|shown| shown.is_on_better_line);
        let chosen_ply = self.cursor.ply(play.game()) - usize::from(is_taken_back);
        let review = self.reviewer.review();
        let mut lines = Vec::new();
        match &self.shown {
            Some(shown) => {
                lines = shown.present(stage, place.is_some());
                (stage.game, stage.ply, stage.has_coordinates) = (play.game(), chosen_ply, true);
            }
            None => {
                let is_good = review.good_moves().iter().any(|ply| ply + 1 == chosen_ply);
                stage.board.verdict = is_good.then_some(Tint::Good);
                stage.status = self.status(play);
            }
        }
        SceneView::Review(ReviewView {
            review,
            chosen_ply,
            own_side: play.seats().own_side(),
            lines,
            is_summary: self.is_summary(),
            accuracy: wording::summary::accuracy(play, review),
            moments: wording::summary::key_moments(play, review),
            clocks: play.saved().clocks.as_ref(),
        })
    }
}
