//! Moving, undoing, resigning and looking back.

use longhouse_rules::Move;

use super::{App, Moment};
use crate::{Effect, Millis, Sound, Status, scene::Scene};

/// Reading thousands of stored games would take frames from a move in motion.
const READING_PAUSE: Millis = 1_000;

impl App {
    /// Makes a move that is legal in the position shown.
    pub(super) fn make_move(&mut self, mv: Move, dragged: bool) {
        let plies = self.ply();
        match &mut self.scene {
            Scene::Play => return self.play_move(mv, dragged),
            Scene::Review => {
                self.explore();
                return self.make_move(mv, dragged);
            }
            Scene::Explore(exploration) => exploration.play(mv),
            Scene::Retry(retry) => retry.play(mv),
            Scene::Lesson(run) => match run.play(mv, self.now) {
                Ok(()) => self.note_progress(),
                Err(why) => return self.object(Status::warning("Not quite.", why)),
            },
        }
        self.moment = Moment::default();
        if self.ply() > plies {
            self.show_last_turn(dragged);
        }
    }

    /// A move in the open game, by the player or the computer.
    pub(super) fn play_move(&mut self, mv: Move, dragged: bool) {
        if self.play.play(mv, self.now).is_err() {
            return;
        }
        // The computer's reply does not snatch the board from someone who is looking back.
        let earlier = self.moment.earlier.filter(|_| !self.play.is_over());
        self.game_changed();
        match earlier {
            Some(_) => self.moment.earlier = earlier,
            None => self.show_last_turn(dragged),
        }
        self.mark_ending();
    }

    pub(super) fn undo(&mut self) {
        if let Scene::Explore(exploration) = &mut self.scene {
            exploration.undo();
            self.moment = Moment::default();
        } else {
            self.play.undo(self.now);
            self.game_changed();
        }
    }

    pub(super) fn resign(&mut self) {
        self.play.resign(self.now);
        self.game_changed();
        self.mark_ending();
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.show_ply(self.game().plies());
        self.moment.wants_hint = true;
        self.mark_helped();
    }

    pub(super) fn mark_helped(&mut self) {
        if !self.play.is_over() && !self.play.saved.helped {
            self.play.saved.helped = true;
            self.save();
        }
    }

    pub(super) fn show_ply(&mut self, ply: usize) {
        if self.scene.own_game().is_some() {
            return;
        }
        let is_next = ply.checked_sub(1) == Some(self.ply()) && ply <= self.game().plies();
        let earlier = Some(ply).filter(|&ply| ply < self.game().plies());
        self.moment =
            Moment { earlier, defers_until: self.moment.defers_until, ..Moment::default() };
        if is_next {
            self.show_last_turn(false);
        }
    }

    pub(super) fn game_changed(&mut self) {
        self.review = None;
        self.moment = Moment::default();
        self.save();
    }

    /// Animates and sounds the turn that led to the position shown.
    pub(super) fn show_last_turn(&mut self, dragged: bool) {
        let Some(turn) = self.last_turn().cloned() else { return };
        self.effects.push(Effect::Sound(if turn.captures.is_empty() {
            Sound::Move
        } else {
            Sound::Capture
        }));
        self.effects.push(Effect::Animate { turn, dragged });
        self.reads_from = self.now + READING_PAUSE;
    }

    fn mark_ending(&mut self) {
        let Some(ending) = self.play.saved.ending else { return };
        let computer = self.play.saved.computer.map(|computer| computer.side);
        let is_lost = computer.is_some() && ending.winner == computer;
        self.effects.push(Effect::Sound(if is_lost { Sound::Defeat } else { Sound::Victory }));
        self.effects.push(Effect::ProtectStore);
    }
}
