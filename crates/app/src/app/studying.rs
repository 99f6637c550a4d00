//! Lessons, reviews, second tries and exploration.

use super::App;
use crate::{
    Effect, Fault, Review, Status, lessons, narration,
    scene::{Exploration, LessonRun, Retry, Scene, rewound},
};

impl App {
    /// Whether the lesson with this id has been played through.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.progress.has_done(lesson)
    }

    pub(super) fn start_lesson(&mut self, id: &str) {
        if let Some(lesson) = lessons::all().iter().find(|lesson| lesson.id == id) {
            self.enter(Scene::Lesson(LessonRun::new(lesson)));
            self.effects.push(Effect::CloseDialogs);
        }
    }

    pub(super) fn note_progress(&mut self) {
        if let Scene::Lesson(run) = &self.scene
            && run.is_last_step()
        {
            self.library.update(&mut self.progress, |progress| progress.add(run.lesson.id));
        }
    }

    pub(super) fn review(&mut self) {
        self.review.get_or_insert_with(|| Review::new(self.play.game()));
        self.return_to(Scene::Review, self.ply());
    }

    pub(super) fn set_review_cancelled(&mut self, is_cancelled: bool) {
        if let Some(review) = &mut self.review {
            review.is_cancelled = is_cancelled;
        }
    }

    /// The review's findings against the player, or against either of two.
    pub(super) fn own_faults(&self) -> impl Iterator<Item = Fault> {
        let player = self.play.saved.player();
        let faults = self.review.iter().flat_map(Review::faults).copied();
        faults.filter(move |fault| player.is_none_or(|side| side == fault.side))
    }

    /// Rewinds to the first of the player's mistakes from this ply on.
    pub(super) fn retry_from(&mut self, ply: usize) {
        let fault = self.own_faults().find(|fault| fault.ply >= ply);
        match fault {
            Some(fault) => self.enter(Scene::Retry(Retry::new(self.play.game(), fault))),
            None => {
                self.leave();
                self.moment.remark = Some(Status::new(
                    "That was the last one.",
                    "You have been through every mistake.",
                ));
            }
        }
    }

    pub(super) fn explore(&mut self) {
        self.mark_helped();
        let game = rewound(self.game(), self.ply());
        let is_from_review = matches!(self.scene, Scene::Review);
        self.enter(Scene::Explore(Exploration { game, assessment: None, is_from_review }));
    }

    pub(super) fn reveal(&mut self) {
        let (answer, words) = match &self.scene {
            // The engine's reason for a move is seldom the lesson's.
            Scene::Lesson(run) => {
                (run.step().solution(), format!("{}.", run.step().solution().label()))
            }
            Scene::Retry(retry) => {
                (retry.fault.better, narration::recommendation(self.game(), retry.fault.better))
            }
            _ => return,
        };
        self.moment.suggestion = Some(answer);
        self.moment.remark = Some(Status::new("Play", words));
    }

    pub(super) fn next(&mut self) {
        match &self.scene {
            Scene::Retry(retry) => self.retry_from(retry.fault.ply + 1),
            Scene::Lesson(run) => match run.next() {
                Some(next) => self.enter(Scene::Lesson(next)),
                None => self.graduate(),
            },
            _ => {}
        }
    }

    fn graduate(&mut self) {
        self.go_and_play(self.family());
        self.moment.remark =
            Some(Status::new("That was the last lesson.", "You are ready for a game."));
    }

    pub(super) fn leave(&mut self) {
        match &self.scene {
            Scene::Retry(retry) => self.return_to(Scene::Review, retry.fault.ply + 1),
            Scene::Explore(exploration) if exploration.is_from_review => {
                let shared = exploration
                    .game
                    .moves()
                    .zip(self.play.game().moves())
                    .take_while(|(a, b)| a == b)
                    .count();
                self.return_to(Scene::Review, shared);
            }
            _ => self.enter(Scene::Play),
        }
    }

    fn return_to(&mut self, scene: Scene, ply: usize) {
        self.enter(scene);
        self.show_ply(ply);
    }
}
