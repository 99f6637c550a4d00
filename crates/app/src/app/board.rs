//! Presses on the board: to the scene if they make a legal move, and else told why not.

use longhouse_rules::{Position, Square};

use super::App;
use crate::{
    input::{BoardInput, Intent},
    wording,
};

impl App {
    pub(super) fn choose(&mut self, square: Square, needs_confirming: bool) {
        self.press(|input, position| input.choose(position, square, needs_confirming));
    }

    pub(super) fn grab(&mut self, square: Square) {
        self.press(|input, position| input.grab(position, square));
    }

    pub(super) fn drop_on(&mut self, square: Option<Square>) {
        if self.is_movable() {
            self.press(|input, position| input.drop_on(position, square));
        }
    }

    fn press(&mut self, interpret: impl FnOnce(&mut BoardInput, &Position) -> Intent) {
        self.remark = None;
        if !self.is_movable() {
            return self.act(|scene, cx| scene.press_still_board(cx));
        }
        let position = *self.shown().position();
        match interpret(&mut self.input, &position) {
            Intent::Nothing => {}
            Intent::Play(mv) => {
                self.act(|scene, cx| scene.make_move(mv, cx));
                // The scene may have turned the move down, and left the board as it was.
                self.input.reset();
            }
            Intent::Refused(refusal) => {
                self.act(|_, cx| cx.refuse(wording::pointer::refusal(&position, refusal)));
            }
            Intent::HemmedIn(square) => self.say(wording::pointer::hemmed_in(&position, square)),
        }
    }
}
