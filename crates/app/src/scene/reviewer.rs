//! Keeps the open game's review going, in whichever scene the player waits for it.

use crate::{
    profile::{Profile, play::Play},
    study::review::{Mistake, Review},
    worker::{Answer, Task, supervisor::Job},
};

pub(super) struct Reviewer(Review);

impl Reviewer {
    /// Goes on from what was last [kept](Self::keep), if that was of this game, or else from the store.
    pub fn resume(profile: &Profile) -> Self {
        let game = profile.play().game();
        Self(match &profile.last_review {
            Some((reviewed, review)) if reviewed == game => review.clone(),
            _ => profile.library.review_of(game).unwrap_or_else(|| Review::new(game)),
        })
    }

    pub fn keep(&self, profile: &mut Profile) {
        if profile.last_review.as_ref().is_none_or(|(_, kept)| kept.mistakes() != self.0.mistakes())
        {
            profile.note_mistakes(&self.own_mistakes(profile.play()));
        }
        profile.last_review = Some((profile.play().game().clone(), self.0.clone()));
    }

    pub fn review(&self) -> &Review {
        &self.0
    }

    /// The findings against the player, or against either of two.
    pub fn own_mistakes(&self, play: &Play) -> Vec<Mistake> {
        let mistakes = self.0.mistakes().iter();
        mistakes.filter(|mistake| play.seats().is_played_here(mistake.side)).cloned().collect()
    }

    pub fn job<'a>(&self, play: &'a Play) -> Option<Job<'a>> {
        let (ply, question) = self.0.wanted(play.game())?;
        Some(Job { task: Task::Review(question), game: play.game(), ply })
    }

    pub fn receive(&mut self, answer: Answer, profile: &mut Profile) {
        if let Answer::Review(response) = answer {
            self.0.add(profile.play().game(), response);
        }
        if self.0.is_complete() {
            profile.keep_review(&self.0);
            profile.note_causes(&self.own_mistakes(profile.play()));
            self.keep(profile);
        }
    }
}
