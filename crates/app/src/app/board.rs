//! Presses on the board: to the scene if they make a legal move, and else told why not.

use longhouse_rules::Refusal;

use super::App;
use crate::{
    interface::view::Tone,
    scene::{Bookmark, Press, input::Intent},
    wording,
};

impl App {
    pub(super) fn press(&mut self, press: Press) {
        if !self.is_movable() {
            self.remark.take_if(|_| !matches!(press, Press::Drop(_)));
            return self.in_scene(|scene, cx| scene.press_still_board(press, cx));
        }
        self.remark = None;
        let position = *self.shown().position();
        let intent = match press {
            Press::Choose(square) => self.input.choose(&position, square, false),
            Press::Touch(square) => {
                self.input.choose(&position, square, self.settings().confirm_touch)
            }
            Press::Grab(square) => self.input.grab(&position, square),
            Press::Drop(square) => self.input.drop_on(&position, square),
        };
        match intent {
            Intent::Nothing => {}
            Intent::Play(mv) => {
                self.moved_at = Some(self.shown().ply);
                self.in_scene(|scene, cx| scene.make_move(mv, cx));
                // The scene may have turned the move down, and left the board as it was.
                self.input.reset();
            }
            // A stray press must not take the place of what a review explains.
            _ if self.is_reviewing() => {}
            Intent::Refused(refusal @ Refusal::NoPiece(_)) => {
                self.say(wording::pointer::refusal(&position, refusal).in_tone(Tone::Plain));
            }
            Intent::Refused(refusal) => {
                self.act(|_, cx| cx.refuse(wording::pointer::refusal(&position, refusal)));
            }
            Intent::HemmedIn(square) => self.say(wording::pointer::hemmed_in(&position, square)),
        }
    }

    fn is_reviewing(&self) -> bool {
        self.scenes.top().is_some_and(|scene| matches!(scene.bookmark(), Bookmark::Review(_)))
    }
}
