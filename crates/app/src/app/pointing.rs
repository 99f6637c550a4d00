//! From taps, hovers and drags to a move.

use longhouse_rules::{Family, Move, Refusal, Square};

use super::App;
use crate::{Effect, Sound, Status, narration, scene::Scene};

impl App {
    /// Whether the player may move in the position shown.
    pub(super) fn is_movable(&self) -> bool {
        match &self.scene {
            Scene::Play => {
                self.moment.earlier.is_none()
                    && !self.play.is_over()
                    && !self.play.is_computers_turn()
            }
            Scene::Review | Scene::Explore(_) => {
                self.moment.earlier.is_some() || self.game().outcome().is_none()
            }
            Scene::Retry(retry) => retry.is_open(),
            Scene::Lesson(run) => !run.is_solved,
        }
    }

    /// A click or a touch on a square.
    pub(super) fn choose(&mut self, square: Square, needs_second_touch: bool) {
        if !self.is_movable() {
            return self.explain_stillness();
        }
        self.moment.remark = None;
        match (self.family(), self.moment.selected) {
            (Family::RuinLink, _) => self.place(square, needs_second_touch),
            (_, Some(selected)) if selected == square => self.moment.selected = None,
            (_, Some(from)) if !self.holds_own_piece(square) => {
                self.attempt(Move::Slide { from, to: square }, false)
            }
            _ => self.select(square),
        }
    }

    fn select(&mut self, square: Square) {
        match self.position().piece_at(square) {
            None => self.refuse(Refusal::NoPiece(square)),
            Some(_) if !self.holds_own_piece(square) => self.refuse(Refusal::NotYourPiece(square)),
            Some(piece) => {
                self.moment.selected = Some(square);
                if self.destinations(square).is_empty() {
                    let detail = format!("The {} on {square} has nowhere to go.", piece.name());
                    self.moment.remark = Some(Status::warning("Hemmed in.", detail));
                }
            }
        }
    }

    fn place(&mut self, square: Square, needs_second_touch: bool) {
        let is_confirmed = self.moment.awaits_touch && self.moment.previewed == Some(square);
        if needs_second_touch && !is_confirmed && self.position().after(Move::Place(square)).is_ok()
        {
            (self.moment.previewed, self.moment.awaits_touch) = (Some(square), true);
        } else {
            self.moment.previewed = None;
            self.attempt(Move::Place(square), false);
        }
    }

    pub(super) fn hover(&mut self, square: Option<Square>) {
        // A lifted finger leaves the board too, and its preview has to stay.
        if square.is_some() || !self.moment.awaits_touch {
            self.moment.previewed = square.filter(|_| self.is_movable());
            self.moment.awaits_touch = false;
        }
    }

    pub(super) fn grab(&mut self, square: Square) {
        if self.is_movable() && self.family() == Family::Tafl && self.holds_own_piece(square) {
            self.moment.remark = None;
            self.select(square);
        }
    }

    pub(super) fn drop_on(&mut self, square: Option<Square>) {
        match (self.moment.selected, square) {
            (Some(from), Some(to)) if from != to => self.attempt(Move::Slide { from, to }, true),
            (_, None) => self.moment.selected = None,
            _ => {}
        }
    }

    fn attempt(&mut self, mv: Move, dragged: bool) {
        match self.position().after(mv) {
            Ok(_) => self.make_move(mv, dragged),
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        let lead = match refusal {
            Refusal::NoPiece(_) | Refusal::NotYourPiece(_) => {
                format!("Choose one of the {}.", self.position().side_to_move().name(self.family()))
            }
            _ => "Not allowed.".to_owned(),
        };
        self.object(Status::warning(lead, narration::sentence(refusal)));
    }

    pub(super) fn object(&mut self, objection: Status) {
        self.moment.previewed = None;
        self.moment.remark = Some(objection);
        self.effects.push(Effect::Sound(Sound::Refusal));
    }

    /// The board was touched when no move is possible.
    fn explain_stillness(&mut self) {
        match self.scene {
            Scene::Play if self.moment.earlier.is_some() => self.show_ply(self.game().plies()),
            Scene::Play if self.play.is_computers_turn() && self.supervisor.failure().is_none() => {
                self.moment.remark =
                    Some(Status::new("The computer is thinking…", "It is not your turn yet."));
            }
            _ => {}
        }
    }

    pub(super) fn destinations(&self, from: Square) -> Vec<Square> {
        let moves = self.position().legal_moves().into_iter();
        moves.filter(|mv| mv.origin() == Some(from)).map(Move::target).collect()
    }

    fn holds_own_piece(&self, square: Square) -> bool {
        let position = self.position();
        position.piece_at(square).is_some_and(|piece| piece.side() == position.side_to_move())
    }
}
