//! What the app wants of the engine at any moment, and what it does with the answer.

use rand::Rng;

use super::App;
use crate::{
    Review, Status, narration,
    review::Outlook,
    scene::Scene,
    worker::{Answer, Job, Purpose},
};

impl App {
    pub(super) fn keep_thinking(&mut self) {
        // Twice, because an answer is good only for the job that is still wanted after the event.
        self.pursue_wanted_job();
        if let Some((purpose, answer)) = self.supervisor.take_answer(self.now) {
            self.use_answer(purpose, answer);
        }
        self.pursue_wanted_job();
    }

    fn pursue_wanted_job(&mut self) {
        let game = self.scene.own_game().unwrap_or(self.play.game());
        let job = self.wanted_purpose().map(|(purpose, ply)| Job { purpose, game, ply });
        self.effects.extend(self.supervisor.pursue(job, self.random.next_u32(), self.now));
    }

    /// Whether the player is waiting for a worker that has failed for good.
    pub(super) fn waits_in_vain(&self) -> bool {
        self.supervisor.failure().is_some()
            && self.wanted_purpose().is_some_and(|(purpose, _)| purpose != Purpose::WarmUp)
    }

    fn wanted_purpose(&self) -> Option<(Purpose, usize)> {
        let game = self.game();
        let purpose = match &self.scene {
            Scene::Play => self.purpose_in_play()?,
            Scene::Review => {
                return Some((Purpose::Review, self.review.as_ref().and_then(Review::next_ply)?));
            }
            Scene::Explore(exploration)
                if exploration.assessment.is_none() && game.outcome().is_none() =>
            {
                Purpose::Explore
            }
            Scene::Retry(retry) if retry.awaits_engine() => Purpose::CheckRetry,
            _ => return None,
        };
        Some((purpose, game.plies()))
    }

    fn purpose_in_play(&self) -> Option<Purpose> {
        let play = &self.play;
        if self.moment.wants_hint {
            return Some(Purpose::Hint);
        }
        let computer = play.saved.computer.filter(|_| !play.is_over())?;
        if play.is_computers_turn() && self.moment.defers_until.is_none() {
            return Some(Purpose::Reply(computer.level));
        }
        let is_cold = !self.supervisor.is_ready_for(play.saved.game);
        (is_cold && self.warm_up_at.is_none()).then_some(Purpose::WarmUp)
    }

    fn use_answer(&mut self, purpose: Purpose, answer: Answer) {
        match (answer, &mut self.scene) {
            (Answer::Move(mv), Scene::Play) => self.play_move(mv, false),
            (Answer::Assessment(assessment), Scene::Play) if purpose == Purpose::Hint => {
                let advice = narration::recommendation(self.game(), assessment.best);
                self.moment.wants_hint = false;
                self.moment.suggestion = Some(assessment.best);
                self.moment.remark = Some(Status::new("Hint:", format!("try {advice}")));
            }
            (Answer::Assessment(assessment), Scene::Review) => {
                if let Some(review) = &mut self.review {
                    review.add(self.play.game(), assessment);
                }
            }
            (Answer::Assessment(assessment), Scene::Explore(exploration)) => {
                exploration.assessment = Some(assessment)
            }
            (Answer::Assessment(assessment), Scene::Retry(retry)) => {
                retry.judge(Outlook::assessed(retry.game.position(), assessment));
            }
            _ => {}
        }
    }
}
